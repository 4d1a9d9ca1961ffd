import pytest

import knightmaze as km
from knightmaze.browser.mirror import Mirror
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS, title_of
from tests.levels import opened
from tests.ui.gallery import position


def test_the_status_gives_the_kind_the_size_the_move_and_the_legal_moves(player):
    player.open(position("c2 a1"))
    said = Mirror(player.shell).describe()["status"]
    assert said == "Knight's tour, 8x8. Move 2: a1. Legal moves: b3."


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


def labels(player):
    """What is said of each square, after its name."""
    elements = Mirror(player.shell).describe()["elements"]
    said = (each["label"].partition(", ") for each in elements if each["role"] == "square")
    return {name: rest for name, _, rest in said}


def test_a_clue_tour_gives_its_numbers_and_not_its_legal_moves(player):
    player.open(codes.decode("clue1-6x6-knight-npbzsm"))
    grid = player.scene.game.puzzle.grid
    player.drag(*map(player.centre, grid.squares("a6 b4")))
    assert Mirror(player.shell).describe()["status"].startswith("Clue tour, 6x6. Last move: a6-b4.")
    player.press("Z")
    player.click("number 3")
    player.click_cells(grid.square("a6"))
    said, page = labels(player), Mirror(player.shell).describe()
    assert (said["b5"], said["a6"], said["b6"]) == ("36", "your 3, Wrong", "")
    assert page["status"] == "Clue tour, 6x6. Last move: a6=3. Empty squares: 20."
    assert "b5 36, c5 11, e5 27" in page["lines"]


def test_a_tour_gives_its_move_numbers_and_then_its_table_of_counts(player):
    player.open(position("c2 a1"))
    assert [labels(player)[name] for name in ("c2", "d5")] == ["Visited, 1", ""]
    player.press("H", "H")
    assert [labels(player)[name] for name in ("c2", "d5", "h8")] == ["Visited", "8", "2"]
    assert labels(player)["b3"] == "a legal move, 5"
    lines = Mirror(player.shell).describe()["lines"]
    assert "a8 2, b8 3, c8 4, d8 4, e8 4, f8 4, g8 3, h8 2" in lines


def test_watch_gives_its_table_of_counts(player):
    player.press("6")
    player.click("warnsdorff")
    player.press("Home")
    lines = Mirror(player.shell).describe()["lines"]
    assert "a8 2, b8 3, c8 4, d8 4, e8 4, f8 4, g8 3, h8 2" in lines


def test_only_a_guard_attacks(player):
    player.open(tactic := opened(km.make_tactic(seed="otter")))
    player.click_cells(wrong := tactic.puzzle.objections[0].moves[0])
    assert "Wrong" in labels(player)[tactic.puzzle.grid.name(wrong)]
    assert "Attacked" not in str(Mirror(player.shell).describe())
    player.open(opened(km.make_knight_maze(seed="otter", guards=2)))
    assert "Attacked" in labels(player).values()


def test_the_coach_is_heard_beside_a_board_that_is_too_big_for_the_screen(launch):
    player = launch((390, 760))
    player.open(Level(Board(Grid(50, 50), start=1275)))
    player.press("C", "C")
    assert "You can still finish from here." in Mirror(player.shell).describe()["lines"]
