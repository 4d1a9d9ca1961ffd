import hashlib
import textwrap
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.codes import decode, encode, envelope, looks_like_code

LEVEL = Level.make(MazeRecipe(Grid(6, 5), "fife", fog=True))
CODE = encode(LEVEL)
POSITION = Level(Board(Grid(8, 8), closed=True), moves=(56, 50, 60))


@pytest.mark.parametrize(
    "text",
    [
        CODE.upper(),
        CODE.replace("-", "–"),
        CODE.replace("-", " — "),
        CODE.replace("-", "‑"),
        CODE.replace("-", "−"),
        CODE.replace("-", "--"),
        CODE.replace("6x5", "6×5"),
        CODE.replace("fi", "ﬁ"),
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),
        f"“{CODE}”",
        f"`{CODE}`",
        f"\ufeff{CODE}\r\n",
        "\u200b".join(CODE),
        "\u00ad".join(CODE),
        f"\u202a{CODE}\u202c",
        f"Can you beat me on {CODE} before lunch?",
        f"Попробуй {CODE}!",
        f"knightmaze play {CODE} --text",
        f"Week 3 - 8x8 - {CODE} - good luck",
        f"Maze 1 - 6x5 - {CODE}",
        f"{CODE[:14]}… in full: {CODE}",
        f"{CODE}\n\n> {CODE}",
    ],
)
def test_a_code_survives_the_journey(text):
    assert looks_like_code(text)
    assert decode(text) == LEVEL


@pytest.mark.parametrize("joint", ["\n", "\r\n", " ", "\n> ", "\n> > ", "\u00a0", "\n    "])
def test_a_code_may_be_wrapped_anywhere(joint):
    for width in range(1, len(CODE)):
        text = joint.join(textwrap.wrap(CODE, width, break_on_hyphens=False))
        assert looks_like_code(text)
        assert decode(text) == LEVEL


@pytest.mark.parametrize("code", [CODE, encode(POSITION)])
def test_no_cut_or_slip_opens_a_level(code):
    places = range(len(code))
    cuts = [code[:end] for end in places[9:]] + [code[start:] for start in places[1:7]]
    gaps = [code[:at] + code[at + 1 :] for at in places]
    slips = [code[:at] + key + code[at + 1 :] for at in places for key in "b2-" if key != code[at]]
    swaps = [code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in places[:-1]]
    for text in {*cuts, *gaps, *slips, *swaps} - {code}:
        with pytest.raises(KnightmazeError, match="cut short or mistyped"):
            decode(text)
        assert looks_like_code(text)


def test_two_codes_are_named_as_an_ambiguity():
    plain = encode(Level(Board(Grid(8, 8))))
    for other in (CODE, encode(Level(POSITION.puzzle))):
        with pytest.raises(KnightmazeError, match="more than one code"):
            decode(f"{plain} or {other}")


def test_a_level_given_again_with_moves_is_one_code():
    assert decode(f"{encode(Level(POSITION.puzzle))}\n{encode(POSITION)}") == POSITION


@pytest.mark.parametrize(
    "text",
    ["hello", "maze1.txt", "maze1-final.txt", "Maze 1 - 20x15\n###\n", "a1-c2-e1", "8x8-board"],
)
def test_other_text_is_not_taken_for_a_code(text):
    assert not looks_like_code(text)
    with pytest.raises(KnightmazeError, match="is not a code"):
        decode(text)


def test_empty_text_is_called_empty():
    with pytest.raises(KnightmazeError, match="empty"):
        decode(" \n")


@given(st.text(st.characters()), st.text(st.characters()))
def test_any_text_may_surround_a_code(before, after):
    assert decode(f"{before} {CODE} {after}") == LEVEL
    with pytest.raises(KnightmazeError):
        decode(before + CODE[:-3] + "." + after)


@pytest.mark.parametrize("piece", ["maze1-8x8-", "a1-8x8-bcdfgh-", "9", "-", "\u0301\u0316", "x1-"])
def test_the_work_on_a_megabyte_of_near_misses_is_bounded(piece, monkeypatch):
    checks = []

    def counting_sha256():
        real = hashlib.sha256()
        return SimpleNamespace(update=real.update, digest=lambda: checks.append(1) or real.digest())

    monkeypatch.setattr(envelope, "hashlib", SimpleNamespace(sha256=counting_sha256))
    with pytest.raises(KnightmazeError):
        decode(piece * (2**20 // len(piece)))
    assert len(checks) < 70_000
