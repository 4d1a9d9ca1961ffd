"""Reading what the player types."""

import sys

from knightmaze.formats.lines import plain
from knightmaze.terminal.output import say

_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}


def is_interactive() -> bool:
    return sys.stdin.isatty()


def read_line() -> str | None:
    """The next line, or None at the end. Lines from a pipe are echoed, to make a transcript."""
    if is_interactive():
        print("> ", end="")
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        if is_interactive():
            print()
        return None
    for letter, direction in _ARROWS.items():
        line = line.replace(f"\x1b[{letter}", f" {direction} ")
        line = line.replace(f"\x1bO{letter}", f" {direction} ")
    # PowerShell pipes text as UTF-16, or with a byte-order mark.
    line = plain(line.replace("\0", "").replace("\ufffd", ""))
    if line and not is_interactive():
        say(f"> {line}")
    return line
