"""Random mazes and games, written here without the game's writers, read as what they are."""

from hypothesis import assume, given
from hypothesis import strategies as st

from knightmaze.core.grid import DOWN, RIGHT, VOID, Grid
from knightmaze.formats.read import read_text
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.rules import Board
from tests.formats.levels import grids

TITLES = ["", "Maze 3\n", "# Week 2: 8x8\n\n", "Knight's tour (Warnsdorff), 2030-01-31\n", "Test\n"]


@st.composite
def saved(draw, rows):
    indent, end = draw(st.sampled_from(["", "  ", "    "])), draw(st.sampled_from(["\n", "\r\n"]))
    lines = [(indent + row).rstrip(" ") for row in rows]
    return draw(st.sampled_from(TITLES)) + end.join(lines) + draw(st.sampled_from(["", end * 2]))


@st.composite
def games(draw):
    grid = draw(grids(3, 11))
    start = draw(st.integers(0, grid.count - 1))
    path = trials.run(Board(grid), [start], "warnsdorff").path
    return grid, path[: draw(st.just(grid.count) | st.integers(2, grid.count))]


def two_cells(grid):
    return st.lists(st.integers(0, grid.count - 1), min_size=2, max_size=2, unique=True)


@given(games(), st.data())
def test_grids_of_move_numbers(game, data):
    grid, path = game
    first, blank = data.draw(
        st.sampled_from([(1, "0"), (1, "."), (0, "."), (0, "-1"), (1, "-1"), (1, "-")])
    )
    between, room = data.draw(st.sampled_from([(" ", 3), (" ", 0), ("\t", 0), (",", 0), ("; ", 0)]))
    # With one 0 a knight's move from move 1, the numbers are as good a tour counted from 0.
    assume(blank != "0" or len(path) != grid.count - 1)
    cells = [str(path.index(c) + first) if c in path else blank for c in range(grid.count)]
    rows = [
        between.join(cell.rjust(room) for cell in cells[at : at + grid.width])
        for at in range(0, grid.count, grid.width)
    ]
    level = read_text(data.draw(saved(rows)))
    assert (level.puzzle, level.moves) == (Board(grid), path)


def test_a_short_column_of_squares_is_no_drawing():
    assert read_text("a11\nc10\na9", size=Grid(3, 11)).moves == (0, 5, 6)


def test_a_tour_just_begun_is_not_walled_in_by_its_blanks():
    level = read_text(" -1 -1 -1  1 -1\n -1  2 -1 -1 -1\n -1 -1 -1  3 -1")
    assert (level.puzzle, level.moves) == (Board(Grid(5, 3)), (3, 6, 13))
    maze = read_text("-1 -1 -1 -1 -1 -1\n-1  2  0  0  3 -1\n-1 -1 -1 -1 -1 -1")
    assert maze.puzzle.kind == "maze"


@given(games(), st.sampled_from(["{1} ", "{0}. N{1} ", "{1}-", "{1}\n", "{0}.{1}\n"]), st.data())
def test_lists_of_squares(game, form, data):
    grid, path = game
    text = "".join(form.format(*move) for move in enumerate(grid.names(path), 1)).rstrip("-")
    assert read_text(data.draw(saved(text.splitlines())), size=grid).moves == path


@given(grids(2, 7), st.sampled_from(["+---", "+--", "o---"]), st.data())
def test_line_mazes(grid, wall, data):
    sides = data.draw(st.lists(st.sampled_from([0, RIGHT, DOWN, RIGHT | DOWN]), min_size=49))
    start, exit_ = data.draw(two_cells(grid))
    post, room = wall[0], len(wall) - 1
    rows, expected = [wall * grid.width + post], []
    for row in range(grid.height):
        cells, below = "|", ""
        for column in range(grid.width):
            cell = grid.cell(column, row)
            right = sides[cell] & RIGHT * (column < grid.width - 1)
            down = sides[cell] & DOWN * (row < grid.height - 1)
            cells += {start: "S", exit_: "G"}.get(cell, "").center(room) + (" " if right else "|")
            below += post + " " * room if down else wall
            expected.append(right | down)
        rows += [cells, below + post]
    maze = read_text(data.draw(saved(rows))).puzzle
    assert (maze.grid, maze.start, maze.exits) == (grid, start, (exit_,))
    assert [each & (RIGHT | DOWN) for each in maze.sides] == expected


@given(grids(2, 8), st.sampled_from(" ."), st.booleans(), st.data())
def test_free_form_mazes(inside, floor, is_walled, data):
    marks = data.draw(st.lists(st.sampled_from(["#", floor, floor]), min_size=64))
    start, exit_ = data.draw(two_cells(inside))
    marks[start], marks[exit_] = "S", "E"
    rows = ["".join(marks[at : at + inside.width]) for at in range(0, inside.count, inside.width)]
    if is_walled:
        rows = ["#" * (inside.width + 2), *(f"#{row}#" for row in rows), "#" * (inside.width + 2)]
    grid, drawn = Grid(len(rows[0]), len(rows)), "".join(rows)
    # An odd size might be on the lattice, and spaces alone show no edge.
    assume("#" in drawn and not grid.width * grid.height % 2 and (is_walled or floor == "."))
    maze = read_text(data.draw(saved(rows))).puzzle
    assert (maze.grid, maze.start, maze.exits) == (grid, drawn.index("S"), (drawn.index("E"),))
    assert [each == VOID for each in maze.sides] == [mark == "#" for mark in drawn]
