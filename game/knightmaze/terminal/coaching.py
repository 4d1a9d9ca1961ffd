"""What `hint` says of any puzzle that has the general coach."""

from dataclasses import replace

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.write.report import describe_advice, writer
from knightmaze.play.kinds import advise
from knightmaze.terminal.reply import Reply
from knightmaze.terminal.solving import page


def continued(level: Level, moves: str) -> Level:
    """The level with more moves. They may repeat the game so far, from its start."""
    log, added = level.log, tuple(level.puzzle.read_moves(moves))
    return replace(level, moves=added if added[: len(log)] == log else (*log, *added))


def coached(level: Level, pulse: Pulse) -> Reply:
    puzzle, log = level.puzzle, level.log
    advice = advise(puzzle, log, pulse)
    return Reply(
        "unknown" if advice.undecided else advice.answer.verdict,
        describe_advice(puzzle, advice),
        lambda: page(level, *writer(puzzle).coaching(log, advice)),
    )
