"""What the board shows of the picked square: its jumps, its chain, and the numbers to count to."""

from itertools import pairwise

from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE, Notes
from knightmaze.kinds.clue_tour.window.pencil import Pencil
from knightmaze.kinds.shared.masks import cells_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.palette import Ink


def next_placed(notes: Notes, number: int, by: int) -> int | None:
    """The nearest placed number above or below."""
    beyond = range(number + by, notes.last + 1 if by > 0 else 0, by)
    return next((each for each in beyond if notes.square[each] != NOWHERE), None)


def whole_chain(notes: Notes, square: int) -> list[int]:
    """The squares that links join to this one, as far as a number each way."""
    chain = [square]
    for _ in range(2):
        while onward := [to for to in cells_of(notes.links[chain[-1]]) if to not in chain]:
            chain.append(onward[0])
            if notes.number[onward[0]]:
                break
        chain.reverse()
    return chain


def loose_counts(notes: Notes, square: int | None) -> list[range]:
    """The numbers that the chain through an unnumbered square could still take."""
    if square is None or notes.number[square] or not notes.links[square]:
        return []
    chain = whole_chain(notes, square)

    def meets_its_neighbours(count: range) -> bool:
        ends = (chain[0], count[0] - count.step), (chain[-1], count[-1] + count.step)
        return all(
            notes.square[beyond] == NOWHERE or notes.jumps[end] >> notes.square[beyond] & 1
            for end, beyond in ends
        )

    return list(filter(meets_its_neighbours, notes.numberings(chain)))


def mark_pencil(picture: Picture, notes: Notes, pencil: Pencil) -> None:
    square, number = pencil.square, pencil.number
    picture.fills = fills = picture.ground()
    for by in (-1, 1) if number else ():
        if placed := next_placed(notes, number or 0, by):
            fills[notes.square[placed]] = Ink.WASH_LOOK
    if square is None:
        return
    for onward in pencil.onward(square):
        here = notes.number[square]
        if onward != number and (placed := next_placed(notes, here, onward - here)):
            picture.marks.append(Mark(notes.square[placed], Icon.FRAME, Ink.WASH_LOOK, 0.96))
    targets = pencil.targets()
    fills[targets] = Ink.WASH_EVIDENCE
    fills[square] = Ink.WASH_LOOK
    picture.lines.append(Line.between(pairwise(whole_chain(notes, square)), Ink.PENCIL, 0.04))
    picture.marks.append(Mark(square, Icon.FRAME, Ink.PIECE, 0.96))
    foreseen = pencil.foreseen()
    picture.marks += (_target(notes, to, foreseen.get(to)) for to in targets)
    if pencil.typed and picture.numbers is not None:
        picture.numbers[square] = NO_NUMBER
        picture.marks.append(Mark(square, Icon.DISC, Ink.WASH_LOOK, 0.6, f"{pencil.typed}_"))


def stand_knight(picture: Picture, notes: Notes, pencil: Pencil) -> None:
    """In a corner of the picked square or else of the lowest number, so that it hides nothing."""
    lowest = next_placed(notes, 0, 1)
    square = pencil.square if pencil.square is not None else lowest and notes.square[lowest]
    if square is not None:
        picture.piece = Mark(square, Icon.KNIGHT, Ink.PIECE, 0.36, offset=(-0.31, 0.29))


def _target(notes: Notes, square: int, number: int | None) -> Mark:
    """A dot, or the number that a tap there would write."""
    is_taken = notes.number[square] or (notes.links[square] and not number)
    offset = (0.0, 0.33) if is_taken else (0.0, 0.0)
    if not number:
        return Mark(square, Icon.DISC, Ink.VISITED_LIGHT, 0.13, offset=offset)
    if is_taken:
        return Mark(square, Icon.DISC, Ink.VISITED_LIGHT, 0.4, str(number), (0.28, 0.28))
    return Mark(square, Icon.DISC, Ink.VISITED_LIGHT, 0.56, str(number))


def mark_jumps(picture: Picture, notes: Notes, square: int) -> None:
    """Ring the squares that the one under the pointer could still be linked to."""
    picture.marks += (
        Mark(to, Icon.RING, Ink.VISITED_LIGHT, 0.2, offset=(-0.32, -0.32))
        for to in cells_of(notes.usable(square))
    )


def mark_counts(picture: Picture, notes: Notes) -> None:
    """On each square that lacks a link, how many ways it has, its links included."""
    fills = picture.ground()
    for square in cells_of(notes.open):
        ways = str(notes.ways(square).bit_count())
        ink = Ink(fills[square])
        picture.marks.insert(0, Mark(square, Icon.DISC, ink, 0.27, ways, (0.3, 0.3)))
