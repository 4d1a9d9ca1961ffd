"""The level that a CODE|FILE|- argument stands for."""

import os
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from knightmaze.core.errors import KnightmazeError, check_choice
from knightmaze.core.grid import Grid
from knightmaze.play.kinds import KINDS
from knightmaze.terminal.meter import making
from knightmaze.terminal.options import size_option, stacked
from knightmaze.terminal.output import complain

if TYPE_CHECKING:
    from knightmaze.formats.read.reading import Reading

ASSUMED_LABEL = "Assumed:"
_FILE_NAME = re.compile(r".*\.[A-Za-z][A-Za-z0-9]{1,4}|\S*[/\\]\S*")
_TWO_PLACES = re.compile(r"[a-z][0-9].{0,20}?[a-z][0-9]|[0-9] ?, ?[0-9]", re.I)


def _kind(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is not None:
        check_choice("--as", text := text.strip().lower(), KINDS)
    return text


reading_options = stacked(
    click.option(
        "--as",
        "kind",
        metavar="KIND",
        callback=_kind,
        help=f"Read it as one of {', '.join(KINDS)}.",
    ),
    click.option(
        "--wall",
        metavar="SYMBOL",
        help="What walls or holes are drawn with, like 1, white or blank.",
    ),
    click.option(
        "--from", "start", metavar="SQUARE", help="The start, as a square of the drawing."
    ),
    click.option("--exit", metavar="SQUARE", help="The exit, as a square of the drawing."),
    size_option("The board of a list of squares.  [default: the smallest that holds them]", "size"),
)
"""They settle what a file leaves open, and reach the command by the names that `load` takes."""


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


def examined(source: str, **hints: Any) -> "Reading":
    """What a CODE|FILE|- argument holds. The caller must say what was assumed."""
    from knightmaze.formats.read import examine
    from knightmaze.formats.read.source import Hints

    content = _content(source)
    with making("Reading the level") as pulse:
        return examine(content, Hints(**hints), pulse)


def load(source: str, size: Grid | None = None, **hints: Any) -> "Reading":
    """What was assumed is said on a terminal. `hints` are any other `reading_options`."""
    from knightmaze.formats.read.reading import OpenReadingError

    try:
        reading = examined(source, size=size, **hints)
    except OpenReadingError as error:
        if hints:
            raise
        advice = "Do that with knightmaze show, and use its code here."
        raise KnightmazeError(f"{error} {advice}") from None
    for sentence in reading.assumed if sys.stderr.isatty() else ():
        complain(f"{ASSUMED_LABEL} {sentence}")
    return reading


def _content(argument: str) -> bytes | str:
    from knightmaze.formats.paths import quote_path
    from knightmaze.formats.read import intake
    from knightmaze.play import codes

    if argument == "-":
        if sys.stdin.isatty():
            end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            complain(f"Paste the maze or the tour, then press {end} on a new line.")
        return intake.read_stream(sys.stdin.buffer)
    is_link = argument.startswith("http") or codes.looks_like_code(argument.partition("#")[2])
    is_named = _FILE_NAME.fullmatch(argument) and not is_link
    if not os.path.lexists(argument):
        # No shell does this on Windows.
        argument = os.path.expanduser(argument)  # noqa: PTH111 (Path's may raise)
    if os.path.lexists(argument) or (is_named and " " not in argument.strip()):
        return intake.read_bytes(argument)
    if codes.looks_like_code(argument) or "\n" in argument or _TWO_PLACES.search(argument):
        return argument
    raise KnightmazeError(f"{quote_path(argument)} is neither a file nor a code.")


def with_patterns_filled(sources: Sequence[str]) -> list[str]:
    """Windows leaves `*.txt` to the program."""
    from glob import glob

    def matches(source: str) -> list[str]:
        is_pattern = sys.platform == "win32" and not os.path.lexists(source)
        return sorted(glob(os.path.expanduser(source))) if is_pattern else []  # noqa: PTH111, PTH207

    return [each for source in sources for each in matches(source) or [source]]
