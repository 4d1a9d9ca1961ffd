"""What a knight maze can have beside stones. Each mechanic is one record.

A mechanic bars squares according to where the knight has been. Rules, codes, drawings, pictures and
the editor all read it from here.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from knightmaze.core.grid import DIAGONAL_STEPS, KNIGHT_STEPS, SIDE_STEPS, Grid, Step
from knightmaze.kinds.shared.masks import mask_of
from knightmaze.language import marked
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink


class Guard(NamedTuple):
    name: str
    icon: Icon
    steps: tuple[Step, ...]
    slides: bool = False


PIECES = {
    "p": Guard(marked("Pawn"), Icon.PAWN, ((-1, 1), (1, 1))),
    "n": Guard(marked("Knight"), Icon.KNIGHT, KNIGHT_STEPS),
    "b": Guard(marked("Bishop"), Icon.BISHOP, DIAGONAL_STEPS, slides=True),
    "r": Guard(marked("Rook"), Icon.ROOK, SIDE_STEPS, slides=True),
    "q": Guard(marked("Queen"), Icon.QUEEN, SIDE_STEPS + DIAGONAL_STEPS, slides=True),
    "k": Guard(marked("King"), Icon.KING, SIDE_STEPS + DIAGONAL_STEPS),
}


def attacks(grid: Grid, cell: int, letter: str, occupied: int) -> int:
    """As masks. A line crosses water, and ends on the first occupied square.

    A guard can be captured only when no line of attack ends on it. So no capture ever lengthens a
    line, and what each guard attacks is fixed for the whole game.
    """
    attacked = 0
    for line in _lines(grid, cell, letter):
        for square in line:
            attacked |= square
            if square & occupied:
                break
    return attacked


@lru_cache(maxsize=4096)
def _lines(grid: Grid, cell: int, letter: str) -> list[list[int]]:
    piece = PIECES[letter]
    reach = range(1, max(grid.width, grid.height) if piece.slides else 2)
    return [
        [1 << to for to in grid.around(cell, [(right * far, down * far) for far in reach])]
        for right, down in piece.steps
    ]


TREASURE = "t"


class Surroundings(NamedTuple):
    """What a mechanic knows of its level."""

    grid: Grid
    stones: frozenset[int]
    exit: int
    things: Mapping[int, str]
    """The mark of each of its own things, by cell."""


class Rule(NamedTuple):
    """Sets of squares are masks."""

    remembered: int
    """The squares of which it matters whether the knight has been there."""
    barred: Callable[[int], int]
    """From those visited, where the knight may not land."""


class Thing(NamedTuple):
    label: str
    icon: Icon
    ink: Ink


@dataclass(frozen=True, eq=False)
class Mechanic:
    name: str
    """Its key in JSON. With no things, it is a switch: a field of the puzzle and a code word."""
    label: str
    rule: Callable[[Surroundings], Rule]
    sentence: str
    """The rule, for a player."""
    objection: str
    """To a jump {to} a barred square."""
    things: Mapping[str, Thing] = field(default_factory=dict)
    """By their marks in drawings and codes. A thing is taken by landing on it."""
    most: int = 0
    """How many things a level can have."""


def attacks_by_guard(grid: Grid, guards: Mapping[int, str]) -> dict[int, int]:
    occupied = mask_of(guards)
    return {cell: attacks(grid, cell, letter, occupied) for cell, letter in guards.items()}


def _guarded(setting: Surroundings) -> Rule:
    watched = attacks_by_guard(setting.grid, setting.things).items()

    def barred(visited: int) -> int:
        attacked = 0
        for cell, squares in watched:
            if not visited >> cell & 1:
                attacked |= squares
        return attacked

    return Rule(mask_of(setting.things), barred)


def _shut_until_collected(setting: Surroundings) -> Rule:
    treasures, exit_ = mask_of(setting.things), 1 << setting.exit
    return Rule(treasures, lambda visited: exit_ if treasures & ~visited else 0)


GUARDS = Mechanic(
    "guards",
    marked("Guards"),
    _guarded,
    marked("Never land where a guard attacks. Capture an undefended guard to open its squares."),
    marked("{to} is attacked from {attackers}."),
    {letter: Thing(piece.name, piece.icon, Ink.GUARD) for letter, piece in PIECES.items()},
    most=16,
)
TREASURES = Mechanic(
    "treasures",
    marked("Treasures"),
    _shut_until_collected,
    marked("Collect every treasure before the exit."),
    marked("The exit, {to}, stays shut until every treasure is collected."),
    {TREASURE: Thing(marked("Treasure"), Icon.GEM, Ink.TREASURE)},
    most=8,
)
SINKING = Mechanic(
    "sinking",
    marked("Sinking"),
    lambda setting: Rule(mask_of(setting.stones), lambda visited: visited),
    marked("A stone sinks when you leave it."),
    marked("The stone on {to} has sunk."),
)
MECHANICS = (SINKING, GUARDS, TREASURES)
THINGS = {mark: thing for mechanic in MECHANICS for mark, thing in mechanic.things.items()}
SWITCHES = tuple(mechanic for mechanic in MECHANICS if not mechanic.things)
