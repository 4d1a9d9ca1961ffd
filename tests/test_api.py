import inspect
import subprocess
import sys
from itertools import pairwise

import pytest

import knightmaze as km

# Released: a line may gain an optional argument, and nothing else may change.
SIGNATURES = {
    "animate": "level, squares",
    "check": "answer, level",
    "decode": "code",
    "encode": "level",
    "hint": "level, *, time_limit=None",
    "make_tactic": "size=None, seed=None, *, grade='easy', idea='any'",
    "make_clue_tour": "size='6x6', seed=None, *, grade='easy', shaped=False",
    "make_knight_maze": "size=None, seed=None, *, grade='any', guards=0, sinking=False,"
    " hide_attacks=False",
    "make_maze": "size=None, seed=None, *, generator='dfs', grade='any', outline='rectangle',"
    " fog=False, loops=False, keys=0, targets=0, ice=False, grid='square', weave=False, word=None,"
    " picture=None, start='', exit=''",
    "make_puzzle_board": (
        "size=None, seed=None, *, grade='any', closed=False, finish=False, knights=1"
    ),
    "make_tour": "size=None, *, holes=(), closed=False, finish=None, knights=1",
    "read_file": "path, *, size=None",
    "read_text": "text, *, size=None",
    "solve": "level, *, time_limit=None",
}
MEMBERS = {
    "Animation": "gif",
    "Check": "reason result",
    "Hint": "best counts reason safe turning_reason verdict winnable_until",
    "Level": "after exits kind legal_moves moves neighbours seed shortfall size start title"
    " to_svg won",
    "Solution": "path reason verdict",
}
MAKERS = [km.make_maze, km.make_puzzle_board, km.make_knight_maze]


def modules_after(script):
    script += "\nimport sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_api_is_these_names():
    assert sorted(km.__all__) == sorted([*SIGNATURES, *MEMBERS, "KnightmazeError"])
    assert all(getattr(km, name).__name__ == name for name in km.__all__)
    assert set(km.__all__) < set(dir(km))
    assert km.__version__[0].isdigit()
    assert not hasattr(km, "Board")


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures_are_pinned(name):
    parameters = inspect.signature(getattr(km, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == f"({SIGNATURES[name]})"


def test_members_are_pinned():
    level = km.make_tour("4x3")
    for value in (
        level,
        km.hint(level),
        km.solve(level),
        km.check("", level),
        km.animate(level, "a1"),
    ):
        names = [name for name in dir(value) if not name.startswith("_")]
        assert names == MEMBERS[type(value).__name__].split()


def test_importing_the_package_loads_nothing_else_of_it():
    assert not [name for name in modules_after("import knightmaze") if "knightmaze." in name]


def test_using_the_whole_api_imports_no_window_library():
    modules = modules_after(
        "from knightmaze import *\n"
        "for make in make_maze, make_tour, make_puzzle_board, make_knight_maze:\n"
        "    level = read_text(str(decode(encode(make(6)))))\n"
        "    solve(level), hint(level)"
    )
    assert "knightmaze.api" in modules
    assert not [name for name in modules if name.startswith(("arcade", "pyglet", "knightmaze.ui."))]


@pytest.mark.parametrize("make", MAKERS)
def test_a_seeded_level_is_solved_and_shared(make):
    level = make("7x6", " Red  OTTER")
    assert (level.size, level.seed, level.won) == ("7x6", "red otter", False)
    assert level == make((7, 6), "red otter") == km.decode(km.encode(level))
    path = km.solve(level).path
    assert level.moves == path[:1]
    halfway = level.after(path[1:4])
    assert km.decode(km.encode(halfway)).moves == path[:4]
    assert path[4] in km.hint(halfway).safe
    assert halfway.after(path[4:]).won
    assert level.moves == path[:1]


@pytest.mark.parametrize("make", MAKERS)
def test_no_seed_gives_a_fresh_one_that_makes_the_level_again(make):
    first, second = make(6), make(6)
    assert first.seed != second.seed
    assert first == make(6, first.seed)
    assert make(6, 0).seed == "0"


def test_every_option_of_a_maze_reaches_its_code():
    options = {"generator": "prim", "grade": "easy", "outline": "circle", "keys": 1, "targets": 2}
    code = km.encode(km.make_maze(9, "otter", fog=True, loops=True, **options))
    assert code[:-7] == "maze1-9x9-otter-prim-easy-circle-fog-loops-keys1-targets2"


def test_a_tour_keeps_the_holes_the_finish_and_the_moves_given():
    level = km.make_tour(6, holes="a1 f1", finish="c3").after("d3")
    path = km.solve(level).path
    squares = {file + rank for file in "abcdef" for rank in "123456"} - {"a1", "f1"}
    assert (sorted(path), path[0], path[-1]) == (sorted(squares), "d3", "c3")
    jumps = {abs((ord(a[0]) - ord(b[0])) * (ord(a[1]) - ord(b[1]))) for a, b in pairwise(path)}
    assert jumps == {2}


def test_the_hint_knows_where_the_lowest_count_loses():
    hint = km.hint(km.make_tour(5).after("a1 c2 e1 d3 c1 e2 d4 b5 a3 b1 d2 e4"))
    assert (hint.counts, hint.best, hint.safe) == ({"c5": 2, "c3": 4}, ["c5"], ["c3"])


def test_a_lost_tour_has_a_reason_and_a_turning_point():
    level = km.make_tour(5).after(["c1", "b3"])
    solution, hint = km.solve(level), km.hint(level)
    assert (solution.verdict, solution.path) == ("lost", [])
    assert (hint.verdict, hint.safe, hint.winnable_until) == ("lost", [], 1)
    assert solution.reason.endswith(".") and hint.reason.endswith(".")


def test_the_hint_of_a_maze_is_the_next_step_of_the_shortest_way():
    level = km.read_text("#######\n#  S E#\n#######")
    assert km.hint(level) == km.Hint("winnable", ["c1"], ["a1", "c1"], {}, 1, None)
    assert km.hint(level.after("c1")).best == []


@pytest.mark.parametrize("level", [km.make_tour(30), km.make_maze(30, "unhurried")])
def test_running_out_of_time_is_never_a_no(level):
    assert km.solve(level, time_limit=0) == km.Solution("unknown")
    hint = km.hint(level, time_limit=0)
    assert (hint.verdict, hint.safe, hint.winnable_until) == ("unknown", [], None)


def test_files_are_read_by_any_kind_of_path(tmp_path):
    path = tmp_path / "tour.txt"
    path.write_text("a1 c2 e1\r\n", "utf-16")
    assert km.read_file(path, size=8) == km.read_file(str(path), size="8x8")
    assert km.read_file(path, size=8).moves == ["a1", "c2", "e1"]


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: km.make_maze("big"), "'big' is not a size"),
        (lambda: km.make_maze((3, 4, 5)), "is not a size"),
        (lambda: km.make_maze(-3), "is not a size"),
        (lambda: km.make_maze(1), "1x1 is too small"),
        (lambda: km.make_maze(seed=" "), "seed is empty"),
        (lambda: km.make_maze(generator="eller"), "'eller' is no choice"),
        (lambda: km.make_tour(10**9, holes="a1"), "too big"),
        (lambda: km.make_tour(holes="j9"), "j9 is off"),
        (lambda: km.make_tour(holes="a1", finish="a1"), "is a hole"),
        (lambda: km.make_tour().after("a1 c2").after("c3"), "Move 3 is illegal"),
        (lambda: km.solve(km.make_tour(), time_limit=-1), "not a time limit"),
        (lambda: km.hint(km.make_tour(), time_limit=float("nan")), "not a time limit"),
        (lambda: km.decode("maze1-20x15-ott"), "cut short"),
        (lambda: km.read_file("no such file.txt"), "no such file.txt"),
    ],
)
def test_bad_input_raises_the_one_error(call, sentence):
    with pytest.raises(km.KnightmazeError, match=sentence):
        call()


def test_a_level_that_missed_its_grade_says_so():
    options = {"generator": "prim", "grade": "hard", "keys": 2}
    assert km.make_maze(5, "a", targets=6, **options).shortfall.startswith("This one is medium")
    assert km.make_maze(5, "a", **options).shortfall is None
    assert km.make_tour().shortfall is None


@pytest.mark.parametrize(
    "call",
    [
        lambda: km.make_tour().after([(0, 0)]),
        lambda: km.make_tour().after(5),
        lambda: km.make_tour(holes=[None]),
        lambda: km.make_tour(finish=3),
        lambda: km.read_text([[1]]),
        lambda: km.read_file(None),
        lambda: km.decode(12),
        lambda: km.solve(km.make_tour(), time_limit="soon"),
    ],
)
def test_a_value_of_the_wrong_type_is_bad_input(call):
    with pytest.raises(km.KnightmazeError, match=r" is not "):
        call()
