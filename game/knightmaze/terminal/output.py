"""What a command prints, and the status that it ends with.

A command raises `KnightmazeError` for bad input, and `main` turns that into a sentence on
standard error and status 2.
"""

import csv
import json
import re
import sys
from collections.abc import Mapping, Sequence
from typing import NoReturn

import click

BAD_INPUT = 2
STATUSES = {"winnable": 0, "lost": 1, "stuck": 1, "unknown": 3}

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""Not every character that is unprintable: real names hold no-break spaces and joiners."""


def say(*lines: str) -> None:
    """Print results."""
    sys.stdout.write("\n".join(lines) + "\n")


def say_paths(*paths: object) -> None:
    """One name to a line, with whatever a terminal would obey spelt out, as in `\\x1b`."""
    say(*(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(path)) for path in paths))


def say_json(value: object) -> None:
    say(json.dumps(value))


def say_csv(rows: Sequence[Mapping[str, object]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)


def _cell(value: object) -> object:
    """A spreadsheet runs text that begins like a formula, and may begin a cell after any `;`."""
    from knightmaze.formats.lines import plain

    if isinstance(value, list):
        value = " | ".join(value)
    if not isinstance(value, str):
        return value
    return re.sub(r"(^|;)(?=\s*[-=+@])", r"\1'", plain(value))


def complain(sentence: str) -> None:
    """Print an error or a warning, with nothing in it that a terminal would obey."""
    sys.stdout.flush()
    print(printable(sentence), file=sys.stderr)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def finish(verdict: str) -> NoReturn:
    """End the command with the status that goes with a verdict."""
    raise click.exceptions.Exit(STATUSES[verdict])
