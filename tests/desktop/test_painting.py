"""What the real shaders draw, and that keeping their pixels changes none of it."""

import sys
from ctypes import POINTER, c_char, c_char_p, cast, create_string_buffer, pointer
from dataclasses import replace
from itertools import product

import arcade
import numpy as np
import pytest
from pyglet import gl

from knightmaze.browser.renderer import for_webgl
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.desktop.renderer import DesktopRenderer
from knightmaze.kinds.knight_maze.model.planned import PlannedRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.places import Place
from knightmaze.play.kinds import paint, solve
from knightmaze.ui.draw.painting import Painting
from knightmaze.ui.draw.shaders import fragment_source
from tests.kinds.maze.tiled_mazes import level_on

pytestmark = pytest.mark.window

LEVELS = {
    "fog": lambda: Level.make(MazeRecipe(Grid(12, 9), "otter", fog=True, keys=1)),
    "scrolling": lambda: Level.make(MazeRecipe(Grid(90, 90), "otter", fog=True)),
    "hex fog": lambda: level_on("hex", fog=True),
    "round": lambda: level_on("round", "11x11"),
    "sinking": lambda: Level.make(PlannedRecipe(Grid(7, 7), "otter", sinking=True)),
    "tour": lambda: Level(Board(Grid(6, 6))),
}


def pixels(player):
    return np.asarray(player.screenshot(), int)


@pytest.mark.parametrize("name", LEVELS)
def test_a_frame_painted_in_patches_is_the_frame_painted_whole(player, name):
    player.open(LEVELS[name]())
    game, window = player.scene.game, player.window
    way = solve(game.puzzle).path[len(game.position.log) : -1][:120]
    first = pixels(player)
    for moves in np.array_split(way, min(len(way), 12)):
        game.play(moves.tolist(), "step")
        player.frame(0.09)
    game.undo()
    player.frame(0.05)
    patched = pixels(player)
    fresh = Painting(DesktopRenderer(window.ctx))
    player.kit.canvas.atlas.clear()
    player.shell.expose()
    player.shell.draw(fresh.paint)
    whole = np.asarray(arcade.get_image().convert("RGB"), int)
    assert (abs(whole - first).max(axis=2) > 40).sum() > 1000
    # A pixel that was slid along may have been rounded the other way.
    assert (abs(whole - patched).max(axis=2) > 8).sum() <= 5


@pytest.mark.parametrize("theme", ["dark", "contrast"])
@pytest.mark.parametrize("name", ["fog", "hex fog"])
def test_fog_shows_nothing_of_what_has_not_been_seen(player, monkeypatch, name, theme):
    player.app.settings["theme"] = theme
    player.app.settings["reduced_motion"] = True
    player.open(LEVELS[name]())
    game = player.scene.game
    game.play(solve(game.puzzle).path[1:12], "step")
    player.frame(0)
    true, picture = pixels(player), paint(game.position)
    sides, grid = picture.sides.copy(), picture.grid
    for cell in range(grid.count):
        if not any(picture.light[[cell, *grid.neighbours(cell)]]):
            sides[cell] = 0
    assert (sides != picture.sides).sum() > 20

    def shown(**changes):
        monkeypatch.setattr(
            "knightmaze.ui.boards.view.paint", lambda _: replace(picture, **changes)
        )
        player.shell.expose()
        return pixels(player)

    assert np.array_equal(shown(sides=sides), true)
    assert not np.array_equal(shown(sides=sides, light=None), shown(light=None))


def compiler_log(source):
    shader, log, status = (
        gl.glCreateShader(gl.GL_FRAGMENT_SHADER),
        create_string_buffer(999),
        gl.GLint(),
    )
    text = c_char_p(source.encode())
    gl.glShaderSource(shader, 1, cast(pointer(text), POINTER(POINTER(c_char))), None)
    gl.glCompileShader(shader)
    gl.glGetShaderiv(shader, gl.GL_COMPILE_STATUS, status)
    gl.glGetShaderInfoLog(shader, len(log), None, log)
    gl.glDeleteShader(shader)
    return "" if status.value else log.value.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="Mesa's OpenGL also takes WebGL's shaders")
def test_every_shader_compiles_for_a_browser(player):
    shaders = [
        (shader, (("PLACE", place),))
        for shader, place in product(("landscape", "walls", "squares", "stones"), range(len(Place)))
    ]
    shaders += [
        (shader, (("SHAPE", shape), ("RIBBONS", ribbons), ("FOG", 1), ("WALLS", 1)))
        for shader, (shape, ribbons) in product(
            ("walls", "plain"), [*((shape, 0) for shape in range(5)), (0, 1), (1, 1)]
        )
    ]
    shaders += [("stones", (("SINKS", 1),)), ("plain", ()), ("quads", ()), ("country", ())]
    assert compiler_log(for_webgl("\nout vec4 pixel; void main() { pixel.x = 1; }"))
    logs = {each: compiler_log(for_webgl(fragment_source(*each))) for each in shaders}
    assert {each: log for each, log in logs.items() if log} == {}
