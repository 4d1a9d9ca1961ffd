import pytest

from tests.cli.running import check_tour, refused, run
from tests.formats.samples import BLOCKS, TOUR

REASON_KEYS = "reason reason_kind reason_squares reason_other_squares reason_jumps reason_lines"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", {"kind": "tour", "size": "8x8", "holes": [], "closed": False, "moves": []}),
        ("--size 1", {"tour": ["a1"]}),
        ("--size 6x5 --closed", {"size": "6x5", "closed": True}),
        ("--holes 'E4, d4'", {"holes": ["d4", "e4"]}),
        ("--moves 'a1 c2' --finish H1", {"moves": ["a1", "c2"], "finish": "h1"}),
        ("--from c3", {"start": "c3", "moves": ["c3"]}),
        ("--moves '1. Na1 2. Nc2 3.Nd4'", {"moves": ["a1", "c2", "d4"]}),
        ("--moves 'a1-c2 c2-d4'", {"moves": ["a1", "c2", "d4"]}),
        ("--moves A1,C2", {"moves": ["a1", "c2"]}),
        ("--seed otter", {"seed": "otter"}),
        ("--seed otter --closed", {"closed": True}),
        ("--seed otter --finish h8", {"finish": "h8"}),
        ("--seed otter --grade hard --finish d4", {"finish": "d4"}),
        ("--grade HARD", {"options": {"grade": "hard", "closed": False, "finish": False}}),
        ("--seed a --finish", {"options": {"grade": "any", "closed": False, "finish": True}}),
        ("--strategy warnsdorff --moves 'a1 c2'", {"visited": 64, "run_seed": None}),
        ("--strategy lookahead --from c5", {"strategy": "lookahead", "ties": "first"}),
    ],
)
def test_a_tour_is_found(options, expected):
    ran = run(f"tour --json {options}")
    assert (ran.status, ran.json["verdict"], ran.json["reason"]) == (0, "winnable", None)
    assert {key: ran.json[key] for key in expected} == expected
    check_tour(ran.json)


def test_json_keys():
    assert " ".join(run("tour --json").json) == (
        f"code kind size holes closed start finish moves verdict tour {REASON_KEYS}"
    )


def test_the_text_shows_the_same_tour_as_a_grid_and_a_list():
    ran = run("tour --size 5 --moves", " ".join(TOUR[:23]))
    assert ran.lines[:-1] == [
        "5 |  1 14  9 20  3",
        "4 | 24 19  2 15 10",
        "3 | 13  8 25  4 21",
        "2 | 18 23  6 11 16",
        "1 |  7 12 17 22  5",
        "     a  b  c  d  e",
        "",
        "Knight's tour 5x5.",
        "An open tour of 25 squares, from a5 to c3.",
        f"Squares: {' '.join(TOUR)}",
    ]


def test_a_seeded_boards_start_is_its_first_move():
    board = run("tour --seed otter --json").json
    assert board["holes"] and board["moves"] == [board["start"]]
    moves = board["tour"][:3]
    assert run("tour --seed otter --json --moves", " ".join(moves)).json["moves"] == moves
    assert f"starts on {moves[0]}" in refused("tour --seed otter --moves", moves[1])


@pytest.mark.parametrize("options", ["--size 4", "--size 7 --moves b1", "--size 5 --closed"])
def test_no_tour_comes_with_its_reason(options):
    answer, text = run(f"tour {options} --json"), run(f"tour {options}")
    assert (answer.status, text.status, text.err) == (1, 1, "")
    assert (answer.json["verdict"], answer.json["tour"]) == ("lost", None)
    assert answer.json["reason"] in text.lines


def test_a_lost_position_says_where_to_go_back_to():
    assert "Go back to move 1, c1, and play a2 or e2." in run("tour --size 5 --moves 'c1 b3'").lines


@pytest.mark.parametrize(
    "line",
    [
        "tour --size 40",
        "tour --strategy random",
        "tour --all-starts",
        "tour --strategy warnsdorff --all-starts",
        "tour --size 5 --count",
        "hint --size 40 --moves a1",
        "show 'a1 c2' --size 40 --solve",
    ],
)
def test_running_out_of_time_is_never_a_no(line):
    answer, text = run(f"{line} --time-limit 0 --json"), run(f"{line} --time-limit 0")
    assert (answer.status, text.status, answer.json["verdict"]) == (3, 3, "unknown")
    assert "Not decided in the time given" in text.out


@pytest.mark.parametrize(
    ("options", "failures"),
    [("warnsdorff", ["c5"]), ("warnsdorff --ties last", ["c4"]), ("lookahead", [])],
)
def test_warnsdorffs_rule_from_every_start(options, failures):
    ran = run(f"tour --all-starts --json --strategy {options}")
    starts = ran.json["starts"]
    assert (ran.status, len(starts)) == (0, 64)
    assert [name for name in starts if starts[name] != "winnable"] == failures
    assert [name for name, count in ran.json["visited"].items() if count < 64] == failures
    assert f"from {64 - len(failures)} of 64" in run(f"tour --all-starts --strategy {options}").out


@pytest.mark.parametrize(
    ("size", "has_tour"),
    [
        ("6x6", lambda name: True),
        ("7x7", lambda name: (ord(name[0]) + int(name[1])) % 2 == 0),
        ("8x4", lambda name: name[1] in "14"),
        ("7x3", lambda name: (ord(name[0]) + int(name[1])) % 2 == 0 and name != "d2"),
        ("8x3", lambda name: name not in ("c2", "f2")),
    ],
)
def test_the_starts_that_have_a_tour(size, has_tour):
    starts = run(f"tour --size {size} --all-starts --json").json["starts"]
    assert len(starts) == int(size[0]) * int(size[2])
    assert starts == {name: "winnable" if has_tour(name) else "lost" for name in starts}


def test_the_map_of_starts():
    rows = run("tour --size 4x3 --all-starts").lines[:3]
    assert rows == [f"{rank} | ok no no ok" for rank in (3, 2, 1)]
    assert run("tour --size 4 --all-starts").status == 1
    assert run("tour --size 4 --all-starts --strategy random").status == 1


def test_a_stuck_run_shows_the_board_reached_and_proves_nothing():
    line = "tour --strategy warnsdorff --moves c5"
    answer, text = run(line, "--json"), run(line)
    assert (answer.status, text.status, answer.json["verdict"]) == (1, 1, "stuck")
    assert len(answer.json["tour"]) == answer.json["visited"] == 60
    assert "after 60 of 64 squares." in text.out
    assert "".join(text.lines[:8]).count(".") == 4


def test_a_run_that_misses_the_finish_is_stuck():
    answer = run("tour --strategy warnsdorff --from a1 --finish b3 --json").json
    assert (answer["verdict"], answer["visited"]) == ("stuck", 64)
    assert "is not the finish" in answer["reason"]


@pytest.mark.parametrize("options", ["random", "warnsdorff --ties random"])
def test_random_runs_differ_and_can_be_repeated(options):
    line = f"tour --size 12 --json --strategy {options}"
    first, second = run(line).json, run(line).json
    assert first["tour"] != second["tour"]
    assert run(line, "--run-seed", first["run_seed"]).json == first
    assert run(line, "--seed", "otter").json == run(line, "--seed", "otter").json


def test_a_trace_has_every_step():
    line = "tour --size 4x3 --strategy warnsdorff --trace"
    answer, lines = run(line, "--json").json, run(line).lines
    assert [step["to"] for step in answer["trace"]] == answer["tour"][1:]
    first = answer["trace"][0]
    why = first.pop("why")
    assert first == {
        "move": 2,
        "from": "a1",
        "to": "c2",
        "type": 0,
        "available": [
            {"type": 0, "square": "c2", "count": 1},
            {"type": 1, "square": "b3", "count": 2},
        ],
        "table": [[2, 2, 3, 2], [2, 2, 1, 2], [None, 3, 3, 2]],
    }
    assert lines[lines.index("Move 2, from a1") + 1 :][:7] == [
        "Board           Accessibility",
        "3 | . . . .     3 | 2 2 3 2",
        "2 | . . . .     2 | 2 2 1 2",
        "1 | 1 . . .     1 | . 3 3 2",
        "    a b c d         a b c d",
        "Available types: 0 (c2, count 1), 1 (b3, count 2)",
        f"Chosen: type 0. {why}",
    ]
    assert sum(each.startswith("Chosen") for each in lines) == len(answer["trace"])


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ("--size 3x4", 16),
        ("--size 3x5", 0),
        ("--size 3x7", 104),
        ("--size 4x5", 164),
        ("--size 5 --moves a1", 304),
        ("--size 5 --from c3", 64),
        (f"--size 5 --moves '{' '.join(TOUR)}'", 1),
    ],
)
def test_counts_match_the_published_ones(options, count):
    ran = run(f"tour --count --json {options}")
    assert (ran.status, ran.json["count"]) == (0 if count else 1, count)


@pytest.mark.parametrize(
    ("options", "tours", "ways", "sentence"),
    [
        (
            "5x6 --closed",
            8,
            480,
            "8 closed tours. Played in either direction and from any of 30 starts, that makes 480",
        ),
        ("5x6 --closed --from a1", 8, 16, "8 closed tours from a1. Played in either direction, th"),
        ("5x6 --closed --finish a1", 8, 16, "8 closed tours ending on a1. Played in either direc"),
        ("5x6 --closed --from b3 --finish a1", 8, 8, "8 closed tours from b3 ending on a1.\n"),
        ("5x6 --closed --moves 'a1 b3'", 8, 8, "There are 8 ways to finish from here."),
        ("4x5", 82, 164, "has 82 tours. Played in either direction, that makes 164 ways."),
        ("5 --from c3", 64, 64, "This board has 64 tours from c3.\n"),
        ("5 --finish c3", 64, 64, "This board has 64 tours ending on c3.\n"),
        ("4", 0, 0, "This board has 0 tours.\n"),
        ("1", 1, 1, "This board has 1 tour.\n"),
    ],
)
def test_a_count_tells_tours_from_ways_to_play_them(options, tours, ways, sentence):
    line = f"tour --count --size {options}"
    answer = run(line, "--json").json
    assert (answer["tours"], answer["count"]) == (tours, ways)
    assert sentence in run(line).out


def test_finishes_are_counted_for_each_move():
    line = "tour --count --size 5 --moves c1"
    assert run(line, "--json").json["finishes"] == {"a2": 28, "b3": 0, "d3": 0, "e2": 28}
    assert ["a2", "28"] in [each.split() for each in run(line).lines]
    assert "This board has 56 tours from c1." in run(line).lines


def test_a_board_may_come_from_a_code_or_a_file(tmp_path):
    (tmp_path / "mine.txt").write_text("a1 c2")
    answer = run("tour --size 6 --closed --moves d4 --json", tmp_path / "mine.txt").json
    assert (answer["closed"], answer["moves"]) == (True, ["a1", "c2", "d4"])
    check_tour(answer)
    assert run("tour --json", answer["code"]).json["moves"] == ["a1", "c2", "d4"]
    assert run("tour --json --moves 'a1 b3'", answer["code"]).json["moves"] == ["a1", "b3"]
    assert "That is a maze, not a tour" in refused("tour -", input=BLOCKS)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ("--size 201x5", "can be up to 200x200"),
        ("--size 0", "0x0 is too small"),
        ("--moves 'a1 c2 c3'", "Move 3 is illegal: c3 is not a knight's move from c2."),
        ("--moves 'a1 c2 a1'", "Move 3 is illegal: a1 has already been visited."),
        ("--moves 'a1 j9'", "Move 2 is illegal: j9 is off the 8x8 board."),
        ("--moves 'a1 22'", "Move 2 is illegal: '22' is not a square"),
        ("--holes d4 --moves d4", "Move 1 is illegal: d4 is a hole."),
        ("--holes d4 --from d4", "The start, d4, is a hole."),
        ("--holes d4 --finish d4", "The finish, d4, is a hole."),
        ("--holes z9", "z9 is off the 8x8 board."),
        ("--size 1 --holes a1", "Every square of the board is a hole."),
        ("--finish", "Only a seeded board picks its finish"),
        ("--seed a --holes d4", "A seeded board has its own holes"),
        ("--grade easy --finish h8", "must pick its own finish"),
        ("--size 2 --grade hard", "2x2"),
        ("--strategy clever", "'clever' is no choice for --strategy"),
        ("--trace", "--trace needs --strategy"),
        ("--ties last", "--ties needs --strategy"),
        ("--size 31 --strategy random --trace", "too big to trace"),
        ("--size 51 --strategy random --all-starts", "up to 2,500 squares"),
        ("--all-starts --moves a1", "--all-starts cannot be used with --moves."),
        ("--all-starts 'a1 c2'", "no move has been made"),
        ("--count", "at most 36 squares left"),
        ("--count --strategy random", "--count cannot be used with --strategy."),
        ("--time-limit -1", "'-1' is not a time limit"),
        ("--time-limit nan", "'nan' is not a time limit"),
        ("--play --count", "--play cannot be used with --count."),
        ("'a1 c2' --seed a", "A code or a file cannot be used with --seed."),
    ],
)
def test_bad_input(options, sentence):
    assert sentence in refused(f"tour {options}")


@pytest.mark.parametrize("order", ["warnsdorff", "plain"])
def test_backtracking_agrees_with_the_exact_solver(order):
    line = f"tour --strategy backtracking --order {order} --json"
    check_tour(run(f'{line} --size 5 --moves "e5 c4"').json)
    check_tour(run(f"{line} --size 3 --holes b2 --closed").json)
    starts = run(f"{line} --size 4x3 --all-starts").json["starts"]
    assert starts == run("tour --size 4x3 --all-starts --json").json["starts"]
    ran = run(f"{line} --size 4")
    assert (ran.status, ran.json["verdict"], ran.json["positions"]) == (1, "lost", 2223)
    assert run(f"{line} --size 7 --from b1 --time-limit 0").status == 3


def test_backtracking_counts_the_positions_that_each_order_tries():
    assert (
        "Warnsdorff's order tried 20 positions"
        in run("tour --size 4x5 --strategy backtracking").out
    )
    assert "tried 360 " in run("tour --size 4x5 --strategy backtracking --order plain").out
    assert "--order needs" in refused("tour --order plain")
    assert "--trace needs" in refused("tour --strategy backtracking --trace")
