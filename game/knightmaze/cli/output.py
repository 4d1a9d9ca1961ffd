"""What a command prints, and the status that it ends with.

A command raises `KnightmazeError` for bad input, and `main` turns that into a sentence on
standard error and status 2.
"""

import json
import sys
from typing import NoReturn

import click

BAD_INPUT = 2
STATUSES = {"winnable": 0, "lost": 1, "stuck": 1, "unknown": 3}


def say(*lines: str) -> None:
    """Print results."""
    sys.stdout.write("\n".join(lines) + "\n")


def say_json(value: object) -> None:
    say(json.dumps(value))


def complain(sentence: str) -> None:
    """Print an error or a warning, with nothing in it that a terminal would obey."""
    sys.stdout.flush()
    print("".join(c if c.isprintable() else " " for c in sentence), file=sys.stderr)


def finish(verdict: str) -> NoReturn:
    """End the command with the status that goes with a verdict."""
    raise click.exceptions.Exit(STATUSES[verdict])
