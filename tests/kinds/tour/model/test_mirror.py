"""Mirror tours against a brute force that moves every knight on the real board."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.figures import TourFigure
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import unwatched
from knightmaze.formats import level_file
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.coach import advise, solve_by_chance
from knightmaze.kinds.tour.model.count import count_finishes
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.hints import hint
from knightmaze.kinds.tour.model.objections import object_to
from knightmaze.kinds.tour.model.recipe import MirrorBoardRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from tests.kinds.tour.checks import is_jump, is_tour, squares_of


def landings(grid, knights, cell):
    row, column = divmod(cell, grid.width)
    right, bottom = grid.width - 1, grid.height - 1
    spots = [(column, row), (right - column, bottom - row)]
    spots += [(right - row, column), (row, bottom - column)] * (knights == 4)
    return frozenset(y * grid.width + x for x, y in spots)


class Brute:
    def __init__(self, board):
        self.board, self.squares = board, frozenset(squares_of(board))
        self.taken = {at: landings(board.grid, board.knights, at) for at in self.squares}
        self.around = {a: {b for b in self.squares if is_jump(board, a, b)} for a in self.squares}
        self._wins = cache(self._count)

    def free(self, path):
        return self.squares.difference(*(self.taken[cell] for cell in path))

    def moves(self, path):
        return self.around[path[-1]] & self.free(path) if path else self.squares

    def count(self, move, path):
        onward = self.around[move] & self.free(path)
        return len({self.taken[to] for to in onward})

    def wins(self, path):
        if not path:
            return sum(self.wins((start,)) for start in self.squares)
        return self._wins(
            self.taken[path[0]] if self.board.closed else None, path[-1], self.free(path)
        )

    def _count(self, starts, here, free):
        if not free:
            ends_well = self.board.finish is None or self.board.finish in self.taken[here]
            return int(ends_well and (starts is None or bool(starts & self.around[here])))
        return sum(self._wins(starts, to, free - self.taken[to]) for to in self.around[here] & free)

    def is_won(self, log):
        is_legal = all(log[n] in self.moves(log[:n]) for n in range(len(log)))
        return is_legal and not self.free(log) and self.wins(log) == 1


@cache
def plain_board(grid, knights):
    return Brute(Board(grid, knights=knights))


def random_game(seed):
    random = Random(seed)
    size, knights = random.choice(
        [("5x5", 2), ("6x4", 2), ("7x3", 2), ("6x6", 2), ("7x5", 2), ("5x5", 4), ("7x7", 4)]
    )
    grid = Grid.parse(size)
    plain = plain_board(grid, knights)
    # A board that a knight has carved has a tour, until a square is put back or taken out.
    carved = (random.choice(sorted(plain.squares)),)
    while len(carved) < 10 and (moves := sorted(plain.moves(carved))):
        carved += (random.choice(moves),)
    holes = plain.free(carved)
    if random.random() < 0.3:
        holes ^= plain.taken[random.choice(sorted(plain.squares - plain.taken[carved[-1]]))]
    finish = carved[-1] if random.random() < 0.25 else None
    board = Board(grid, holes, random.random() < 0.3, None, finish, knights)
    brute, path = Brute(board), ()
    for _ in range(random.choice((0, 1, 2, 4, 12))):
        if moves := sorted(brute.moves(path)):
            safe = [move for move in moves if brute.wins((*path, move))]
            path += (random.choice(safe if safe and random.random() < 0.6 else moves),)
    return board, path, brute


@cache
def games():
    crowded = plain_board(Grid(4, 4), 2)
    return [(crowded.board, (), crowded), *map(random_game, range(350))]


def test_the_solver_the_coach_and_the_counts_agree_with_brute_force():
    seen = Counter()
    for board, path, brute in games():
        advice, moves = advise(board, path), brute.moves(path)
        finishes = {move: brute.wins((*path, move)) for move in moves}
        assert set(board.replay(path).legal_moves()) == moves
        assert count_finishes(board, path) == finishes
        assert advice.counts == {move: brute.count(move, path) for move in moves}
        assert all(board.replay(path).accessibility[at] == n for at, n in advice.counts.items())
        assert set(advice.safe) == {move for move in moves if finishes[move]}
        assert (advice.answer.verdict == "winnable") == bool(brute.wins(path))
        if tour := advice.answer.path:
            assert tour[: len(path)] == path
            assert brute.is_won(tour)
            assert board.replay(tour).won
        elif brute.wins(()):
            until = max(n for n in range(len(path)) if brute.wins(path[:n]))
            before = path[:until]
            assert advice.winnable_until == until
            assert set(advice.safe_instead) == {
                move for move in brute.moves(before) if brute.wins((*before, move))
            }
        seen[board.knights, advice.answer.verdict, board.closed] += 1
    assert len(seen) == 8
    assert min(seen.values()) >= 2


def parts(brute, cells):
    found, cells = [], set(cells)
    while cells:
        found.append(part := [cells.pop()])
        for cell in part:
            part += brute.around[cell] & cells
            cells -= brute.around[cell]
    return found


def test_a_reason_is_true_of_the_board_that_the_player_sees():
    seen = set()
    for board, path, brute in games():
        if not (reason := solve(board, path).reason):
            continue
        seen.add(reason.kind)
        cells, others, free = set(reason.cells), set(reason.others), brute.free(path)
        near = {to for cell in cells for to in brute.around[cell]}
        heads = brute.taken[path[-1]] if path else set()
        assert all(brute.taken[cell] <= cells for cell in cells)
        drawn = cells.union(others, *reason.jumps, *reason.lines)
        assert set(board.grid.squares(re.findall(r"\b[a-g]\d\b", reason.sentence))) <= drawn
        assert all(is_jump(board, *jump) for jump in reason.jumps)
        if reason.lines:
            for line in reason.lines:
                board.check_log((*path, *line))
        elif reason.kind == "stranded":
            assert near.isdisjoint(free | heads)
        elif reason.kind == "colours":
            assert f"{len(cells)} against {len(free - cells)} " in reason.sentence
        elif reason.kind == "cut":
            assert near & free <= cells < free
        elif reason.kind in ("bridges", "pockets"):
            assert len(parts(brute, free - (cells if reason.kind == "bridges" else others))) > 1
        elif "only one neighbour" in reason.sentence:
            assert all(len(brute.around[cell]) == 1 for cell in cells)
    assert seen >= {"stranded", "colours", "cut", "bridges", "two-last", "dead-end", "crowded"}


def test_a_hint_plays_a_safe_move_and_objects_only_along_forced_lines():
    lines = 0
    for board, path, brute in games():
        if not path or not brute.wins(path) or not brute.moves(path):
            continue
        assert brute.wins((*path, *hint(board, path).moves))
        for move in brute.moves(path):
            if not brute.wins((*path, move)):
                why = object_to(board, path, move)
                board.check_log((*path, move, *why.line))
                assert all(is_jump(board, *jump) for jump in why.jumps)
                lines += bool(why.line)
    assert lines > 10


@pytest.mark.parametrize("strategy", trials.STRATEGIES)
def test_the_rules_of_thumb_move_all_the_knights(strategy):
    for board, _, brute in games()[::8]:
        path, won = trials.run(board, (), strategy)
        assert not brute.moves(path)
        assert won == brute.is_won(path)
        for n in range(1, len(path) if strategy != "random" else 0):
            counts = [brute.count(move, path[:n]) for move in brute.moves(path[:n])]
            assert brute.count(path[n], path[:n]) == min(counts)


@pytest.mark.parametrize(
    ("size", "knights", "tours"),
    [("4", 2, 0), ("5", 2, 16), ("6x4", 2, 124), ("6", 2, 3886), ("5", 4, 16), ("7", 4, 1792)],
)
def test_the_tours_from_a_corner(size, knights, tours):
    board = Board(Grid.parse(size), knights=knights)
    assert sum(count_finishes(board, [board.grid.square("a1")]).values()) == tours


def test_threads_that_join_up_are_a_symmetric_closed_tour_of_one_knight():
    seen = set()
    for size, knights in ("6", 2), ("7", 4), ("6x4", 2):
        board = Board(Grid.parse(size), closed=True, knights=knights)
        for seed in range(12):
            if not (tour := solve_by_chance(board, (), str(seed), unwatched).path):
                continue
            figure = TourFigure(board.grid, board.threads(tour))
            onward = dict(step for way in figure.ways for step in pairwise(way))
            loop = [tour[0]]
            while onward[loop[-1]] != tour[0]:
                loop.append(onward[loop[-1]])
            assert figure.joins_up == is_tour(replace(board, knights=1), loop)
            assert figure.symmetry in ("half-turn", "quarter-turn")[knights == 4 :]
            seen.add((knights, figure.joins_up))
    assert seen >= {(2, True), (2, False), (4, True)}


@pytest.mark.parametrize(
    ("size", "knights", "holes", "cause"),
    [
        ("6x5", 2, "", "both even or both odd, not 6x5"),
        ("8", 4, "", "square board with odd sides, not 8x8"),
        ("7x5", 4, "", "square board with odd sides"),
        ("6", 3, "", "use one of 1, 2, 4"),
        ("6", 2, "b2", "b2 is a hole, but e5 is not"),
        ("1", 2, "", "Every square"),
    ],
)
def test_a_board_that_does_not_turn_into_itself_is_refused(size, knights, holes, cause):
    grid = Grid.parse(size)
    with pytest.raises(KnightmazeError, match=cause):
        Board(grid, frozenset(grid.squares(holes)), knights=knights)


def test_a_square_that_another_knight_took_is_refused():
    board = Board(Grid(5, 5), knights=2)
    with pytest.raises(IllegalMoveError, match="Move 3 is illegal: c2 has already been visited"):
        Level(board, moves=tuple(board.grid.squares("c4 a3 c2")))


def test_a_tactic_is_never_made_of_a_mirror_tour():
    with pytest.raises(KnightmazeError, match="not a mirror tour"):
        Tactic.at(Board(Grid(6, 6), knights=2), [0])


def test_codes_and_level_files_keep_the_knights():
    for board, path, _ in games()[::10]:
        level = Level(board, moves=path)
        assert codes.decode(codes.encode(level)) == level
        assert level_file.loads(level_file.dumps(level)) == level
        assert codes.level_key(level) != codes.level_key(
            Level(replace(board, knights=1), moves=path)
        )


@pytest.mark.parametrize(("size", "knights"), [("8", 2), ("7", 2), ("9", 4)])
@pytest.mark.parametrize(
    ("grade", "least", "most"), [("easy", 70, 100), ("medium", 20, 60), ("hard", 0, 10)]
)
def test_a_seeded_board_has_a_tour_and_its_grade(size, knights, grade, least, most):
    board = MirrorBoardRecipe(Grid.parse(size), "otter", grade=grade, knights=knights).build()
    brute, random, wins = Brute(board), Random(0), 0
    assert brute.is_won(solve(board).path)
    for _ in range(200):
        path = (board.start,)
        while moves := {brute.taken[move]: move for move in brute.moves(path)}:
            counts = {move: brute.count(move, path) for move in sorted(moves.values())}
            path += (random.choice([at for at in counts if counts[at] == min(counts.values())]),)
        wins += not brute.free(path)
    assert least <= wins / 2 <= most
