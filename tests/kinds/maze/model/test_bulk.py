import numpy as np
import pytest

from knightmaze.core.rng import Stream
from knightmaze.kinds.maze.model.generators import bulk
from knightmaze.kinds.maze.model.generators.chance import Chance


@pytest.mark.parametrize("count", [0, 1, 2, 300, 30_000])
def test_batches_are_drawn_as_single_items_are(count):
    chance, items = Chance(Stream("pile")), list(range(count))
    batches = bulk.drawn(np.arange(count, dtype=np.int32), Stream("pile"))
    assert [item for batch in batches for item in batch] == [
        chance.take_from(items) for _ in range(count)
    ]


def test_unfair_words_are_thrown_away_alike():
    # Under these limits about one word in four is unfair.
    limits, chance = np.arange(1_600_000_000, 1_600_000_200), Chance(Stream("dice"))
    assert bulk.below(limits, Stream("dice")).tolist() == list(map(chance.below, limits.tolist()))


def test_rooms_join_as_they_would_pair_by_pair():
    rooms, labels = bulk.Rooms(500), np.arange(500)
    for pairs in np.random.default_rng(1).integers(500, size=(8, 2, 150), dtype=np.int32):
        expected = []
        for here, there in pairs.T:
            expected.append(labels[here] != labels[there])
            labels[labels == labels[here]] = labels[there]
        assert rooms.join(*pairs).tolist() == expected
