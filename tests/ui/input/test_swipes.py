"""A swipe goes the way that the signs show, once, however crooked."""

import cmath
import math

import pytest

import knightmaze as km
from knightmaze.campaign import journey
from knightmaze.core.search import breadth_first
from knightmaze.formats.read import read_text
from knightmaze.kinds.maze.window.steering import bearings, presses
from knightmaze.play.kinds import solve
from knightmaze.ui.input.touch import Touch
from tests.kinds.maze.window.test_steering import STAR
from tests.levels import opened

TILED = [entry for entry in journey.entries() if entry.kind == "tiled-maze"]
ICE = """
format = 1
kind = "ice"
drawing = '''
S . . . ^
. . . . .
. . . . .
. E . . .
'''
"""
HALL = """
+--+--+--+--+--+--+--+--+--+
|                          |
+  +  +  +  +  +  +  +  +  +
|          S               |
+  +  +  +  +  +  +  +  +  +
|                         E|
+--+--+--+--+--+--+--+--+--+
"""


@pytest.fixture
def phone(launch):
    return launch((390, 844))


def stroke(player, start, *legs):
    """Each leg is a length and a heading, in degrees clockwise from the right."""
    touch, at = Touch(player.shell), complex(*start)
    touch.down(0, start)
    for length, heading in legs:
        for _ in range(length // 5):
            at += cmath.rect(5, math.radians(heading))
            touch.move(0, (at.real, at.imag))
    touch.up(0, (at.real, at.imag))
    player.settle()


def far_from_the_knight(player):
    board = player.control("Board").rect
    return board.x + 30, board.bottom - 4


def path(player):
    game = next(scene.game for scene in player.app.scenes if hasattr(scene, "game"))
    return " ".join(game.puzzle.grid.names(game.position.path))


@pytest.mark.parametrize("entry", TILED, ids=lambda entry: entry.name)
def test_every_fork_of_the_campaign_takes_crooked_swipes_as_its_signs_show(
    phone, entry, monkeypatch
):
    phone.app.settings["corridors"] = False
    phone.open(entry.load())
    phone.draw()
    maze, view, walk = phone.scene.game.puzzle, phone.scene.view, phone.scene.game.position
    cell, start, taken = phone.scene.game.stage.placement.cell, complex(-9, -9), []
    # Standing on each fork in turn, whatever doors lie before it.
    walk.path = [maze.start]
    monkeypatch.setattr(type(walk), "refusal", lambda walk, cell: None)
    monkeypatch.setattr(view.game.attempt, "play", taken.extend)
    forks = [at for at, _ in breadth_first(maze.start, maze.passages) if maze.passages(at)[2:]]
    assert forks
    for fork in set(forks) - set(maze.exits):
        walk.path[0] = fork
        for way, signs in presses(bearings(maze.grid, fork, maze.passages(fork))).items():
            for degrees in (-40, -20, -3, 3, 20, 40):
                for sign in signs:
                    end = start + complex(*sign) * cmath.rect(60 / cell, math.radians(degrees))
                    view.press((start.real, start.imag))
                    view.drag((end.real, end.imag))
                    view.release((end.real, end.imag))
                assert taken == [way], (maze.grid.name(fork), signs, degrees)
                taken.clear()


def test_two_ways_with_one_sign_take_two_swipes(phone):
    phone.open(read_text(STAR))
    stroke(phone, far_from_the_knight(phone), (60, -65))
    assert path(phone) == "b2"
    stroke(phone, far_from_the_knight(phone), (60, 172))
    assert path(phone) == "b2 b3"


@pytest.mark.parametrize(("heading", "end"), [(-60, "c3"), (-120, "b3"), (0, "c3"), (180, "b3")])
def test_a_swipe_along_a_slanting_way_takes_it_as_well(phone, heading, end):
    phone.open(read_text(STAR.replace("a2 b2 c2\n", "").replace("b1 b2 c1\na2 a1", "b3 a2 a1")))
    stroke(phone, far_from_the_knight(phone), (60, heading))
    assert path(phone).split()[1] == end


@pytest.mark.parametrize(
    "legs",
    [[(60, 0), (60, 80)], [(25, 60), (90, -5)], [(20, 10)], [(60, 0), (60, 180)]],
    ids=["curling off", "setting off askew", "short", "there and back"],
)
@pytest.mark.parametrize("drawing", [ICE, HALL], ids=["ice", "maze"])
def test_a_bent_swipe_is_one_arrow(phone, drawing, legs):
    phone.open(read_text(drawing))
    before = path(phone)
    phone.press("Right")
    by_arrow = path(phone)
    phone.press("Z")
    stroke(phone, far_from_the_knight(phone), *legs)
    assert path(phone) == by_arrow != before


@pytest.mark.parametrize("drawing", [ICE, HALL], ids=["ice", "maze"])
def test_a_swipe_counts_just_above_the_words_where_a_thumb_rests(phone, drawing):
    phone.open(read_text(drawing))
    before = path(phone)
    stroke(phone, (150, 660), (60, 10))
    assert path(phone) != before


@pytest.mark.parametrize("cells", [0.6, 0.8, 1, 1.25])
@pytest.mark.parametrize(("heading", "step"), [(0, (1, 0)), (-90, (0, -1))])
@pytest.mark.parametrize("is_wide", [False, True])
def test_a_swipe_from_the_left_of_the_knight_never_steps_left(phone, cells, heading, step, is_wide):
    phone.open(read_text(wider(HALL) if is_wide else HALL))
    game = phone.scene.game
    (x, y), cell = phone.centre(game.here), game.stage.placement.cell
    stroke(phone, (x - cells * cell, y), (60, heading))
    assert game.puzzle.grid.step_between(*game.position.path[:2]) == step


def wider(drawing):
    return "\n".join(line[:4] + line[1:4] * 12 + line[4:] for line in drawing.splitlines())


@pytest.mark.parametrize("miss", [0, 0.8])
def test_a_finger_that_nearly_hits_a_small_knight_drags_it_cell_by_cell(phone, miss):
    phone.open(opened(km.make_maze("20x15", seed="otter")))
    game = phone.scene.game
    way = solve(game.puzzle).path[:30]
    (x, y), *rest = map(phone.centre, way)
    phone.drag((x - miss * game.stage.placement.cell, y), *rest)
    assert tuple(game.position.path) == way
