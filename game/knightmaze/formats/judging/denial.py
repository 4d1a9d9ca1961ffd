"""The answer that there is no tour or no path, which is right exactly when there is none."""

import re

from knightmaze.core.level import Level
from knightmaze.core.walk import WalkPuzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.judging.playing import judge_of
from knightmaze.formats.judging.rules import Finding
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.source import Source
from knightmaze.language import tr
from knightmaze.play.kinds import solve

_THING = r"(?:tour|path|solution|route|way)s?"
_NOT = r"(?:not|n['’]t|failed to|unable to)"
_DENIAL = re.compile(
    rf"(?:\bno[ _-]|{_NOT} (?:find|found|have|exist) )(?!more|other|further)(?:[\w'’]+ ){{0,3}}?"
    rf"{_THING}\b(?! (?:shorter|longer|other|forward|yet))"
    rf"|{_THING}\b.{{0,12}}{_NOT} (?:be )?(?:exist|found)"
    rf"|{_THING}(?: found| exists| length)?\W+(?:none|null|false|no|(?<=-)1|\[ ?\])\W*$"
    r"|\b(?:un|not )(?:solvable|reachable)\b(?!.*\d)|\b(?:im|not )possible\b"
    rf"|{_NOT} (?:be )?(?:solved?|reach(?:ed)?|finished)\b"
)
_BARE = re.compile(r"\s*(?:none|null|no|false|-1|\[ ?\])\W*")


def find(
    source: Source, level: Level | None = None, *, may_be_bare: bool = True
) -> TextLine | None:
    """The last line that says so. A bare `None` or `-1` does only where nothing else is said."""
    is_closed = level and level.puzzle.must_close
    for line in source.lines[:-2000:-1]:
        text = line.text[:200].lower()
        is_of_less = "from here" in text or ("closed" in text and not is_closed)
        if (_DENIAL.search(text) and not is_of_less) or (may_be_bare and _BARE.fullmatch(text)):
            return line
    return None


def is_plain(line: TextLine) -> bool:
    """Whether it is too short to be about anything but the puzzle itself."""
    return bool(re.fullmatch(r"\D{,30}", line.text))


def finding(level: Level, pulse: Pulse) -> Finding:
    is_walked = isinstance(level.puzzle, WalkPuzzle)
    board = judge_of(level.puzzle.kind).board(level) if is_walked else level
    verdict = solve(board.puzzle, board.moves, pulse).verdict
    if verdict == "lost":
        return Finding(
            "correct", tr("It says that there is no solution, and there is none."), level
        )
    if verdict == "winnable":
        return Finding("illegal", tr("It says that there is no solution, but there is one."), level)
    return Finding("unreadable", tr("Whether there is a solution was not decided in time."), level)
