"""`--batch`: positions in, as JSON Lines or a JSON array, and an answer on each line out."""

import sys
import time
from contextlib import nullcontext
from typing import NoReturn

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import OutOfTime, Pulse, within
from knightmaze.formats.read import intake, json_entries
from knightmaze.formats.write.report import OUT_OF_TIME, describe
from knightmaze.formats.write.text import Report
from knightmaze.kinds.tour.files.positions import read_position
from knightmaze.terminal.meter import LEAST_TO_MAKE, progress
from knightmaze.terminal.output import BAD_INPUT, complain, say_json
from knightmaze.terminal.reply import Question


def answer_all(question: Question, name: str, time_limit: float) -> NoReturn:
    """A pipe gets each answer at once, so that another program can ask one thing at a time."""
    status, is_empty = 0, True
    stream = sys.stdin.buffer if name == "-" else intake.open_to_read(name)
    size, on_terminal = intake.size_of(stream), sys.stdout.isatty()
    with stream, progress("Solving") as overall:
        done: float | None = None

        def reading(share: float | None) -> None:
            nonlocal done
            done = share

        quietly = nullcontext[Pulse](lambda share: overall(done))
        for line, entry in json_entries.entries(intake.stream_lines(stream, reading)):
            is_empty = False
            try:
                # On a terminal the answers show the progress, and one long bar would hide them.
                watched = progress(f"Solving line {line.number}") if on_terminal else quietly
                with line.blamed(), watched as pulse:
                    answer = _answer(question, entry, pulse, time_limit)
            except KnightmazeError as error:
                complain(str(error))
                status = BAD_INPUT
            else:
                say_json(answer)
                if not size:
                    sys.stdout.flush()
    if is_empty:
        complain("There are no positions to answer: the input is empty.")
    raise click.exceptions.Exit(status)


def _answer(question: Question, entry: object, pulse: Pulse, time_limit: float) -> Report:
    began = time.perf_counter()
    pulse(None)
    if isinstance(entry, KnightmazeError):
        raise entry
    limited = within(time_limit, pulse)
    try:
        name, level = read_position(entry, within(max(time_limit, LEAST_TO_MAKE), pulse))
    except OutOfTime:
        name = entry.get("id") if isinstance(entry, dict) else None
        answer = {"id": name, "verdict": "unknown", "reason": OUT_OF_TIME.sentence}
    else:
        answer = {"id": name} | describe(level) | question(level, limited).keys
    return answer | {"ms": round(1000 * (time.perf_counter() - began), 3)}
