"""Solving a tour, which is the exact solver's work."""

from knightmaze.kinds.tour.exact import solve

__all__ = ["solve"]
