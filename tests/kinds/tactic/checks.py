"""A tour's position again, from its JSON, sharing no code with the game.

It tries every way to finish, and reads the game's sentences as a player would to see if they hold.
"""

import re
from dataclasses import dataclass, replace
from functools import cache

SQUARE = r"\b[a-z]\d+\b"


def xy(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


@cache
def is_jump(one, other):
    (x, y), (to_x, to_y) = xy(one), xy(other)
    return abs((x - to_x) * (y - to_y)) == 2


def colour(name):
    return "light" if sum(xy(name)) % 2 else "dark"


@dataclass(frozen=True)
class Position:
    here: str
    free: frozenset
    home: str | None
    finish: str | None

    @classmethod
    def of(cls, keys):
        width, height = map(int, keys["size"].split("x"))
        squares = {f"{chr(ord('a') + x)}{y + 1}" for x in range(width) for y in range(height)}
        moves = keys["moves"]
        free = frozenset(squares - {*keys["holes"], *moves})
        return cls(moves[-1], free, moves[0] if keys["closed"] else None, keys["finish"])

    def around(self, square):
        return {other for other in self.free if is_jump(square, other)}

    @property
    def moves(self):
        return self.around(self.here)

    def after(self, move):
        assert move in self.moves
        return replace(self, here=move, free=self.free - {move})

    def may_end_on(self, square):
        return self.finish in (None, square) and (not self.home or is_jump(square, self.home))

    @property
    def is_alive(self):
        links = {square: self.around(square) for square in (*self.free, self.here)}

        @cache
        def can_finish(here, free):
            if not free:
                return self.may_end_on(here)
            return any(can_finish(to, free - {to}) for to in links[here] & free)

        return can_finish(self.here, self.free)

    @property
    def safe(self):
        return {move for move in self.moves if self.after(move).is_alive}

    def is_dead_end(self, square):
        return square in self.free - self.moves and len(self.around(square)) == 1

    def is_pocket(self, squares, door):
        inside = set(squares)
        beside = {other for square in squares for other in self.around(square)} - inside
        return inside <= self.free - self.moves and (beside == {door} if door else len(beside) == 1)


def check_reason(at, text):
    """Returns what sort of reason it is. An unknown sentence fails."""
    first, *rest = names = re.findall(SQUARE, text)
    last_colour = colour(at.here) if len(at.free) % 2 == 0 else None
    if "The only way to" in text:
        *pocket, door = re.findall(SQUARE, text.partition(" But ")[0])
        others = names[len(pocket) + 1 :]
        assert at.is_pocket(pocket, door)
        assert set(others).isdisjoint(pocket)
        if "must be last" in text:
            assert at.is_dead_end(*others)
        elif "second pocket" in text:
            assert at.is_pocket(others, None)
        elif "must end on" in text:
            assert others == [at.finish]
        else:
            assert others == [at.home]
            assert not any(is_jump(square, at.home) for square in pocket)
        return "pocket"
    if "No jump joins" in text:
        assert {*names} < at.free
        assert all(at.around(square) <= {*names} for square in names)
        return "pocket"
    if "would both have to be last" in text:
        assert len({*names}) == 2
        assert all(map(at.is_dead_end, names))
        return "two-last-squares"
    if "changes colour" in text:
        assert at.is_dead_end(first)
        ending = last_colour or ({"light", "dark"} - {colour(at.here)}).pop()
        assert text.endswith(f"must end on {ending}.")
        assert colour(first) != ending
        return "colour"
    if "would have to be last" in text:
        assert at.is_dead_end(first)
        assert rest == [at.home if "from the start" in text else at.finish]
        assert not at.may_end_on(first)
    elif "visited too soon" in text:
        assert first == at.finish
        assert at.free
        assert first not in at.free
    elif "jump back to the start" in text:
        assert first == at.home
        assert not at.around(first)
    else:
        assert re.search("is cut off|No free square leads|has no move from", text)
        assert first in {*at.free, at.here}
        assert not at.around(first)
        assert (first in at.moves) == ("cut off" in text)
        return "stranded-square"
    return "way-home"


def check_objection(before, text):
    """Every claim in "After c3 or e5 must come ...". Returns the moves and the sort of reason."""
    pattern = r"After (.*?)(?::| must come (\S+), as any other move fails at once\.) (.*)"
    moves, line, reason = re.search(pattern, text).groups()
    moves = re.findall(SQUARE, moves)
    for move in moves:
        at = before.after(move)
        assert not at.is_alive
        for forced in line.split("-") if line else ():
            assert all(fails_at_once(at.after(other)) for other in at.moves - {forced})
            at = at.after(forced)
        sort = check_reason(at, reason)
    return moves, sort


def fails_at_once(at):
    """Whether the counts alone show that it is lost."""
    if not at.free:
        return not at.may_end_on(at.here)
    ends = [square for square in at.free if at.is_dead_end(square)]
    is_even = len(at.free) % 2 == 0
    return (
        not at.moves
        or (len(at.free) > 1 and not all(map(at.around, at.free)))
        or not any(map(at.may_end_on, at.free))
        or len(ends) > 1
        or any(
            not at.may_end_on(end) or (colour(end) == colour(at.here)) != is_even for end in ends
        )
    )
