import csv
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import knightmaze as km
from tests.cli.running import PROGRAM, refused, run
from tests.cli.students import CARVER, RECURSIVE, WARNSDORFF, program

PYTHON = [sys.executable, "-S", "-E"]
TASKS = ["tour", "solve", "carve"]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def attempt(options, source, limit=60):
    Path("mine.py").write_text(source, "utf-8")
    return run(f"try {options} --time-limit {limit} --", *PYTHON, "mine.py")


def failures(options, source):
    rows = attempt(f"{options} --json", source).json
    return {x["case"]: (x["result"], x["reason"]) for x in rows if x["result"] != "correct"}


@pytest.mark.parametrize("task", ["tour", "solve --shortest", "carve"])
def test_a_right_program_passes_the_usual_cases_and_unseen_ones(task):
    source = program(task.split()[0])
    usual, others = (attempt(f"{task} --json {seed}", source) for seed in ("", "--seed exam"))
    assert (usual.status, others.status) == (0, 0)
    assert {row["result"] for row in usual.json + others.json} == {"correct"}
    assert usual.json[0].keys() == {"case", "code", "result", "reason", "seconds", "assumed"}
    seen, unseen = ({km.decode(row["code"]) for row in x.json[1:]} for x in (usual, others))
    assert len(seen) > 6 and not seen & unseen


@pytest.mark.skipif(not shutil.which("g++"), reason="there is no C++ compiler")
@pytest.mark.parametrize("task", TASKS)
def test_the_cpp_starter_grows_into_a_right_program(task):
    Path("mine.cpp").write_text(program(task, language="cpp"))
    subprocess.run(["g++", "-Wall", "-Werror", "-o", "mine", "mine.cpp"], check=True)
    assert run(f"try {task} --cases 6 --time-limit 60 -- ./mine").lines[-1] == "6 correct."


@pytest.mark.parametrize("task", TASKS)
def test_a_starter_runs_and_is_not_yet_right(task):
    ran = attempt(f"{task} --cases 1", run(f"try {task} --starter python").out)
    assert ran.status == 1 and ran.lines[3] in ("1 unfinished.", "1 illegal.")
    assert "Its input:" in ran.lines


@pytest.mark.parametrize(("rule", "start"), [("min(free", "c5"), ("min(free[::-1]", "c4")])
def test_each_tie_rule_gets_stuck_and_is_told_which_move_lost(rule, start):
    source = program("tour", WARNSDORFF.replace("min(free", rule))
    found = {case.split(",")[0]: each for case, each in failures("tour --cases 10", source).items()}
    assert found["6x5 from b3"][0] == found[f"8x8 from {start}"][0] == "unfinished"
    stuck = subprocess.check_output(
        [*PYTHON, "mine.py"], input=f"8 8 {8 - int(start[1])} 2", text=True
    )
    level = km.read_text(stuck, size=8)
    number = km.hint(level).winnable_until + 1
    assert f"lost at move {number}, {level.moves[number - 1]}." in found[f"8x8 from {start}"][1]
    assert "no tour from a4" in found["4x4 from a4"][1]


def test_the_rule_in_first_steps_is_told_what_the_page_says():
    page = (Path(__file__).parents[3] / "docs" / "first-steps.md").read_text("utf-8")
    rule, told = re.findall(r"```(?:python|text)\n(.*?)\n```", page, re.S)
    assert told in attempt("tour --cases 8", program("tour", rule)).out


def test_always_saying_no_is_right_only_where_there_is_nothing():
    for task in ("tour", "solve"):
        rows = attempt(f"{task} --json --cases 8", "print('no solution')").json
        verdicts = [km.solve(km.decode(row["code"])).verdict for row in rows]
        assert verdicts.count("lost") == 2
        assert [x["result"] for x in rows] == [
            "correct" if verdict == "lost" else "illegal" for verdict in verdicts
        ]


def test_recursion_overflows_in_the_deep_maze_and_finds_no_shortest_way():
    found = failures("solve --shortest --cases 9", program("solve", RECURSIVE))
    result, reason = found.pop("70x70, 1,000 cells deep")
    assert result == "crashed" and "RecursionError" in reason
    assert found and all("loops" in case for case in found)
    assert all(result == "illegal" and "shortest way" in why for result, why in found.values())
    assert not failures("solve --cases 8", program("solve", RECURSIVE))


@pytest.mark.parametrize(
    ("old", "new", "result", "words"),
    [
        ("random.seed(seed)", "", "illegal", "The same seed gave another maze"),
        ("random.seed(seed)", "random.seed(7)", "illegal", "the very same maze"),
        ("width, height, seed", "height, width, seed", "wrong-puzzle", "is 13x25, but 12x6"),
        ("for row in drawing:", "for row in drawing[1:]:", "wrong-puzzle", "is 5x4, but 2x2"),
        ("seen, stack = {start}", "seen, stack = {start, (1, 1)}", "illegal", "b1 is a sealed"),
        ("seen, stack = {start}", "seen, stack = set()", "illegal", "There is a loop of"),
    ],
)
def test_a_wrong_carver_is_told_what_is_wrong(old, new, result, words):
    found = failures("carve --cases 5", program("carve", CARVER).replace(old, new))
    assert any(each == result and words in reason for each, reason in found.values()), found


@pytest.mark.parametrize(
    ("drawing", "result", "words"),
    [
        ("Maze:\n#S###\n#   #\n# # #\n# # #\n###E#", "correct", "2 dead ends"),
        ("+--+--+\n|     |\n+  +  +\n|  |  |\n+--+--+", "correct", "perfect"),
        ("1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 1 0 1\n1 1 1 1 1", "correct", "perfect"),
        ("██████████\n██      ██\n██  ██  ██\n██  ██  ██\n██████████", "correct", "perfect"),
        ("#####\n" * 5 + "\n#####\n#   #\n# # #\n# # #\n#####", "correct", "perfect"),
        ("#####\n#   #\n#   #\n#   #\n#####", "illegal", "There is a loop of"),
        ("#####\n#   #\n# ###\n# # #\n#####", "illegal", "b1 is a sealed cell"),
        ("#####\n# # #\n### #\n#   #\n#####", "illegal", "a2 is a sealed cell"),
        ("#####\n#   #\n#   #\n# # #\n#####", "illegal", "must be wall"),
        ("# ###\n    #\n# # #\n# # #\n### #", "illegal", "3 gaps"),
        ("Done!", "unreadable", "no drawing"),
    ],
)
def test_a_carved_maze_is_read_however_it_is_drawn(drawing, result, words):
    source = f"import sys; sys.stdout.buffer.write({drawing.encode()})"
    (row,) = attempt("carve --cases 1 --json", source).json
    assert row["result"] == result and words in row["reason"], row


@pytest.mark.parametrize(
    ("source", "result", "words"),
    [
        ("while True: print('x' * 9999)", "unreadable", "8 MB"),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", "unreadable", "8 MB"),
        ("", "unreadable", "printed nothing"),
        ("import sys; sys.stdout.buffer.write(bytes(range(256)))", "unreadable", "not plain text"),
        ("print('no tour'); raise SystemExit(3)", "crashed", "status 3"),
        ("raise KeyError('\\x1b[2J')", "crashed", "KeyError"),
        ("import sys; sys.exit('\\x1b[2Jgone')", "crashed", "gone"),
        ("import os; os.abort()", "crashed", "It "),
    ],
)
def test_an_unruly_program_gets_a_row(source, result, words):
    ran = attempt("tour --cases 1", source)
    assert (ran.status, ran.err) == (1, "")
    assert result in ran.lines[0] and words in ran.lines[1]
    assert all(line.isprintable() for line in ran.lines) and len(ran.out) < 3000


def test_an_endless_program_that_does_not_read_is_stopped():
    (row,) = attempt("solve --cases 1 --json", "while True: pass", limit=0.2).json
    assert row["result"] == "timed-out" and row["seconds"] >= 0.2


# The child listens on a port, which shows on any system whether it is alive.
FAMILY = """
import pathlib, socket, subprocess, sys, time
if len(sys.argv) < 2:
    subprocess.Popen([sys.executable, "-S", *sys.argv, "child"], start_new_session={leaves})
    while not pathlib.Path("port").exists():
        time.sleep(0.01)
    {then}
else:
    server = socket.create_server(("127.0.0.1", 0))
    pathlib.Path("next").write_text(str(server.getsockname()[1]))
    pathlib.Path("next").rename("port")
    time.sleep(100)
"""


def is_alive():
    try:
        socket.create_connection(("127.0.0.1", int(Path("port").read_text())), 5).close()
    except ConnectionError:
        return False
    return True


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("leaves", [False, sys.platform == "linux"])
@pytest.mark.parametrize("then", ["print('no tour')", "while True: print('x' * 9999)"])
def test_children_end_with_the_program(leaves, then):
    assert attempt("tour --cases 1", FAMILY.format(leaves=leaves, then=then)).status == 1
    until(lambda: not is_alive())


@pytest.mark.parametrize("name", ["SIGTERM", *["SIGINT", "SIGHUP"] * (os.name == "posix")])
def test_the_program_ends_with_the_game(name):
    Path("mine.py").write_text(FAMILY.format(leaves=False, then="time.sleep(100)"))
    line = [*PROGRAM, "try", "tour", "--time-limit", "100", "--", *PYTHON, "mine.py"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(line, **pipes) as game:
        until(Path("port").exists)
        assert is_alive()
        game.send_signal(getattr(signal, name))
        assert game.communicate() == (b"", b"")
    until(lambda: not is_alive())


def test_no_shell_reads_the_command():
    words = ["$(echo)", "a b;c", "*", "%PATH%", "--json"]
    Path("mine.py").write_text("import sys; open('got', 'w').write(repr(sys.argv[1:]))")
    run("try tour --cases 1 --time-limit 60 --", *PYTHON, "mine.py", *words)
    assert Path("got").read_text() == repr(words)


def make_class(sources):
    for name, source in sources.items():
        Path("class", name).mkdir(parents=True)
        if source:
            Path("class", name, "tour.py").write_text(source)


def test_a_class_gets_a_row_and_a_score_for_each_student():
    stuck = program("tour", WARNSDORFF)
    make_class({"ann": program("tour"), "=bob": stuck, "cy": "", ".git": ""})
    Path("class/notes.txt").touch()
    line = "try tour --each class --cases 3 --time-limit 60 {} --"
    ran = run(line.format("--json"), *PYTHON, "tour.py")
    assert ran.status == 1
    assert [(x["student"], x["score"], x["cases"], x["result"]) for x in ran.json] == [
        ("=bob", 2, 3, "unfinished"),
        ("ann", 3, 3, "correct"),
        ("cy", 0, 3, "crashed"),
    ]
    head, bob, ann, _ = csv.reader(run(line.format("--csv"), *PYTHON, "tour.py").lines)
    assert head == [*ran.json[0]] == [*ran.json[1]] and (bob[0], ann[1]) == ("'=bob", "3")
    table = run(line.format(""), *PYTHON, "tour.py").lines
    assert table[1].split() == ["ann", "3/3"] and table[-1] == "1 of 3 have every case correct."


@pytest.mark.skipif(os.name != "posix", reason="the programs are scripts")
def test_only_a_path_leads_to_a_program_in_a_students_folder(monkeypatch):
    make_class({"ann": "", "bob": ""})
    Path("class/ann/echo").write_text("#!/bin/sh\n: > ran; echo no tour")
    Path("class/ann/echo").chmod(0o755)
    monkeypatch.setenv("PATH", ".", prepend=os.pathsep)
    run("try tour --each class --cases 1 -- echo")
    assert not Path("class/ann/ran").exists()
    ann, bob = run("try tour --each class --cases 2 --time-limit 60 --json -- ./echo").json
    assert (ann["results"], bob["results"]) == (["illegal", "correct"], ["crashed"] * 2)
    assert bob["reason"] == "Cannot run './echo': there is no such program."


def test_a_seed_gives_the_same_cases_and_more_can_be_asked_for():
    def codes(options):
        return [row["code"] for row in attempt(f"tour --json {options}", "").json]

    assert codes("--seed Exam --cases 3") == codes("--seed exam --cases 3") != codes("--cases 3")
    assert len(more := codes("--cases 14")) == len({*more}) == 14


def test_watch_opens_the_first_failure(monkeypatch):
    opened = []
    monkeypatch.setattr(
        "knightmaze.desktop.launch.open_window",
        lambda level, review, **_: opened.append((level.puzzle.spell(level.moves), review)),
    )
    assert attempt("tour --cases 1 --watch", program("tour")).status == 0 and not opened
    assert attempt("tour --cases 2 --watch", "print('a3 c2 c1')").status == 1
    ((moves, said),) = opened
    assert moves == ["a3", "c2"] and "c1 is not a knight's move from c2" in said


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("try walk -- x", "no choice for the task"),
        ("try tour", "Give the command"),
        ("try tour -- no-such-program", "no such program"),
        ("try tour -- tour.py", "like python tour.py"),
        ("try tour --starter cobol", "python, cpp"),
        ("try tour --starter python -- x", "leave out the command"),
        ("try tour --shortest -- x", "means nothing to tour"),
        ("try tour --cases 0 -- x", "--cases"),
        ("try tour --time-limit soon -- x", "not a time limit"),
        ("try tour --json --csv -- x", "cannot be used with"),
        ("try tour --each . --watch -- x", "cannot be used with"),
        ("try tour --each nowhere -- ./x", "no such folder"),
        ("try tour --each . -- ./x", "no subfolders"),
    ],
)
def test_bad_input_is_one_sentence(line, words):
    Path("tour.py").touch()
    assert words in refused(line)


def test_the_help_says_that_it_is_no_sandbox():
    assert "not a sandbox" in run("try --help").out
