import re

import pytest

from knightmaze.core.grid import Grid
from knightmaze.lessons import all_topics
from knightmaze.picture.icons import Icon
from tests.lessons.views import build, fact, frames, last, picture


def failures(lesson):
    chart = picture(last(lesson))
    return chart.grid.names(mark.cell for mark in chart.marks if mark.icon is not Icon.CHECK)


@pytest.mark.parametrize(
    ("options", "failing"),
    [
        ({}, ["c5"]),
        ({"ties": "last"}, ["c4"]),
        ({"strategy": "lookahead"}, []),
        ({"strategy": "exact"}, []),
    ],
)
def test_the_map_of_the_chessboard(options, failing):
    lesson = build("starts", **options)
    assert failures(lesson) == failing
    assert fact(last(lesson), "Tours") == 64 - len(failing)


def test_the_exact_map_of_7x7_is_the_corners_colour():
    grid = Grid(7, 7)
    light = grid.names(cell for cell in range(49) if not grid.is_dark(cell))
    assert failures(build("starts", "7x7", strategy="exact")) == light


@pytest.mark.parametrize("strategy", ["warnsdorff", "lookahead", "exact", "random"])
def test_a_click_on_the_map_plays_that_very_run(strategy):
    lesson = build("starts", "5x5", strategy=strategy, ties="random", seed="heron")
    for cell in range(0, 25, 3):
        name, setup = lesson.click(0, cell)
        played, mapped = (
            picture(last(all_topics()[name].build(setup))),
            picture(lesson.frame(cell), 1),
        )
        assert name == strategy
        assert played.numbers.tolist() == mapped.numbers.tolist()
        assert played.piece == mapped.piece


def test_the_chart_counts_how_far_a_thousand_runs_got():
    shown = frames(build("thousand", "5x4"))
    reached = [int(re.search(r"after (\d+) of|$", frame.caption)[1] or 20) for frame in shown]
    assert len(reached) == 1000
    for runs in (1, 100, 1000):
        chart = shown[runs - 1].chart
        assert chart.bars == [(str(n), reached[:runs].count(n)) for n in range(1, 21)]
        assert chart.bars[chart.highlighted].label == str(reached[runs - 1])
    assert (fact(shown[-1], "Shortest"), fact(shown[-1], "Longest")) == (min(reached), max(reached))
