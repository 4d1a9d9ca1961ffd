"""What one press does: the strokes asked for, and the numbers that then run along links."""

from collections.abc import Iterable, Iterator

from knightmaze.core.puzzle import Move
from knightmaze.kinds.clue_tour.model.logic.techniques import follow_link
from knightmaze.kinds.clue_tour.model.rules import Filling
from knightmaze.kinds.clue_tour.model.strokes import Stroke


def turn(filling: Filling, strokes: Iterable[Stroke]) -> list[Move]:
    """Leaves the filling as it was, and raises `IllegalMoveError` if it forbids a stroke."""
    before, adds = len(filling.log), False
    try:
        for stroke in strokes:
            adds |= stroke.verb in ("write", "link")
            for each in list(_with_clearing(filling, stroke)):
                filling.push(filling.puzzle.move(each))
        notes = filling.notes()
        while adds and (find := next(follow_link(notes), None)):
            find.write_on(notes)
            filling.push(filling.puzzle.move(Stroke("write", find.square, find.number)))
        return filling.log[before:]
    finally:
        while len(filling.log) > before:
            filling.pop()


def _with_clearing(filling: Filling, stroke: Stroke) -> Iterator[Stroke]:
    """A number written again moves. An erased square loses its links, or it would refill."""
    verb, square, value = stroke
    own = filling.numbers.keys() - filling.puzzle.given.keys()
    if verb == "write" and (old := filling.square_of(value)) in own - {square}:
        assert old is not None
        yield from _with_clearing(filling, Stroke("erase", old))
    if verb == "erase" and (links := filling.links_at(square)):
        yield from (Stroke("unlink", *link) for link in links)
        if square not in own:
            return
    yield stroke
