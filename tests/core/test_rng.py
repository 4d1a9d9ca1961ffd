import hashlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.rng import Stream, normalise_seed


@given(st.lists(st.integers(0, 1000), max_size=5))
def test_the_stream_is_shake_256_in_counter_mode_however_it_is_cut(sizes):
    blocks = (hashlib.shake_256(b"otter\x007" + bytes(7) + bytes([n])) for n in range(5))
    expected, stream = b"".join(block.digest(1024) for block in blocks), Stream("otter", 7)
    assert b"".join(map(stream.take, sizes)) == expected[: sum(sizes)]


def test_labels_do_not_run_together():
    assert Stream("ab", "c").take(16) != Stream("a", "bc").take(16)


@pytest.mark.parametrize("limit", [192, 49_152])
def test_low_numbers_are_not_favoured(limit):
    """With a plain remainder, the lowest third would come up half of the time."""
    stream = Stream("otter")
    assert 900 < sum(stream.below(limit) < limit // 3 for _ in range(3000)) < 1100


def test_bulk_draws_are_the_single_ones():
    singly = Stream("otter")
    assert list(Stream("otter").many_below(24, 500)) == [singly.below(24) for _ in range(500)]


def test_every_order_of_a_shuffle_is_as_likely():
    stream, orders = Stream("otter"), Counter()
    for _ in range(6000):
        stream.shuffle(items := [1, 2, 3])
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_there_is_no_choice_from_nothing():
    with pytest.raises(ValueError, match="nothing to choose"):
        Stream("otter").choice([])


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("  Sea \t OTTER\n", "sea otter"),
        ("Cafe\u0301", "café"),
        ("Straße", "strasse"),
        ("Ａ１", "a1"),
    ],
)
def test_a_seed_has_one_spelling(typed, seed):
    assert normalise_seed(typed) == seed == normalise_seed(seed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" ", "empty"), ("a" * 101, "at most 100"), ("a\0b", "control"), ("\ud800", "not valid")],
    ids=["empty", "long", "control", "surrogate"],
)
def test_a_bad_seed_is_refused(typed, cause):
    with pytest.raises(KnightmazeError, match=cause):
        normalise_seed(typed)
