"""A sentence that does not go through gettext is in no catalogue, so no other test misses it."""

import ast
import re
from pathlib import Path

import pytest

import knightmaze

PACKAGE = Path(knightmaze.__file__).parent
TRANSLATING = {"tr", "trn", "trc", "marked"}
FOR_THE_TERMINAL = re.compile(
    r"cli/|terminal|/text\.py|^api|write/report|desktop/launch|tour/files/positions"
)
NEVER_IN_THE_WINDOW = (
    "This is not a text file in UTF-8",
    "There is no daily",
    "The first pair is not",
    "{} means nothing to the format",
    "{}, or name squares of the drawing",
    "{} is not 1234.5",
)
SENTENCE = re.compile(r"(?:[A-Z]|\{\}).* [a-z]+ [a-z]+ .*[.?!]")


def bare_sentences(node):
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TRANSLATING:
        return
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = getattr(node, "values", [node])
        text = "".join(str(each.value) if type(each) is ast.Constant else "{}" for each in parts)
        # The window asks its own question in place of a sentence that names a flag.
        if SENTENCE.fullmatch(text) and "--" not in text:
            yield text
        return
    for child in ast.iter_child_nodes(node):
        yield from bare_sentences(child)


def test_every_sentence_that_the_window_may_show_goes_through_gettext():
    bare = [
        (name, text)
        for path in PACKAGE.rglob("*.py")
        if not FOR_THE_TERMINAL.search(name := path.relative_to(PACKAGE).as_posix())
        for text in bare_sentences(ast.parse(path.read_bytes()))
        if not text.startswith(NEVER_IN_THE_WINDOW)
    ]
    assert bare == []


@pytest.mark.parametrize(
    ("source", "is_bare"),
    [
        ('Tool("start", "Choose where the knight starts.")', True),
        ('KnightmazeError(f"{size} is too small for dead ends.")', True),
        ('KnightmazeError(tr("{size} is too small for dead ends.", size=size))', False),
    ],
)
def test_a_bare_sentence_would_be_noticed(source, is_bare):
    assert any(bare_sentences(ast.parse(source))) == is_bare
