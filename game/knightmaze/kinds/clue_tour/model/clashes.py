"""Marks that break a rule outright, as anyone could see without solving it."""

from collections.abc import Iterator
from itertools import pairwise

from knightmaze.core.puzzle import Reason
from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE, Notes
from knightmaze.kinds.shared.masks import cells_of
from knightmaze.language import tr


def clashes(notes: Notes) -> Iterator[Reason]:
    name = notes.board.grid.name
    for number, (here, to) in enumerate(pairwise(notes.square)):
        if NOWHERE not in (here, to) and not notes.jumps[here] >> to & 1:
            sentence = tr(
                "{low} on {one} and {high} on {other} are not a knight's move apart.",
                low=number,
                high=number + 1,
                one=name(here),
                other=name(to),
            )
            yield Reason("apart", sentence, (here, to))
    for square, links in enumerate(notes.links):
        if notes.lacking(square) < 0:
            sentence = tr("{square} has too many links.", square=name(square))
            yield Reason("crowded", sentence, (square,))
        for linked in cells_of(links) if notes.number[square] else ():
            chain = notes.chain(square, linked)
            is_twin = notes.number[chain[-1]] and chain[-1] < square
            if not is_twin and not notes.numberings(chain):
                sentence = tr(
                    "No numbers fit along the links from {number} on {one} to {other}.",
                    number=notes.number[square],
                    one=name(square),
                    other=name(chain[-1]),
                )
                yield Reason("miscounted", sentence, tuple(chain))
        if links and not notes.number[square]:
            chain = notes.chain(square, links.bit_length() - 1)
            if chain[-1] == square == min(chain):
                yield Reason("loop", tr("These links close a loop."), tuple(chain[1:]))
