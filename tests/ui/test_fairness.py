"""The window says what things cost, and what it says adds up."""

from dataclasses import replace

import pytest

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons.model import Setup
from knightmaze.play import codes
from knightmaze.ui.widgets.kit import Kit
from tests.play.store.games import BOARD, TOUR, corridor

CHESSBOARD = Board(Grid(8, 8))


def titled(title):
    return next(each.load() for each in journey.entries() if each.title == title)


def test_the_solver_earns_nothing_and_again_starts_clean(player):
    player.open(BOARD)
    player.press("H", "C", "P")
    player.wait_until(lambda: player.scene_name == "Win")
    player.settle()
    assert "Played by the solver" in player.text
    assert player.app.store.stars() == {}
    player.press("R")
    assert "With help" not in player.text and "Full table" not in player.text
    player.press("H")
    player.click_cells(*TOUR)
    assert player.scene.result.stars == 3


def test_a_button_says_what_it_costs_and_a_helped_game_says_so(player):
    player.open(corridor(9))
    assert "−2" in player.text and "−3" in player.text and "With help" not in player.text
    player.press("H")
    assert "−2" not in player.text and "With help" in player.text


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


@pytest.mark.parametrize("keys", [["C"], ["V", "End"]])
def test_a_losing_move_is_shown_with_the_reason_that_held_just_after_it(player, keys):
    moves = tuple(CHESSBOARD.grid.squares("d4 b3 c5 e4 g3 f5 e3 c2 b4"))
    then, now = (advise(CHESSBOARD, path).answer.reason.sentence for path in (moves[:3], moves))
    player.open(Level(CHESSBOARD, moves=moves))
    player.press(*keys)
    assert "Just after move 3, c5" in player.text
    assert then in player.text and now not in player.text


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


def test_the_way_back_is_the_main_button_only_when_it_is_free(player, monkeypatch):
    looks, draw = {}, Kit.tool

    def note_look(kit, rect, tool, look="plain"):
        looks[tool.name] = look
        return draw(kit, rect, tool, look)

    monkeypatch.setattr(Kit, "tool", note_look)
    player.open(Level(CHESSBOARD))
    player.click_cells(*CHESSBOARD.grid.squares("b3 d4 c2 a1"))
    assert player.control("Go back") and looks["Go back"] == "plain"
    player.press("C")
    assert player.control("Go back") and looks["Go back"] == "primary"
