"""The five ways in which a person finds something out. A grade is the set that a puzzle needs.

Each technique yields its finds from the notes as they stand at that moment, so a caller may write
one down before asking for the next. Share codes depend on exactly what each can find.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE, Notes, is_single
from knightmaze.kinds.shared.masks import cells_of

LONGEST_GAP = 3


class Find(NamedTuple):
    """Either `number` goes on `square`, or `square` is linked to each of `partners`."""

    technique: str
    square: int
    number: int = 0
    partners: tuple[int, ...] = ()
    grounds: tuple[int, ...] = ()
    """The squares that the reasoning starts from, or that it rules out."""

    def write_on(self, notes: Notes) -> None:
        if self.number:
            notes.write(self.square, self.number)
        for partner in self.partners:
            notes.link(self.square, partner)


def follow_link(notes: Notes) -> Iterator[Find]:
    """A number runs along a link, once there is only one way to count along it."""
    for square in cells_of(notes.empty):
        for linked in cells_of(notes.links[square] & ~notes.empty):
            chain = notes.chain(linked, square)
            counts = notes.numberings(chain)
            if len(counts) == 1 and not notes.number[square]:
                yield Find("follow-the-link", square, counts[0][1], grounds=tuple(chain))


def only_square(notes: Notes) -> Iterator[Find]:
    """One empty square is a jump from the number before and the number after, where placed."""
    place = notes.square
    for number in range(1, notes.last + 1):
        if place[number] != NOWHERE or place[number - 1] == place[number + 1]:
            continue
        beside = tuple(each for each in (place[number - 1], place[number + 1]) if each != NOWHERE)
        squares = notes.empty
        for neighbour in beside:
            squares &= notes.ways(neighbour)
        if is_single(squares):
            yield Find("only-square", squares.bit_length() - 1, number, grounds=beside)


def two_ways(notes: Notes) -> Iterator[Find]:
    """A square with just enough usable neighbours is linked to them all.

    One with a single way in can only be an end of the tour, and its colour may say which.
    """
    ends = notes.possible_ends()
    for square in cells_of(notes.open):
        if not ends >> square & 1:
            usable = notes.usable(square)
            if usable and usable.bit_count() == notes.lacking(square):
                yield Find("two-ways", square, partners=tuple(cells_of(usable)))
        elif is_single(notes.ways(square)):
            fits = [end for end in notes.hidden_ends() if notes.coloured_for(end) >> square & 1]
            if len(fits) == 1:
                yield Find("two-ways", square, fits[0])


def routes(notes: Notes, low: int, high: int) -> list[tuple[int, ...]]:
    """Every way through empty squares from one placed number to the next, both included."""
    goal = notes.square[high]
    found: list[tuple[int, ...]] = [(notes.square[low],)]
    for number in range(low + 1, high):
        squares = notes.empty & notes.ways(goal) if number == high - 1 else notes.empty
        found = [
            (*route, square)
            for route in found
            for square in cells_of(notes.ways(route[-1]) & squares)
            if square not in route
        ]
    return [(*route, goal) for route in found]


def only_route(notes: Notes) -> Iterator[Find]:
    """Every route through a short gap puts one of its numbers on the same square."""
    for low, high in notes.gaps():
        if not 2 <= high - low - 1 <= LONGEST_GAP or not (found := routes(notes, low, high)):
            continue
        first = found[0]
        for at in range(1, high - low):
            if all(route[at] == first[at] for route in found):
                yield Find("only-route", first[at], low + at, grounds=(first[0], first[-1]))


def behind(notes: Notes, square: int) -> list[int]:
    """An open square, and the chain that it ends as far back as the nearest number."""
    if notes.number[square] or not notes.links[square]:
        return [square]
    return notes.chain(square, notes.links[square].bit_length() - 1)


def fits(notes: Notes, one: list[int], other: list[int]) -> bool:
    """Whether two chains, each as `behind` gives it, could be linked end to end."""
    if one[-1] == other[0]:
        return False
    if not (notes.number[one[-1]] or notes.number[other[-1]]):
        return True
    return bool(notes.numberings(one[::-1] + other))


def does_not_fit(notes: Notes) -> Iterator[Find]:
    """Two ways, after dropping links that close a loop or join chains whose numbers disagree."""
    for square in cells_of(notes.open & ~notes.possible_ends()):
        own, lacking = behind(notes, square), notes.lacking(square)
        kept: list[int] = []
        dropped: list[int] = []
        for other in cells_of(notes.usable(square)):
            plain = len(own) == 1 and not notes.links[other]
            (kept if plain or fits(notes, own, behind(notes, other)) else dropped).append(other)
            if len(kept) > lacking:
                break
        if dropped and len(kept) == lacking:
            yield Find("does-not-fit", square, partners=tuple(kept), grounds=tuple(dropped))


Technique = Callable[[Notes], Iterator[Find]]

BY_GRADE: dict[str, tuple[Technique, ...]] = {
    "easy": (only_square,),
    "medium": (follow_link, only_square, two_ways),
    "hard": (follow_link, only_square, two_ways, only_route, does_not_fit),
}
"""In the order in which to try them: the least thought first."""


def settle(notes: Notes, grade: str, until: int | None = None) -> bool:
    """Write down all that this grade can find. Say if the board, or square `until`, is filled."""
    wanted = -1 if until is None else 1 << until
    while notes.empty & wanted:
        for technique in BY_GRADE[grade]:
            found = False
            for find in technique(notes):
                find.write_on(notes)
                if notes.broken:
                    return False
                found = True
            if found:
                break
        else:
            return False
    return not notes.broken


def grade_of(notes: Notes) -> str | None:
    """The lowest grade whose techniques finish the tour, if any does."""
    notes = notes.fork()
    return next((grade for grade in BY_GRADE if settle(notes, grade)), None)


def easiest_finds(notes: Notes) -> list[Find]:
    """All that the simplest technique that finds anything finds, as the notes stand."""
    return next(filter(None, (list(technique(notes)) for technique in BY_GRADE["hard"])), [])
