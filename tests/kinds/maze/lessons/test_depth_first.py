from itertools import pairwise

import pytest

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.lessons import all_topics
from knightmaze.picture.palette import Ink
from tests.lessons.views import build, fact, frames, head, last, picture


def test_the_search_tries_left_right_up_down_and_backs_out():
    shown = frames(build("dfs", "3x2", "b2"))
    assert " ".join(map(head, shown)) == "b2 a2 a1 b1 c1 c2 c1 b1 a1 a2 b2"
    assert shown[2].caption == "Go down to a1, the first unvisited neighbour of a2, and push it."
    assert shown[6].caption == "c2 has no unvisited neighbour: pop it and go back to c1."
    assert picture(shown[-1]).numbers.tolist() == [2, 1, 6, 3, 4, 5]


@pytest.mark.parametrize("name", ["dfs", "recursive", "knight-dfs"])
def test_the_column_the_line_and_the_depth_show_one_stack(name):
    stack, grid = [], Grid(5, 5)
    for frame in frames(build(name, "5x5", "c2", holes="b2 d4")):
        stack = stack[:-1] if head(frame) in stack else [*stack, head(frame)]
        assert stack[-1] == head(frame)
        assert fact(frame, "Call depth" if name == "recursive" else "Stack depth") == len(stack)
        rows = [row.text.split()[1].removeprefix("visit(")[:2] for row in frame.column.rows]
        assert rows == stack[::-1]
        line = picture(frame).lines[-1]
        assert grid.names(line.targets) == stack[1:]


@pytest.mark.parametrize("diagonals", ["off", "on"])
@pytest.mark.parametrize(
    ("size", "start", "holes"), [("9x7", "e4", ""), ("1x9", "a3", ""), ("6x4", "f1", "b2 c3 e2")]
)
def test_recursion_visits_in_the_same_order_as_the_stack(size, start, holes, diagonals):
    by_stack, by_calls = (
        [
            head(frame)
            for frame in frames(build(name, size, start, holes=holes, diagonals=diagonals))
        ]
        for name in ("dfs", "recursive")
    )
    assert by_stack == by_calls


def test_the_largest_recursion_allowed_fits_on_pythons_stack():
    assert fact(last(build("recursive", "30x25", "a25")), "Deepest") == 750


def test_diagonal_links_reach_what_sides_cannot():
    walled = {"size": "2x2", "start": "a1", "holes": "a2 b1"}
    assert last(build("dfs", **walled)).caption.endswith("1 cell cannot be reached.")
    assert fact(last(build("dfs", **walled, diagonals="on")), "Visited") == 2


def test_a_click_starts_the_search_there_but_not_in_a_hole():
    lesson = build("dfs", "4x3", holes="a3")
    name, setup = lesson.click(0, 11)
    again = all_topics()[name].build(setup).frame(0)
    assert (head(again), picture(again).fills[0]) == ("d1", Ink.BACKGROUND)
    assert lesson.click(0, 0) is None


def test_on_the_knights_graph_each_jump_is_the_first_type_that_is_free():
    grid, visited = Grid(6, 5), set()
    for before, after in pairwise(frames(build("knight-dfs", "6x5", "a1"))[:-1]):
        visited.add(here := grid.square(head(before)))
        ends = [grid.step(here, step) for step in KNIGHT_STEPS]
        if free := [to for to in ends if to is not None and to not in visited]:
            assert head(after) == grid.name(free[0])
            assert f"move type {ends.index(free[0])} " in after.caption
        else:
            assert "pop it" in after.caption
    assert len(visited) == 30
