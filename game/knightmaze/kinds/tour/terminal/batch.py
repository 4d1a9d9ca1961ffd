"""`--batch`: a position on each line of JSON in, and its answer on each line out."""

import sys
import time
from contextlib import AbstractContextManager, nullcontext
from typing import NoReturn

import click

from knightmaze.cli.meter import progress
from knightmaze.cli.output import BAD_INPUT, complain, say_json
from knightmaze.cli.reply import Question
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse, within
from knightmaze.formats import files
from knightmaze.formats.lines import Line
from knightmaze.formats.read import json_level
from knightmaze.formats.write.report import describe
from knightmaze.formats.write.text import Report


def answer_all(question: Question, name: str, time_limit: float) -> NoReturn:
    """Each answer is written at once, so that another program can ask one thing at a time."""
    status = 0
    stream = sys.stdin.buffer if name == "-" else files.open_to_read(name)
    size = files.size_of(stream)
    with stream, progress("Solving") as overall:
        for number, text in enumerate(files.stream_lines(stream), 1):
            if json_level.is_blank(text):
                continue
            done = stream.tell() / size if size else None
            try:
                with Line(number, text).blamed(), _watched(number, overall, done) as pulse:
                    answer = _answer(question, text, pulse, time_limit)
            except KnightmazeError as error:
                complain(str(error))
                status = BAD_INPUT
            else:
                say_json(answer)
                sys.stdout.flush()
    raise click.exceptions.Exit(status)


def _watched(number: int, overall: Pulse, done: float | None) -> AbstractContextManager[Pulse]:
    # On a terminal the answers show the progress, and one long bar would be drawn over them.
    if sys.stdout.isatty():
        return progress(f"Solving line {number}")
    return nullcontext(lambda share: overall(done))


def _answer(question: Question, text: str, pulse: Pulse, time_limit: float) -> Report:
    began = time.perf_counter()
    pulse(None)
    name, level = json_level.read_position(text, pulse)
    answer = {"id": name} | describe(level) | question(level, within(time_limit, pulse)).keys
    return answer | {"ms": round(1000 * (time.perf_counter() - began), 3)}
