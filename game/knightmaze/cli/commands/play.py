"""`knightmaze play`."""

from typing import Any

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.terminal.options import command_with_examples, language_option, text_option
from knightmaze.terminal.playing import play
from knightmaze.terminal.sources import listen_to_keyboard, load, reading_options


@command_with_examples("""
    knightmaze play my-maze.txt
    knightmaze play --text
    knightmaze play "a1 c2 d4" --size 6 --text
    printf 'hint\\nsolve\\n' | knightmaze play my-maze.txt --text
    """)
@click.argument("source", metavar="[CODE|FILE]", required=False)
@reading_options
@text_option
@language_option
def command(source: str | None, text: bool, **hints: Any) -> None:
    """Play a level, in the window or the terminal.

    It takes whatever show takes. With no CODE or FILE, it opens the menu. With --text, type help to
    see the moves and commands; they may also come from a pipe.
    """
    if source is None:
        if hints["size"]:
            raise KnightmazeError("--size goes with a list of squares to play on from.")
        if any(hint is not None for hint in hints.values()):
            raise KnightmazeError("--as, --wall, --from and --exit go with a file to play.")
        play(None)
        return
    level = load(source, **hints).level
    if text and source == "-":
        listen_to_keyboard()
    play(level)
