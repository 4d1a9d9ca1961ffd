"""Count the tours that fit: by the techniques if they suffice, and otherwise by a SAT solver.

Where clues are few, a search pays only if it learns from each dead end, as that solver does.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from typing import Any

from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE, Notes
from knightmaze.kinds.clue_tour.model.logic.techniques import settle
from knightmaze.kinds.shared.masks import cells_of
from knightmaze.kinds.tour.model.exact import tour_from

Tour = tuple[int, ...]
Facts = list[dict[int, int]]
"""By number and then square, the variable which says that the number is there."""

_STEPS_A_PULSE = 20_000


def tours(notes: Notes, pulse: Pulse = unwatched, *, most: int = 2) -> list[Tour]:
    """Up to `most` of the tours that fit the notes. Fewer means that there are no more."""
    pulse(None)
    notes = notes.fork()
    if settle(notes, "hard"):
        return [notes.tour()]
    if notes.broken or not (tour := _tour_between_the_ends(notes, pulse)):
        return []
    if not any(notes.number) and not any(notes.links):
        return sorted({tour, tour[::-1]})[:most]
    return sorted(islice(_search(notes, pulse), most))


def _tour_between_the_ends(notes: Notes, pulse: Pulse) -> Tour:
    """It sees at once what clauses take ages to learn, such as too many squares of one colour."""
    odd_missing = notes.square[1 : notes.last + 1 : 2].count(NOWHERE)
    if any(notes.number) and notes.coloured_for(1).bit_count() != odd_missing:
        return ()
    start, finish = (None if at == NOWHERE else at for at in (notes.square[1], notes.square[-2]))
    return tour_from(replace(notes.board, start=start, finish=finish), (), pulse)


def _search(notes: Notes, pulse: Pulse) -> Iterator[Tour]:
    variables = count(1)
    facts = [{at: next(variables) for at in cells_of(squares)} for squares in _places(notes)]
    if not all(facts[1:-1]):
        return
    # Only here, since a browser has to install it.
    from pysat.solvers import Gluecard4

    with Gluecard4() as solver:
        _teach_rules(solver, notes, facts, variables, pulse)
        while True:
            pulse(None)
            solver.prop_budget(_STEPS_A_PULSE)
            # Expecting an interrupt frees other threads to run, and leaves Ctrl+C to Python.
            is_found = solver.solve_limited(expect_interrupt=True)
            if is_found is False:
                return
            if is_found:
                true = set(solver.get_model())
                placed = [(at, fact) for each in facts for at, fact in each.items() if fact in true]
                yield tuple(at for at, _ in placed)
                solver.add_clause([-fact for _, fact in placed])


def _places(notes: Notes) -> list[int]:
    """Each number's possible squares, with none for 0 or one past the last.

    It sweeps up the numbers and down again: each is a usable jump from the one beside it.
    """
    numbers = range(1, notes.last + 1)
    ways = list(map(notes.ways, range(len(notes.number))))
    places = [0] * (notes.last + 2)
    for number in numbers:
        at = notes.square[number]
        places[number] = notes.coloured_for(number) if at == NOWHERE else 1 << at
    for order in numbers, numbers[::-1]:
        for number in order[1:]:
            reached = 0
            for at in cells_of(places[number - order.step]):
                reached |= ways[at]
            places[number] &= reached
    return places


def _teach_rules(
    solver: Any, notes: Notes, facts: Facts, variables: Iterator[int], pulse: Pulse
) -> None:
    """A literal is a variable or, negated, its opposite. Each rule says how many of some hold."""
    at_least_one, at_most = solver.add_clause, solver.add_atmost

    def exactly_one(literals: list[int]) -> None:
        at_most(literals, 1)
        at_least_one(literals)

    squares = [at for at in range(len(notes.number)) if at not in notes.board.holes]
    links: dict[int, dict[int, int]] = {at: {} for at in squares}
    for at in squares:
        for to in cells_of(notes.ways(at)):
            links[at][to] = links[to].get(at) or next(variables)
    for at in squares:
        exactly_one([each[at] for each in facts if at in each])
        for to in cells_of(notes.links[at]):
            at_least_one([links[at][to]])
        # Two links, of which being first or last stands for one.
        ways = [*links[at].values(), *(end[at] for end in (facts[1], facts[-2]) if at in end)]
        at_most(ways, 2)
        for other in ways:
            at_least_one([way for way in ways if way != other])
    for before, number, after in zip(facts, facts[1:], facts[2:], strict=False):
        pulse(None)
        exactly_one(list(number.values()))
        for at, fact in number.items():
            for beside in filter(None, (before, after)):
                at_least_one([-fact, *(beside[to] for to in links[at] if to in beside)])
            for to, link in links[at].items():
                at_least_one([-fact, -link, *(each[to] for each in (before, after) if to in each)])
