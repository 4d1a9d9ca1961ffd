"""The game's drawings in colour, for the window and for paper."""

from knightmaze.picture.icons import Icon, Stencil
from knightmaze.picture.palette import Colour

Layers = tuple[tuple[Icon | Stencil, Colour, float], ...]
"""From the bottom up: a shape, its colour, and how far it is spread, as a share of its size."""
