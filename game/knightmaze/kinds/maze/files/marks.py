"""What the readers of block mazes and line mazes share: the marks in a drawing make a maze."""

from collections.abc import Sequence
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.legend import EXIT, START, TARGET
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.reading import OpenReadingError
from knightmaze.formats.read.source import Hints
from knightmaze.kinds.maze.files.text import DOOR_MARKS, KEY_MARKS
from knightmaze.kinds.maze.model.rules import MOST_EXITS, MOST_KEYS, MOST_TARGETS
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.language import marked, tr

EXIT_MARKS = f"{EXIT}GF"
MARKS = f"{START}{EXIT_MARKS}{TARGET}{KEY_MARKS}{DOOR_MARKS}"
MOST_MARKS = 1 + MOST_EXITS + 2 * MOST_KEYS + MOST_TARGETS

_TOO_MANY = {
    START: marked("There is a second start: a maze has one S."),
    EXIT_MARKS: marked("There are more than {most} exits."),
    TARGET: marked("There are more than {most} targets."),
    **dict.fromkeys(KEY_MARKS, marked("There is a second key {mark}.")),
    **dict.fromkeys(DOOR_MARKS, marked("There is a second door {mark}.")),
}
_SKIPPED = {
    KEY_MARKS: marked("There is a key {mark} but no key {missing}."),
    DOOR_MARKS: marked("There is a door {mark} but no door {missing}."),
}


class DrawnMark(NamedTuple):
    letter: str
    cell: int
    line: TextLine


class NoEndError(KnightmazeError):
    """The drawing shows no start, or no exit."""

    def __init__(self, top: TextLine, *, start: bool, exit: bool) -> None:
        if start:
            cause = tr("The maze that begins here has no start: mark one with S.")
        else:
            cause = tr("The maze that begins here has no exit: mark one with E.")
        super().__init__(str(top.fault(cause)))
        self.lacks_start, self.lacks_exit = start, exit

    def asking(self, hints: Hints, corners: Sequence[tuple[str, str]]) -> OpenReadingError:
        """`corners` are likely starts and exits, by the drawing's own names."""
        choices = {}
        for start, exit_ in corners:
            if not self.lacks_exit:
                choices[tr("From {start}", start=start)] = hints._replace(start=start)
            elif not self.lacks_start:
                choices[tr("To {exit}", exit=exit_)] = hints._replace(exit=exit_)
            else:
                label = tr("From {start} to {exit}", start=start, exit=exit_)
                choices[label] = hints._replace(start=start, exit=exit_)
        start, exit_ = corners[0] if corners else ("a1", "c2")
        flags = [f"--from {start}"] * self.lacks_start + [f"--exit {exit_}"] * self.lacks_exit
        return OpenReadingError(
            f"{str(self)[:-1]}, or name squares of the drawing, like {' '.join(flags)}.",
            tr(
                "The maze does not show where it starts and ends. Choose here, with a1 at the "
                "bottom left, or mark them in the file with S and E."
            ),
            choices,
        )


def furnish(
    grid: Grid, sides: bytes, marks: Sequence[DrawnMark], gaps: Sequence[DrawnMark], top: TextLine
) -> Maze:
    """The maze with these walls. Gaps in the outer wall stand for a start or exit not marked."""
    if sorted(mark.letter for mark in marks) == ["A", "B"]:
        marks = [mark._replace(letter=START if mark.letter == "A" else EXIT) for mark in marks]
    starts, exits = _marked(marks, START, 1), _marked(marks, EXIT_MARKS, MOST_EXITS)
    targets = _marked(marks, TARGET, MOST_TARGETS)
    taken = {mark.cell for mark in marks}
    openings = list(dict.fromkeys(gap.cell for gap in gaps if gap.cell not in taken))
    if not starts and len(openings) == (1 if exits else 2):
        starts = [openings.pop(0)]
    if not exits and len(openings) == 1:
        exits = openings
    if not starts or not exits:
        raise NoEndError(top, start=not starts, exit=not exits)
    keys, doors = _in_order(marks, KEY_MARKS), _in_order(marks, DOOR_MARKS)
    with top.blamed():
        return Maze(grid, sides, starts[0], tuple(exits), keys, doors, tuple(targets))


def unmarked_ends(maze: Maze, marks: Sequence[DrawnMark]) -> list[str]:
    """A sentence for each end that is a gap in the outer wall."""
    cells = {mark.cell for mark in marks}
    sentences = {
        maze.start: tr("The first gap in the outer wall is taken as the start."),
        maze.exits[0]: tr("The last gap in the outer wall is taken as the exit."),
    }
    return [sentence for cell, sentence in sentences.items() if cell not in cells]


def _marked(marks: Sequence[DrawnMark], letters: str, most: int) -> list[int]:
    found = [mark for mark in marks if mark.letter in letters]
    if len(found) > most:
        raise found[most].line.fault(tr(_TOO_MANY[letters], most=most, mark=letters))
    return [mark.cell for mark in found]


def _in_order(marks: Sequence[DrawnMark], letters: str) -> tuple[int, ...]:
    cells: list[int] = []
    for index, letter in enumerate(letters):
        found = _marked(marks, letter, 1)
        if found and len(cells) < index:
            line = next(mark.line for mark in marks if mark.letter == letter)
            raise line.fault(tr(_SKIPPED[letters], mark=letter, missing=letters[len(cells)]))
        cells += found
    return tuple(cells)
