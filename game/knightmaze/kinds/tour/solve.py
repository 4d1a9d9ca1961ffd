"""A tour has too many states for the general search, so it brings its own solver and coach."""

from knightmaze.kinds.tour.coach import advise
from knightmaze.kinds.tour.exact import solve

__all__ = ["advise", "solve"]
