import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.rng import LONGEST_SEED
from knightmaze.formats.printing.exercise import describe
from knightmaze.formats.printing.pack import make_pack
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.kinds import family_of


def test_a_pack_numbers_its_seed_and_a_longer_one_begins_alike():
    recipe = MazeRecipe(Grid(9, 7), "7B", loops=True)
    pack = make_pack(recipe, 3)
    assert [level.recipe.seed for level in pack] == ["7b001", "7b002", "7b003"]
    assert all(level.recipe.loops for level in pack)
    assert make_pack(recipe, 5)[:3] == pack


def test_no_two_pupils_get_the_same_puzzle_even_from_the_longest_seed():
    pack = make_pack(MazeRecipe(Grid(3, 2), "x" * LONGEST_SEED, generator="wilson"), 12)
    assert len({level.puzzle for level in pack}) == 12


def test_a_size_with_too_few_puzzles_says_how_many_it_has():
    with pytest.raises(KnightmazeError, match="Only 4 of the 5"):
        make_pack(MazeRecipe(Grid(2, 2), "otter", generator="wilson"), 5)


@pytest.mark.parametrize(
    ("recipe", "grade", "heading"),
    [
        (KnightMazeRecipe, "gentle", "Knight maze, 6x6, gentle"),
        (ClueTourRecipe, "easy", "Clue tour, 6x6, easy"),
        (MazeRecipe, "any", "Maze, 6x6"),
    ],
)
def test_a_puzzle_is_headed_with_any_grade_that_it_has(recipe, grade, heading):
    (level,) = make_pack(family_of(recipe).recipe(Grid(6, 6), "otter", grade=grade), 1)
    assert describe(level) == heading
