from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run, Tip
from knightmaze.formats import level_file
from knightmaze.formats.read import read_text
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play import kinds
from tests.formats.levels import levels
from tests.formats.samples import LINES, each_line

TOUR = """\
format = 1
kind = "tour"
title = "Corner out"
closed = true
drawing = '''
# . . .
. . . .
S . . F
'''
"""


@given(levels(), st.text(max_size=20) | st.sampled_from(["'''", "a\n```\nb", "kind = 3"]))
def test_a_saved_level_reads_back_the_same(level, title):
    way = kinds.solve(level.puzzle).path
    run = Run(way, 12.5, assisted=True) if way else None
    level = replace(level, title=title, run=run, tips=(Tip(title, "undo"), Tip("Go on")))
    assert read_text(level_file.dumps(level)) == level


@pytest.mark.parametrize(
    "text",
    [
        TOUR,
        "\ufeff" + TOUR.replace("\n", "\r\n"),
        "Sam's level\n\n" + TOUR,
        f"```toml\n{TOUR}```\n",
        each_line("   {}", TOUR),
        TOUR.replace(" = ", "\xa0=\xa0"),
        TOUR.replace("kind", "Kind").replace("tour", "TOUR").replace("S", "s"),
        TOUR.replace("S", ".").replace("F", ".") + 'start = "a1"\nfinish = "d1"\n',
    ],
)
def test_a_file_written_by_hand(text):
    level = read_text(text)
    board, name = level.puzzle, level.puzzle.grid.name
    assert (level.title, str(board.grid), board.closed) == ("Corner out", "4x3", True)
    assert [*map(name, (*board.holes, board.start, board.finish))] == ["a3", "a1", "d1"]


def test_a_maze_may_be_drawn_with_lines():
    level = read_text(f"format = 1\nkind = 'maze'\nfog = true\ndrawing = '''\n{LINES}'''")
    assert level.puzzle == replace(read_text(LINES).puzzle, fog=True)


def test_an_edited_drawing_wins_over_the_code():
    level = Level.make(MazeRecipe(Grid(4, 3), "otter"))
    edited = read_text(level_file.dumps(level).translate(str.maketrans("SE", "ES")))
    assert (edited.recipe, edited.puzzle.start) == (None, level.puzzle.exits[0])


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (TOUR.replace("format = 1", "format = 2"), "comes from a newer knightmaze"),
        (TOUR.replace("format = 1\n", ""), "must say format = 1"),
        (TOUR.replace('"tour"', '"sudoku"'), "Line 2: 'sudoku' is not a kind"),
        (TOUR.replace("closed", "close"), "Line 4: 'close' is not a key .* did you mean 'closed'"),
        (TOUR.replace("true", '"yes"'), "Line 4: 'closed' must be true or false"),
        (TOUR.replace('out"', "out"), "Line 3: .* is not valid TOML"),
        (TOUR.replace(". . . .", ". . ."), "Line 7: this row has 3 squares"),
        (TOUR.removesuffix("'''\n"), "ends too soon"),
        (TOUR[: TOUR.index("drawing")], "has no drawing"),
        (TOUR + 'start = "b1"', "Line 10: the drawing marks another square as 'start'"),
        (TOUR + 'moves = "a1 b2"', "Move 2 is illegal"),
        (TOUR + '[run]\nmoves = "a1 c2"', "The run does not finish"),
        (TOUR + '[[tips]]\ntext = "Hi"\nuntil = "noon"', "A tip cannot wait for 'noon'"),
    ],
)
def test_a_broken_file_is_refused(text, sentence):
    with pytest.raises(KnightmazeError, match=sentence):
        read_text(text)


@pytest.mark.parametrize("ending", ["\r", "\r\n", "\r\r\n"])
def test_any_line_ending_keeps_the_rules_that_the_drawing_does_not_show(ending):
    text = 'format = 1\nkind = "knight-maze"\nsinking = true\ndrawing = """\nS . .\n. . E\n"""\n'
    assert read_text(f"# A note\n{text}".replace("\n", ending)).puzzle.sinking


def test_a_run_keeps_its_pace():
    level = Level.make(MazeRecipe(Grid(5, 5), "otter"))
    run = Run(tuple(kinds.solve(level.puzzle).path), 8.0, pace=(0.125, 0.75, 0.875, 1))
    written = level_file.dumps(replace(level, run=run))
    assert level_file.loads(written).run == run
    with pytest.raises(KnightmazeError, match="cannot read"):
        level_file.loads(written.replace("pace1", "pace2"))
