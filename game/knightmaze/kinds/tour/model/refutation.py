"""Why a move loses, as a person would show it: a few forced moves, and then a flaw."""

from typing import NamedTuple

from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.reasons import Flaw

LONGEST_LINE = 8


class Refutation(NamedTuple):
    line: tuple[int, ...]
    """The moves after the losing one. At each of them, any other would leave a plain flaw."""
    flaw: Flaw
    """At the end of the line."""


def refute(
    rest: Remainder, move: int, longest: int = LONGEST_LINE, pulse: Pulse = unwatched
) -> Refutation | None:
    """None proves nothing: the move may be safe, or lose for a deeper reason."""
    before = len(rest.path)
    rest.push(move)
    while not (flaw := rest.flaw()) and rest.free and len(rest.path) <= before + longest:
        pulse(None)
        moves = rest.moves()
        sound = [each for each in moves if not _fails_at_once(rest, each)]
        if len(sound) > 1:
            break
        rest.push((sound or moves)[0])
    line = tuple(rest.path[before + 1 :])
    while len(rest.path) > before:
        rest.pop()
    return flaw and Refutation(line, flaw)


def _fails_at_once(rest: Remainder, move: int) -> bool:
    rest.push(move)
    flaw = rest.plain_flaw()
    rest.pop()
    return flaw is not None
