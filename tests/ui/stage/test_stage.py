"""The knight in the hand, what moves and for how long, and the camera."""

import numpy as np
import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.knight_maze.model.planned import PlannedRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.art.things import GUARDS
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import paint, solve
from knightmaze.ui.draw.steps import CENTRE, COLOUR, Shaded
from knightmaze.ui.places import weather
from knightmaze.ui.places.looks import LOOKS

CHESSBOARD = Grid(8, 8)
A1, B3, C2, D4, H8 = CHESSBOARD.squares("a1 b3 c2 d4 h8")


@pytest.fixture
def game(player):
    player.open(Level(Board(CHESSBOARD)))
    player.click_cells(A1)
    return player.scene.game


def test_the_knight_is_dragged_over_other_moves_to_where_it_is_let_go(player, game):
    player.point("press", player.centre(A1))
    player.point("drag", player.centre(B3))
    assert game.stage.cell_at(game.stage.piece.held_at) == B3
    assert game.position.path == [A1]
    player.point("drag", player.centre(C2))
    player.point("release", player.centre(C2))
    assert (game.position.path, game.stage.piece.held_at) == ([A1, C2], None)
    assert game.stage.glide.gait == "drop"


def test_a_knight_let_go_where_it_cannot_land_goes_back(player, game):
    player.drag(player.centre(A1), player.centre(B3), (1, 1))
    assert not game.refusal
    player.drag(player.centre(A1), player.centre(H8))
    assert "not a knight's move" in game.refusal
    assert (game.position.path, game.stage.piece.held_at) == ([A1], None)


def test_a_move_is_taken_while_the_knight_is_still_in_the_air(player, game):
    player.click_cells(C2)
    player.frame(0.1)
    assert game.stage.glide.pose.lift > 0.4
    player.click_cells(D4)
    assert game.position.path == [A1, C2, D4]


def test_the_weather_dies_down_and_then_nothing_is_drawn(player, game):
    player.frame(1)
    assert player.kit.canvas.afloat
    player.frame(weather.SECONDS)
    assert not player.kit.canvas.afloat
    assert not game.stage.update(0.1)


@pytest.mark.parametrize(("setting", "value"), [("reduced_motion", True), ("theme", "contrast")])
def test_a_setting_stills_the_weather_at_once(player, game, setting, value):
    player.frame(1)
    player.app.settings[setting] = value
    player.shell.expose()
    player.frame(0)
    assert not player.kit.canvas.afloat
    assert not game.stage.update(0.1)


def test_high_contrast_has_no_scenery(player, game):
    player.app.settings["theme"] = "contrast"
    player.shell.expose()
    assert [s.shader for s in player.kit.canvas.steps() if isinstance(s, Shaded)] == ["plain"]


def things(position):
    """The cell, icon and ink of each key, door and guard, and of the stone that is stood on."""
    picture = paint(position)
    found = {
        (m.cell, m.icon, m.ink) for m in picture.marks if m.icon in {Icon.KEY, Icon.DOOR, *GUARDS}
    }
    return found | ({(picture.piece.cell, Icon.TILE, Ink.ACCENT)} if picture.sinks else set())


def shows(player, cell, ink):
    canvas, stage = player.kit.canvas, player.scene.game.stage
    quads = np.vstack([step for step in canvas.steps() if isinstance(step, np.ndarray)])
    away = quads[:, CENTRE] / canvas.scale - stage.placement.centre(cell)
    colours = quads[abs(away).max(axis=1) < stage.placement.cell / 4][:, COLOUR]
    return [*canvas.palette[ink], 1] in colours.tolist()


@pytest.mark.parametrize(
    ("recipe", "icons"),
    [
        (MazeRecipe(Grid(9, 7), "a", keys=1), {Icon.KEY, Icon.DOOR}),
        (PlannedRecipe(CHESSBOARD, "a", guards=3), GUARDS),
        (PlannedRecipe(CHESSBOARD, "a", sinking=True), {Icon.TILE}),
    ],
)
def test_keys_doors_guards_and_stones_take_a_moment_to_go(player, recipe, icons):
    player.open(Level.make(recipe))
    game, seen = player.scene.game, set()
    for move in solve(game.puzzle).path[1:-1]:
        player.frame(1)
        before = things(game.position)
        game.play([move], "jump")
        gone = before - things(game.position)
        player.shell.expose()
        player.frame(0)
        assert all(shows(player, cell, ink) for cell, _, ink in gone)
        player.frame(2)
        assert not any(shows(player, cell, ink) for cell, _, ink in gone)
        seen |= {icon for _, icon, _ in gone}
    assert seen and seen <= icons and (icons is GUARDS or seen == icons)


def test_a_pinch_zooms_smoothly_about_its_point(launch):
    player = launch((390, 844))
    player.open(Level(Board(Grid(12, 12))))
    stage, point = player.scene.game.stage, player.centre(Grid(12, 12).square("e7"))
    sizes, under = [], []
    for _ in range(30):
        player.scroll(point, 0.1)
        player.frame(0)
        sizes.append(stage.placement.cell)
        under.append(stage.placement.to_cells(point))
    assert sizes[-1] / sizes[0] == pytest.approx(1.3**2.9)
    assert sizes == sorted(set(sizes))
    assert under[-1][0] == pytest.approx(4.5, abs=0.15)


def test_each_look_is_drawn_differently_and_an_unknown_one_is_the_first(player, game):
    def frame_with(look):
        player.app.settings["look"] = look
        player.shell.expose()
        return b"".join(s.tobytes() for s in player.kit.canvas.steps() if hasattr(s, "tobytes"))

    assert len({*map(frame_with, LOOKS)}) == len(LOOKS)
    assert frame_with(["zebra"]) == frame_with("ivory")
