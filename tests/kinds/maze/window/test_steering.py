from itertools import combinations

import pytest

import knightmaze as km
from knightmaze.formats.read import read_text
from knightmaze.kinds.maze.window.steering import bearings, presses
from knightmaze.picture.icons import Icon
from knightmaze.play.kinds import paint, solve
from tests.kinds.maze.tiled_mazes import every_grid, level_on
from tests.ui.hands import ARROWS

STAR = """
format = 1
kind = "tiled-maze"
grid = "hex"
size = "3x3"
start = "b2"
exits = "a1"
drawing = '''
a2 b2 c2
b3 b2 c3
b1 b2 c1
a2 a1
'''
"""


@every_grid
def test_whichever_sides_of_a_cell_are_open_each_way_has_its_own_presses(grid):
    tiling = level_on(grid, "16x16" if grid == "round" else "5x5").puzzle.grid
    for cell in range(tiling.count):
        beside = tiling.neighbours(cell)
        for count in range(1, len(beside) + 1):
            for ways in (bearings(tiling, cell, each) for each in combinations(beside, count)):
                keys = presses(ways)
                assert keys.keys() == ways.keys()
                for one, other in combinations(keys.values(), 2):
                    assert one[: len(other)] != other[: len(one)]
                for way, ((right, down), *_) in keys.items():
                    assert right * ways[way][0] + down * ways[way][1] > 0.3


@every_grid
def test_the_arrows_take_every_way_out_of_every_cell(player, grid):
    level = level_on(grid, "7x7" if grid == "round" else "5x4", generator="prim", loops=True)
    player.app.settings["corridors"] = False
    player.open(level)
    maze, walk, taken = level.puzzle, player.scene.game.position, set()

    def take(way):
        here = walk.here
        for arrow in presses(bearings(maze.grid, here, maze.passages(here)))[way]:
            player.scene.view.steer(arrow)
        assert walk.here == way
        taken.add((here, way))

    def explore(here):
        for way in maze.passages(here):
            if (here, way) not in taken and way not in maze.exits:
                take(way)
                explore(way)
                take(here)

    explore(maze.start)
    assert len(taken) > maze.grid.count // 2


@pytest.mark.parametrize(
    ("keys", "end"),
    [
        ("Right", "c2"),
        ("Up", "b2"),
        ("Up Left", "b3"),
        ("Up Up Right", "c3"),
        ("Down Left", "b1"),
        ("Up Down Right", "c2"),
    ],
)
def test_six_ways_take_a_second_press(player, keys, end):
    player.open(read_text(STAR))
    player.press(*keys.split())
    game = player.scene.game
    assert game.puzzle.grid.name(game.here) == end
    assert ("Two ways lead there" in player.text) == (keys == "Up")


def test_a_sign_stands_on_each_way_and_a_first_press_leaves_two(player):
    def signs():
        picture = paint(player.scene.game.position)
        player.scene.view.decorate(picture)
        arrows = (Icon.LEFT, Icon.RIGHT, Icon.UP, Icon.DOWN)
        marks = sorted((m for m in picture.marks if m.icon in arrows), key=lambda m: m.offset)
        return [mark.icon.value for mark in marks]

    player.open(read_text(STAR))
    assert sorted(signs()) == ["down", "down", "left", "right", "up", "up"]
    player.press("Up")
    assert signs() == ["left", "right"]


def test_a_stick_goes_the_way_that_it_points(player):
    player.open(read_text(STAR))
    player.shell.pad_lean((0.45, -0.85))
    player.press("Up")
    assert player.scene.game.puzzle.grid.name(player.scene.game.here) == "c3"


@every_grid
@pytest.mark.parametrize("hand", ["keys", "clicks", "drag"])
def test_it_is_won_by_the_shortest_way(player, grid, hand):
    level = level_on(grid, "6x6", keys=1)
    player.open(level)
    maze, walk, way = level.puzzle, player.scene.game.position, solve(level.puzzle).path
    if hand == "drag":
        player.drag(*map(player.centre, way))
    for _ in way:
        if not walk.won and hand == "keys":
            ways = bearings(maze.grid, walk.here, maze.passages(walk.here))
            player.press(*map(ARROWS.get, presses(ways)[way[len(walk.path)]]))
        elif not walk.won and hand == "clicks":
            player.click_cells(walk.stretch(way, len(walk.path))[-1])
    assert tuple(walk.path) == way


def test_a_click_near_the_rim_of_the_pieces_own_cell_takes_that_way(player):
    player.open(read_text(STAR))
    (x, y), (to_x, _) = map(player.centre, (4, 5))
    player.click((x + (to_x - x) * 0.48, y))
    assert player.scene.game.here == 5


@pytest.mark.parametrize("grid", ["square", "round"])
def test_sharing_offers_to_watch_any_maze_solved(player, grid):
    player.open(read_text(km.encode(km.make_maze(6, "a", grid=grid))))
    player.press("X")
    player.click("Watch it solved")
    assert player.scene_name == "Watch"
