from knightmaze.core.grid import Grid
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import sides_from_flags
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import paint


def icons(position):
    return {(mark.icon, mark.cell) for mark in paint(position).marks}


def test_a_key_and_its_door_go_once_the_key_is_held():
    sides = sides_from_flags(4, b"\1\1\1\0", bytes(4))
    maze = Maze(Grid(4, 1), sides, 0, (3,), keys=(1,), doors=(2,))
    assert {(Icon.KEY, 1), (Icon.DOOR, 2)} <= icons(maze.begin())
    assert icons(maze.replay([0, 1])) == {(Icon.RING, 0), (Icon.EXIT, 3)}


def test_fog_hides_a_key_but_not_the_exit():
    sides = sides_from_flags(4, b"\1\0\1\0", bytes(4))
    maze = Maze(Grid(4, 1), sides, 0, (2,), keys=(3,), doors=(1,), fog=True)
    assert icons(maze.begin()) == {(Icon.RING, 0), (Icon.DOOR, 1), (Icon.EXIT, 2)}


def test_a_tour_shows_holes_numbers_and_the_knight():
    picture = paint(Board(Grid(3, 2), holes=frozenset([1])).replay([3, 2]))
    assert picture.fills.tolist() == [
        Ink.LIGHT, Ink.BACKGROUND, Ink.ACCENT, Ink.VISITED_DARK, Ink.LIGHT, Ink.DARK,
    ]  # fmt: skip
    assert picture.numbers.tolist() == [-1, -1, -1, 1, -1, -1]
    assert (picture.piece.icon, picture.piece.cell) == (Icon.KNIGHT, 2)


def test_a_jump_that_was_taken_back_fades():
    stones = Stones(Grid(3, 3), frozenset([0, 5, 7, 2]), 0, 2)
    faded, bright = paint(stones.replay([0, 5, 0, 7])).lines
    assert (faded.ink, faded.targets, bright.targets) == (Ink.FADED, [5], [7])
