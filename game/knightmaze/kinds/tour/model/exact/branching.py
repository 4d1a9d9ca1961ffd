"""What to guess when deduction stalls: how the tour leaves the cycle that is hardest to leave."""

from random import Random

from knightmaze.core.work import paced
from knightmaze.kinds.tour.model.exact.merging import Cycles
from knightmaze.kinds.tour.model.exact.propagation import Choices, Edge


class Brancher:
    """Keeps to the squares where guesses have failed, since an obstacle is most often local."""

    def __init__(self, root: Choices) -> None:
        self._head = root.head
        self._weight = [1] * len(root.options)
        self._random = Random(0).random

    def blame(self, edge: Edge) -> None:
        for node in edge:
            if node < self._head:
                self._weight[node] += 1

    def guess(self, choices: Choices, cycles: Cycles) -> Edge:
        options, weight = choices.options, self._weight

        def exits(cycle: list[int]) -> list[Edge]:
            inside, nodes = set(cycle), paced(cycle, choices.pulse)
            return [(a, b) for a in nodes for b in options[a] if b not in inside]

        def ease(edges: list[Edge]) -> float:
            mean_weight = sum([weight[a] for a, _ in edges]) / len(edges)
            return len(edges) / (mean_weight * mean_weight)

        def promise(edge: Edge) -> float:
            """An edge between nodes with few others tells most, whether it is taken or not."""
            a, b = edge
            ways = len(options[a]) + len(options[b])
            return (1 + self._random()) * (weight[a] + weight[b]) / (ways * ways)

        all_but_longest = paced(sorted(cycles, key=len)[:-1], choices.pulse)
        hardest = min(map(exits, all_but_longest), key=ease)
        return max(paced(hardest, choices.pulse), key=promise)
