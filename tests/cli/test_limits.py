"""Every limit that a --help states is the one at which its command begins to refuse."""

import re

import pytest

from knightmaze.cli import main
from tests.cli.running import refused, run

BOUND = re.compile(r"(?:[Uu]p to|from (\d+) to|(?<= )(\d+)-|(\d+)<=x<=) ?(\d[\d,]*\d|\d)")
PACK = "-o out.pdf --force --no-answers --count 1 --pack"
LINES = {
    "maze": [
        "--size {}x1",
        "--size {}x40 --word I",
        lambda cells: f"--size {-(-cells // 200)}x200 --word I",
        "--size {}x5 --ice",
        lambda cells: f"--size {-(-cells // 200)}x200 --grid hex",
        "--keys {}",
        "--targets {}",
        "--targets {} --ice",
    ],
    "knight-maze": ["--size {}x3", "--size {}x5 --sinking", "--guards {}"],
    "clue-tour": ["--size {}x6"],
    "tactic": ["--size {}x6"],
    "tour": ["--size {}x1", "--count --size {}x1"],
    "hint": ["--size {}x1"],
    "watch": ["dfs --step 1 --size {}x1", "dfs --step 1 --delay {}"],
    "try": ["solve --starter cpp --cases {}"],
    "print": [
        PACK + " maze --size 5 --count {}",
        PACK + " maze --keys {}",
        PACK + " maze --targets {}",
        PACK + " maze --ice --targets {}",
        PACK + " tour --size 7 --knights {}",
        PACK + " knight-maze --guards {}",
    ],
}
"""For each limit in a command's help, in their order, a line that puts a number to the test."""


@pytest.mark.parametrize("name", main.list_commands(None))
def test_each_limit_in_help_is_the_true_one(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    help = " ".join(run(name, "--help").out.partition("Examples:")[0].split())
    start = name if name in ("tour", "hint", "watch") else f"{name} --seed a"
    for (*leasts, most), line in zip(BOUND.findall(help), LINES.get(name, []), strict=True):
        spell, most = line if callable(line) else line.format, int(most.replace(",", ""))
        edges = [(most, most + 1), *((int(each), int(each) - 1) for each in leasts if each)]
        for inside, outside in edges:
            assert run(f"{start} {spell(inside)}").status in (0, 1), spell(inside)
            refused(f"{start} {spell(outside)}")


@pytest.mark.parametrize("name", ["maze", "knight-maze", "clue-tour", "tactic"])
def test_a_default_size_holds_for_every_grade_or_help_says_not(name):
    help = " ".join(run(name, "--help").out.split())
    size, varies = re.search(r"default: (\d+x\d+)(, or)?", help).groups()
    assert run(f"{name} --seed a --json").json["size"] == size
    assert varies or run(f"{name} --seed a --grade hard --json").json["size"] == size
