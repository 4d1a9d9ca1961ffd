"""A reason that can be drawn: the jumps that squares with no way to spare force, and their cost.

A square needs a way in and a way out. With only two ways left it must take both, which may leave
its neighbours with none to spare in turn. A jump that would close a loop is no way.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from knightmaze.core.puzzle import Reason
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.exact.graph import Graph
from knightmaze.kinds.tour.model.exact.propagation import Choices, Edge
from knightmaze.language import marked, tr
from knightmaze.language.phrases import joined

Taken = dict[int, set[int]]

_ENDINGS = {
    (True, False): marked("That leaves {square} too few ways."),
    (True, True): marked("That leaves {square} too few ways, short of closing a loop."),
    (False, False): marked("That leaves no square on which the tour could end."),
}


def forced_jumps(graph: Graph, pulse: Pulse) -> Reason | None:
    """For a tour that has begun and has no plain reason. None if the jumps lead to no fault."""
    if not graph.squares:
        return None
    choices = Choices(graph, graph.ends(graph.firsts)[0], pulse)
    ways = choices.options[:]
    if choices.propagate():
        return None
    starved = next(at for at in choices.nodes if len(choices.options[at]) < choices.need[at])
    taken = _taken(_those_needed(choices, ways, starved))
    board, path = graph.board, graph.path
    fold, grid, has_free_end = board.fold, board.grid, not board.closed and board.finish is None
    home = [path[0]] if board.finish is None else []
    stand_ins = {choices.head: [path[-1]], choices.tail: [] if has_free_end else home}
    runs = [
        [*chain.from_iterable(stand_ins.get(node, [node]) for node in run)] for run in _runs(taken)
    ]
    runs = [[run[0], *fold.lift(run[:1], [fold.node[at] for at in run[1:]])] for run in runs]
    runs = [run for run in runs if run[1:]]
    links = [(at, fold.node[to]) for run in runs for at, to in pairwise(run)]
    if not runs or any(fold.jumps_between(*link) > 1 for link in links):
        return None  # In a mirror tour, either of two jumps might do.
    named = joined(["-".join(grid.names(run)) for run in runs], "and")
    said = [tr("Squares with no way to spare force {jumps}.", jumps=named)]
    last = tuple(taken[choices.tail]) if has_free_end else ()
    said += (tr("{square} would have to be last.", square=grid.name(at)) for at in last)
    short = tuple(stand_ins.get(starved, [starved]))
    loop = _run_from(starved, taken) if len(taken[starved]) == 1 else []
    is_loop = len(loop) > 2 and loop[-1] in ways[starved]
    said.append(tr(_ENDINGS[bool(short), is_loop], square="".join(grid.names(short))))
    jumps = tuple(jump for run in runs for each in board.threads(run) for jump in pairwise(each))
    return Reason("forced", " ".join(said), short, last, jumps)


def _those_needed(choices: Choices, ways: Sequence[Sequence[int]], starved: int) -> list[Edge]:
    """Going back in time, keep only the jumps that took a way from a square that mattered."""
    taken = _taken([(choices.head, choices.tail), *choices.forced])

    def causes(node: int, spared: Sequence[int]) -> Iterator[frozenset[int]]:
        for to in set(ways[node]).difference(spared):
            if to in taken[node]:
                yield frozenset((node, to))
            elif len(taken[to]) == 2:
                yield from (frozenset((to, other)) for other in taken[to])
            elif (run := _run_from(node, taken))[-1] == to:
                yield from map(frozenset, pairwise(run))

    needed = set(causes(starved, ()))
    for node, to in reversed(choices.forced):
        taken[node].remove(to)
        taken[to].remove(node)
        if frozenset((node, to)) in needed:
            needed.update(causes(node, (to,)))
    return [edge for edge in choices.forced if frozenset(edge) in needed]


def _taken(edges: Sequence[Edge]) -> Taken:
    taken: Taken = defaultdict(set)
    for one, other in edges:
        taken[one].add(other)
        taken[other].add(one)
    return taken


def _run_from(end: int, taken: Taken) -> list[int]:
    run = [end]
    while onward := taken[run[-1]].difference(run[-2:]):
        run += onward
    return run


def _runs(taken: Taken) -> list[list[int]]:
    """Each chain of jumps once, and that from the knight in its own direction."""
    runs = [_run_from(end, taken) for end in sorted(taken, reverse=True) if len(taken[end]) == 1]
    return [run for run in runs if run[0] > run[-1]]
