"""Ice as text and as JSON."""

from collections.abc import Sequence
from itertools import pairwise

from knightmaze.formats.legend import BARE, EXIT, PATH, PLAYER, START, TARGET
from knightmaze.formats.write.text import Report, Writer, direction, draw_squares, rows_of
from knightmaze.kinds.ice.model.rules import LAYERS, Rink, Skate

LEGEND = {"rocks": "^", "snow": "%", "targets": TARGET}


class IceWriter(Writer[Rink]):
    move_noun = "slide"

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return draw_squares(self.grid, ice_marks(self.puzzle, log))

    def live_marks(self, skate: Skate) -> list[str]:
        marks = ice_marks(self.puzzle)
        for cell in self.puzzle.targets - skate.targets_left:
            marks[cell] = BARE
        marks[skate.path[-1]] = PLAYER
        return marks

    def keys(self, log: Sequence[int]) -> Report:
        rink, grid = self.puzzle, self.grid
        return {
            "ice": True,
            "rows": rows_of(grid, ice_marks(rink)),
            **{name: grid.names(grid.by_name(getattr(rink, name))) for name in LAYERS},
            "start": grid.name(rink.start),
            "exit": grid.name(rink.exit),
            "moves": grid.names(log),
        }

    def solution_keys(self, log: Sequence[int]) -> Report:
        directions = [direction(self.grid, *slide) for slide in pairwise(log)]
        return super().solution_keys(log) | {"directions": directions or None}

    def goal(self) -> str:
        rink = self.puzzle
        stops = "You stop only at the edge, before a rock ({rocks}) or on the exit."
        lines = [f"Slide from {START} to {EXIT}. {stops}"]
        lines += ["Snow ({snow}) stops you too."] * bool(rink.snow)
        lines += ["Slide over every target ({targets}) first."] * bool(rink.targets)
        return "\n".join(lines).format_map(LEGEND)


def ice_marks(rink: Rink, path: Sequence[int] = ()) -> list[str]:
    """With a star wherever the path rests on bare ice."""
    marks = [PATH if cell in path else BARE for cell in range(rink.grid.count)]
    for name, mark in LEGEND.items():
        for cell in getattr(rink, name):
            marks[cell] = mark
    marks[rink.start], marks[rink.exit] = START, EXIT
    return marks
