"""The three mechanics again, from their JSON and the rules of chess, sharing no code with the game.

A game is a list of square names. These try every one.
"""

from functools import cache
from itertools import pairwise
from random import Random
from typing import Any

import knightmaze as km
from knightmaze.formats.write.report import describe
from knightmaze.play.kinds import advise
from tests.levels import opened

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def xy(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def square(x, y):
    return f"{chr(ord('a') + x)}{y + 1}"


def is_attacking(piece, origin, target, occupied):
    (x, y), (to_x, to_y) = xy(origin), xy(target)
    dx, dy = to_x - x, to_y - y
    far = max(abs(dx), abs(dy))
    near = {"pawn": abs(dx) == 1 and dy == -1, "knight": abs(dx * dy) == 2, "king": far == 1}
    if piece in near:
        return near[piece]
    lined = (dx * dy == 0 and piece != "bishop") or (abs(dx) == abs(dy) and piece != "rook")
    between = (square(x + dx // far * n, y + dy // far * n) for n in range(1, far))
    return far > 0 and lined and occupied.isdisjoint(between)


class Brute:
    """A state is a square, and the squares met so far that matter."""

    def __init__(self, level: km.Level, **changes: object) -> None:
        self.level = level
        self.keys = describe(opened(level)) | changes
        self.first = self.keys["start"], frozenset([self.keys["start"]] * self.sinking)
        self.wanted = {*self.keys.get("treasures", ()), *self.keys.get("targets", ())}
        self.moves = cache(self._slides if self.keys.get("ice") else self._jumps)

    @property
    def sinking(self):
        return bool(self.keys.get("sinking"))

    def _jumps(self, state):
        here, met = state
        guards = {at: piece for at, piece in self.keys.get("guards", {}).items() if at not in met}
        return {
            to: (to, met | {to} if self.sinking or to in guards or to in self.wanted else met)
            for to in self.keys["stones"]
            if is_attacking("knight", here, to, set())
            and not (self.sinking and to in met)
            and not (to == self.keys["exit"] and self.wanted - met)
            and not any(is_attacking(piece, at, to, {*guards}) for at, piece in guards.items())
        }

    def _slides(self, state):
        width, height = map(int, self.keys["size"].split("x"))
        found = {}
        for dx, dy in STRAIGHT:
            (x, y), met = xy(state[0]), state[1]
            while 0 <= x + dx < width and 0 <= y + dy < height:
                if square(x + dx, y + dy) in self.keys["rocks"]:
                    break
                x, y = x + dx, y + dy
                met |= self.wanted & {square(x, y)}
                if square(x, y) in (self.keys["exit"], *self.keys["snow"]):
                    break
            if square(x, y) != state[0]:
                found[square(x, y)] = square(x, y), met
        return found

    def is_won(self, state):
        return state[0] == self.keys["exit"] and self.wanted <= state[1]

    def fewest(self, state: object = None) -> Any:
        newest = seen = {state or self.first}
        moves = 0
        while newest and not any(map(self.is_won, newest)):
            newest = {to for each in newest for to in self.moves(each).values()} - seen
            seen, moves = seen | newest, moves + 1
        return moves if newest else None

    def does_the_rule_matter(self) -> bool:
        """Whether the way is shorter with each rule off. Ice is off when snow lies everywhere."""
        level, fewest = self.level, self.fewest()
        if self.keys.get("ice"):
            rests = [*map(xy, km.solve(level).path)]
            slid = sum(abs(x - to_x) + abs(y - to_y) for (x, y), (to_x, to_y) in pairwise(rests))
            everywhere = {square(x, y) for x in range(26) for y in range(26)}
            return Brute(level, snow=everywhere).fewest() < slid
        rules = [name for name in ("guards", "sinking") if name in self.keys]
        return bool(rules) and all(Brute(level, **{name: {}}).fewest() < fewest for name in rules)

    def safe(self, state):
        return {move for move, to in self.moves(state).items() if self.fewest(to) is not None}


def check_coach(level: km.Level, random: Random, longest: int = 12) -> bool:
    """Play at random, and compare at every move. Says whether the game was lost by a move."""
    brute, puzzle = Brute(level), opened(level).puzzle
    state, until, instead = brute.first, 0, set()
    for played in range(1, longest):
        if brute.is_won(state):
            assert level.won
            return False
        fewest, hint, solution = brute.fewest(state), km.hint(level), km.solve(level)
        assert {*level.legal_moves} == {*brute.moves(state)}
        assert {*hint.safe} == brute.safe(state)
        if fewest is None:
            assert (hint.verdict, hint.winnable_until) == ("lost", until)
            assert hint.reason
            advice = advise(puzzle, puzzle.read_moves(level.moves))
            assert {*puzzle.spell(advice.safe_instead)} == instead
        else:
            until, instead = played, brute.safe(state)
            assert len(solution.path) - played == fewest
            assert level.after(solution.path[played:]).won
        if not brute.moves(state):
            break
        move = random.choice(sorted(brute.moves(state)))
        level, state = level.after([move]), brute.moves(state)[move]
    return bool(until) and brute.fewest(state) is None
