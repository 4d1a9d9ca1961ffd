"""`--batch`: a position on each line of JSON in, and its answer on each line out."""

import sys
import time
from contextlib import ExitStack
from typing import NoReturn

import click

from knightmaze.cli import common
from knightmaze.cli.reply import Question
from knightmaze.errors import KnightmazeError
from knightmaze.formats import files, json_level
from knightmaze.formats.lines import Line
from knightmaze.formats.report import Report, describe
from knightmaze.work import Pulse, within


def answer_all(question: Question, name: str, time_limit: float) -> NoReturn:
    """Each answer is written at once, so that another program can ask one thing at a time."""
    status = 0
    with ExitStack() as cleanup:
        stream = sys.stdin.buffer if name == "-" else files.open_to_read(name)
        cleanup.enter_context(stream)
        size = files.size_of(stream)
        # On a terminal the answers show the progress, and a bar would be drawn over them.
        whole = None if sys.stdout.isatty() else cleanup.enter_context(common.progress("Solving"))

        def overall(share: float | None) -> None:
            assert whole
            whole(done)

        for number, text in enumerate(files.stream_lines(stream), 1):
            if json_level.is_blank(text):
                continue
            done = stream.tell() / size if size else None
            try:
                with Line(number, text).blamed(), common.progress(f"Line {number}") as single:
                    answer = _answer(question, text, overall if whole else single, time_limit)
            except KnightmazeError as error:
                common.complain(str(error))
                status = common.BAD_INPUT
            else:
                common.say_json(answer)
                sys.stdout.flush()
    raise click.exceptions.Exit(status)


def _answer(question: Question, text: str, pulse: Pulse, time_limit: float) -> Report:
    began = time.perf_counter()
    pulse(None)
    name, level = json_level.read_position(text, pulse)
    answer = {"id": name} | describe(level) | question(level, within(time_limit, pulse)).keys
    return answer | {"ms": round(1000 * (time.perf_counter() - began), 3)}
