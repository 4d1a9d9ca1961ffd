"""A code means the same level for ever. Never edit a line here to make a test pass.

A generator that must change needs a new version in its codes, and the old one stays.
"""

import hashlib
import os
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from knightmaze.formats.write.report import draw_path
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS, family_of

ROOT = Path(__file__).resolve().parents[1]
GOLDEN = dict(map(str.split, (ROOT / "tests" / "golden.txt").read_text("ascii").splitlines()))


def fingerprint(puzzle):
    """A field at its default is left out, so that a puzzle can gain one."""
    values = {field.name: (getattr(puzzle, field.name), field.default) for field in fields(puzzle)}
    text = " ".join(
        f"{name}={sorted(value) if isinstance(value, frozenset) else value}"
        for name, (value, default) in sorted(values.items())
        if value != default
    )
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize("code", GOLDEN)
def test_a_code_opens_the_level_that_it_always_has(code):
    level = codes.decode(code)
    assert fingerprint(level.puzzle) == GOLDEN[code]
    assert codes.encode(level) == code


def test_every_choice_of_every_option_has_a_golden_code():
    for recipe in (each for kind in KINDS.values() for each in kind.recipes if each.code_name):
        ours = [code.split("-") for code in GOLDEN if code.startswith(recipe.code_name)]
        words = {word for code in ours for word in code[3:-1]}
        for option in family_of(recipe).coded_options():
            assert {option.word(value) for value in option.choices[1:]} <= words
            assert option.choices or any(word.startswith(option.flag) for word in words)


def test_another_process_makes_the_same_walls_start_and_exit():
    small = [code for code in GOLDEN if code.split("-")[1] in ("12x9", "7x7")]
    script = (
        "import sys; from knightmaze.play import codes\n"
        "from knightmaze.formats.write.report import draw_path\n"
        "from knightmaze.kinds import register_kinds; register_kinds()\n"
        "for code in sys.argv[1:]: print(draw_path(codes.decode(code).puzzle))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "4321"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script, *small], env=environment, text=True
    )
    assert printed.splitlines() == [str(draw_path(codes.decode(code).puzzle)) for code in small]
    assert len(small) > 5
