"""What the readers of block mazes and line mazes share: the marks in a drawing make a maze."""

from collections.abc import Sequence
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.formats.lines import Line
from knightmaze.kinds.maze.rules import MOST_EXITS, MOST_KEYS, MOST_TARGETS, Maze
from knightmaze.kinds.maze.text import DOOR_MARKS, KEY_MARKS

MARKS = f"SEGFT{KEY_MARKS}{DOOR_MARKS}"
MOST_MARKS = 1 + MOST_EXITS + 2 * MOST_KEYS + MOST_TARGETS


class Mark(NamedTuple):
    letter: str
    cell: int
    line: Line


def furnish(
    grid: Grid, sides: bytes, marks: Sequence[Mark], gaps: Sequence[Mark], top: Line
) -> Maze:
    """The maze with these walls. Gaps in the outer wall stand for a start or exit not marked."""
    if sorted(mark.letter for mark in marks) == ["A", "B"]:
        marks = [mark._replace(letter="S" if mark.letter == "A" else "E") for mark in marks]
    starts = _marked(marks, "S", 1, "is a second start: a maze has one S")
    exits = _marked(marks, "EGF", MOST_EXITS, f"are more than {MOST_EXITS} exits")
    targets = _marked(marks, "T", MOST_TARGETS, f"are more than {MOST_TARGETS} targets")
    taken = {mark.cell for mark in marks}
    openings = list(dict.fromkeys(gap.cell for gap in gaps if gap.cell not in taken))
    if not starts and len(openings) == (1 if exits else 2):
        starts = [openings.pop(0)]
    if not exits and len(openings) == 1:
        exits = openings
    for role, letter, cells in (("start", "S", starts), ("exit", "E", exits)):
        if not cells:
            raise top.fault(f"the maze that begins here has no {role}: mark one with {letter}.")
    keys, doors = _in_order(marks, KEY_MARKS, "key"), _in_order(marks, DOOR_MARKS, "door")
    with top.blamed():
        return Maze(grid, sides, starts[0], tuple(exits), keys, doors, tuple(targets))


def _marked(marks: Sequence[Mark], letters: str, most: int, excess: str) -> list[int]:
    found = [mark for mark in marks if mark.letter in letters]
    if len(found) > most:
        raise found[most].line.fault(f"there {excess}.")
    return [mark.cell for mark in found]


def _in_order(marks: Sequence[Mark], letters: str, role: str) -> tuple[int, ...]:
    cells: list[int] = []
    for index, letter in enumerate(letters):
        found = _marked(marks, letter, 1, f"is a second {role} {letter}")
        if found and len(cells) < index:
            line = next(mark.line for mark in marks if mark.letter == letter)
            raise line.fault(f"there is a {role} {letter} but no {role} {letters[len(cells)]}.")
        cells += found
    return tuple(cells)
