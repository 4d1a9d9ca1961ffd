"""Worksheets and their answer keys, as PDF, SVG or PNG."""

from knightmaze.formats.printing.job import Printed, check_job, print_levels
from knightmaze.formats.printing.page import PAPERS

__all__ = ["PAPERS", "Printed", "check_job", "print_levels"]
