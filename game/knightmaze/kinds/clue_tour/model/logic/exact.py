"""Count the tours that fit, even where the techniques stop: propagate, then try each square.

Beside the techniques it keeps, for each missing number, the squares that the knight could be on
by then. It branches where the choice is narrowest, and leans towards places that failed before.
"""

from collections.abc import Iterator
from itertools import pairwise

from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE, Entry, Notes
from knightmaze.kinds.clue_tour.model.logic.techniques import settle, two_ways
from knightmaze.kinds.shared.masks import cells_of, jump_shifts, mask_of

Tour = tuple[int, ...]

_FIRST_BUDGET = 200


def tours(notes: Notes, pulse: Pulse = unwatched, *, most: int = 2) -> list[Tour]:
    """Up to `most` of the tours that fit the notes. Fewer means that there are no more."""
    search = _Search(pulse, most)
    budget = _FIRST_BUDGET
    # An early wrong turn can cost hours, and starting again with what was learnt costs little.
    while not search.finishes(notes, budget):
        budget *= 3
    return sorted(search.found)


class _Search:
    def __init__(self, pulse: Pulse, most: int) -> None:
        self.pulse, self.most = pulse, most
        self.found: set[Tour] = set()
        self.failures: dict[int, int] = {}
        """By number: how often placing it led straight to a contradiction."""

    def finishes(self, start: Notes, budget: int) -> bool:
        stack: list[tuple[Notes, Entry | None]] = [(start, None)]
        while stack and budget:
            budget -= 1
            self.pulse(None)
            notes, guess = stack.pop()
            notes = notes.fork()
            if guess:
                notes.write(*guess)
            places = _propagate(notes)
            if places is None:
                if guess:
                    self.failures[guess[1]] = self.failures.get(guess[1], 0) + 1
            elif notes.empty:
                stack += ((notes, each) for each in self._choices(notes, places))
            else:
                self.found.add(notes.tour())
                if len(self.found) >= self.most:
                    return True
        return not stack

    def _choices(self, notes: Notes, places: dict[int, int]) -> list[Entry]:
        """The last is tried first: by Warnsdorff's rule, the square with the fewest ways."""
        failures = self.failures
        number = min(places, key=lambda n: places[n].bit_count() ** 4 / (failures.get(n, 0) + 4))
        squares = sorted(cells_of(places[number]), key=lambda at: -notes.usable(at).bit_count())
        return [(square, number) for square in squares]


def _propagate(notes: Notes) -> dict[int, int] | None:
    """Write down what is forced. Give each missing number's squares, or None if no tour fits."""
    while not notes.broken:
        settle(notes, "medium")  # The hard techniques cost more here than they save.
        if notes.broken:
            break
        places = _places(notes)
        once = twice = 0
        for squares in places.values():
            twice |= once & squares
            once |= squares
        if once != notes.empty or not all(places.values()):
            break
        if forced := next(_forced(places, once & ~twice), None):
            notes.write(*forced)
            continue
        notes.no_end |= ~(places.get(1, 0) | places.get(notes.last, 0))
        if _is_starved(notes):
            break
        if not _prune(notes, places) and not next(two_ways(notes), None):
            return places
    return None


def _prune(notes: Notes, places: dict[int, int]) -> bool:
    """Rule out each jump whose squares cannot hold two numbers in a row. Say if there was one."""
    by_number = [places.get(n) or 1 << notes.square[n] for n in range(1, notes.last + 1)]
    pairs = [
        pair for n, pair in enumerate(pairwise(by_number), 1) if n in places or n + 1 in places
    ]
    pruned = False
    for movers, shift in jump_shifts(notes.board.grid):
        used = 0
        for low, high in pairs:
            used |= low & high >> shift | high & low >> shift
        for square in cells_of(movers & ~used & (notes.empty | notes.empty >> shift)):
            if notes.ways(square) >> square + shift & 1:
                notes.rule_out(square, square + shift)
                pruned = True
    return pruned


def _forced(places: dict[int, int], with_one_number: int) -> Iterator[Entry]:
    for number, squares in places.items():
        if only := squares if squares.bit_count() == 1 else squares & with_one_number:
            yield only.bit_length() - 1, number


def _is_starved(notes: Notes) -> bool:
    """Whether more squares are short of links than there are ends to excuse them."""
    ends, spare = notes.possible_ends(), len(notes.hidden_ends()) + (notes.last == 1)
    for square in cells_of(notes.open):
        if (short := notes.lacking(square) - notes.usable(square).bit_count()) > 0:
            spare -= short
            if spare < 0 or not ends >> square & 1:
                return True
    return False


def _places(notes: Notes) -> dict[int, int]:
    """Sweep up the numbers and down again: each is a usable jump from the one beside it."""
    missing = [n for n in range(1, notes.last + 1) if notes.square[n] == NOWHERE]
    places = {number: notes.coloured_for(number) for number in missing}
    shifts = [
        (mask_of(at for at in cells_of(notes.open & movers) if notes.jumps[at] >> at + by & 1), by)
        for movers, by in jump_shifts(notes.board.grid)
    ]
    linked = [(1 << at, notes.links[at]) for at in cells_of(notes.empty) if notes.links[at]]
    for by, numbers in (-1, missing), (1, missing[::-1]):
        for number in numbers:
            if number + by in places:
                before, reached = places[number + by], 0
                free = before & notes.open
                for movers, shift in shifts:
                    reached |= (free & movers) << shift | free >> shift & movers
                reached &= notes.open
                for square, links in linked:
                    if before & square:
                        reached |= links
                places[number] &= reached
            elif notes.square[number + by] != NOWHERE:
                places[number] &= notes.ways(notes.square[number + by])
    return places
