from dataclasses import replace
from random import Random

import pytest

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats import level_file
from knightmaze.formats.read import examine
from knightmaze.formats.read.reading import OpenReadingError
from knightmaze.kinds.knight_maze.model.grade import plan_of
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.play import editor
from knightmaze.play.kinds import solve
from tests.cli.running import run
from tests.kinds.brute import Brute, check_coach
from tests.levels import opened

GRADES = ("gentle", "easy", "medium", "hard")


def drawn(rows, sinking=False):
    return km.api.Level(Level(replace(opened(km.read_text(rows)).puzzle, sinking=sinking)))


def scattered(random):
    """Any level at all, solvable or not."""
    grid, sinking = Grid(5, random.choice((4, 5))), random.random() < 0.7
    start, exit_, *others = cells = random.sample(range(grid.count), 16 if sinking else 19)
    marks = [*random.choices("pnbrqk", k=random.randrange(3)), *"t" * random.randrange(4)]
    places = [exit_, *others] if marks[:1] == ["k"] else others
    things = tuple(zip(places, marks, strict=False))
    return km.api.Level(Level(Stones(grid, frozenset(cells), start, exit_, things, sinking)))


def test_the_rules_and_the_coach_agree_with_brute_force_on_any_level():
    random = Random(1)
    assert sum(check_coach(scattered(random), random) for _ in range(70)) > 6


@pytest.mark.parametrize("grade", GRADES)
def test_every_guard_must_be_captured_and_in_one_order(grade):
    level = km.make_knight_maze(seed="otter", grade=grade, guards=3)
    brute = Brute(level)
    assert plan_of(opened(level).puzzle).word == grade
    assert brute.does_the_rule_matter()
    states = [brute.first]
    for state in states:
        if not brute.is_won(state):
            states += {*brute.moves(state).values()} - {*states}
    assert sorted(map(len, {captured for _, captured in states})) == [0, 1, 2, 3]
    assert all(len(state[1]) == 3 for state in states if brute.is_won(state))


@pytest.mark.parametrize(("grade", "guards"), [*((grade, 0) for grade in GRADES), ("any", 2)])
def test_sinking_makes_the_way_longer_and_moves_lose(grade, guards):
    level = km.make_knight_maze(seed="otter", grade=grade, sinking=True, guards=guards)
    assert grade in ("any", plan_of(opened(level).puzzle).word)
    assert Brute(level).does_the_rule_matter()
    assert any(check_coach(level, Random(seed)) for seed in range(9))


@pytest.mark.parametrize("size", [None, 5, "5x30", 12])
def test_a_gentle_maze_is_short_and_has_wrong_turnings(size):
    for seed in range(10):
        level = km.make_knight_maze(size, seed, grade="gentle")
        way = km.solve(level).path
        assert 5 <= len(way) - 1 <= 7
        assert len(opened(level).puzzle.stones) >= len(way) + 3


def test_a_refused_jump_names_its_cause():
    level = drawn("o o o E\no o o o\nr o o o\nS o T o")
    with pytest.raises(km.KnightmazeError, match="c2 is attacked from a2"):
        level.after("c2")
    level = drawn("o o o o\no E o o\no o o o\nS o T o", sinking=True)
    with pytest.raises(km.KnightmazeError, match="b3, stays shut"):
        level.after("b3")
    with pytest.raises(km.KnightmazeError, match="a1 has sunk"):
        level.after("c2 a1")


@pytest.mark.parametrize(
    ("rows", "kind", "squares"),
    [
        ("T . . .\n. o . E\n. . o .\nS . . .", "treasure-cut-off", "a4"),
        (". . . E\n. . . .\n. . o .\nS . . r", "guarded", "d4"),
        (". T . E\n. . . .\n. . o .\nS . . .", "dead-end", "b4"),
        (". . . E\n. T . .\n. . T .\nS . . .", "treasures-clash", "b3 c2"),
    ],
)
def test_a_loss_is_explained_by_its_own_cause(rows, kind, squares):
    puzzle = opened(drawn(rows, sinking=True)).puzzle
    reason = solve(puzzle).reason
    found = (reason.kind, " ".join(puzzle.spell(reason.cells))) if reason else ("", "")
    assert found == (kind, squares)


def test_an_open_chessboard_of_sinking_stones_is_solved():
    things = tuple((cell, "t") for cell in (7, 9, 27, 36, 56, 62))
    puzzle = Stones(Grid(8, 8), frozenset(range(64)), 0, 63, things, sinking=True)
    assert puzzle.replay(solve(puzzle).path).won


@pytest.mark.parametrize("flags", ["--guards 2 --hide-attacks", "--sinking --guards 1"])
@pytest.mark.parametrize("form", ["", "--solve", "--json"])
def test_what_is_printed_reads_back(flags, form):
    command = f"knight-maze --seed a --grade easy {flags}"
    level = km.read_text(run(f"{command} {form}").out)
    assert km.encode(level) == run(f"{command} --json").json["code"]
    spelt = Level(opened(level).puzzle)
    assert opened(km.api.Level(spelt)) == spelt
    assert level_file.loads(level_file.dumps(spelt)) == spelt


@pytest.mark.parametrize(
    ("text", "exit_"),
    [
        ("4k3/8/2r5/8/5b2/8/8/N7 w - - 0 1", "e8"),
        ('[Event "Class"]\n[FEN "4k3/8/2r5/8/5b2/8/8/N7 w - - 0 1"]\n\n*', "e8"),
        ("https://lichess.org/editor/4k3/8/2r5/8/5b2/8/8/N7_w_-_-_0_1", "e8"),
        ("4k3/8/2r5/8/5b2/8/8/N7\r\nExit: H8\r\n", "h8"),
    ],
)
def test_guards_are_read_from_fen(text, exit_):
    keys = Brute(km.read_text(text)).keys
    assert keys["guards"] == {"e8": "king", "c6": "rook", "f4": "bishop"}
    assert (keys["start"], keys["exit"], len(keys["stones"])) == ("a1", exit_, 64)
    assert km.read_text(str(km.read_text(text))) == km.read_text(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4k3/8/8/8/8/8/8/8", "one white knight, N, and has 0"),
        ("4k3/8/8/8/8/8/7/N7", "rank 2 of the FEN has 7 squares"),
        ("r3k3/8/P7/8/8/8/8/1N6", "white piece on a6 blocks the guard on a8"),
        ("4k3/8/8/8/8/8/8/N7\n3k4/8/8/8/8/8/8/N7", "Line 2: a second board"),
        ("S o o o\no r y o\no o o E", "Line 2: 'y' is not a mark"),
    ],
)
def test_what_cannot_be_read_says_why(text, cause):
    with pytest.raises(km.KnightmazeError, match=cause):
        km.read_text(text)


def test_a_fen_with_no_goal_asks_for_one():
    text = "8/8/8/3q4/8/8/8/7N w - - 0 1"
    with pytest.raises(OpenReadingError, match="no exit") as asked:
        examine(text)
    assert examine(text, asked.value.choices["h8"]).level.puzzle.exit == 7


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--hide-attacks", "Only guards attack"),
        ("--sinking --guards 4", "at most 3 guards"),
        ("--guards 8 --size 5", "too small for 8 guards"),
        ("--sinking --size 21", "from 5x5 to 20x20"),
    ],
)
def test_a_combination_that_cannot_work_is_refused(flags, cause):
    ran = run(f"knight-maze {flags}")
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_editor_cycles_through_the_pieces_and_lifts_them_with_their_stones():
    draft, seen = editor.blank("knight-maze", Grid(6, 6)), ""
    for _ in range(7):
        draft.apply("guards", 8)
        seen += dict(draft.puzzle.things).get(8, "-")
    assert seen == "pnbrqk-"
    draft.apply("treasures", 8)
    draft.apply("guards", 29)
    draft.apply("stone", 8)
    assert draft.puzzle.things == ((29, "p"),)
    draft.resize(Grid(7, 6))
    assert draft.puzzle.things == ((33, "p"),)
    draft.toggle("sinking")
    draft.adopt(draft.filled("otter", lambda share: None))
    assert [each.name for each in draft.puzzle.mechanics] == ["sinking", "guards", "treasures"]
    assert editor.assess(draft.puzzle).solvable
