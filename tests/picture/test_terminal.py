import pytest

from knightmaze.core.grid import Grid
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import sides_from_flags
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.palette import PALETTES
from knightmaze.picture.terminal import draw
from knightmaze.play.kinds import paint, solve


def text(position, palette=None, room=None):
    return [line.plain.rstrip() for line in draw(paint(position), palette, room)]


def test_a_maze_shows_the_way_and_what_was_backed_out_of():
    sides = sides_from_flags(3, bytes([1, 1, 0, 1, 1, 0]), bytes([0, 1, 0, 0, 0, 0]))
    walk = Maze(Grid(3, 2), sides, 0, (5,)).replay([0, 1, 2, 1, 4])
    assert text(walk) == ["#######", "#S**..#", "###*###", "#  @ E#", "#######"]


def test_an_open_room_has_no_posts():
    room = Maze(Grid(2, 2), sides_from_flags(2, b"\1\0\1\0", b"\1\1\0\0"), 0, (3,))
    assert text(room.begin()) == ["#####", "#@  #", "#   #", "#  E#", "#####"]


def test_a_board_has_ranks_files_holes_and_numbers():
    tour = Board(Grid(3, 2), holes=frozenset([1])).replay([3, 2])
    assert text(tour) == ["2  .     N", "1  1  .  .", "   a  b  c"]


@pytest.mark.parametrize("room", [(80, 17), (21, 6), (9, 2)])
def test_in_a_small_terminal_the_player_stays_in_sight(room):
    maze, board = MazeRecipe(Grid(45, 30), "otter").build(), Board(Grid(30, 30))
    for puzzle, player in ((maze, "@"), (board, "N")):
        path = solve(puzzle).path
        for moves in range(1, len(path), len(path) // 5):
            position = puzzle.replay(path[:moves])
            assert player in "".join(text(position, None, room))
            for lines in (text(position, None, room), text(position, PALETTES["dark"], room)):
                assert len(lines) <= room[1]
                assert max(map(len, lines)) <= room[0]
