"""What a command prints, and the status that it ends with.

A command raises `KnightmazeError` for bad input, and `main` turns that into a sentence on
standard error and status 2.
"""

import csv
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import NoReturn

import click

from knightmaze.formats.lines import plain, printable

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
    if isinstance(value, list):
        value = " | ".join(value)
    if not isinstance(value, str):
        return value
    return re.sub(r"(^|;)(?=\s*[-=+@])", r"\1'", plain(value))


def complain(sentence: str) -> None:
    """Print an error or a warning, with nothing in it that a terminal would obey."""
    sys.stdout.flush()
    print(printable(sentence), file=sys.stderr)


def finish(verdict: str) -> NoReturn:
    """End the command with the status that goes with a verdict."""
    raise click.exceptions.Exit(STATUSES[verdict])


_LEAST_LIKENESS = 0.75
"""Two letters of four changing places reach it. Two different words seldom do."""


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """The end of a sentence, or nothing if no name is like it or holds it."""
    from difflib import get_close_matches

    # The dashes that all options share would make any two look alike.
    word, bare = typed[:40].lower().lstrip("-"), {name.lstrip("-"): name for name in names}
    close = get_close_matches(word, bare, 1, _LEAST_LIKENESS)
    close += [name for name in bare if len(word) > 2 and word in name]
    return f"did you mean {bare[close[0]]}?" if close else ""
