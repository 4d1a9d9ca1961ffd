"""The ways in which a tour is lost, each with a tiny lesson, and which of them lost a game."""

from collections.abc import Sequence
from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.hints import Idea, Miss
from knightmaze.core.level import Level, Tip
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.coach import turning_point
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.objections import refute
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked


def _lesson(title: str, drawing: str, first: str, then: str) -> Level:
    rows = drawing.split()
    marks = "".join(rows)
    board = Board(
        Grid(len(rows[0]), len(rows)),
        frozenset(square for square, mark in enumerate(marks) if mark == "#"),
        start=marks.index("S"),
        finish=marks.index("F") if "F" in marks else None,
    )
    return Level(board, title=title, tips=(Tip(first), Tip(then, "win")))


def _idea(name: str, label: str, drawing: str, first: str, then: str) -> Idea:
    return Idea(name, label, partial(_lesson, label, drawing, first, then))


_IN_ORDER = (
    _idea(
        "stranded-square",
        marked("Stranded square"),
        "#.## ##.. ..## #.#S",
        marked("One square can be reached only from c3. Find it. Is it time for c3 yet?"),
        marked("The only way to a dead end must wait until the end."),
    ),
    _idea(
        "two-last-squares",
        marked("Two last squares"),
        "#..#. .#.## .##.# #S###",
        marked(
            "b4 has one way in and none out, so it must be last. "
            "One of your moves will be like that too, unless you take it now."
        ),
        marked("Only one square can be last, so never make a second dead end."),
    ),
    _idea(
        "colour",
        marked("Colour"),
        "#.#.# #.#S# .#.#. ##.#.",
        marked(
            "Every jump changes colour. The first of your 8 jumps lands on a dark square, so the "
            "last will land on a light one. Could e1 be saved for last?"
        ),
        marked("A dead end of the wrong colour loses the tour."),
    ),
    _idea(
        "pocket",
        marked("Pocket"),
        "#.#.# #.S.# .###. ##.#.",
        marked(
            "e1 must be last. But b3, d4 and e2 are a pocket: enter it through c1, and you never "
            "get out. Go in by another way."
        ),
        marked("A pocket with one way in would have to hold the end of the tour."),
    ),
    _idea(
        "way-home",
        marked("The way home"),
        "###.# #S#.# ##.#. .#.#F",
        marked(
            "The tour must end on the flag, so no other square can be a dead end. "
            "Which of your moves is about to become one?"
        ),
        marked("Keep a way to the flag open, as to the start of a closed tour."),
    ),
)
IDEAS = {idea.name: idea for idea in _IN_ORDER}
"""In the order in which to learn them."""


LONGEST_PUZZLE_SIDE = 20
"""A position on a bigger board is too much to take in as a puzzle."""


def review(level: Level, path: Sequence[int], pulse: Pulse) -> Miss | None:
    board = level.puzzle
    assert isinstance(board, Board)
    turn = turning_point(board, path, pulse)
    until = turn.winnable_until
    if not until or not turn.safe_instead or until < len(level.moves):
        return None
    refutation = refute(Remainder(board, path[:until]), path[until], pulse=pulse)
    fits = max(board.grid.width, board.grid.height) <= LONGEST_PUZZLE_SIDE and board.knights == 1
    return Miss(tuple(path[:until]), refutation.flaw.idea if refutation else "", comes_back=fits)
