"""`knightmaze try`."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

import click

from knightmaze.cli.trying.marking import CannotStartError, CaseMark, Exam, find_program
from knightmaze.core.errors import KnightmazeError, check_choice
from knightmaze.core.rng import Stream, normalise_seed
from knightmaze.formats import TASKS
from knightmaze.formats.checking import is_wanted
from knightmaze.formats.judging.tasks import Case, Task
from knightmaze.formats.lines import plain, printable
from knightmaze.formats.paths import failure, quote_path
from knightmaze.play import codes
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import (
    command_with_examples,
    csv_option,
    json_option,
    refuse_with,
    seconds_option,
)
from knightmaze.terminal.output import complain, finish, say, say_csv, say_json
from knightmaze.terminal.playing import open_window

_LANGUAGES = ("python", "cpp")
_LONGEST_CODE, _MOST_INPUT_LINES, _MOST_ERROR_LINES = 44, 32, 8
Values = dict[str, Any]
_NO_FAILURE = {"case": None, "code": None, "result": "correct", "reason": ""}


@command_with_examples("""
    knightmaze try tour --starter python > tour.py
    knightmaze try tour -- python tour.py
    knightmaze try solve --shortest --watch -- ./solve
    knightmaze try carve --each class/ --seed exam --csv -- python carve.py > marks.csv
    """)
@click.argument("name", metavar="tour|solve|carve")
@click.argument("program", metavar="-- COMMAND...", nargs=-1)
@click.option("--starter", metavar="python|cpp", help="Print a program to begin from.")
@click.option("--shortest", is_flag=True, help="In solve, only a shortest path is correct.")
@click.option("--seed", metavar="TEXT", help="Any word, for cases other than the usual ones.")
@click.option("--cases", "most", metavar="N", type=click.IntRange(1, 200), help="How many to run.")
@seconds_option("Stop the program after this long on a case.", 5)
@click.option("--each", metavar="FOLDER", help="Run it in every subfolder, and score each.")
@click.option("--watch", is_flag=True, help="Replay the first failure in the window.")
@json_option
@csv_option
def command(name: str, program: tuple[str, ...], time_limit: float, **options: Any) -> None:
    """Try your own program on cases that teach.

    COMMAND is run once for each case, in this folder and with no shell. It reads the case from
    standard input and prints its answer. The status is 0 only if all are correct.

    \b
    tour   WIDTH HEIGHT ROW COLUMN, from 0 at top left. Print a tour or "no tour".
    solve  WIDTH HEIGHT, then rows of #, space, S, E. Print a path or "no path".
    carve  WIDTH HEIGHT SEED. Print a perfect maze of so many cells.

    This is not a sandbox: the program can do whatever you can. docs/try.md shows how to put one in
    the command.
    """
    tasks = {task.name: task for each in TASKS.values() for task in each}
    check_choice("the task", name, tasks)
    task, each = tasks[name], options["each"]
    refuse_with("as_json", "as_csv")
    refuse_with("each", "watch")
    if options["shortest"] and not task.has_steps:
        raise KnightmazeError(f"--shortest means nothing to {name}.")
    if (language := options["starter"]) is not None:
        check_choice("--starter", language, _LANGUAGES)
        if program:
            raise KnightmazeError("--starter only prints a program: leave out the command.")
        say((task.starters / f"{name}.{language}.txt").read_text("utf-8").rstrip())
        return
    if not program:
        raise KnightmazeError(f"Give the command, like knightmaze try {name} -- python {name}.py.")
    if each is None or Path(program[0]).name == program[0]:
        find_program(program[0], Path())
    folders = [] if each is None else _students(each)
    cases = _cases(task, options["seed"], options["most"])
    exam = Exam(program, cases, time_limit, options["shortest"])
    is_table = not (options["as_json"] or options["as_csv"])
    failures: list[CaseMark] = []
    rows = []
    # A table's rows show as they come, which is its progress.
    with progress("Trying") as pulse:
        for row, line in _scores(exam, folders) if folders else _rows(exam, failures):
            rows.append(row)
            if is_table:
                click.echo(line)
            else:
                pulse(len(rows) / len(folders or cases))
    results = Counter(row["result"] for row in rows)
    if not is_table:
        (say_json if options["as_json"] else say_csv)(rows)
    elif folders:
        say("", f"{results['correct']} of {len(rows)} have every case correct.")
    else:
        tally = ", ".join(f"{number} {result}" for result, number in results.most_common())
        say("", f"{tally}.", *(_details(failures[0]) if failures else ()))
    if options["watch"] and failures:
        if not (first := failures[0]).level:
            complain("There is nothing to watch: the first failure has no maze to show.")
        else:
            open_window(first.level, review=first.reason, instead="leave out --watch")
    finish("winnable" if results.keys() == {"correct"} else "lost")


def _students(name: str) -> list[Path]:
    try:
        folders = [Path(x) for x in os.scandir(name) if x.is_dir() and is_wanted(x.name)]
    except OSError as error:
        raise failure("list", name, error) from None
    if not folders:
        raise KnightmazeError(f"{quote_path(name)} has no subfolders: give each student one.")
    return sorted(folders)


def _cases(task: Task, seed: str | None, most: int | None) -> list[Case]:
    """Past the last, they begin again from tiny ones."""
    seed = None if seed is None else normalise_seed(seed)
    streams = (Stream("try", seed or "", lap) if seed or lap else None for lap in count())
    laps = map(task.cases, streams if most else islice(streams, 1))
    return [*islice(chain.from_iterable(laps), most)]


def _values(mark: CaseMark) -> Values:
    level = mark.case.level or (mark.level and replace(mark.level, moves=()))
    return {
        "case": mark.case.name,
        "code": level and codes.encode(level),
        "result": mark.result,
        "reason": mark.reason,
        "seconds": round(mark.seconds, 3),
        "assumed": list(mark.finding.assumed) if mark.finding else [],
    }


def _rows(exam: Exam, failures: list[CaseMark]) -> Iterator[tuple[Values, str]]:
    """Each case's values, and its lines in the table."""
    room = max(len(case.name) for case in exam.cases)
    for mark in map(CaseMark.explained, exam.marks(Path())):
        failures += [mark] * (mark.result != "correct")
        row = _values(mark)
        code = row["code"] if len(row["code"] or "") in range(1, _LONGEST_CODE) else ""
        line = f"{mark.case.name:<{room}}  {mark.result:<12} {mark.seconds:5.2f} s  {code}"
        yield row, f"{line.rstrip()}\n    {plain(mark.reason)}"


def _scores(exam: Exam, folders: Sequence[Path]) -> Iterator[tuple[Values, str]]:
    """Each student's values, which are those of the first failure, and line in the table."""
    room, cases = min(max(len(plain(each.name)) for each in folders), 40), len(exam.cases)
    for folder in folders:
        try:
            marks = list(exam.marks(folder))
        except CannotStartError as error:
            marks = [CaseMark(case, "crashed", str(error)) for case in exam.cases]
        results = [mark.result for mark in marks]
        score = results.count("correct")
        row: Values = {"student": folder.name, "score": score, "cases": cases, **_NO_FAILURE}
        if first := next((mark.explained() for mark in marks if mark.result != "correct"), None):
            row |= {key: each for key, each in _values(first).items() if key in _NO_FAILURE}
        row |= {"seconds": round(sum(mark.seconds for mark in marks), 3), "results": results}
        said = f"{first.case.name}: {first.result}. {plain(first.reason)}" if first else ""
        yield row, f"{plain(folder.name):<{room}}  {score:>3}/{cases}  {said}".rstrip()


def _details(mark: CaseMark) -> Iterator[str]:
    """What a student needs to meet the failure again."""
    yield from ("", f"The first failure is {mark.case.name}.")
    if len(given := mark.case.input.splitlines()) <= _MOST_INPUT_LINES:
        yield from ("Its input:", *(f"    {line}" for line in given))
    yield from (f"Assumed: {each}" for each in (mark.finding.assumed if mark.finding else ()))
    if errors := mark.errors[-_MOST_ERROR_LINES:]:
        yield "Its standard error ends:"
        yield from ("    " + printable(line[:200]) for line in errors)
