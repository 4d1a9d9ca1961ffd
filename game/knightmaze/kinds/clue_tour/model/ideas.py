"""Each technique's name, and its lesson: a tiny level that turns on it and is played to the end."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.hints import Idea
from knightmaze.core.level import Level, Tip
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.language import marked


def _lesson(title: str, drawing: str, links: str, *tips: str) -> Level:
    rows = [row.split() for row in drawing.split("/")]
    marks = [mark for row in rows for mark in row]
    clues = tuple((square, int(mark)) for square, mark in enumerate(marks) if mark != ".")
    puzzle = ClueTour(Grid(len(rows[0]), len(rows)), clues=clues)
    *steps, last = tips
    shown = (*map(Tip, steps), Tip(last, "win"))
    return Level(puzzle, title=title, moves=tuple(puzzle.read_moves(links)), tips=shown)


def _idea(name: str, label: str, drawing: str, links: str, *tips: str) -> Idea:
    return Idea(name, label, partial(_lesson, label, drawing, links, *tips))


_IN_ORDER = (
    _idea(
        "only-square",
        marked("Only square"),
        "5 . 9 14 3 / 10 13 . 19 8 / . 6 . 2 15 / . 1 16 7 20",
        "",
        marked("4 is a knight's jump from both 3 and 5. Pick 3, then the one square that will do."),
        marked("The strip shows what is missing. Find a number that has only one square to go on."),
    ),
    _idea(
        "follow-the-link",
        marked("Follow the link"),
        "5 18 9 . 3 / 10 13 4 19 . / 17 . 11 2 . / 12 1 . . 20",
        "b2-d1 d1-e3",
        marked(
            "Three linked squares wait for a number. Pick 5, then b2, and watch the count run on."
        ),
        marked("A link carries a number as soon as only one way of counting fits. Now finish it."),
    ),
    _idea(
        "two-ways",
        marked("Two ways"),
        ". 9 16 1 20 / 17 4 11 8 . / 10 . 6 19 2 / 5 18 3 . 7",
        "",
        marked(
            "The corner a4 needs a way in and a way out, and has only two. "
            "Pick it, then each of them, to draw the links."
        ),
        marked(
            "Any square with just two ways uses both. Grey squares are full, so they do not count."
        ),
    ),
    _idea(
        "only-route",
        marked("Only route"),
        "20 . 16 . 12 / 15 2 11 8 17 / . 19 6 13 . / 1 14 . 18 7",
        "",
        marked(
            "3 has two squares to choose from. Trace four jumps from 2 to 6 through each, "
            "and write 3 where you can get there."
        ),
        marked("When every route through a gap agrees on a square, it is certain. Now finish it."),
    ),
    _idea(
        "does-not-fit",
        marked("Does not fit"),
        "5 16 3 . 7 20 / 2 . 6 . 10 13 / 17 4 . 12 . 8 / 24 1 18 9 . 11",
        "f4-d3 f4-e2",
        marked(
            "15 could go on c2 or d3. But d3 is linked to 20, so it must be 19 or 21. "
            "Pick 16, then the other square."
        ),
        marked(
            "Rule out a link whose numbers would disagree, and see what is left. Now finish it."
        ),
    ),
)
IDEAS = {idea.name: idea for idea in _IN_ORDER}
"""In the order in which to learn them."""

_FIRST_NEEDED = {
    "only-square": "easy",
    "follow-the-link": "medium",
    "two-ways": "medium",
    "only-route": "hard",
    "does-not-fit": "hard",
}
PRACTICE = {
    name: partial(ClueTourRecipe, Grid(6, 6), grade=grade) for name, grade in _FIRST_NEEDED.items()
}
