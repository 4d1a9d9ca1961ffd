"""Showing a level: as it is, with whether it can be finished, or with the way to finish it."""

from collections.abc import Sequence

from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import Pulse
from knightmaze.formats.write import report
from knightmaze.formats.write.report import draw_path, heading, writer
from knightmaze.formats.write.text import UNDECIDED
from knightmaze.language.phrases import clock_text, counted
from knightmaze.play import kinds
from knightmaze.terminal.reply import Reply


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
    return Reply(
        "winnable",
        report.describe_answer(puzzle, answer, solve=False) | more.keys,
        lines,
        answer.path,
    )


def _why_not(level: Level, answer: Answer, pulse: Pulse) -> list[str]:
    if answer.reason is None:
        return [UNDECIDED]
    return writer(level.puzzle).loss(level.moves, answer.reason.sentence, pulse)
