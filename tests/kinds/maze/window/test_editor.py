import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP, VOID, Grid
from knightmaze.formats.write.report import draw_path
from knightmaze.play.editor import blank
from knightmaze.play.editor.strokes import Aim


@pytest.fixture
def drawn():
    return blank("maze", Grid(4, 3))


def stroke(drawn, tool, first, *others):
    drawn.press(tool, *first)
    for point in others:
        drawn.drag(*point)
    drawn.release()


def walls(drawn):
    """Each inner wall as the two squares that it parts."""
    grid, maze = drawn.grid, drawn.puzzle
    return {
        " ".join(grid.names((cell, beyond)))
        for cell in range(grid.count)
        for beyond in grid.around(cell, [(1, 0), (0, 1)])
        if beyond not in maze.passages(cell)
    }


def test_a_blank_maze_is_one_room_with_a_start_and_an_exit(drawn):
    assert (walls(drawn), drawn.puzzle.start, drawn.puzzle.exits) == (set(), 0, (11,))


@pytest.mark.parametrize(
    "track",
    [
        [(1, 0), (1, 2), (3, 2)],
        [(1.2, 0.05), (0.7, 0.6), (1.6, 1.0), (0.9, 2.2), (1.8, 1.7), (2.4, 2.4), (3.1, 1.9)],
        [(2.95, 2.1), (1, 2), (1, 0)],
        [(2.5, 2.05), (1, 2), (1, -5)],
    ],
    ids=["quick", "shaky", "off the corner", "backwards and out"],
)
def test_a_drag_draws_one_line_with_no_gaps_or_spurs(drawn, track):
    stroke(drawn, "wall", *track)
    assert walls(drawn) == {"a3 b3", "a2 b2", "b2 b1", "c2 c1"}
    drawn.undo()
    assert not walls(drawn)


def test_a_drag_that_begins_on_a_wall_removes_walls(drawn):
    stroke(drawn, "wall", (1, 0), (1, 3))
    stroke(drawn, "wall", (1, 0.4), (1, 2), (3, 2))
    assert walls(drawn) == {"a1 b1"}


def test_a_click_toggles_the_wall_that_was_aimed_at(drawn):
    assert drawn.aim("wall", 1.5, 0.9) == Aim(5, UP)
    assert drawn.aim("wall", 0.1, 1.5) is None
    stroke(drawn, "wall", (1.5, 0.9))
    assert walls(drawn) == {"b3 b2"}
    drawn.apply("wall", 1, DOWN)
    assert not walls(drawn)


def test_the_outer_wall_stays(drawn):
    with pytest.raises(KnightmazeError, match="outer wall stays"):
        drawn.apply("wall", 0, LEFT)


def test_the_eraser_digs_through_the_walls_that_it_crosses(drawn):
    for x in (1, 2):
        stroke(drawn, "wall", (x, 0), (x, 3))
    stroke(drawn, "erase", (0.5, 1.5), (9, 1.5))
    assert walls(drawn) == {"a3 b3", "b3 c3", "a1 b1", "b1 c1"}


def test_the_outline_spares_what_stands_in_its_way(drawn):
    drawn.apply("key", 5)
    stroke(drawn, "outline", (0.5, 1.5), (3.5, 1.5))
    assert [cell for cell, sides in enumerate(drawn.puzzle.sides) if sides == VOID] == [4, 6, 7]
    with pytest.raises(KnightmazeError, match="inside a wall"):
        drawn.apply("start", 4)
    stroke(drawn, "outline", (0.5, 1.5), (3.5, 1.5))
    assert not walls(drawn)


def test_a_thing_is_placed_dragged_and_removed(drawn):
    drawn.apply("target", 5)
    stroke(drawn, "target", (1.5, 1.5), (2.5, 1.5), (3.5, 2.5))
    assert (drawn.puzzle.targets, drawn.puzzle.exits) == ((6,), (11,))
    with pytest.raises(KnightmazeError, match="The target is on c2: move it first"):
        drawn.apply("key", 6)
    for cell in (0, 6, 11):
        drawn.apply("erase", cell)
    assert drawn.puzzle == blank("maze", drawn.grid).puzzle


def test_the_exit_moves_and_is_never_lost(drawn):
    drawn.apply("exit", 3)
    drawn.apply("exit", 3)
    assert drawn.puzzle.exits == (3,)


def test_removing_a_key_keeps_the_other_pairs_together(drawn):
    for key, door in ((1, 5), (2, 6), (3, 7)):
        drawn.apply("key", key)
        drawn.apply("door", door)
    drawn.apply("erase", 1)
    drawn.apply("key", 4)
    pairs = zip(drawn.puzzle.keys, drawn.puzzle.doors, strict=True)
    assert dict(pairs) == {2: 6, 3: 7, 4: 5}


def test_a_fifth_key_is_refused(drawn):
    for cell in range(1, 5):
        drawn.apply("key", cell)
    with pytest.raises(KnightmazeError, match="at most 4 keys"):
        drawn.apply("key", 5)


def test_cropping_keeps_the_walls_and_moves_the_exit_in(drawn):
    drawn.apply("wall", 0, RIGHT)
    drawn.apply("target", 3)
    drawn.resize(Grid(3, 2))
    assert walls(drawn) == {"a2 b2"}
    assert draw_path(drawn.puzzle)[1::2] == ["#S#   #", "#    E#"]


def test_fog_hides_nothing_from_the_author(drawn):
    clear = drawn.picture()
    drawn.toggle("fog")
    assert drawn.is_on("fog") and drawn.level().puzzle.fog
    assert repr(drawn.picture()) == repr(clear)
