"""Work that is done one item after another, done a batch at a time with the same result.

Within a batch, steps that touch nothing in common can be taken all at once. Only the few that
clash are taken in turn.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.rng import Stream

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]

_BATCH = 8192


def _alone(first: Numbers, second: Numbers, scratch: Numbers) -> tuple[Flags, Flags]:
    """For each number, whether it occurs just once in the two. `scratch` has a place for each."""
    numbers = np.concatenate((first, second))
    scratch[numbers] = places = np.arange(len(numbers), dtype=np.int32)
    scratch[numbers[scratch[numbers] != places]] = -1
    alone = scratch[numbers] >= 0
    return alone[: len(first)], alone[len(first) :]


def below(limits: NDArray[np.int64], stream: Stream) -> Numbers:
    """As `Chance.below` for each limit in turn."""
    words = np.frombuffer(stream.take(4 * len(limits)), ">u4").astype(np.int64)
    fair = 2**32 - 2**32 % limits
    while (unfair := words >= fair).any():
        first = unfair.argmax()
        words[first:-1], words[-1] = words[first + 1 :], int.from_bytes(stream.take(4), "big")
    return (words % limits).astype(np.int32)


def drawn(items: Numbers, stream: Stream) -> Iterator[Numbers]:
    """All the items, in batches, in the order in which `Chance.take_from` would give them."""
    scratch = np.empty_like(items)
    for left in range(len(items), 0, -_BATCH):
        limits = np.arange(left, max(left - _BATCH, 0), -1, dtype=np.int64)
        picks, lasts = below(limits, stream), (limits - 1).astype(np.int32)
        free = np.logical_and(*_alone(picks, lasts, scratch))
        batch = items[picks]
        items[picks[free]] = items[lasts[free]]
        pile, taken, clashes = items.data, batch.data, np.flatnonzero(~free)
        for turn, pick in zip(clashes.tolist(), picks[clashes].tolist(), strict=True):
            taken[turn], pile[pick] = pile[pick], pile[left - 1 - turn]
        yield batch


class Rooms:
    """Spots that merge into rooms. Following its leaders ends on the spot that stands for one."""

    def __init__(self, spots: int) -> None:
        self._leader = np.arange(spots, dtype=np.int32)
        self._scratch = np.empty_like(self._leader)

    def _of(self, spots: Numbers) -> Numbers:
        leader = self._leader
        rooms = leader[spots]
        climbing = np.flatnonzero(leader[rooms] != rooms)
        while len(climbing):
            below = rooms[climbing]
            leader[below] = rooms[climbing] = above = leader[leader[below]]
            climbing = climbing[leader[above] != above]
        return rooms

    def join(self, here: Numbers, there: Numbers) -> Flags:
        """Join each pair in turn, and tell which were in different rooms until then."""
        ones, others = self._of(here), self._of(there)
        joined: Flags = ones != others
        # A room that only one pair touches cannot be reached by way of the others.
        one_alone, other_alone = _alone(ones, others, self._scratch)
        other_alone &= ~one_alone
        self._leader[ones[one_alone]] = others[one_alone]
        self._leader[others[other_alone]] = ones[other_alone]
        leader, rest = self._leader.data, np.flatnonzero(joined & ~one_alone & ~other_alone)
        for turn, one, other in np.column_stack((rest, ones[rest], others[rest])).tolist():
            while (above := leader[one]) != one:
                leader[one] = one = leader[above]
            while (above := leader[other]) != other:
                leader[other] = other = leader[above]
            if one == other:
                joined[turn] = False
            leader[max(one, other)] = min(one, other)
        return joined
