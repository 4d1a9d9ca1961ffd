"""The level that a CODE|FILE|- argument stands for."""

import sys
from typing import TYPE_CHECKING

from knightmaze.cli.meter import progress
from knightmaze.cli.output import complain
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level

if TYPE_CHECKING:
    from knightmaze.formats.read.printed import Reading


def listen_to_keyboard() -> None:
    """Take typed moves from the terminal, after the level has come down a pipe."""
    keyboard = "CON" if sys.platform == "win32" else "/dev/tty"
    try:
        if not sys.stdout.isatty():
            raise OSError
        sys.stdin = open(keyboard, errors="replace")  # noqa: PTH123, SIM115
    except OSError:
        raise KnightmazeError(
            "The level and the moves cannot both come from standard input: give a code or a file."
        ) from None


def load(source: str, size: Grid | None = None) -> "Reading":
    """What a CODE|FILE|- argument holds."""
    from knightmaze.formats import read

    if source == "-" and sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        complain(f"Paste the maze or the tour, then press {end} on a new line.")
    text = read.text_of(source, sys.stdin.buffer)
    with progress("Reading the level") as pulse:
        return read.examine(text, size=size, pulse=pulse)


def load_level(source: str, size: Grid | None = None) -> Level:
    return load(source, size).level
