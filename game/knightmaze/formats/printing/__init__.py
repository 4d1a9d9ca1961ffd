"""Worksheets and their answer keys, as PDF, SVG or PNG."""
