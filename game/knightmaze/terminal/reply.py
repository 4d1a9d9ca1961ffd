"""What a command has to say about a level, solved or not, and how it is printed."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, NoReturn

from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import Pulse
from knightmaze.formats.legend import CODE_LABEL, PATH_LABEL
from knightmaze.formats.write import report
from knightmaze.formats.write.report import describe, describe_advice, draw_path, heading, writer
from knightmaze.formats.write.text import UNDECIDED, Report
from knightmaze.language.phrases import clock_text, counted
from knightmaze.play import kinds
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


def page(level: Level, *sentences: str, path: Sequence[int] = ()) -> list[str]:
    """The level drawn with its own moves or with `path`, and its caption."""
    about = [heading(level), *sentences]
    if run := level.run:
        aid = "with help" if run.assisted else "without help"
        moves = counted(level.puzzle.length(run.path), "move")
        about.append(f"It carries a finished run: {moves} in {clock_text(run.seconds)}, {aid}.")
    spelt = path if writer(level.puzzle).lists_solution else ()
    drawing = draw_path(level.puzzle, path or level.moves)
    about += writer(level.puzzle).instead_of_drawing()
    caption = report.caption(level, *about, path=spelt)
    return [*drawing, *caption] if drawing else caption[1:]


def as_it_is(level: Level, pulse: Pulse) -> Reply:
    return Reply("winnable", {}, lambda: page(level, writer(level.puzzle).goal()))


def solved(level: Level, pulse: Pulse, known: Sequence[int] = ()) -> Reply:
    """`known` is a winning path, which then stands for the solver's."""
    puzzle = level.puzzle
    answer = Answer("winnable", tuple(known)) if known else kinds.solve(puzzle, level.moves, pulse)
    more = writer(puzzle).findings(True, pulse)

    def lines() -> list[str]:
        if answer.verdict != "winnable":
            return page(level, *_why_not(level, answer, pulse))
        finished = writer(puzzle).finished(answer.path, len(level.moves))
        return page(level, *more.lines, finished, path=answer.path)

    return Reply(
        answer.verdict, report.describe_answer(puzzle, answer) | more.keys, lines, answer.path
    )


def checked(level: Level, pulse: Pulse) -> Reply:
    """The verdict without the solution."""
    puzzle, given = level.puzzle, len(level.moves)
    answer = kinds.solve(puzzle, level.moves, pulse)
    more = writer(puzzle).findings(False, pulse)

    def lines() -> list[str]:
        goal = [] if given else [writer(puzzle).goal()]
        if answer.verdict != "winnable":
            return page(level, *goal, *_why_not(level, answer, pulse))
        return page(level, *goal, *more.lines, writer(puzzle).can_be_finished(answer.path, given))

    # The level was only to be shown, and that has been done whatever the verdict.
    keys = report.describe_answer(puzzle, answer, solve=False) | more.keys
    return Reply("winnable", keys, lines, answer.path)


def _why_not(level: Level, answer: Answer, pulse: Pulse) -> list[str]:
    if answer.reason is None:
        return [UNDECIDED]
    return writer(level.puzzle).loss(level.moves, answer.reason.sentence, pulse)


def continued(level: Level, moves: str) -> Level:
    """The level with more moves. They may repeat the game so far, from its start."""
    log, added = level.log, tuple(level.puzzle.read_moves(moves))
    return replace(level, moves=added if added[: len(log)] == log else (*log, *added))


def coached(level: Level, pulse: Pulse) -> Reply:
    puzzle, log = level.puzzle, level.log
    advice = kinds.advise(puzzle, log, pulse)
    return Reply(
        "unknown" if advice.undecided else advice.answer.verdict,
        describe_advice(puzzle, advice),
        lambda: page(level, *writer(puzzle).coaching(log, advice)),
    )
