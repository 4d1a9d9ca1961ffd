import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.search import breadth_first, depth_first, depth_first_recursive

DIAMOND = {0: [1, 2], 1: [0, 3], 2: [0, 3], 3: [1, 2], 4: [0]}.__getitem__
graphs = st.lists(st.lists(st.integers(0, 11), max_size=4), min_size=12, max_size=12)


def test_depth_first_goes_on_from_the_newest_cell():
    assert list(depth_first(0, DIAMOND)) == [(0, None), (1, 0), (3, 1), (2, 3)]


def test_breadth_first_goes_on_from_the_oldest_cell():
    assert list(breadth_first(0, DIAMOND)) == [(0, None), (1, 0), (2, 0), (3, 1)]


@given(graphs)
def test_both_forms_of_depth_first_visit_in_the_same_order(graph):
    links = graph.__getitem__
    assert list(depth_first(0, links)) == list(depth_first_recursive(0, links))


@given(graphs)
def test_breadth_first_reaches_every_cell_by_a_shortest_way(graph):
    steps = {}
    for cell, parent in breadth_first(0, graph.__getitem__):
        steps[cell] = 0 if parent is None else steps[parent] + 1
    assert all(steps[to] <= steps[cell] + 1 for cell in steps for to in graph[cell])
    assert set(steps) == {cell for cell, _ in depth_first(0, graph.__getitem__)}


def test_only_the_recursive_form_overflows():
    def line(cell):
        return [cell + 1] if cell < 5000 else []

    assert len(list(depth_first(0, line))) == 5001
    with pytest.raises(RecursionError):
        list(depth_first_recursive(0, line))
