"""Paper. Every length in this package is in points, 72 to the inch."""

from dataclasses import dataclass

from knightmaze.language import is_right_to_left
from knightmaze.picture.shapes import Box, Shape

Paper = tuple[float, float]

MILLIMETRE = 72 / 25.4
DOTS_AN_INCH = 300
DOT = 72 / DOTS_AN_INCH
_BINDING = 6 * MILLIMETRE


@dataclass(frozen=True)
class Page:
    paper: Paper
    title: str
    shapes: list[Shape]
    is_coloured: bool = False
    is_bound: bool = False
    """If so, and it is wider than it is tall, it lies on its side among the others."""
    facing: "Page | None" = None
    """On a sheet that is to be folded, the page to its right."""


def is_small(paper: Paper) -> bool:
    return min(paper) < 500


def within_margins(paper: Paper, number: int, *, is_bound: bool) -> Box:
    """A bound page has a wider margin at the spine, which is on alternate sides."""
    box = Box(0, 0, *paper).inset(32 if is_small(paper) else 40)
    is_spine_left = bool(number % 2) != is_right_to_left()
    inner = _BINDING * is_bound
    if paper[0] > paper[1]:
        return box._replace(top=box.top + inner * is_spine_left, height=box.height - inner)
    return box._replace(left=box.left + inner * is_spine_left, width=box.width - inner)
