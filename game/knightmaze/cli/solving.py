"""Showing a level: as it is, with whether it can be finished, or with the way to finish it."""

from collections.abc import Sequence
from functools import singledispatch

from knightmaze.cli import wording
from knightmaze.cli.reply import Reply
from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer, Puzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.write import report
from knightmaze.formats.write.text import draw_path
from knightmaze.kinds import table as kinds
from knightmaze.kinds.tour.coach import advise
from knightmaze.kinds.tour.rules import Board
from knightmaze.kinds.tour.terminal.coaching import verdict_lines
from knightmaze.language.phrases import counted


def page(level: Level, *sentences: str, path: Sequence[int] = ()) -> list[str]:
    """The level drawn with its own moves or with `path`, and its caption."""
    about = [wording.heading(level), *sentences]
    if run := level.run:
        aid = "with help" if run.assisted else "without help"
        moves = counted(len(run.path) - 1, "move")
        about.append(f"It carries a finished run: {moves} in {wording.clock(run.seconds)}, {aid}.")
    # Dots show a way through corridors well enough, but not the order of jumps.
    spelt = path if level.puzzle.steps is KNIGHT_STEPS else ()
    drawing = draw_path(level.puzzle, path or level.moves)
    return [*drawing, *report.caption(level, *about, path=spelt)]


def as_it_is(level: Level, pulse: Pulse) -> Reply:
    return Reply("winnable", {}, lambda: page(level, wording.goal(level.puzzle)))


def solved(
    level: Level, pulse: Pulse, known: Sequence[int] = (), if_lost: Sequence[str] = ()
) -> Reply:
    """`known` is a winning path, which then stands for the solver's."""
    puzzle = level.puzzle
    answer = Answer("winnable", tuple(known)) if known else kinds.solve(puzzle, level.moves, pulse)

    def lines() -> list[str]:
        if answer.verdict != "winnable":
            return page(level, *_why_not(level, answer, pulse), *if_lost)
        return page(
            level, wording.finished(puzzle, answer.path, len(level.moves)), path=answer.path
        )

    return Reply(answer.verdict, report.describe_answer(puzzle, answer), lines)


def checked(level: Level, pulse: Pulse, if_lost: Sequence[str] = ()) -> Reply:
    """The verdict without the solution."""
    puzzle, given = level.puzzle, len(level.moves)
    answer = kinds.solve(puzzle, level.moves, pulse)

    def lines() -> list[str]:
        goal = [] if given else [wording.goal(puzzle)]
        if answer.verdict != "winnable":
            return page(level, *goal, *_why_not(level, answer, pulse), *if_lost)
        return page(level, *goal, wording.can_be_finished(puzzle, answer.path, given))

    # The level was only to be shown, and that has been done whatever the verdict.
    return Reply("winnable", report.describe_answer(puzzle, answer, solve=False), lines)


def _why_not(level: Level, answer: Answer, pulse: Pulse) -> list[str]:
    if answer.reason is None:
        return [wording.UNDECIDED]
    return _loss(level.puzzle, level.moves, answer.reason.sentence, pulse)


@singledispatch
def _loss(puzzle: Puzzle, moves: Sequence[int], reason: str, pulse: Pulse) -> list[str]:
    return [f"This {puzzle.noun} cannot be finished.", reason]


@_loss.register
def _lost_tour(board: Board, moves: Sequence[int], reason: str, pulse: Pulse) -> list[str]:
    advice = advise(board, moves, pulse)
    if advice.answer.verdict != "lost":
        return ["No tour can be finished from here.", reason]
    return [
        *[wording.so_far(board, len(moves))] * bool(moves),
        *verdict_lines(board, moves, advice),
    ]
