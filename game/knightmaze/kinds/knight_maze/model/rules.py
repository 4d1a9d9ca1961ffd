"""The rules of a knight maze: cross the stepping stones from start to exit by knight's jumps."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Reason
from knightmaze.core.walk import RoutePuzzle, StateWalk
from knightmaze.core.words import Words, cells_to_word, unreadable, word_to_cells
from knightmaze.kinds.knight_maze.model.mechanics import (
    GUARDS,
    MECHANICS,
    SWITCHES,
    THINGS,
    Mechanic,
    Rule,
    Surroundings,
    attacks_by_guard,
)
from knightmaze.language import marked, tr
from knightmaze.language.phrases import listed

LONGEST_WITH_MECHANICS = 20
FLAGS = (*(mechanic.name for mechanic in SWITCHES), "hidden")
"""The fields that are true or false, as codes and files name them."""
_CELL_BITS = 16
_THINGS_WORD, _THING = "with", re.compile(f"([{''.join(THINGS)}])([a-z][0-9]+)")


def cell_of(state: int) -> int:
    return state & (1 << _CELL_BITS) - 1


def visited_in(state: int) -> int:
    return state >> _CELL_BITS


@dataclass(frozen=True)
class Stones(RoutePuzzle):
    """A state is the knight's cell, and above it a mask of the visits that its mechanics recall."""

    stones: frozenset[int]
    start: int
    exit: int
    things: tuple[tuple[int, str], ...] = ()
    """The cell and the mark of each guard and treasure."""
    sinking: bool = False
    hidden: bool = False
    """Whether the player must work out which squares are attacked."""

    kind = "knight-maze"
    noun = marked("knight maze")
    code_name = "stones"
    steps = KNIGHT_STEPS
    fewest_cells = 6
    longest_side = 200

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        cells = {*self.stones, self.start, self.exit, *dict(self.things)}
        if not 0 <= min(cells) <= max(cells) < self.grid.count:
            raise KnightmazeError(tr("A square is off the {size} board.", size=self.grid))
        for cell, sentence in (
            (self.start, marked("The start, {square}, is not on a stone.")),
            (self.exit, marked("The exit, {square}, is not on a stone.")),
        ):
            if cell not in self.stones:
                raise KnightmazeError(tr(sentence, square=self.grid.name(cell)))
        if self.start == self.exit:
            raise KnightmazeError(
                tr("The start and the exit are both {square}.", square=self.grid.name(self.exit))
            )
        object.__setattr__(self, "things", tuple(sorted(self.things)))
        if self.mechanics:
            self._check_mechanics()

    def _check_mechanics(self) -> None:
        if max(self.grid.width, self.grid.height) > LONGEST_WITH_MECHANICS:
            raise KnightmazeError(
                tr(
                    "{size} is too big: guards, treasures and sinking stones go up to {most}.",
                    size=self.grid,
                    most=Grid(LONGEST_WITH_MECHANICS, LONGEST_WITH_MECHANICS),
                )
            )
        free = {*self.stones} - {self.start}
        for cell, mark in self.things:
            if cell not in free or (cell == self.exit and mark not in GUARDS.things):
                sentence = marked("What stands on {square} needs a stone of its own.")
                raise KnightmazeError(tr(sentence, square=self.grid.name(cell)))
            free.remove(cell)
        for mechanic in self.mechanics:
            if len(self.placed(mechanic)) > mechanic.most:
                sentence = marked("{things}: a knight maze can have at most {most}.")
                raise KnightmazeError(tr(sentence, things=tr(mechanic.label), most=mechanic.most))

    @cached_property
    def mechanics(self) -> tuple[Mechanic, ...]:
        """Those that it has."""
        return tuple(
            each
            for each in MECHANICS
            if (self.placed(each) if each.things else getattr(self, each.name))
        )

    @property
    def is_coached(self) -> bool:
        return bool(self.mechanics)

    @property
    def flags(self) -> list[str]:
        """Those that are set."""
        return [name for name in FLAGS if getattr(self, name)]

    def switched(self, flags: Mapping[str, Any]) -> Self:
        return replace(self, **flags) if any(flags.values()) else self

    def placed(self, mechanic: Mechanic) -> dict[int, str]:
        """The marks of its things, by cell."""
        return {cell: mark for cell, mark in self.things if mark in mechanic.things}

    @cached_property
    def rules(self) -> dict[Mechanic, Rule]:
        return {
            each: each.rule(Surroundings(self.grid, self.stones, self.exit, self.placed(each)))
            for each in self.mechanics
        }

    @cached_property
    def _remembered(self) -> int:
        remembered = 0
        for rule in self.rules.values():
            remembered |= rule.remembered
        return remembered

    def jumps(self, cell: int) -> list[int]:
        """The stones a knight's move away."""
        return [to for to in self.grid.around(cell, KNIGHT_STEPS) if to in self.stones]

    @property
    def first_state(self) -> int:
        return (1 << self.start & self._remembered) << _CELL_BITS | self.start

    def successors(self, state: int) -> dict[int, int]:
        if not (remembered := self._remembered):
            return {to: to for to in self.jumps(state)}
        visited, barred, stones = visited_in(state), 0, self.stones
        for rule in self.rules.values():
            barred |= rule.barred(visited)
        return {
            to: (visited | bit & remembered) << _CELL_BITS | to
            for to, bit in _jumps(self.grid.width, self.grid.height)[cell_of(state)]
            if to in stones and not bit & barred
        }

    def is_won(self, state: int) -> bool:
        return cell_of(state) == self.exit

    def why_lost(self, state: int) -> Reason:
        start, exit_ = self.grid.names((self.start, self.exit))
        sentence = tr(
            "No jumps from stone to stone lead from {start} to the exit, {exit}.",
            start=start,
            exit=exit_,
        )
        return Reason("exit-cut-off", sentence, (self.exit,))

    def attackers(self, cell: int, visited: int) -> list[int]:
        """The guards still standing that attack a square."""
        watched = attacks_by_guard(self.grid, self.placed(GUARDS)).items()
        return [at for at, squares in watched if squares >> cell & 1 and not visited >> at & 1]

    def begin(self) -> "Crossing":
        return Crossing(self)

    def to_words(self) -> list[str]:
        start, exit_ = self.grid.names((self.start, self.exit))
        words = ["s" + start, "e" + exit_, "p" + cells_to_word(self.stones, self.grid.count)]
        if self.things:
            words.append(_THINGS_WORD + "".join(m + self.grid.name(c) for c, m in self.things))
        return words + self.flags

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        switches = {name: words.flag(name) for name in FLAGS}
        listed = words.after(_THINGS_WORD) or ""
        if _THING.sub("", listed):
            raise unreadable(_THINGS_WORD + listed)
        things = tuple((grid.square(name), mark) for mark, name in _THING.findall(listed))
        stones = word_to_cells(words.required("p"), grid.count)
        start, exit_ = grid.square(words.required("s")), grid.square(words.required("e"))
        return cls(grid, stones, start, exit_, things, **switches)


@lru_cache(maxsize=16)
def _jumps(width: int, height: int) -> list[list[tuple[int, int]]]:
    """From each cell, every landing with its bit."""
    grid = Grid(width, height)
    return [[(to, 1 << to) for to in grid.around(at, KNIGHT_STEPS)] for at in range(grid.count)]


class Crossing(StateWalk):
    """A crossing in progress. Unless it sinks, a stone may be stood on any number of times."""

    puzzle: Stones

    def __init__(self, stones: Stones) -> None:
        super().__init__(stones)
        self.shows_attacks = not stones.hidden

    def left(self, mechanic: Mechanic | None = None) -> dict[int, str]:
        """The marks of the things not yet taken, by cell."""
        things = self.puzzle.placed(mechanic).items() if mechanic else self.puzzle.things
        return {cell: mark for cell, mark in things if not visited_in(self.state) >> cell & 1}

    def barred(self, mechanic: Mechanic) -> list[int]:
        """The stones that it keeps the knight from."""
        if not (rule := self.puzzle.rules.get(mechanic)):
            return []
        mask = rule.barred(visited_in(self.state))
        return [cell for cell in sorted(self.puzzle.stones) if mask >> cell & 1]

    def _objection(self, cell: int) -> str | None:
        if cell not in self.puzzle.stones:
            return marked("There is no stone on {to}.")
        if cell not in self.puzzle.jumps(self.path[-1]):
            return marked("{to} is not a knight's move from {here}.")
        barring = (each for each in self.puzzle.mechanics if cell in self.barred(each))
        return next((each.objection for each in barring), None)

    def _particulars(self, cell: int) -> dict[str, object]:
        attackers = self.puzzle.attackers(cell, visited_in(self.state))
        return {"attackers": listed(self.puzzle.spell(attackers))}
