"""Running the command line, in this process or in another."""

import json
import os
import shlex
import subprocess
import sys
from itertools import pairwise
from typing import NamedTuple
from unittest import mock

from click.testing import CliRunner

from knightmaze.cli import main
from knightmaze.terminal import meter

PROGRAM = [sys.executable, "-m", "knightmaze"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return self.out.splitlines()


def run(line, *more, input=None, patience=float("inf")):
    """`line` is split as a shell would. No progress shows, however busy the machine is."""
    with mock.patch.object(meter, "PATIENCE", patience):
        arguments = [*shlex.split(line), *map(str, more)]
        result = CliRunner().invoke(main, arguments, input, catch_exceptions=False)
    return Ran(result.exit_code, result.stdout, result.stderr)


def refused(line, *more, input=None):
    """The one sentence with which bad input is met."""
    ran = run(line, *more, input=input)
    assert (ran.status, ran.out) == (2, "")
    (sentence,) = ran.err.splitlines()
    assert sentence.isprintable() and sentence.endswith((".", "?"))
    return sentence


def start(line, *, env=(), **streams):
    """Another process, with no display, and with its output buffered as a user's is."""
    unset = ("DISPLAY", "PYTHONUNBUFFERED")
    environment = {key: value for key, value in os.environ.items() if key not in unset}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    return subprocess.Popen([*PROGRAM, *shlex.split(line)], env=environment | dict(env), **streams)


def place(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def is_jump(origin, target):
    (file, rank), (to_file, to_rank) = place(origin), place(target)
    return {abs(file - to_file), abs(rank - to_rank)} == {1, 2}


def check_tour(answer):
    """That the JSON holds a tour of its own board, judged without the game's rules."""
    width, height = map(int, answer["size"].split("x"))
    squares = {f"{chr(97 + file)}{rank + 1}" for file in range(width) for rank in range(height)}
    tour = answer["tour"]
    assert sorted(tour) == sorted(squares - set(answer["holes"]))
    assert tour[: len(answer["moves"])] == answer["moves"]
    assert all(is_jump(*move) for move in pairwise(tour + tour[:1] * answer["closed"]))
    assert answer["finish"] in (None, tour[-1])
