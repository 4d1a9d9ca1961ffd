"""A code means one level on every Python, whatever its Unicode tables say."""

from dataclasses import replace

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.rng import Seed
from knightmaze.core.words import bytes_to_word
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.codes import decode, encode, envelope, level_key

MADE_ON_PYTHON_3_11 = "maze1-10x8-xxmhyj5afq-mdgmlx"


def test_a_code_opens_the_maze_that_its_maker_saw():
    level = decode(MADE_ON_PYTHON_3_11)
    assert level_key(level) == "8bce571f3e2c07fb454b"
    assert encode(level) == MADE_ON_PYTHON_3_11


def test_a_seed_from_a_code_is_never_normalised_again():
    # To this Python a full-width letter is what a newer letter is to a newer Python.
    made = Level.make(MazeRecipe(Grid(10, 8), Seed("\uff41")))
    opened = decode(encode(made))
    assert opened.puzzle == made.puzzle != MazeRecipe(Grid(10, 8), "\uff41").build()
    assert replace(opened.recipe, fog=True).seed == "\uff41"


@pytest.mark.parametrize("seed", ["a\x1b", " ", "é" * 101])
def test_a_code_cannot_bring_a_seed_that_could_not_be_typed(seed):
    with pytest.raises(KnightmazeError, match="seed"):
        decode(envelope.seal(["maze1", "4x4", "xx" + bytes_to_word(seed.encode())]))
