"""`knightmaze show`."""

from functools import partial
from typing import Any

import click

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.legend import CODE_LABEL, PATH_LABEL
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.write.report import describe_figure, writer
from knightmaze.terminal.options import (
    command_with_examples,
    json_option,
    solve_option,
    time_limit_option,
)
from knightmaze.terminal.reply import Question, Reply, as_it_is, ask, checked, solved
from knightmaze.terminal.sources import ASSUMED_LABEL, examined, reading_options


@command_with_examples("""
    knightmaze show homework.txt
    knightmaze show micromouse.txt --solve
    knightmaze show "1. Na1 2. Nc2 3. Nd4" --size 8
    knightmaze show grid.csv --wall 1 --from a10 --exit n1
    python my_tour.py | knightmaze show -
    """)
@click.argument("source", metavar="CODE|FILE")
@reading_options
@solve_option
@time_limit_option
@json_option
def command(source: str, solve: bool, time_limit: float, as_json: bool, **hints: Any) -> None:
    """Print a level from a code or a file, and check it.

    A FILE, or - for standard input, may hold a level file, a maze as text or as a picture, a tour
    as a grid of move numbers or a list of squares, or what another command printed. Of a tour it
    says that it is valid, or which move is wrong, or whether it can still be finished. Of a maze
    it says whether it is perfect. Whatever had to be assumed is said too.
    """
    reading = examined(source, **hints)
    level = reading.position
    question: Question = solved if solve else checked
    if reading.solution:
        question = partial(solved, known=reading.solution)
    elif level.recipe and not level.moves and not solve:
        question = as_it_is  # A level fresh from its seed can always be finished.
    ask(partial(_with_notes, question, reading), level, time_limit)


def _with_notes(question: Question, reading: Reading, level: Level, pulse: Pulse) -> Reply:
    reply = question(level, pulse)
    # The solver's own tour is not spoken of unless it is shown.
    is_shown = question is not checked or len(reply.best) == len(level.moves)
    remarks, measures = reading.remarks(reply.best), writer(level.puzzle).measures(pulse)
    figure = describe_figure(level.puzzle, reply.best if is_shown else ())
    notes = [*remarks.lines, *measures.lines, *figure.lines]
    notes += (f"{ASSUMED_LABEL} {each}" for each in reading.assumed)

    if reading.is_size_guessed and reply.keys.get("verdict") == "lost":
        notes.append("--size gives another board.")

    def lines() -> list[str]:
        page = reply.lines()
        at = len(page) - sum(line.startswith((PATH_LABEL, CODE_LABEL)) for line in page[-2:])
        return [*page[:at], *notes, *page[at:]]

    keys = reply.keys | remarks.keys | measures.keys | figure.keys
    if not reading.is_code:  # A code leaves nothing to assume.
        keys["assumed"] = list(reading.assumed)
    return reply._replace(keys=keys, lines=lines)
