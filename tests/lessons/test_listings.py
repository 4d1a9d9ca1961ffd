"""The lines beside each view are run, and must take the steps that it shows, on the lit lines.

Where a listing leaves something to chance, chance is made to fall as it did in the view, and must
fall on one of the listing's own options.
"""

import math
import sys
from collections import deque

import pytest

from knightmaze.core.grid import KNIGHT_STEPS, SIDE_STEPS
from knightmaze.kinds.tour.model.warnsdorff import VISITED, Move, look_ahead
from knightmaze.lessons import all_topics
from tests.lessons.views import build, frames, picture

SEEDS = ["otter", "heron", "vole"]
LISTED = set()


def listed(*names):
    LISTED.update(names)
    return pytest.mark.parametrize("name", names)


def traced(lesson, call, state, steps=None, **helpers):
    """The number of each marked line as it finishes, with the `state` then."""
    lines = lesson.listing.splitlines()
    steps, running = [] if steps is None else steps, {}

    def trace(frame, event, argument):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.startswith("<"):
            return None
        if (number := running.pop(frame, None)) == frame.f_lineno - 1 and event == "line":
            running[frame] = number  # A comprehension comes round to its own line.
            return trace
        if number is not None and "#: " in lines[number]:
            steps.append((number, state(frame.f_locals)))
        if event == "line":
            running[frame] = frame.f_lineno - 1
        return trace

    names, before = {"deque": deque, "inf": math.inf, **helpers}, sys.gettrace()
    exec(compile(lesson.listing, "listing", "exec"), names)
    sys.settrace(trace)
    try:
        eval(call, names)
    finally:
        sys.settrace(before)
    return steps


def shown(lesson, panel=0):
    pieces = (picture(frame, panel).piece for frame in frames(lesson))
    return [(lesson.code(step).lit, piece and piece.cell) for step, piece in enumerate(pieces)]


def one_of(options, chosen):
    assert chosen in options
    return chosen


def head(names):
    return names["stack"][-1:] if "stack" in names else [names["here"]]


def on_a_stack(steps):
    """A view ends at the start, before that too is popped."""
    return [(line, cells[0]) for line, cells in steps if cells]


@listed("dfs", "recursive", "knight-dfs")
@pytest.mark.parametrize("start", ["a1", "c3"])
def test_depth_first_search(name, start):
    lesson = build(name, "5x4", start, holes="b2 d3")
    grid, holes = lesson.grid, lesson.setup.holes

    def around(steps):
        return lambda cell: [to for to in grid.around(cell, steps) if to not in holes]

    helpers = {"neighbours": around(SIDE_STEPS), "jumps": around(KNIGHT_STEPS)}
    steps = traced(lesson, f"search({grid.square(start)})", head, **helpers)
    assert on_a_stack(steps) == shown(lesson)


@listed("carve")
@pytest.mark.parametrize("seed", SEEDS)
def test_carving(name, seed):
    lesson, steps, opened = build(name, "6x5", seed=seed, look="lines"), [], []
    expected = shown(lesson, 1)
    helpers = {
        "neighbours": lesson.grid.neighbours,
        "choice": lambda rock: one_of(rock, expected[len(steps)][1]),
        "open_wall": lambda *wall: opened.append(tuple(sorted(wall))),
    }
    assert on_a_stack(traced(lesson, "carve(0)", head, steps, **helpers)) == expected
    assert sorted(opened) == sorted(lesson.maze.links())


@listed("prim", "kruskal", "wilson", "hunt-and-kill", "division")
@pytest.mark.parametrize("seed", SEEDS)
def test_the_other_generators(name, seed):
    lesson, made = build(name, "7x5", seed=seed), []
    grid, cells, beside = lesson.grid, range(lesson.grid.count), lesson.grid.neighbours
    changed = [*zip(lesson.origins.tolist(), lesson.targets.tolist(), strict=True)][1:]

    def choice(options):
        here, there = changed[len(made)] if len(made) < len(changed) else (None, None)
        if name == "wilson":
            return one_of(options, dict(changed)[sys._getframe(1).f_locals["here"]])
        if name == "hunt-and-kill":
            return one_of(options, there if there in options else here)
        if name == "division":
            (gap,) = set(options) - set(changed)
            return gap
        return options[0] if here is None else one_of(options, (here, there))

    def cut_in_two(room):
        here, there = changed[len(made)]
        axis = there - here != 1
        one = [cell for cell in room if grid.locate(cell)[axis] <= grid.locate(here)[axis]]
        return one, [cell for cell in room if cell not in one]

    helpers = {
        "cells": cells,
        "walls": [(a, b) for a in cells for b in beside(a) if b > a],
        "shuffled": lambda walls: sorted(walls, key=lambda x: [*changed, x].index(x)),
        "neighbours": beside,
        "beside": lambda cell, among: [to for to in beside(cell) if to in among],
        "walls_round": lambda cell: [(cell, to) for to in beside(cell)],
        "between": lambda one, other: [(a, b) for a in one for b in beside(a) if b in other],
        "is_corridor": lambda room: (
            1 in [len({*x}) for x in zip(*map(grid.locate, room), strict=True)]
        ),
        "open_wall": lambda *wall: made.append(wall),
        "build_wall": lambda *wall: made.append(wall),
    }
    call = f"{name.replace('-', '_')}({'' if name in ('kruskal', 'division') else lesson.root})"
    steps = traced(lesson, call, len, choice=choice, cut_in_two=cut_in_two, **helpers)
    assert made == changed
    assert [line for line, _ in steps] == [line for line, _ in shown(lesson)]


@listed("solve-dfs", "solve-bfs", "a-star")
@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("seed", SEEDS)
def test_solving(name, grid, seed):
    lesson = build(name, "8x6", seed=seed, loops="on", grid=grid)
    maze = lesson.maze
    helpers = {
        "passages": maze.passages,
        "exits": {*maze.exits},
        "to_go": maze.grid.steps_to(maze.exits),
    }
    state = (lambda names: [names["queue"][-1]]) if name == "solve-bfs" else head
    assert on_a_stack(traced(lesson, f"solve({maze.start})", state, **helpers)) == shown(lesson)


@listed("wall-follower")
@pytest.mark.parametrize("seed", SEEDS)
def test_following_a_wall(name, seed):
    lesson = build(name, "8x6", seed=seed)
    maze, clockwise = lesson.maze, [(1, 0), (0, 1), (-1, 0), (0, -1)]
    walker = {"cell": maze.start, "facing": 0}

    def towards(turn):
        return maze.grid.step(walker["cell"], clockwise[(walker["facing"] + turn) % 4])

    helpers = {
        "put_left_hand_on_wall": lambda: None,
        "at_exit": lambda: walker["cell"] in maze.exits,
        "is_open": lambda turn: towards(turn) in maze.passages(walker["cell"]),
        "go": lambda turn: walker.update(cell=towards(turn), facing=walker["facing"] + turn),
    }
    helpers |= {"LEFT": -1, "AHEAD": 0, "RIGHT": 1, "BACK": 2}
    steps = traced(lesson, "follow_the_wall()", lambda _: walker["cell"], **helpers)
    assert steps == shown(lesson)


@listed("random", "warnsdorff", "lookahead")
@pytest.mark.parametrize(("start", "ties"), [("a1", "first"), ("c5", "first"), ("c4", "last")])
def test_the_knights_rules(name, start, ties):
    lesson = build(name, "8x8", start, **{} if name == "random" else {"ties": ties})
    jumps, steps, expected = lesson.board.jumps, [], shown(lesson)

    def free(square, path):
        return [each for each in jumps[square] if each not in path]

    def best_ahead(tied, path):
        counts = [VISITED if cell in path else len(free(cell, path)) for cell in range(64)]
        moves, _ = look_ahead(lesson.board, counts, [Move(0, cell, counts[cell]) for cell in tied])
        return [move.cell for move in moves]

    helpers = {
        "jumps": jumps.__getitem__,
        "choice": lambda moves: one_of(moves, expected[len(steps) + 1][1]),
        "break_tie": lambda tied: tied[-(ties == "last")],
    }
    call = f"{'wander' if name == 'random' else 'warnsdorff'}({lesson.start})"
    traced(lesson, call, head, steps, free=free, best_ahead=best_ahead, **helpers)
    assert on_a_stack(steps) == expected


@listed("backtracking")
@pytest.mark.parametrize(("size", "start"), [("4x5", "a1"), ("4x3", "b1"), ("5x5", "e5")])
def test_backtracking(name, size, start):
    lesson = build(name, size, start)
    jumps, runs = lesson.board.jumps, []
    for panel, weight in enumerate((0, 1)):

        def in_order(path, weight=weight):
            free = [each for each in jumps[path[-1]] if each not in path]
            return sorted(free, key=lambda each: weight * len({*jumps[each]} - {*path}))

        helpers = {"in_order": in_order, "is_tour": lambda path: len(path) == len(jumps)}
        steps = traced(lesson, f"tour({lesson.start})", lambda x: x["path"][-1], **helpers)
        # A call that fails and the move taken back for it are one step.
        fails = lesson.listing.splitlines().index("    return False  #: none")
        runs.append([step for step in steps[:-1] if step[0] != fails] + steps[-1:])
        expected = shown(lesson, panel)[: len(runs[-1])]
        assert [cell for _, cell in runs[-1]] == [cell for _, cell in expected]
        tried = sum("append" in lesson.listing.splitlines()[line] for line, _ in steps) + 1
        assert lesson.frame(lesson.length - 1).panels[panel].title.endswith(f": {tried:,}")
    assert [line for line, _ in max(runs, key=len)] == [line for line, _ in shown(lesson)]


def test_every_view_of_one_algorithm_has_lines_that_are_run_here_and_fit_a_phone():
    assert all_topics().keys() - LISTED == {"grids", "thousand", "starts", "exact"}
    for name in LISTED:
        lines = build(name, "4x3").code(0).lines
        assert len(lines) <= 14 and max(map(len, lines)) <= 46, name
