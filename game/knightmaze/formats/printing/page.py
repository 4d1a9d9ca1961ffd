"""Paper. Every length in this package is in points, 72 to the inch."""

from dataclasses import dataclass

from knightmaze.picture.shapes import Shape

Paper = tuple[float, float]

PAPERS: dict[str, Paper] = {"a4": (595.28, 841.89), "letter": (612, 792)}
MILLIMETRE = 72 / 25.4
DOTS_AN_INCH = 300
DOT = 72 / DOTS_AN_INCH


@dataclass(frozen=True)
class Page:
    paper: Paper
    title: str
    shapes: list[Shape]
