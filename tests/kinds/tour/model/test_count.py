from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Cancelled
from knightmaze.kinds.tour.model.count import count_finishes, ways_to_play_one
from tests.kinds.tour.checks import brute_force, position, positions


def counts(*arguments, **options):
    board, path = position(*arguments, **options)
    return {board.grid.name(cell): count for cell, count in count_finishes(board, path).items()}


def test_the_tours_of_5x5_by_their_start():
    """OEIS A165134: 1,728 in all."""
    expected = {f"{file}{rank}": 0 for file in "abcde" for rank in range(1, 6)}
    expected |= dict.fromkeys(["a1", "a5", "e1", "e5"], 304) | {"c3": 64}
    expected |= dict.fromkeys(["a3", "b2", "b4", "c1", "c5", "d2", "d4", "e3"], 56)
    assert counts("5") == expected


@pytest.mark.parametrize(("length", "directed"), [*enumerate([16, 0, 0, 104, 792, 1120, 6096], 4)])
def test_the_tours_of_three_rows(length, directed):
    """OEIS A118067."""
    assert sum(counts(f"{length}x3").values()) == directed


@pytest.mark.parametrize(("length", "undirected"), [*enumerate([8, 0, 82, 744, 6378], 3)])
def test_the_tours_of_four_rows(length, undirected):
    """OEIS A079137."""
    assert sum(counts(f"{length}x4").values()) == 2 * undirected


def test_the_tours_of_6x6():
    assert sum(counts("6", "a1").values()) == 524_486
    assert set(counts("6", closed=True).values()) == {2 * 9_862}


def test_a_count_that_would_not_fit_in_memory_is_refused(monkeypatch):
    monkeypatch.setattr("knightmaze.kinds.tour.model.count.MOST_BYTES", 100_000)
    with pytest.raises(KnightmazeError, match="Too many jumps"):
        counts("6", "a1")


def test_the_finishes_after_c1():
    assert counts("5", "c1") == {"a2": 28, "e2": 28, "b3": 0, "d3": 0}


def test_a_ring_is_counted_in_both_directions_from_every_start():
    assert list(counts("3", holes="b2", closed=True).values()) == [2] * 8


@settings(max_examples=100)
@given(positions)
def test_counts_agree_with_brute_force(case):
    assert count_finishes(*case) == brute_force(*case)


def wins(tour):
    if tour.won:
        yield tuple(tour.path)
    for move in tour.legal_moves():
        tour.push(move)
        yield from wins(tour)
        tour.pop()


@settings(max_examples=100)
@given(positions, st.integers(0, 2))
def test_wins_that_draw_the_same_lines_are_one_tour(case, moves):
    board, tour = case[0], case[0].replay(case[1][:moves])
    drawn = Counter(
        frozenset(map(frozenset, pairwise(win + win[:1] * board.closed))) for win in wins(tour)
    )
    assert set(drawn.values()) <= {ways_to_play_one(board, tour.path)}


def test_too_many_squares_are_refused():
    with pytest.raises(KnightmazeError, match="at most 36 squares left, and there are 39"):
        counts("8x5", "a1")


def test_progress_only_grows():
    shares = []
    count_finishes(*position("4x6"), shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.1 < 0.9 < shares[-1] <= 1


def test_a_count_can_be_cancelled():
    def pulse(share):
        if share > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        count_finishes(*position("5x6"), pulse)
