import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import ALL_GRADES, GRADES
from knightmaze.core.rng import LONGEST_SEED
from knightmaze.formats.printing.exercise import describe
from knightmaze.formats.printing.pack import make_pack, plan_pack
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.kinds import family_of


def test_a_pack_numbers_its_seed_and_a_longer_one_begins_alike():
    recipe = MazeRecipe(Grid(9, 7), "7B", loops=True)
    pack = make_pack([recipe] * 3)
    assert [level.recipe.seed for level in pack] == ["7b001", "7b002", "7b003"]
    assert all(level.recipe.loops for level in pack)
    assert make_pack([recipe] * 5)[:3] == pack


def test_no_two_pupils_get_the_same_puzzle_even_from_the_longest_seed():
    pack = make_pack([MazeRecipe(Grid(3, 2), "x" * LONGEST_SEED, generator="wilson")] * 12)
    assert len({level.puzzle for level in pack}) == 12


def test_a_size_with_too_few_puzzles_says_how_many_it_has():
    with pytest.raises(KnightmazeError, match="Only 4 of the 5"):
        make_pack([MazeRecipe(Grid(2, 2), "otter", generator="wilson")] * 5)


@pytest.mark.parametrize(
    ("recipe", "grade", "heading"),
    [
        (KnightMazeRecipe, "gentle", "Knight maze, 6x6, gentle"),
        (ClueTourRecipe, "easy", "Clue tour, 6x6, easy"),
        (MazeRecipe, "any", "Maze, 6x6"),
    ],
)
def test_a_puzzle_is_headed_with_any_grade_that_it_has(recipe, grade, heading):
    (level,) = make_pack([family_of(recipe).recipe(Grid(6, 6), "otter", grade=grade)])
    assert describe(level) == heading


def planned(recipes, count, size=None, **values):
    return plan_pack([family_of(each) for each in recipes], count, size, "otter", values)


def test_kinds_take_turns_and_each_gets_the_puzzles_that_it_would_alone():
    mixed = make_pack(planned([MazeRecipe, ClueTourRecipe], 5, Grid(5, 5), loops=True))
    assert mixed[::2] == make_pack(planned([MazeRecipe], 3, Grid(5, 5), loops=True))
    assert mixed[1::2] == make_pack(planned([ClueTourRecipe], 2, Grid(5, 5)))


@pytest.mark.parametrize("count", [4, 5, 9, 40])
def test_a_rising_pack_goes_from_the_gentlest_to_hard(count):
    recipes = planned([MazeRecipe, KnightMazeRecipe], count, grade="rising")
    steps = [ALL_GRADES.index(each.grade) for each in recipes]
    assert (len(steps), steps[0], steps[-2:]) == (count, 0, [3, 3])
    assert steps == sorted(steps)
    cells = [each.grid.count for each in recipes if isinstance(each, MazeRecipe)]
    assert cells == sorted(cells) and cells[0] < cells[-1]


def test_a_rising_pack_keeps_a_given_size_and_has_only_its_variants_grades():
    recipes = planned([MazeRecipe], 3, Grid(9, 8), grade="rising", ice=True)
    assert [(each.grade, str(each.grid)) for each in recipes] == [(g, "9x8") for g in GRADES]
