from itertools import pairwise

import pytest

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.picture.model import NO_NUMBER
from knightmaze.play.kinds import paint
from tests.lessons.views import build, fact, frames, head, last, picture

CHESS = Grid(8, 8)
RUNS = ["random", "warnsdorff", "lookahead", "exact"]


@pytest.mark.parametrize("ties", trials.TIES)
@pytest.mark.parametrize("name", ["warnsdorff", "lookahead"])
def test_a_view_replays_the_games_own_run(name, ties):
    run = trials.run(Board(CHESS), [CHESS.square("d4")], name, ties, "heron")
    shown = frames(build(name, start="d4", seed="heron", ties=ties))
    assert list(map(head, shown)) == CHESS.names(run.path)


@pytest.mark.parametrize("name", RUNS)
def test_a_step_shows_the_position_that_taking_over_gives(name):
    lesson = build(name, "6x6", "a1", holes="a6 f6")
    for step in filter(lesson.can_play, range(lesson.length)):
        frame, level = lesson.frame(step), lesson.level(step)
        tour = level.puzzle.replay(level.moves)
        assert picture(frame).fills.tolist() == paint(tour).fills.tolist()
        assert picture(frame).numbers.tolist() == paint(tour).numbers.tolist()
        assert [mark.cell for mark in picture(frame).marks] == tour.legal_moves()
    assert lesson.length > 5


def test_each_step_shows_the_move_types_the_choice_and_the_table():
    visited = set()
    for frame, following in pairwise(frames(build("warnsdorff", start="c5"))):
        visited.add(here := CHESS.square(head(frame)))
        counts = [
            NO_NUMBER if cell in visited else len({*CHESS.around(cell, KNIGHT_STEPS)} - visited)
            for cell in range(64)
        ]
        assert picture(frame, 1).numbers.tolist() == counts
        for step, row in zip(KNIGHT_STEPS, frame.column.rows, strict=True):
            to = CHESS.step(here, step)
            free = to is not None and to not in visited
            assert (f"{CHESS.name(to)}  count {counts[to]}" if free else "–") in row.text
            assert ("chosen" in row.text) == (to == CHESS.square(head(following)))
        chosen = KNIGHT_STEPS[fact(frame, "Chosen type")]
        assert CHESS.name(CHESS.step(here, chosen)) == head(following)
    assert following.caption.startswith(
        f"Stuck on {head(following)} after {len(visited) + 1} of 64"
    )


def test_the_solver_succeeds_where_the_rule_fails_and_says_where_they_differ():
    shown = frames(build("exact", start="c5", closed=True))
    assert shown[-1].caption == "A closed tour: every square, once."
    assert Board(CHESS, closed=True).replay(CHESS.squares(map(head, shown))).won
    for frame, following in pairwise(shown):
        table = picture(frame, 1)
        lowest = min(table.numbers[mark.cell] for mark in table.marks)
        agrees = table.numbers[CHESS.square(head(following))] == lowest
        assert ("where Warnsdorff would" in frame.caption) != agrees


def test_a_start_with_no_tour_gets_the_reason():
    frame = last(build("exact", "7x7", "b1"))
    assert frame.caption == "The solver has proved that there is no tour from b1."
    assert frame.column.rows


def test_visiting_every_square_does_not_close_a_tour():
    assert (
        "no knight's move from the start" in last(build("warnsdorff", "5x5", closed=True)).caption
    )


def test_a_given_board_keeps_its_start_until_another_is_clicked():
    board = Board(Grid(5, 5), holes=frozenset([0]), start=7)
    lesson = all_topics()["warnsdorff"].build(Setup(puzzle=board))
    assert picture(lesson.frame(0)).piece.cell == 7
    name, setup = lesson.click(0, 9)
    assert all_topics()[name].build(setup).level(0).moves == (9,)
    assert lesson.click(0, 0) is None
