from itertools import pairwise

import pytest

from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from tests.cli.running import is_jump, place, refused, run


def spot(rows, name):
    file, rank = place(name)
    return len(rows) - 2 - 2 * rank, 2 * file + 1


def test_a_maze_is_drawn_as_the_contract_says():
    ran, maze = run("maze --seed otter"), run("maze --seed otter --json").json
    rows = maze["rows"]
    assert (ran.status, ran.err, ran.lines[:32]) == (0, "", [*rows, ""])
    assert (maze["kind"], maze["size"], {len(row) for row in rows}) == ("maze", "20x15", {41})
    assert set("".join(rows)) == set("# SE")
    for mark, name in (("S", maze["start"]), ("E", maze["exit"])):
        row, column = spot(rows, name)
        assert rows[row][column] == mark
    assert ran.lines[-1] == f"Code: {maze['code']}"


def test_json_keys():
    plain, solved = run("maze --json").json, run("maze --json --solve").json
    assert " ".join(plain) == (
        "code kind size seed options rows start exit exits keys doors targets fog moves"
    )
    assert " ".join(key for key in solved if key not in plain) == (
        "verdict solution reason reason_kind reason_squares reason_other_squares "
        "reason_jumps reason_lines"
    )


def test_the_solution_goes_through_no_wall_and_is_what_the_dots_show():
    maze = run("maze --size 12x9 --seed otter --solve --json").json
    rows, way = maze["rows"], maze["solution"]
    assert (way[0], way[-1], len(set(way))) == (maze["start"], maze["exit"], len(way))
    for (row, column), (to_row, to_column) in pairwise(spot(rows, name) for name in way):
        assert abs(row - to_row) + abs(column - to_column) == 2
        assert rows[(row + to_row) // 2][(column + to_column) // 2] == " "
    drawn = run("maze --size 12x9 --seed otter --solve")
    assert "".join(drawn.lines[:19]).count(".") == 2 * len(way) - 3
    assert f"The shortest way takes {len(way) - 1} steps." in drawn.lines


def test_a_seed_is_random_unless_given_and_forgives_its_spelling():
    first, second = run("maze --json").json, run("maze --json").json
    assert first["rows"] != second["rows"]
    assert run("maze --json --seed", f" {first['seed'].upper()} ").json == first


@pytest.mark.parametrize(
    ("command", "recipe_type"), [("maze", MazeRecipe), ("knight-maze", KnightMazeRecipe)]
)
def test_every_option_has_a_flag(command, recipe_type):
    for option in recipe_type.options():
        for value in option.choices[1:] or ["c3"]:
            typed = [] if value is True else [str(value).upper()]
            made = run(f"{command} --size 11 --seed a --json --{option.flag}", *typed).json
            assert made["options"][option.flag] == value
            shown = run("show --json", made["code"]).json
            assert {key: shown[key] for key in shown.keys() - {"measures"}} == made


def test_a_fixed_order_carves_a_snake_from_the_given_square():
    maze = run("maze --size 3x2 --order fixed --from a2 --json").json
    assert maze["rows"] == ["#######", "#S    #", "##### #", "#    E#", "#######"]


@pytest.mark.parametrize("size", ["10x5", "2x1", "1x9", "3", "4 X 3", "4×3"])
def test_small_and_thin_sizes_work(size):
    assert run("maze --solve --json --size", size).json["verdict"] == "winnable"


def test_a_knight_maze_is_crossed_by_jumps_on_stones():
    maze = run("knight-maze --seed otter --solve --json").json
    way = maze["solution"]
    assert (maze["kind"], maze["size"]) == ("knight-maze", "12x12")
    assert (way[0], way[-1]) == (maze["start"], maze["exit"])
    assert set(way) <= set(maze["stones"]) and all(is_jump(*jump) for jump in pairwise(way))
    assert f"Squares: {' '.join(way)}" in run("knight-maze --seed otter --solve").lines


def test_a_seed_stays_text():
    ran = run("maze --size 2 --seed", "a\u202eb [red] %s {0}")
    assert "seed a b [red] %s {0}." in ran.out


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("maze --size 1x1", "1x1 is too small"),
        ("maze --size 0x5", "0x5 is too small"),
        ("maze --size 2001x3", "can be up to 2000x2000"),
        ("maze --size 99999999999x99999999999", "too big"),
        ("maze --size -3", "'-3' is not a size"),
        ("maze --size big", "'big' is not a size"),
        ("maze --seed ''", "The seed is empty"),
        ("maze --seed '\x1b[2J'", "control character"),
        ("maze --seed '\udcff'", "not valid text"),
        ("maze --grade brutal", "'brutal' is no choice for grade"),
        ("maze --keys 9", "'9' is no choice for keys"),
        ("maze --from z99", "z99 is off the 20x15 board."),
        ("maze --outline ring --from a1", "a1"),
        ("maze --play --json", "--play cannot be used with --json."),
        ("maze --text --solve", "--text cannot be used with --solve."),
        ("knight-maze --size 3", "3x3 is too small"),
    ],
)
def test_bad_input(line, sentence):
    assert sentence in refused(line)
