"""The window says what things cost, and what it says adds up."""

from dataclasses import replace

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.lessons.model import Setup
from knightmaze.play import codes
from tests.play.store.games import BOARD, TOUR, corridor


def titled(title):
    return next(each.load() for each in journey.entries() if each.title == title)


def test_the_solver_earns_nothing_and_again_starts_clean(player):
    player.open(BOARD)
    player.press("H", "C", "C", "P")
    player.wait_until(lambda: player.scene_name == "Win")
    player.settle()
    assert "Played by the solver" in player.text
    assert player.app.store.stars() == {}
    player.press("R")
    assert not player.scene.game.attempt.help_used
    player.press("H")
    player.click_cells(*TOUR)
    assert player.scene.result.stars == 3


def test_the_win_card_shows_the_undone_steps_that_cost_the_third_star(player):
    player.open(corridor(6))
    player.click_cells(3)
    player.press("Z", "Right")
    assert "5 Steps 3 Undone 5 Shortest" in player.text
    assert "8 moves with the undone ones, and 6 allowed" in player.text
    player.press("Right")
    assert player.scene.focus == "Onward"


def test_given_moves_can_be_undone_only_if_they_have_lost(player):
    level = titled("The lowest count loses")
    player.open(level)
    player.press("Z")
    assert player.scene.game.position.log == list(level.moves)
    assert "cannot be undone" in player.text
    player.open(replace(level, moves=(*level.moves, level.puzzle.grid.square("c5"))))
    player.press("Z", "Z")
    assert player.scene.game.position.log == list(level.moves[:-1])


def test_keys_and_stars_are_both_counted(player):
    player.open(titled("Treasure house"))
    assert "0/5 Treasures 0/3 Keys" in player.text


def test_a_maze_of_another_grade_says_so(player):
    recipe = MazeRecipe(Grid(5, 5), "a", generator="prim", grade="hard", keys=2, targets=6)
    player.open(Level.make(recipe))
    assert "medium, not hard" in player.text


def test_watch_waits_while_a_new_sort_of_caption_is_read(player):
    player.app.go.watch("dfs", Setup())
    player.settle()
    scene, shown = player.scene, []
    for _ in range(50):
        player.frame(0.1)
        if (caption := scene.lesson.frame(scene.transport.step).caption) in player.text:
            shown.append(caption)
    assert len(set(shown)) > 1
    assert shown.count(shown[0]) >= 15


def test_quitting_with_unsaved_progress_warns_and_offers_the_code(launch, home):
    home.write_text("in the way")
    player = launch()
    player.open(BOARD)
    player.click_cells(*TOUR[:3])
    player.press("Ctrl+Q")
    assert player.shell.is_open and "Your progress is not saved" in player.text
    player.press("Enter")
    assert codes.decode(player.clipboard).moves == tuple(TOUR[:3])
    player.press("Ctrl+Q")
    player.tap("3")
    assert not player.shell.is_open
