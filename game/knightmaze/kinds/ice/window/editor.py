"""Drawing a room of ice."""

from typing import Any, Self

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse
from knightmaze.kinds.ice.model.paint import paint
from knightmaze.kinds.ice.model.recipe import IceRecipe
from knightmaze.kinds.ice.model.rules import LAYERS, Rink
from knightmaze.kinds.shared.planning import survey
from knightmaze.language import marked, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.play.editor.draft import START, Draft, DraftTool, Stroke


class IceDraft(Draft):
    puzzle: Rink

    tools = (
        DraftTool("rocks", marked("Rock"), Icon.ROCK, marked("A slide ends just before a rock.")),
        DraftTool("snow", marked("Snow"), Icon.SNOW, marked("A slide ends on snow.")),
        START,
        DraftTool(
            "exit", marked("Exit"), Icon.EXIT, marked("The exit stops a slide, as snow does.")
        ),
        DraftTool(
            "targets", marked("Treasure"), Icon.GEM, marked("Every treasure must be slid over.")
        ),
    )
    fill_label = marked("Fill with a maze")

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        return cls(Rink(grid, frozenset(), 0, grid.count - 1))

    def filled(self, seed: str, pulse: Pulse) -> Rink:
        return IceRecipe(self.grid, seed).build(pulse)

    @staticmethod
    def rate(puzzle: Rink, pulse: Pulse) -> str:
        return survey(puzzle, pulse).sentence(
            lambda count: trn("{count:,} slide", "{count:,} slides", count)
        )

    def picture(self) -> Picture:
        return paint(self.puzzle.begin())

    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        rink = self.puzzle
        if tool in LAYERS:
            layer = None if cell in getattr(rink, tool) else tool
            kept = {rink.start: "start", rink.exit: "exit"}
            return self._brush(cell, lambda cells: self._edit(**self._covered(cells, layer)), kept)

        def drop(to: int) -> None:
            self._edit(**{tool: to}, **self._covered([to], None))

        return self._carry(cell, drop, drop)

    def _covered(self, cells: list[int], layer: str | None) -> dict[str, frozenset[int]]:
        """The layers, with these cells in the one named and in no other."""
        layers = {name: getattr(self.puzzle, name).difference(cells) for name in LAYERS}
        return layers | ({layer: layers[layer].union(cells)} if layer else {})

    def _resized(self, grid: Grid) -> dict[str, Any]:
        start = self._moved_in(self.puzzle.start, grid, ())
        exit_ = self._moved_in(self.puzzle.exit, grid, (start,))
        layers = {
            name: frozenset(self._moved(getattr(self.puzzle, name), grid)) - {start, exit_}
            for name in LAYERS
        }
        return {"start": start, "exit": exit_, **layers}
