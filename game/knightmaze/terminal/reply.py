"""What a command has to say about a level, and how it is printed."""

import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.write.report import describe
from knightmaze.formats.write.text import CODE_LABEL, PATH_LABEL, Report
from knightmaze.terminal.meter import progress, time_left
from knightmaze.terminal.options import is_given
from knightmaze.terminal.output import finish, say, say_json

_LONGEST_ON_SCREEN = 4000


class Reply(NamedTuple):
    verdict: str
    """It decides the exit status."""
    keys: Report
    """What JSON has beside the level's own keys."""
    lines: Callable[[], list[str]]
    """The text, made only if it is wanted."""
    best: Sequence[int] = ()
    """The log of the best game, if one was found."""


Question = Callable[[Level, Pulse], Reply]


def ask(
    question: Question,
    level: Level,
    time_limit: float | None = None,
    more_keys: Callable[[Level], Report] = lambda level: {},
) -> NoReturn:
    """Print the reply, as JSON if --json was typed, and end with its status."""
    with progress("Solving", time_left(time_limit)) as pulse:
        reply = question(level, pulse)
        lines = None if is_given("as_json") else reply.lines()
    if lines is None:
        say_json(describe(level) | more_keys(level) | reply.keys)
    else:
        say(*map(_shortened, lines) if sys.stdout.isatty() else lines)
    finish(reply.verdict)


def _shortened(line: str) -> str:
    """A huge level's code would scroll its drawing out of sight."""
    if len(line) <= _LONGEST_ON_SCREEN or not line.startswith((CODE_LABEL, PATH_LABEL)):
        return line
    return f"{line[: line.index(' ')]} too long for the screen; send the output to a file."
