from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.reasons import reasons
from knightmaze.core.work import OutOfTime, unwatched
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.exact.explanation import explain, plain_reason
from knightmaze.kinds.tour.model.exact.graph import Graph
from tests.kinds.tour.checks import Seen, position, random_position, stopping

EXAMPLES = [
    ("finish", position("4x3", "a2", finish="a2"), "must end on a2, which was visited too soon"),
    ("unclosed", position("1", closed=True), "one square has no jump"),
    ("unclosed", position("8", "a1 b3 d4 c2", closed=True), "jump back to the start, a1"),
    ("unclosed", position("3x4", "b4", closed=True, finish="c1"), "c1, is not a knight's move"),
    ("stuck", position("8", "b3 d4 c2 a1"), "no move from a1"),
    ("stranded", position("8", "b3 d4 c2 e1"), "a1 can no longer be reached"),
    ("stranded", position("3"), "b2 cannot be reached from any other square"),
    ("two-last", position("3x4", "c4", "a2"), "b4 and c1 would both have to be last"),
    ("too-many-ends", position("3x4", holes="b3 b2"), "would all have to be first or last"),
    ("too-many-ends", position("4x3", holes="c1", finish="d1"), "would both have to be first"),
    ("dead-end", position("4x3", "a3", "b1", closed=True), "not a knight's move from the start"),
    ("dead-end", position("3x4", "c3", "a1"), "must end on dark"),
    ("dead-end", position("3x4", "a1", "b3", finish="c2"), "the tour must end on c2"),
    ("dead-end", position("4x3", holes="c1", closed=True), "d3 has only one neighbour"),
    ("colours", position("7", "b1"), "too many dark squares left: 25 against 23 light"),
    ("colours", position("5", closed=True), "13 against 12 light"),
    ("colours", position("5x3", "d2", "e2"), "goes to light next"),
    ("last-colour", position("8", "a1", finish="h8"), "the finish, h8, is dark"),
    ("last-colour", position("4x3", "b2", "d1", closed=True), "cannot jump to the start, b2"),
    ("cut", position("3x4", "c2", "c1"), "cut in two: no jump leads from b3 and a1"),
    ("pockets", position("3x4", "a3 c4"), "through c3 and a2: the tour would have to end in both"),
    ("pockets", position("3x4", holes="a2"), "Three parts of the board each have a single way in"),
    ("bridges", position("4x3", "a2 c3", finish="b2"), "b2 is the only bridge between 2 parts"),
    ("bridges", position("4"), "Without b3, c3, b2 and c2, the board falls into 6 parts"),
    ("bridges", position("8x4", closed=True), "9 parts, and those 8 squares are too few"),
    ("bridges", position("8x4", "d2"), "9 parts, and those 7 squares are too few"),
    ("crowded", position("3x6"), "share too few neighbours: they need 11 jumps"),
    ("crowded", position("3x6", closed=True), "share too few neighbours: they need 10 jumps"),
    ("forced", position("6x5", "b5 c3 a2 b4 d5"), "leaves d1 too few ways, short of closing a"),
    ("played-out", position("5x6", "b2 a4 c5"), "It fails too if it turns off to a6."),
    ("search", position("3x8", closed=True), "every continuation was tried"),
]


@pytest.mark.parametrize(("kind", "case", "words"), EXAMPLES)
def test_each_kind_of_reason_passes_its_own_check(kind, case, words):
    reason = solve(*case).reason
    assert reason.kind == kind
    assert words in reason.sentence
    assert Seen(*case).holds(reason)


@pytest.mark.parametrize(("kind", "case", "words"), [*EXAMPLES[:1], *EXAMPLES[2:]])
def test_each_check_rejects_a_reason_that_points_at_the_wrong_squares(kind, case, words):
    seen, reason = Seen(*case), solve(*case).reason
    best_linked = max(sorted(seen.free.difference(reason.cells)), key=seen.ways)
    assert not seen.holds(replace(reason, cells=(best_linked, *reason.cells[1:])))


def test_reasons_are_true_of_lost_positions_and_not_found_for_others():
    kinds = set()
    for seed in range(2500):
        board, path = random_position(Random(seed), most_squares=26)
        answer, graph = solve(board, path), Graph(board, path, unwatched)
        if answer.reason:
            kinds.add(answer.reason.kind)
            assert Seen(board, path).holds(answer.reason), seed
        elif graph.squares:
            assert not plain_reason(graph), seed
            assert explain(graph, unwatched).kind == "search", seed
    # These boards are too small to need playing out. The games below do.
    assert kinds | {"played-out"} == {kind for kind, _, _ in EXAMPLES}


def test_a_forced_jump_or_a_line_cannot_be_left_out_or_made_up():
    case = position("5x6", "b2 a4 c5")
    seen, reason = Seen(*case), solve(*case).reason
    assert not seen.holds(replace(reason, lines=reason.lines[:1]))
    assert not seen.holds(replace(reason, jumps=reason.jumps[:2]))
    assert not seen.holds(replace(reason, jumps=(*reason.jumps, case[0].grid.squares("a1 d4"))))


def test_nearly_every_lost_game_has_a_true_reason_that_can_be_drawn():
    chance = Random(1)
    games = [list(reasons(chance)) for _ in range(400)]
    assert all(holds for game in games for _, holds in game)
    kinds = Counter(game[0][0].kind for game in games)
    assert kinds["search"] < 2 < min(kinds["forced"], kinds["played-out"])


def test_a_proved_loss_stands_if_time_runs_out_while_it_is_explained():
    graph = Graph(*position("200x4", closed=True), unwatched)
    assert explain(graph, unwatched).kind == "bridges"
    assert explain(graph, stopping(0, OutOfTime)).kind == "search"
