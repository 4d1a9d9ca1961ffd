from dataclasses import replace

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.read import read_text
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import solve
from tests.ui.gallery import finish
from tests.ui.hands import ARROWS, WASD, walk_out, way_of

#   a b c d
HOOK = """
#########
#S    # #
##### # #
#     # #
# # ### #
# #    E#
#########
"""


def seeded(size="12x9", **options):
    return Level.make(MazeRecipe(Grid.parse(size), "otter", **options))


@pytest.fixture
def hook(player):
    player.open(read_text(HOOK))
    return player


def here(player):
    game = player.scene.game
    return game.puzzle.grid.name(game.position.here)


def click(player, name):
    player.click_cells(player.scene.game.puzzle.grid.square(name))


def colour_at(player, cell):
    x, y = player.in_window(player.centre(cell))
    return player.screenshot().getpixel((int(x), int(player.window.height - y)))


@pytest.mark.parametrize("keys", [ARROWS, WASD], ids=["arrows", "wasd"])
def test_a_maze_is_finished_by_keys_and_compared_with_the_shortest_way(player, keys):
    player.open(seeded())
    steps, code = len(way_of(player)) - 1, player.scene.game.code
    assert walk_out(player, keys) < steps
    assert player.scene_name == "Win"
    assert player.scene.result.stars == 3
    assert f"{steps} Steps {steps} Shortest" in player.text
    player.press("Ctrl+C")
    assert player.clipboard == code


def test_a_shared_position_is_scored_without_the_detours_that_came_with_it(player):
    level = read_text(HOOK)
    given = tuple(map(level.puzzle.grid.square, ["a3", "b3", "a3", "b3", "a3", "b3", "a3"]))
    player.open(replace(level, moves=given))
    walk_out(player)
    assert "13 Steps 13 Shortest" in player.text
    assert player.scene.result.stars == 3


@pytest.mark.window
def test_a_foggy_maze_with_keys_and_targets_is_finished(player):
    player.app.settings["theme"] = "contrast"
    player.open(seeded(fog=True, keys=2, targets=2, loops=True))
    maze = player.scene.game.puzzle
    far = next(c for c in reversed(range(maze.grid.count)) if c not in (*maze.exits, *maze.targets))
    assert colour_at(player, far) == player.app.palette[Ink.FOG]
    walk_out(player)
    assert player.scene.result.stars == 3


def test_a_press_follows_the_corridor_to_a_junction_and_one_undo_takes_it_back(hook):
    hook.press("Right")
    assert here(hook) == "b2"
    hook.press("Z")
    assert here(hook) == "a3"
    hook.press("Y")
    assert here(hook) == "b2"


def test_single_steps_are_a_setting(player):
    player.press("8")
    player.click("corridors")
    player.open(read_text(HOOK))
    player.press("Right")
    assert here(player) == "b3"


@pytest.mark.window
def test_the_trail_shows_the_way_back_and_what_was_backed_out_of(hook):
    hook.app.settings["theme"] = "contrast"
    hook.press("Right", "Left", "Up")
    hook.frame(1)
    palette, grid = hook.app.palette, hook.scene.game.puzzle.grid
    assert here(hook) == "b2"
    assert colour_at(hook, grid.square("b3")) == palette[Ink.TRAIL]
    assert colour_at(hook, grid.square("a1")) == palette[Ink.FADED]
    assert colour_at(hook, grid.square("d3")) == palette[Ink.FLOOR]


def test_a_click_walks_a_corridor_but_chooses_no_turning(hook):
    click(hook, "d1")
    assert here(hook) == "a3"
    assert "the turnings are yours" in hook.text
    click(hook, "a2")
    assert "There is a wall between a3 and a2." in hook.text
    click(hook, "b2")
    click(hook, "d1")
    assert hook.scene_name == "Win"


def test_a_maze_is_finished_by_one_drag(player):
    player.open(seeded())
    player.drag(*map(player.centre, way_of(player)))
    player.settle()
    assert player.scene.result.stars == 3


def test_a_drag_across_a_wall_goes_nowhere(hook):
    grid = hook.scene.game.puzzle.grid
    hook.drag(*map(hook.centre, grid.squares("a3 a2 a1")))
    assert here(hook) == "a3"


@pytest.mark.window
def test_the_hint_key_draws_the_next_stretch_once_its_cost_is_said(hook):
    grid, line = hook.scene.game.puzzle.grid, hook.app.palette[Ink.ACCENT]
    hook.press("H")
    assert "leaves one star" in hook.text
    assert [colour_at(hook, c) == line for c in grid.squares("b3 c2 c1 a2")] == [0, 0, 0, 0]
    hook.press("H")
    assert [colour_at(hook, c) == line for c in grid.squares("b3 c2 c1 a2")] == [1, 1, 0, 0]
    walk_out(hook)
    assert hook.scene.result.stars == 1


def test_play_the_rest_walks_out_of_a_dead_end_and_can_be_undone(hook):
    hook.press("Right", "Left")
    game = hook.scene.game
    finish(hook)
    assert game.puzzle.grid.names(game.position.path[-6:]) == ["a1", "a2", "b2", "b1", "c1", "d1"]
    hook.press("Z")
    assert (hook.scene_name, game.position.won) == ("Play", False)


def test_a_maze_with_no_way_out_says_so(player):
    player.open(read_text("#######\n#S  #E#\n#######"))
    player.press("P")
    assert solve(player.scene.game.puzzle).reason.sentence in player.text


def test_the_clock_runs_from_the_first_move_and_stops_without_focus(hook):
    attempt = hook.scene.game.attempt
    hook.frame(1)
    hook.press("Right")
    hook.frame(1.5)
    hook.set_focus(False)
    hook.frame(1)
    assert attempt.seconds == 1.5
    assert "0:01 Paused" in hook.text
    hook.set_focus(True)
    hook.frame(1)
    assert "0:02 Time" in hook.text


def test_restart_begins_again_and_redo_takes_that_back(hook):
    hook.press("Right", "R")
    assert here(hook) == "a3"
    hook.press("Y")
    assert here(hook) == "b2"


def test_a_held_key_repeats_until_the_focus_goes(player, monkeypatch):
    monkeypatch.setattr("knightmaze.ui.input.keys.REPEAT_AFTER", 0)
    monkeypatch.setattr("knightmaze.ui.input.keys.REPEAT_EVERY", 0)
    player.app.settings["corridors"] = False
    player.open(seeded("30x1"))
    attempt = player.scene.game.attempt
    player.hold("Right")
    player.frame()
    player.frame()
    player.set_focus(False)
    player.frame()
    assert attempt.moves == 3


def test_a_big_maze_has_a_following_camera_zoom_pan_a_minimap_and_flags(player):
    player.open(seeded("200x150"))
    game = player.scene.game
    player.press("F", "P")
    player.wait_until(lambda: game.attempt.moves > 1200)
    player.press("T")
    player.frame(1)
    stage, minimap = player.control("Board").rect, player.control("Minimap").rect
    assert game.attempt.flags == {game.puzzle.start}
    assert stage.holds(player.centre(game.position.here))

    before, size = player.centre(game.position.here), game.stage.placement.cell
    player.pan((200, 300), (-40, 0))
    player.press("Shift+Right")
    assert player.centre(game.position.here)[0] < before[0] - 40
    player.click((minimap.right - 2, minimap.bottom - 2))
    assert stage.holds(player.centre(game.puzzle.grid.count - 1))
    player.press("Z", "-")
    player.frame(1)
    assert stage.holds(player.centre(game.position.here))
    assert game.stage.placement.cell < size
    player.scroll((200, 300), -20)
    assert stage.holds(player.centre(0))
    assert stage.holds(player.centre(game.puzzle.grid.count - 1))
