"""Drawing stepping stones to cross."""

from typing import Any, Self

from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse
from knightmaze.kinds.knight_maze.model.grade import measure, plan_of
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, MECHANICS, SWITCHES, Mechanic
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.language import marked, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.play.editor.draft import EXIT, START, Draft, DraftTool, Stroke, Switch
from knightmaze.play.kinds import family_of, paint

_PLACED = {mechanic.name: mechanic for mechanic in MECHANICS if mechanic.things}


def _tool(mechanic: Mechanic) -> DraftTool:
    first, *others = mechanic.things.values()
    help_ = marked("Press a square again for the next piece, and after the last for none.")
    return DraftTool(
        mechanic.name, mechanic.label, first.icon, help_ if others else mechanic.sentence
    )


class StonesDraft(Draft):
    puzzle: Stones

    tools = (
        DraftTool(
            "stone",
            marked("Stone"),
            Icon.TILE,
            marked("Press or drag to lay stones, or to lift them."),
        ),
        START,
        EXIT,
        *(_tool(mechanic) for mechanic in _PLACED.values()),
    )
    switches = (
        *(Switch(mechanic.name, mechanic.label) for mechanic in SWITCHES),
        Switch("hidden", marked("Hide attacks")),
    )
    fill_label = marked("Fill with a maze")

    def filled(self, seed: str, pulse: Pulse) -> Puzzle:
        """A new level with the same mechanics."""
        puzzle, guards = self.puzzle, len(self.puzzle.placed(GUARDS))
        values = {
            "guards": guards,
            "sinking": puzzle.sinking,
            "hidden": puzzle.hidden and guards > 0,
        }
        return family_of(KnightMazeRecipe).recipe(self.grid, seed, **values).build(pulse)

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        last = grid.count - 1
        return cls(Stones(grid, frozenset((0, last)), 0, last))

    @staticmethod
    def rate(puzzle: Stones, pulse: Pulse) -> str:
        return (plan_of if puzzle.mechanics else measure)(puzzle, pulse).sentence(
            lambda count: trn("{count:,} jump", "{count:,} jumps", count)
        )

    def picture(self) -> Picture:
        crossing = self.puzzle.begin()
        crossing.shows_attacks = True
        return paint(crossing)

    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        puzzle = self.puzzle
        if tool in _PLACED:
            self._place_next(_PLACED[tool], cell)
            return None
        if tool == "stone":
            change = frozenset.difference if cell in puzzle.stones else frozenset.union
            return self._brush(
                cell,
                lambda cells: self._lay(change(self.puzzle.stones, cells)),
                {puzzle.start: "start", puzzle.exit: "exit"},
            )

        def drop(to: int) -> None:
            self._edit(**{tool: to}, stones=puzzle.stones | {to})

        return self._carry(cell, drop, drop)

    def _lay(self, stones: frozenset[int]) -> None:
        """What stood on a lifted stone goes with it."""
        self._edit(stones=stones, things=tuple(t for t in self.puzzle.things if t[0] in stones))

    def _place_next(self, mechanic: Mechanic, cell: int) -> None:
        things, marks = dict(self.puzzle.things), [*mechanic.things, ""]
        standing = things.pop(cell, None)
        if mark := marks[marks.index(standing) + 1 if standing in marks else 0]:
            things[cell] = mark
        self._edit(stones=self.puzzle.stones | {cell}, things=tuple(things.items()))

    def _resized(self, grid: Grid) -> dict[str, Any]:
        start = self._moved_in(self.puzzle.start, grid, ())
        exit_ = self._moved_in(self.puzzle.exit, grid, (start,))
        stones = frozenset((*self._moved(self.puzzle.stones, grid), start, exit_))
        things = tuple(
            (cell, mark)
            for old, mark in self.puzzle.things
            for cell in self._moved([old], grid)
            if cell != start and (cell != exit_ or old == self.puzzle.exit)
        )
        return {"stones": stones, "start": start, "exit": exit_, "things": things}
