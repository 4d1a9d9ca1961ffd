"""Judging what somebody has handed in, as an answer to the puzzle that was set or that it shows.

The text is searched for every answer that it holds, each read in the light of the puzzle. What is
only a program's working is set aside, and the worst of the rest is the result.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.walk import WalkPuzzle
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats import read
from knightmaze.formats.judging import denial, drawings, lists, runs
from knightmaze.formats.judging.playing import finding_of, judge_of, play, played
from knightmaze.formats.judging.rules import Finding, Result
from knightmaze.formats.lines import after_colon
from knightmaze.formats.read import move_lists, printed
from knightmaze.formats.read.reading import OpenReadingError, Reading
from knightmaze.formats.read.source import NO_HINTS, Hints, Source
from knightmaze.language import tr, trn

_WORSE: tuple[Result, ...] = ("correct", "unfinished", "unreadable", "wrong-puzzle", "illegal")


class _Answer(NamedTuple):
    finding: Finding
    line: int = 0
    is_sure: bool = True
    """False of what may be only working, or the puzzle printed again."""


def judge(
    answer: bytes | str,
    level: Level | None = None,
    hints: Hints = NO_HINTS,
    pulse: Pulse = unwatched,
) -> Finding:
    """The result of an answer to `level`, and its reason. Bad input is a result too.

    With no level, the answer is to the puzzle that it shows.
    """
    try:
        source = read.opened(Source(answer, hints._replace(is_answer=True), pulse))
        return _against(source, level) if level else _alone(source)
    except OpenReadingError as error:
        return Finding("unreadable", str(error), question=error.question)
    except KnightmazeError as error:
        return Finding("unreadable", str(error))


def _against(source: Source, level: Level) -> Finding:
    rules, answers, own = judge_of(level.puzzle.kind), _answers(source, level), read.own(source)
    other = rules.difference(level.puzzle, own.level.puzzle) if own else ""
    answers += _carried(own, level, source.pulse) if own and not other else []
    found = _verdict(answers, source, level)
    if found and found.result == "correct":
        return found
    if not other and not any(answer.is_sure for answer in answers) and not denial.find(source):
        with suppress(KnightmazeError):  # What is drawn may be another puzzle. A list shows none.
            if not (reading := read.reading_of(source)).is_size_guessed:
                other = rules.difference(level.puzzle, reading.level.puzzle)
    if other:
        return Finding("wrong-puzzle", other)
    if not found and own:
        return played(level, level, source.pulse)
    if not found:
        read.first_line(source)  # It may be empty, or not text.
    none = tr("No answer was found: docs/files.md lists the ways to write one.")
    return found or Finding("unreadable", none)


def _alone(source: Source) -> Finding:
    try:
        reading = read.reading_of(source)
    except KnightmazeError:
        if source.table or not denial.find(source):
            raise
        sentence = tr("It says that there is no solution, which needs the puzzle that was set.")
        return Finding("unreadable", sentence)
    level, rules = replace(reading.level, moves=(), run=None), judge_of(reading.level.puzzle.kind)
    answers = [*_answers(source, level), *_carried(reading, level, source.pulse)]
    if rules.turns and answers:
        # Tours of other sizes may follow, and "no tour" is said of the square that it began on.
        for table in {x.grid: x for x in source.tables if x.grid != level.puzzle.grid}.values():
            with suppress(KnightmazeError):
                part = source.only(table)
                others = _answers(part, read.reading_of(part).level)
                answers += others if min(table.grid.width, table.grid.height) > 2 else []
        first = (answers[0].finding.level or level).moves[:1]
        level = (
            level
            if level.log or not isinstance(level.puzzle, WalkPuzzle)
            else replace(level, moves=first)
        )
    found = _verdict(answers, source, None if reading.is_size_guessed else level)
    found = found or played(level, level, source.pulse)
    return replace(found, assumed=tuple(dict.fromkeys((*reading.assumed, *found.assumed))))


def _carried(reading: Reading, level: Level, pulse: Pulse) -> list[_Answer]:
    """The moves in a code or in one of our own files."""
    theirs = reading.level
    moves = reading.shown or (theirs.run.path if theirs.run else theirs.moves)
    if not moves or moves == level.log:
        return []
    return [_Answer(played(level, replace(theirs, moves=moves), pulse))]


def _answers(source: Source, level: Level) -> list[_Answer]:
    rules = judge_of(level.puzzle.kind)
    board = rules.board(level)
    answers, drawn = [], set()
    if not isinstance(board.puzzle, WalkPuzzle):
        with suppress(KnightmazeError):
            game = play(level, level.puzzle.read_moves(source.text))
            answers.append(_Answer(finding_of(game, level, source.pulse)))
        return answers
    for table in rules.drawings(source):
        for finding, is_exact in drawings.findings(table, level, source):
            drawn |= {line.number for line in (*table.lines, *table.labels) if is_exact}
            is_begun = len(finding.written) > max(len(board.log), 1)
            is_sure = is_exact and (is_begun or finding.result in ("illegal", "unreadable"))
            is_sure = is_sure or finding.result == "correct"
            answers.append(_Answer(finding, table.lines[0].number, is_sure))
    lines = [line for line in printed.without_caption(source) if line.number not in drawn]
    found = source.lists_in(lines)
    for moves, is_sure in move_lists.meant(found, lists.is_by_knight(board.puzzle)):
        findings = [*lists.findings(moves, level, source)]
        # A list that may be no answer at all must not be right for a part of it.
        findings = findings if is_sure else nlargest(1, findings, key=_badness)
        answers += (_Answer(each, moves.items[0].line.number, is_sure) for each in findings)
    if all(answer.finding.result != "correct" for answer in answers):
        is_open = not any(answer.is_sure for answer in answers)
        for finding, run in runs.findings(source.lines, level, source):
            if is_open or finding.result == "correct":
                others = [x for x in answers if not run[0].number <= x.line <= run[-1].number]
                answers = [*others, _Answer(finding, run[0].number)]
    return sorted(answers, key=lambda answer: answer.line)


def _verdict(answers: Sequence[_Answer], source: Source, level: Level | None) -> Finding | None:
    """With no level, nothing can be made of a denial."""
    sure = [answer for answer in answers if answer.is_sure]
    sure = sure or [answer for answer in answers if answer.finding.result == "correct"]
    if level and (line := denial.find(source, level, may_be_bare=not sure)):
        right = [answer for answer in sure if answer.finding.result == "correct"]
        # Beside a right answer it is a remark, unless it is the last word and a plain one.
        if not right or (line.number > right[-1].line and denial.is_plain(line)):
            wrong = [x for x in sure if x.line > line.number and x.finding.result == "illegal"]
            sure = [*right, *wrong, _Answer(denial.finding(level, source.pulse))]
    if not sure:
        return max((answer.finding for answer in answers), key=_likelihood, default=None)
    distinct = {(x.finding.result, *x.finding.written): x.finding for x in sure[::-1]}
    findings = _without_stages([*distinct.values()][::-1])
    worst = max(findings, key=_badness)
    if not findings[1:]:
        return worst
    if worst.result == "correct":
        all_right = trn(
            "{count:,} answer is right.", "All {count:,} answers are right.", len(findings)
        )
        return replace(worst, reason=f"{all_right} {worst.reason}")
    place = {"number": findings.index(worst) + 1, "count": len(findings)}
    reason = tr("Answer {number} of {count}: {cause}", **place, cause=after_colon(worst.reason))
    return replace(worst, reason=reason)


def _badness(finding: Finding) -> tuple[int, int]:
    return _WORSE.index(finding.result), finding.steps or 0


def _likelihood(finding: Finding) -> tuple[int, bool]:
    """That it is of an answer, and not of something else in the text."""
    return finding.bad_move or len(finding.written), finding.result == "wrong-puzzle"


def _without_stages(findings: list[Finding]) -> list[Finding]:
    """A program that prints each step of its search has many beginnings, and one answer."""
    grows = sum(
        one.result == "unfinished" and [*one.written] == [*other.written[: len(one.written)]]
        for one, other in pairwise(findings)
    )
    kept = [each for each in findings[:-1] if each.result != "unfinished"]
    return [*kept, findings[-1]] if grows > 1 else findings
