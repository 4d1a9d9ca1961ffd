"""`knightmaze show`."""

from functools import partial
from typing import Any

import click

from knightmaze.cli import solving
from knightmaze.cli.options import (
    Command,
    json_option,
    size_option,
    solve_option,
    time_limit_option,
)
from knightmaze.cli.reply import ask
from knightmaze.cli.sources import load
from knightmaze.core.grid import Grid


@click.command(
    cls=Command,
    epilog="""
    knightmaze show homework.txt
    knightmaze show micromouse.txt --solve
    knightmaze show "1. Na1 2. Nc2 3. Nd4" --size 8
    python my_tour.py | knightmaze show -
    """,
)
@click.argument("source", metavar="CODE|FILE")
@size_option("The board of a list of squares.  [default: the smallest that holds them]")
@solve_option
@time_limit_option
@json_option
def command(source: str, grid: Grid | None, solve: bool, time_limit: float, **_: Any) -> None:
    """Print a level from a code or a file, and check it.

    A FILE, or - for standard input, may hold a level file, a maze drawn with # or +--+, a
    micromouse maze, a tour as a grid of move numbers or a list of squares, or what another command
    printed. Of a tour it says that it is valid, or which move is wrong, or whether it can still be
    finished.
    """
    reading = load(source, grid)
    level = reading.position
    if reading.solution:
        ask(partial(solving.solved, known=reading.solution), level)
    # A level fresh from its seed can always be finished.
    if level.recipe and not level.moves and not solve:
        ask(solving.as_it_is, level)
    note = ["The board is the smallest that holds these squares: --size gives another."]
    question = solving.solved if solve else solving.checked
    ask(partial(question, if_lost=note * reading.is_size_guessed), level, time_limit)
