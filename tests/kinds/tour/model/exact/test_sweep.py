import json
from random import Random

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.work import OutOfTime, unwatched
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.exact.graph import Graph
from knightmaze.kinds.tour.model.exact.propagation import Choices
from knightmaze.kinds.tour.model.exact.sweep import Sweeps
from knightmaze.kinds.tour.model.rules import Board


def test_a_sweep_alone_finds_a_finish_just_where_the_search_does():
    random, verdicts = Random(1), []
    while len(verdicts) < 150:
        grid = Grid.parse(random.choice(["8x3", "4x6", "6x4", "5x5", "3x9"]))
        start, *holes = random.sample(range(grid.count), random.randint(1, 4))
        board = Board(grid, frozenset(holes), closed=random.random() < 0.3)
        graph = Graph(board, (start,), unwatched)
        for ends in graph.ends(graph.firsts):
            choices = Choices(graph, ends, unwatched)
            if choices.propagate() and len(choices.nodes) > 4:
                sweeps = Sweeps(choices, grid.width)
                sweeps.advance(10**6)
                assert sweeps.is_decided
                assert bool(sweeps.finish) == (solve(board, (start,)).verdict == "winnable")
                assert not sweeps.finish or board.replay([start, *sweeps.finish]).won
                verdicts.append(bool(sweeps.finish))
    assert 25 < sum(verdicts) < 125


def pulses(most):
    left = iter(range(most))

    def pulse(share):
        if next(left, None) is None:
            raise OutOfTime

    return pulse


@pytest.mark.parametrize("line", range(3))
def test_strips_that_stall_the_matching_search_are_decided_in_little_work(shared_data, line):
    row = json.loads((shared_data / "positions" / "narrow.jsonl").read_text().splitlines()[line])
    grid = Grid.parse(row["size"])
    board = Board(grid, frozenset(grid.squares(row["holes"])), row["closed"])
    assert solve(board, grid.squares(row["moves"]), pulses(5000)).verdict == row["verdict"]
