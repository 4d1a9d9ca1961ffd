import json
import time
from itertools import count

import pytest

from tests.cli.running import check_tour, refused, run, start

POSITIONS = [
    {"id": "café", "size": "5x5", "holes": [], "closed": False, "moves": ["c1", "b3"]},
    {"id": 7, "size": 6, "closed": True, "moves": "a1 c2", "verdict": "not read"},
    {"size": "8x8", "holes": ["d4", "e4"], "start": "a1", "finish": "h1"},
]
LINES = [json.dumps(each, ensure_ascii=False) for each in POSITIONS]
TEXT = "\n".join(LINES)
EMPTY = "There are no positions to answer: the input is empty.\n"


def answers(ran):
    found = [json.loads(line) for line in ran.lines]
    assert all(each.pop("ms") >= 0 for each in found)
    return found


@pytest.mark.parametrize("command", ["tour", "hint", "tour --strategy warnsdorff --ties last"])
def test_each_line_is_answered_as_it_would_be_singly(command):
    ran = run(f"{command} --batch -", input=TEXT)
    assert (ran.status, ran.err) == (0, "")
    assert answers(ran) == [
        {"id": name} | run(f"{command} --json {options}").json
        for name, options in (
            ("café", "--size 5 --moves 'c1 b3'"),
            (7, "--size 6 --closed --moves 'a1 c2'"),
            (None, "--holes 'd4 e4' --from a1 --finish h1"),
        )
    ]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("cp1252"),
        f"\n# Positions\n  {TEXT}\n\n".replace("}\n", "}  \n\n").encode(),
        ("[\n" + ",\n".join(LINES) + "\n]").encode(),
        json.dumps(POSITIONS).encode(),
        json.dumps(POSITIONS, indent=2).encode(),
        TEXT.replace('"size"', '"Size"').replace("c1", "C1").encode(),
    ],
)
def test_a_file_reads_however_it_was_saved(tmp_path, data):
    (tmp_path / "positions.jsonl").write_bytes(data)
    ran = run("hint --batch", tmp_path / "positions.jsonl")
    assert (ran.status, answers(ran)) == (0, answers(run("hint --batch -", input=TEXT)))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("not json", "the JSON is broken at column 1"),
        ('{"size": "5x5"} {}', "the JSON is broken at column 17"),
        ("[]", "the JSON must be an object"),
        ("[" * 100_000, "the JSON is nested too deeply"),
        ('{"id": 1}', "there is no position"),
        ('{"size": "999x999"}', "999x999 is too big"),
        ('{"size": "5x5", "moves": ["a1", "a2"]}', "move 2 is illegal"),
        ('{"size": "5x5", "moves": [[0, 0]]}', "'moves' must list squares"),
        ('{"size": "5x5", "closed": "no"}', "'closed' must be true or false."),
        ('{"size": "5x5", "hole": ["a1"]}', "'hole' is not a key of a position: use 'holes'."),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_reported_by_number_without_stopping(line, cause):
    ran = run("tour --batch -", input=f"{LINES[0]}\n\n{line}\n{LINES[1]}\n")
    assert (ran.status, [each["id"] for each in answers(ran)]) == (2, ["café", 7])
    (sentence,) = ran.err.splitlines()
    assert sentence.startswith(f"Line 3: {cause}")


def test_a_line_may_give_a_code():
    tour, maze = run("tour --seed otter --json").json, run("maze --json").json
    lines = [json.dumps({"code": each["code"]}) for each in (tour, maze)]
    ran = run("tour --batch -", input="\n".join(lines))
    assert (answers(ran), ran.err) == (
        [{"id": None} | tour],
        "Line 2: this is a maze, not a tour.\n",
    )


def test_the_time_limit_is_for_each_line():
    ran = run("tour --batch - --time-limit 0", input='{"size": 40}\n{"size": 42}')
    assert (ran.status, [each["verdict"] for each in answers(ran)]) == (0, ["unknown"] * 2)


def test_progress_is_shown_once_for_the_whole_batch():
    assert run("tour --batch -", input=TEXT, patience=0).err == "Solving...\n"


def test_what_cannot_be_a_batch():
    assert "there is no such file" in refused("tour --batch nowhere.jsonl")
    assert "not plain text" in refused("hint --batch -", input=b"PK\3\4\0\0\x08 more")
    assert refused("hint --batch - --size 5") == "--batch cannot be used with --size."


def test_a_line_is_answered_before_the_next_is_sent():
    with start("tour --batch -") as process:
        for line, verdict in zip(LINES, ("lost", "winnable"), strict=False):
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["verdict"] == verdict
    assert process.returncode == 0


@pytest.mark.parametrize(("command", "name"), [("tour", "everyday"), ("hint", "coach")])
def test_the_shared_positions(shared_data, command, name):
    path = shared_data / "positions" / f"{name}.jsonl"
    ran = run(f"{command} --batch", path)
    assert ran.status == 0
    for answer, line in zip(answers(ran), path.read_text().splitlines(), strict=True):
        for key, value in json.loads(line).items():
            is_set = key in ("holes", "safe")
            assert (sorted(answer[key]) == sorted(value)) if is_set else (answer[key] == value)
        if answer.get("tour"):
            check_tour(answer)


def test_a_broken_entry_of_an_array_does_not_stop_the_rest():
    ran = run("hint --batch -", input=f'[\n{LINES[0]},\n{{"size": 5, \n{LINES[1]}\n]')
    assert (ran.status, [each["id"] for each in answers(ran)]) == (2, ["café", 7])
    assert ran.err.startswith("Line 3: the JSON is broken")


@pytest.mark.parametrize("text", ["", "\n# Nothing\n", "[ ]"])
def test_an_empty_batch_says_so(text):
    assert run("hint --batch -", input=text) == (0, "", EMPTY)


def test_the_meter_gives_the_share_of_a_file_that_is_answered(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "process_time", count(step=60).__next__)
    (tmp_path / "positions.jsonl").write_text(f"{LINES[1]}\n" * 4)
    said = run("tour --batch", tmp_path / "positions.jsonl", patience=0).err.splitlines()
    assert [*dict.fromkeys(said)] == ["Solving...", *(f"Solving... {n}%" for n in (25, 50, 75))]
