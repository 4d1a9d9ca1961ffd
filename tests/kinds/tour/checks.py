"""Checks that share no code with the solver: a tour checker, brute force, and one for each reason.

They work from a board's fields and the knight's geometry alone. Where a reason rests on others,
the solver is asked for those, and each is checked in turn.
"""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, count, pairwise

from hypothesis import strategies as st

from knightmaze.core.grid import Grid
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.rules import Board


def is_jump(board, a, b):
    width = board.grid.width
    return abs((a % width - b % width) * (a // width - b // width)) == 2


def squares_of(board):
    return set(range(board.grid.width * board.grid.height)) - board.holes


def is_tour(board, tour, path=()):
    return (
        sorted(tour) == sorted(squares_of(board))
        and list(tour[: len(path)]) == list(path)
        and all(is_jump(board, a, b) for a, b in pairwise(tour))
        and board.start in (None, tour[0])
        and board.finish in (None, tour[-1])
        and (not board.closed or is_jump(board, tour[-1], tour[0]))
    )


def brute_force(board, path):
    """For each legal move, or start, the number of ways to win after it."""
    squares = squares_of(board)
    around = {a: {b for b in squares if is_jump(board, a, b)} for a in squares}

    @cache
    def wins(start, here, free):
        if not free:
            return int(board.finish in (None, here) and (not board.closed or start in around[here]))
        return sum(wins(start, to, free - {to}) for to in around[here] & free)

    free = frozenset(squares.difference(path))
    moves = around[path[-1]] & free if path else free
    counts = {to: wins(board.closed and (*path, to)[0], to, free - {to}) for to in moves}
    wins.cache_clear()
    return counts


def can_win(board, path):
    return is_tour(board, path) or any(brute_force(board, path).values())


def position(size, moves="", holes="", closed=False, start=None, finish=None):
    grid = Grid.parse(size)
    start, finish = (name and grid.square(name) for name in (start, finish))
    board = Board(grid, frozenset(grid.squares(holes)), closed, start, finish)
    return board, tuple(grid.squares(moves))


def samples(shared_data, name):
    """Each line of a file of positions, with its board and its path."""
    lines = (shared_data / "positions" / f"{name}.jsonl").read_text().splitlines()
    assert lines
    for row in map(json.loads, lines):
        yield row, *position(row["size"], row["moves"], row["holes"], row["closed"])


def stopping(pulses, signal):
    """A pulse that lets so many calls pass, and then raises `signal`."""
    calls = count()

    def pulse(share):
        if next(calls) >= pulses:
            raise signal

    return pulse


def random_position(random, most_squares=15):
    """A small board and a game on it. Most are carved by a knight, so that many have a tour."""
    grid = Grid(random.randint(1, 6), random.randint(3, 6))
    plain, cells = Board(grid), range(grid.count)

    def wander(path, allowed, length):
        while len(path) < length:
            moves = [to for to in allowed if to not in path and is_jump(plain, path[-1], to)]
            if not moves:
                break
            path.append(random.choice(moves))
        return path

    carved = max((wander([random.choice(cells)], cells, most_squares) for _ in range(3)), key=len)
    squares = set(carved)
    for _ in range(random.choice((0, 0, 1, 2))):
        squares = squares ^ {random.choice(cells)} or squares
    squares = sorted(squares)
    start = carved[0] if carved[0] in squares and random.random() < 0.6 else random.choice(squares)
    length = random.choice((0, 1, 2, 4, random.randint(1, len(squares))))
    path = wander([start], squares, length)[:length]
    board = Board(
        grid,
        holes=frozenset(cells).difference(squares),
        closed=random.random() < 0.25,
        start=start if path and random.random() < 0.2 else None,
        finish=random.choice(squares) if random.random() < 0.25 else None,
    )
    return board, tuple(path)


positions = st.randoms(use_true_random=True).map(random_position)


class Seen:
    """A position as the player sees it. Each method checks the kind of reason it is named for."""

    def __init__(self, board, path):
        self.board, self.path = board, path
        self.free = squares_of(board).difference(path)
        self.ring = board.closed and not path
        self.firsts = self.around(path[-1]) if path else self.free
        self.lasts = {
            cell
            for cell in self.free
            if board.finish in (None, cell)
            and (not board.closed or not path or is_jump(board, cell, path[0]))
        }

    def holds(self, reason):
        if reason.kind in ("forced", "played-out"):
            return self.played_out(reason) if reason.lines else self.forced(reason)
        check = getattr(self, reason.kind.replace("-", "_"))
        return bool(check(set(reason.cells), set(reason.others), reason.sentence))

    def around(self, cell):
        width = self.board.grid.width
        near = (cell + down * width + right for down in range(-2, 3) for right in range(-2, 3))
        return {to for to in near if to in self.free and is_jump(self.board, cell, to)}

    def dark(self, cell):
        row, column = divmod(cell, self.board.grid.width)
        return (column + self.board.grid.height - 1 - row) % 2 == 0

    def ways(self, cell):
        return len(self.around(cell)) + (bool(self.path) and cell in self.firsts)

    def end_pairs(self):
        """Each first and last square that the rules and the alternating colours allow."""
        left, darks = len(self.free), sum(map(self.dark, self.free))
        return [
            (first, last)
            for first in self.firsts
            for last in self.lasts
            if (first != last or left == 1)
            and darks == (left + self.dark(first)) // 2
            and (self.dark(first) == self.dark(last)) == (left % 2 == 1)
        ]

    def parts(self, cells):
        parts, cells = [], set(cells)
        while cells:
            part, edge = set(), {cells.pop()}
            while edge:
                part |= edge
                edge = {to for cell in edge for to in self.around(cell)} & cells
                cells -= edge
            parts.append(part)
        return parts

    def finish(self, cells, others, sentence):
        finish = self.board.finish
        return cells == {finish} and finish in self.path and (self.free or self.path[-1] != finish)

    def unclosed(self, cells, others, sentence):
        if not self.board.closed or len(squares_of(self.board)) == 1:
            return self.board.closed
        start = self.path[0]
        if not others:
            return cells == {start} and self.free and not self.around(start)
        (last,) = others
        is_last = last == (self.board.finish if self.free else self.path[-1])
        return cells == {start} and is_last and not is_jump(self.board, start, last)

    def stuck(self, cells, others, sentence):
        return cells == {self.path[-1]} and self.free and not self.firsts

    def stranded(self, cells, others, sentence):
        alone = not self.path and len(self.free) == 1
        return cells and cells <= self.free and not alone and not any(map(self.ways, cells))

    def two_last(self, cells, others, sentence):
        return self.path and len(cells & self.free) == 2 and {*map(self.ways, cells)} == {1}

    def too_many_ends(self, cells, others, sentence):
        ends = cells | {self.board.finish} - {None}
        return cells <= self.free and len(ends) == 3 and {*map(self.ways, cells)} == {1}

    def dead_end(self, cells, others, sentence):
        (cell,) = cells & self.free
        if self.ways(cell) != 1:
            return False
        if self.ring:
            return len(self.free) > 2
        if "colour" in sentence:
            last_is_dark = self.dark(self.path[-1]) == (len(self.free) % 2 == 0)
            return self.dark(cell) != last_is_dark and ("dark" in sentence) == last_is_dark
        if "start" in sentence:
            return self.board.closed and not is_jump(self.board, cell, self.path[0])
        return others == {self.board.finish} != cells

    def colours(self, cells, others, sentence):
        dark = "too many dark" in sentence
        more, fewer = len(cells), len(self.free - cells)
        comes_first = not self.ring and (not self.path or self.dark(self.path[-1]) != dark)
        return (
            cells == {cell for cell in self.free if self.dark(cell) == dark}
            and f"{more} against {fewer} " in sentence
            and more > fewer + comes_first
        )

    def last_colour(self, cells, others, sentence):
        (cell,) = cells
        if self.path:
            last_is_dark = self.dark(self.path[-1]) == (len(self.free) % 2 == 0)
        else:
            last_is_dark = 2 * sum(map(self.dark, self.free)) > len(self.free)
        if not (self.path or len(self.free) % 2) or ("a dark" in sentence) != last_is_dark:
            return False
        if "finish" in sentence:
            return cell == self.board.finish and self.dark(cell) != last_is_dark
        return self.board.closed and cell == self.path[0] and self.dark(cell) == last_is_dark

    def cut(self, cells, others, sentence):
        parts = self.parts(self.free)
        return cells in parts and len(parts) > 1 and ("in two" in sentence) == (len(parts) == 2)

    def pockets(self, cells, others, sentence):
        """Two that the knight has yet to enter, or any three."""
        parts = self.parts(cells)
        ways_in = [{to for cell in part for to in self.around(cell)} - part for part in parts]
        return (
            cells <= self.free
            and len(parts) == {"Two": 2, "Three": 3}[sentence.split()[0]]
            and (len(parts) == 3 or not cells & self.firsts)
            and {*map(len, ways_in)} == {1}
            and set.union(*ways_in) == others
        )

    def bridges(self, cells, others, sentence):
        """Taking k squares out of a path leaves k + 1 stretches, of which the ends may be empty."""
        parts = self.parts(self.free - cells)
        if not cells <= self.free or not others <= self.free - cells:
            return False
        if f" {len(parts)} parts" not in sentence or ("closed" in sentence) != self.ring:
            return False
        if self.ring or "given where" not in sentence:
            return len(parts) > len(cells) + (not self.ring)
        part_of = {cell: index for index, part in enumerate(parts) for cell in part}
        return all(
            len(parts) - len({part_of[end] for end in pair if end in part_of}) > len(cells) - 1
            for pair in self.end_pairs()
        )

    def crowded(self, cells, others, sentence):
        needed, offered = map(int, re.search(r"need (\d+) .* only (\d+)", sentence).groups())
        wanted = {cell: len(self.around(cell) & cells) for cell in others}
        return (
            cells <= self.free
            and needed > offered
            and others == {to for cell in cells for to in self.around(cell)}
            and not any(is_jump(self.board, a, b) for a, b in combinations(cells, 2))
            and all(
                sum(2 - ends.count(cell) for cell in cells) >= needed
                and sum(min(wanted[cell], 2 - ends.count(cell)) for cell in others) <= offered
                for ends in ([()] if self.ring else self.end_pairs())
            )
        )

    def forced(self, reason):
        """Each jump follows from those before it, and in the end something has too few ways.

        "in" stands for the knight's square and "out" for the end of the tour.
        """
        board, (here, start) = self.board, (self.path[-1], self.path[0])
        last_is_dark = self.dark(here) == (len(self.free) % 2 == 0)
        lasts = {last for last in self.lasts if self.dark(last) == last_is_dark}
        ways = {cell: self.around(cell) for cell in self.free}
        for end, cells in ("in", self.firsts), ("out", lasts):
            ways[end] = set(cells)
            for cell in cells:
                ways[cell].add(end)
        taken = {node: set() for node in ways} | {"in": {"out"}, "out": {"in"}}

        def usable(node):
            run = {node}
            while more := set().union(*map(taken.get, run)) - run:
                run |= more
            closing = run if len(run) < len(ways) else set()
            return {to for to in ways[node] - taken[node] - closing if len(taken[to]) < 2}

        def spare(node):
            return len(usable(node)) - (2 - len(taken[node])) if len(taken[node]) < 2 else 9

        def meanings(cell):
            ends = ["in"] * (cell == here) + ["out"] * (cell == start and board.closed)
            return [cell] if cell in self.free else ends

        claims = [[(a, b) for a in meanings(x) for b in meanings(y)] for x, y in reason.jumps]
        claims += ([(cell, "out")] for cell in reason.others)
        given = [[(board.finish, "out")]] * (board.finish is not None)
        while due := [
            (claim, a, b)
            for claim in given + claims
            for a, b in claim
            if b in usable(a) and a in usable(b) and min(spare(a), spare(b)) <= 0
        ]:
            claim, a, b = due[0]
            (claims if claim in claims else given).remove(claim)
            taken[a].add(b)
            taken[b].add(a)
        short = [node for cell in reason.cells for node in meanings(cell)]
        named = all(board.grid.name(cell) in reason.sentence for cell in reason.cells)
        starved = any(spare(node) < 0 for node in (short if reason.cells else ["out"]))
        return named and starved and not claims

    def played_out(self, reason):
        """Every move off the lines, and the end of each, has a reason that passes its own check."""
        begun = {line[:length] for line in reason.lines for length in range(len(line))}
        ends = {
            (*line, to)
            for line in begun
            for to in self.around((*self.path, *line)[-1]).difference(line)
        } - begun
        first = Seen(self.board, (*self.path, *reason.lines[0]))
        given = solve(self.board, first.path).reason
        return (
            ends.issuperset(reason.lines)
            and first.holds(
                replace(reason, kind="forced" if reason.jumps else given.kind, lines=())
            )
            and all(
                not (each := solve(self.board, (*self.path, *line)).reason).lines
                and each.kind != "search"
                and Seen(self.board, (*self.path, *line)).holds(each)
                for line in ends
            )
        )

    def search(self, cells, others, sentence):
        """It claims only that the position is lost, which the caller checks."""
        return not cells and "was tried" in sentence
