"""Which of the player's marks are wrong, however long ago they were made."""

from collections.abc import Sequence
from typing import NamedTuple

from knightmaze.core.puzzle import Move, Reason
from knightmaze.core.work import Pulse
from knightmaze.kinds.clue_tour.model.logic.exact import Tour, tours
from knightmaze.kinds.clue_tour.model.rules import ClueTour, Filling
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.language import tr


class CheckedMarks(NamedTuple):
    tour: Tour
    """One that fits the clues and all the marks that are not wrong."""
    wrong: list[Stroke]
    """Oldest first."""
    is_only_tour: bool
    """Whether no other fits the clues."""


def own_marks(filling: Filling) -> list[Stroke]:
    """The player's numbers and links that still stand, oldest first."""
    standing = {Stroke("write", *entry) for entry in filling.numbers.items()}
    standing |= {Stroke("link", *link) for link in filling.links}
    newest_first = dict.fromkeys(reversed(filling.puzzle.strokes(filling.log)))
    return [stroke for stroke in reversed(newest_first) if stroke in standing]


def agrees(stroke: Stroke, tour: Tour) -> bool:
    verb, square, value = stroke
    if verb == "link":
        return abs(tour.index(square) - tour.index(value)) == 1
    return verb != "write" or tour[value - 1] == square


def winnable_until(
    puzzle: ClueTour, log: Sequence[Move], checked: CheckedMarks, pulse: Pulse
) -> int:
    """The most leading moves that leave no wrong mark. A mistake that was erased is forgiven."""
    least = _last_agreeing(puzzle, log, checked.tour)
    # Marks since erased may have fitted another tour.
    for count in () if checked.is_only_tour else range(len(log) - 1, least, -1):
        if tours(puzzle.replay(log[:count]).notes(), pulse, most=1):
            return count
    return least


def _last_agreeing(puzzle: ClueTour, log: Sequence[Move], tour: Tour) -> int:
    wrong: set[tuple[int, ...]] = set()  # the square of each wrong number, or a link's two
    until = 0
    for count, stroke in enumerate(puzzle.strokes(log), 1):
        verb, square, value = stroke
        place = (square, value) if verb in ("link", "unlink") else (square,)
        wrong.discard(place)
        if not agrees(stroke, tour):
            wrong.add(place)
        if not wrong:
            until = count
    return until


def check(filling: Filling, pulse: Pulse) -> CheckedMarks | None:
    """Among several tours, a mark is wrong if none fits it and the good marks before it."""
    notes = filling.puzzle.notes()
    if not (found := tours(notes, pulse)):
        return None
    tour, marks, is_only_tour = found[0], own_marks(filling), len(found) == 1
    for mark in () if is_only_tour else marks:
        tried = notes.fork()
        (tried.write if mark.verb == "write" else tried.link)(mark.square, mark.value)
        if fitting := [tour] if agrees(mark, tour) else tours(tried, pulse, most=1):
            notes, tour = tried, fitting[0]
    return CheckedMarks(tour, [mark for mark in marks if not agrees(mark, tour)], is_only_tour)


def blame(puzzle: ClueTour, first: Stroke) -> Reason:
    verb, square, value = first
    if verb == "write":
        name = puzzle.grid.name(square)
        sentence = tr("It first went wrong with {number} on {square}.", number=value, square=name)
        return Reason("mistake", sentence, (square,))
    one, other = puzzle.grid.names((square, value))
    sentence = tr("It first went wrong with the link from {one} to {other}.", one=one, other=other)
    return Reason("mistake", sentence, (square, value))


def undoing(marks: Sequence[Stroke]) -> list[Stroke]:
    return [
        Stroke("erase", square) if verb == "write" else Stroke("unlink", square, value)
        for verb, square, value in marks
    ]
