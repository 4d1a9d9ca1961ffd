"""A matching covers the board with cycles. Join them, and the last one left is the tour."""

from knightmaze.core.work import BATCH, paced
from knightmaze.kinds.tour.model.exact.matching import unmatch
from knightmaze.kinds.tour.model.exact.propagation import Choices

Cycles = list[list[int]]


def find_cycles(choices: Choices) -> tuple[Cycles, list[int]]:
    """The undecided nodes of each cycle, and for each node the index of its cycle."""
    mates, far_end = choices.mates, choices.far_end
    cycles: Cycles = []
    label = [-1] * len(mates)
    for node in choices.paced_nodes():
        if label[node] >= 0:
            continue
        index, previous = len(cycles), mates[node][0]
        cycle: list[int] = []
        while label[node] < 0:
            label[node] = index
            cycle.append(node)
            pair = mates[node]
            if len(pair) == 1:
                previous = far_end[node]
                label[previous] = index
                cycle.append(previous)
                node = mates[previous][0]
            else:
                previous, node = node, pair[pair[0] == previous]
                if not len(cycle) % (8 * BATCH):
                    choices.pulse(None)
        cycles.append(cycle)
    return cycles, label


def merge(choices: Choices) -> Cycles:
    """Join cycles for as long as it is easy, and return those that are left."""
    cycles, label = find_cycles(choices)
    left = len(cycles)
    while left > 1:
        before = left
        for cycle in sorted(filter(None, cycles), key=len)[:-1]:
            if len(choices.nodes) > BATCH:
                choices.pulse(None)
            if cycle and (joined := _join(choices, cycle, label)) is not None:
                small, large = sorted((cycle, cycles[joined]), key=len)
                index = label[large[0]]
                for node in small:
                    label[node] = index
                large += small
                small.clear()
                left -= 1
        if left == before:
            break
    return list(filter(None, cycles))


def _join(choices: Choices, cycle: list[int], label: list[int]) -> int | None:
    """Swap a-b on this cycle and c-d on another for a-c and b-d. Return the other's index."""
    options, mates = choices.options, choices.mates
    own = label[cycle[0]]
    for a in paced(cycle, choices.pulse):
        for c in options[a]:
            if label[c] == own:
                continue
            for b in mates[a]:
                for d in mates[c]:
                    if d in options[b]:
                        unmatch(mates, a, b)
                        unmatch(mates, c, d)
                        mates[a] += (c,)
                        mates[c] += (a,)
                        mates[b] += (d,)
                        mates[d] += (b,)
                        return label[c]
    return None
