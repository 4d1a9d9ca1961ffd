import pytest

from knightmaze.browser.mirror import Mirror
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.knight_maze.recipe import KnightMazeRecipe
from knightmaze.kinds.table import KINDS, title_of
from tests.ui.gallery import position


def test_the_status_gives_the_kind_the_size_the_move_and_the_legal_moves(player):
    player.open(position("c2 a1"))
    said = Mirror(player.shell).describe()["status"]
    assert said == "Knight's tour, 8x8. Move 1: a1. Legal moves: b3."


def test_the_page_says_what_stands_where_and_has_no_button_for_water(player):
    level = Level.make(KnightMazeRecipe(Grid(7, 7), "brook"))
    player.open(level)
    page, exit_ = Mirror(player.shell).describe(), level.puzzle.grid.name(level.puzzle.exit)
    labels = [each["label"] for each in page["elements"] if each["role"] == "square"]
    assert f"Exit: {exit_}" in page["lines"]
    assert (f"{exit_}, Exit" in labels, len(labels)) == (True, len(level.puzzle.stones))


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_is_played_by_the_squares_of_the_page(player, kind):
    recipe = kind.first_recipe
    player.open(level := Level.make(recipe(recipe.usual_grid, "otter")))
    mirror, game = Mirror(player.shell), player.scene.game
    before, length = mirror.describe(), len(game.position.log)
    assert before["status"].startswith(f"{title_of(level.puzzle)}, {level.puzzle.grid}.")
    squares = [each for each in before["elements"] if each["role"] == "square"]
    legal = [each for each in squares if "a legal move" in each["label"]]
    assert squares
    for square in legal[:1]:
        mirror.activate(square["name"])
        player.settle()
        assert len(game.position.log) > length
