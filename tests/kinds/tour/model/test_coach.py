from itertools import count

import pytest
from hypothesis import given, settings

from knightmaze.core.work import Cancelled, OutOfTime
from knightmaze.kinds.tour.model.coach import advise, turning_point
from knightmaze.kinds.tour.model.exact import solve
from tests.kinds.tour.checks import (
    brute_force,
    can_win,
    is_tour,
    position,
    positions,
    samples,
    stopping,
)

TRAP = "a1 c2 e1 d3 c1 e2 d4 b5 a3 b1 d2 e4"


def names(board, cells):
    return sorted(board.grid.names(cells))


def safe_moves(board, path):
    return {cell for cell, wins in brute_force(board, path).items() if wins}


def test_lost_on_the_second_move():
    board, path = position("5", "c1 b3")
    advice = advise(board, path)
    assert (advice.answer.verdict, advice.winnable_until) == ("lost", 1)
    assert names(board, advice.safe_instead) == ["a2", "e2"]
    assert advice.sentence == "The tour was lost at move 2, b3."
    before = advise(board, path[:1])
    assert (names(board, before.safe), names(board, before.losing)) == (["a2", "e2"], ["b3", "d3"])


def test_the_lowest_count_can_lose():
    board, path = position("5", TRAP)
    advice = advise(board, path)
    c3, c5 = board.grid.squares("c3 c5")
    assert advice.counts == {c5: 2, c3: 4}
    assert (advice.best, advice.losing, advice.safe) == ((c5,), (c5,), (c3,))
    assert "c5 has the lowest count, but it loses" in advice.remark


@pytest.mark.parametrize(
    ("size", "has_tour"),
    [
        ("6x6", lambda name, dark: True),
        ("7x7", lambda name, dark: dark),
        ("8x4", lambda name, dark: name[1] in "14"),
        ("7x3", lambda name, dark: dark and name != "d2"),
        ("8x3", lambda name, dark: name not in ("c2", "f2")),
        ("4x4", lambda name, dark: False),
        ("60x4", lambda name, dark: name[-1] in "14"),
        ("31x31", lambda name, dark: dark),
    ],
)
def test_which_starts_have_a_tour(size, has_tour):
    board, _ = position(size)
    grid, advice = board.grid, advise(board, ())
    cells = range(grid.count)
    expected = tuple(cell for cell in cells if has_tour(grid.name(cell), grid.is_dark(cell)))
    assert advice.safe == expected
    assert sorted(advice.safe + advice.losing) == list(cells)


@pytest.mark.parametrize(
    ("case", "sentence"),
    [
        (position("8"), "There is a tour from every square."),
        (position("7"), "There is a tour from 25 of the 49 squares."),
        (position("4"), "This board has no tour."),
        (position("4", "a1 b3"), "This board has no tour."),
        (position("5", closed=True), "This board has no closed tour."),
        (position("7", start="b1"), "This board has no tour from b1."),
        (position("7", "b1 c3"), "The tour was lost at move 1: no tour starts on b1."),
        (position("8", "a1"), "You can still finish from here."),
        (position("1", "a1"), "The tour is complete."),
    ],
)
def test_the_sentence(case, sentence):
    assert advise(*case).sentence == sentence


@settings(max_examples=200)
@given(positions)
def test_advice_agrees_with_brute_force(case):
    board, path = case
    advice = advise(board, path)
    assert set(advice.safe) == safe_moves(board, path)
    assert set(advice.losing) == set(brute_force(board, path)) - set(advice.safe)
    assert bool(advice.remark) == bool(advice.safe and set(advice.best) & set(advice.losing))

    kept = next((kept for kept in range(len(path), 0, -1) if can_win(board, path[:kept])), 0)
    chosen = kept < len(path) and (kept or board.start is None)
    instead = safe_moves(board, path[:kept]) if chosen else set()
    assert (advice.winnable_until, set(advice.safe_instead)) == (kept, instead)
    assert turning_point(board, path) == (kept, advice.safe_instead, advice.turning_reason)
    assert advice.turning_reason == advise(board, path[: kept + 1]).answer.reason


@given(positions)
def test_a_tour_known_beforehand_changes_no_advice(case):
    board, path = case
    plain = advise(board, path)
    for known in solve(board).path, solve(board).path[::-1], range(board.square_count):
        advice = advise(board, path, known=known)
        assert (advice.safe, advice.safe_instead) == (plain.safe, plain.safe_instead)
        assert (advice.winnable_until, advice.sentence) == (plain.winnable_until, plain.sentence)
        assert not advice.answer.path or is_tour(board, advice.answer.path, path)


@pytest.mark.parametrize(
    "case",
    [
        position("5", "c1"),
        position("5", TRAP + " c5"),
        position("7x3"),
        position("7x3", "d2"),
        position("6", "a1 c2", closed=True),
    ],
)
def test_whenever_time_runs_out_nothing_false_is_said(case):
    whole = advise(*case)
    for pulses in count():
        advice = advise(*case, stopping(pulses, OutOfTime))
        if advice == whole:
            break
        assert advice.answer.verdict in ("unknown", whole.answer.verdict)
        assert advice.winnable_until in (None, whole.winnable_until)
        assert set(advice.safe) <= set(whole.safe)
        assert set(advice.losing) <= set(whole.losing)
        assert set(advice.safe_instead) <= set(whole.safe_instead)
        assert sorted(advice.safe + advice.losing + advice.undecided) == sorted(whole.counts)
        assert advice.sentence == whole.sentence or not advice.sentence.startswith("This board")
    assert pulses


def test_cancelling_is_not_an_answer():
    with pytest.raises(Cancelled):
        advise(*position("8", "a1"), stopping(1, Cancelled))


def test_the_sample_games(shared_data):
    for row, board, path in samples(shared_data, "coach"):
        advice = advise(board, path)
        assert {board.grid.name(cell): n for cell, n in advice.counts.items()} == row["counts"]
        assert names(board, advice.safe) == sorted(row["safe"]), row["id"]
        assert advice.winnable_until == row["winnable_until"], row["id"]
