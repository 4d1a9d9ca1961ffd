import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from knightmaze.ui.input.touch import Touch


@pytest.fixture
def player(launch):
    return launch((390, 760))


def stroke(player, *moments):
    """Each moment is where the fingers are."""
    touch = Touch(player.shell)
    deeds = [touch.down, *[touch.move] * (len(moments) - 1), touch.up]
    for deed, fingers in zip(deeds, [*moments, moments[-1]], strict=True):
        for finger, point in enumerate(fingers):
            deed(finger, player.on_screen(point))
    player.settle()


def test_a_shaky_tap_jumps_and_the_knight_can_be_carried(player):
    player.open(Level(Board(Grid(5, 5))))
    x, y = player.centre(0)
    stroke(player, [(x, y)], [(x + 4, y - 3)])
    stroke(player, [player.centre(0)], [player.centre(1)], [player.centre(7)])
    assert player.scene.game.position.log == [0, 7]


@pytest.mark.parametrize(("lifted_on", "log"), [(8, [0, 8]), (5, [0])])
def test_a_held_finger_shows_where_the_other_knight_would_land(player, lifted_on, log):
    def is_twin_marked():
        player.draw()
        return any(mark.cell == 15 for mark in game.stage.picture.marks)

    player.open(Level(Board(Grid(6, 4), start=0, knights=2)))
    game, touch = player.scene.game, Touch(player.shell)
    assert "Hold a square" in player.text and not is_twin_marked()
    touch.down(0, player.on_screen(player.centre(8)))
    assert is_twin_marked() and game.position.log == [0]
    for deed in touch.move, touch.up:
        deed(0, player.on_screen(player.centre(lifted_on)))
    assert game.position.log == log
    player.press("Z")
    assert not is_twin_marked()


def test_a_pinch_zooms_and_one_finger_pans_without_a_move(player):
    player.open(Level(Board(Grid(30, 30))))
    stage, (x, y) = player.scene.game.stage, player.control("Board").rect.centre
    before = stage.camera.cell
    stroke(player, [(x - 40, y), (x + 40, y)], [(x - 60, y), (x + 60, y)])
    player.draw()
    assert stage.camera.cell == pytest.approx(1.5 * before, rel=0.1)
    across = player.centre(0)[0]
    stroke(player, [(x, y)], [(x - 30, y)])
    player.draw()
    assert player.centre(0)[0] == pytest.approx(across - 30, abs=1)
    assert player.scene.game.position.log == []


def test_a_swipe_walks_a_maze(player):
    player.open(codes.decode("maze1-12x9-otter-zjpxkw"))
    x, y = player.centre(80)
    stroke(player, [(x, y)], [(x + 15, y)], [(x + 40, y + 3)])
    assert player.scene.game.position.log[:2] == [0, 1]
