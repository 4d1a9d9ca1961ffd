"""Nothing covers the knight."""

from datetime import date

import pytest

import knightmaze as km
from knightmaze.picture.palette import Ink
from knightmaze.play import daily
from knightmaze.play.kinds import solve
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.stage.piece import Piece
from tests.levels import opened
from tests.ui.gallery import mazes, mechanics, tactics, tours, wins

SIZES = [(360, 640), (390, 844), (844, 390), (1280, 720)]
LONG = "Your progress was saved by a newer knightmaze: reload the page to use it. " * 3


@pytest.fixture
def cover(monkeypatch):
    """Gives the boxes that a fresh frame draws over the knight, or the window that cuts it off."""
    knights, found = [], []

    def draw(piece, canvas, placement, picture, path, real=Piece.draw):
        real(piece, canvas, placement, picture, path)
        knight = Rect.around(placement.centre(picture.piece.cell), *[placement.cell * 0.8] * 2)
        knights[:], found[:] = [knight], [placement.window] * (not placement.window.holds(knight))

    def box(canvas, rect, *args, real=Canvas.box, **kwargs):
        real(canvas, rect, *args, **kwargs)
        if knights and not kwargs.get("stroke") and min(rect.overlap(knights[0])[2:]) > 0:
            found.append(rect)

    monkeypatch.setattr(Piece, "draw", draw)
    monkeypatch.setattr(Canvas, "box", box)

    def of(player):
        knights.clear()
        found.clear()
        player.shell.expose()
        player.draw()
        return found

    return of


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_small_map_and_a_toast_keep_off_the_knight_in_any_part_of_a_maze(launch, cover, size):
    player = launch(size)
    player.app.settings["reduced_motion"] = True
    player.open(opened(km.make_maze("90x70", seed="otter")))
    game = player.scene.game
    grid, edge = game.puzzle.grid, [*range(9), 30]
    for column in [*edge, *(grid.width - 1 - each for each in edge)]:
        for row in [0, 2, 4, 30, 65, 68]:
            game.position.path[-1] = grid.cell(column, row)
            player.app.say(LONG[: 20 + column % 2 * 200])
            assert not cover(player), (column, row)
            board = player.control("Board").rect
            assert game.stage.placement.board.overlap(board).width >= board.width - 24


def test_the_small_map_keeps_off_the_knight_all_the_way_through_a_daily(launch, cover):
    player = launch((390, 664))
    player.app.settings["reduced_motion"] = True
    player.open(daily.level(date(2027, 1, 3), "maze"))
    game, places = player.scene.game, []
    for move in solve(game.puzzle).path[1:-1]:
        game.play([move], "step")
        assert not cover(player), game.puzzle.grid.name(move)
        places.append(player.control("Minimap").rect)
    assert sum(map(Rect.__ne__, places, places[1:])) < 8


def test_the_small_map_stays_under_the_finger_that_holds_it(launch):
    player = launch((390, 664))
    player.open(opened(km.make_maze("90x70", seed="otter")))
    frame = player.control("Minimap").rect
    player.point("press", (frame.right - 2, frame.y + 2))
    assert player.control("Minimap").rect == frame
    player.point("release", (frame.right - 2, frame.y + 2))
    assert not player.control("Minimap").holds(player.centre(89))


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=str)
@pytest.mark.parametrize("walk", [mazes, tours, mechanics, tactics, wins])
def test_no_card_or_toast_covers_the_knight(launch, cover, size, walk):
    player = launch(size)
    player.app.settings["reduced_motion"] = True
    for name in walk(player):
        if not player.scene.is_dialog:
            player.app.say(LONG)
            assert not cover(player), name


def test_the_map_shows_the_shape_of_a_word_that_is_too_wide_for_a_phone(launch, monkeypatch):
    player, level = launch((390, 844)), opened(km.make_maze(seed="otter", word="ANNA"))
    player.open(level)
    frame, drawn = player.control("Minimap").rect, []
    monkeypatch.setattr(
        Canvas, "strokes", lambda _, starts, ends, *__: drawn.append((starts, ends))
    )
    player.shell.expose()
    player.draw()
    ((starts, ends),) = [each for each in drawn if len(each[0]) and frame.holds(each[0][0])]
    grid, inside = level.puzzle.grid, player.scene.game.stage.picture.ground() != Ink.BACKGROUND
    cell = (ends[:, 0].max() - starts[:, 0].min()) / (grid.width - 1)
    assert ((ends - starts)[:, 0] / cell + 1).sum() == pytest.approx(inside.sum(), rel=0.01)
