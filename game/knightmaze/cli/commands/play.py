"""`knightmaze play`."""

import click

from knightmaze.cli.options import Command, size_option, text_option
from knightmaze.cli.playing import play
from knightmaze.cli.sources import listen_to_keyboard, load_level
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid


@click.command(
    cls=Command,
    epilog="""
    knightmaze play my-maze.txt
    knightmaze play --text
    knightmaze play "a1 c2 d4" --size 6 --text
    printf 'hint\\nsolve\\n' | knightmaze play my-maze.txt --text
    """,
)
@click.argument("source", metavar="[CODE|FILE]", required=False)
@size_option("The board of a list of squares.  [default: the smallest that holds them]")
@text_option
def command(source: str | None, grid: Grid | None, text: bool) -> None:
    """Play a level, in the window or the terminal.

    It takes whatever show takes. With no CODE or FILE, it opens the menu. With --text, type help to
    see the moves and commands; they may also come from a pipe.
    """
    if source is None:
        if grid:
            raise KnightmazeError("--size goes with a list of squares to play on from.")
        play(None)
        return
    level = load_level(source, grid)
    if text and source == "-":
        listen_to_keyboard()
    play(level)
