import os
import re
import select
import subprocess
import sys
from contextlib import redirect_stdout

import pytest
from click.testing import CliRunner
from PIL import Image

from knightmaze.cli import main, watch_text
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.play.codes import encode

CODE = encode(Level(Board(Grid(5, 5), start=12)))


def run(arguments, **extra):
    return CliRunner().invoke(main, ["watch", *arguments.split()], catch_exceptions=False, **extra)


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    lessons = []
    monkeypatch.setattr(
        "knightmaze.cli.commands.watch.open_window", lambda lesson, instead: lessons.append(lesson)
    )
    monkeypatch.setattr("knightmaze.kinds.tour.lessons.knight_runs.RUNS", 20)
    monkeypatch.setattr("knightmaze.terminal.meter.PATIENCE", 600)
    return lessons


@pytest.mark.parametrize("name", all_topics())
def test_down_a_pipe_every_step_is_printed_plainly(name):
    result = run(f"{name} --size 4x3 --text")
    length = all_topics()[name].build(Setup(Grid(4, 3))).length
    steps = re.findall(rf"^Step (\d+) of {length}\. ", result.stdout, re.MULTILINE)
    assert steps == [str(step + 1) for step in range(length)]
    assert (result.exit_code, result.stderr) == (0, "")
    assert "\x1b" not in result.stdout
    assert f"  {name} " in run("--help").stdout


def test_one_step_as_text():
    assert run("dfs --size 3x2 --from b2 --step 3").stdout.splitlines() == [
        "Numbered in the order of their visits   Stack     def search(start):",
        "2  2  1  .                              3  a1         stack, seen = [start], {start}",
        "1 [3] .  .                              2  a2         while stack:",
        "   a  b  c                              1  b2             here = stack[-1]",
        "                                                          new = [c for c in neighbours(here)",  # noqa: E501
        "                                                                 if c not in seen]",
        "                                                          if new:",
        "                                                              seen.add(new[0])",
        "                                                >             stack.append(new[0])",
        "                                                          else:",
        "                                                              stack.pop()",
        "Step 3 of 11. Go down to a1, the first unvisited neighbour of a2, and push it.",
        "Visited: 3 of 6   Stack depth: 3   Deepest: 3   Steps back: 0",
    ]


def test_a_step_is_saved_as_a_picture_with_its_caption_and_lit_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("dfs --size 3x2 --from b2 --step 7 --picture step.svg").stdout == "step.svg\n"
    text = (tmp_path / "step.svg").read_text("utf-8")
    assert "c2 has no unvisited neighbour" in text
    lines = re.findall(r'fill="(#\w+)" font-family="[^"]*Mono[^>]*>([^<]*)', text)
    assert [line for ink, line in lines if ink != lines[0][0]] == ["stack.pop()"]
    assert "--force" in run("dfs --picture step.svg").stderr
    assert "must end in .png or .svg" in run("dfs --picture step.gif").stderr
    assert run("thousand --picture last.PNG").exit_code == 0
    assert Image.open("last.PNG").format == "PNG"


def test_options_reach_the_view():
    assert "Fails from: c4" in run("starts --ties LAST --step last").stdout
    assert "Knight on: c3" in run(f"warnsdorff {CODE} --step 1").stdout
    corridor = "#######\n#S   E#\n#######\n"
    assert "The exit, by a way of" in run("a-star - --step last", input=corridor).stdout


def test_without_text_the_window_opens_on_the_view(opened):
    run("")
    run("dfs --size 5x4 --from a4 --diagonals --delay 200")
    setup = Setup(Grid(5, 4), start=0, options={"diagonals": "on"}, delay_ms=200)
    assert opened == [("", Setup()), ("dfs", setup)]


def test_a_gif_is_saved_and_not_overwritten_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("dfs --size 2x1 --gif out.gif").stdout == "out.gif\n"
    assert "add --force" in run("dfs --size 3x1 --gif out.gif").stderr
    with Image.open("out.gif") as gif:
        assert gif.n_frames == 3
    run("dfs --size 3x1 --gif out.gif --force --delay 200")
    with Image.open("out.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (5, 200)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("warnsdorf", "did you mean warnsdorff?"),
        ("--text", "Name the view"),
        ("dfs --size 201", "too big to watch"),
        ("dfs --from z9", "z9 is off the 9x7 board"),
        ("dfs --from a1 --holes a1", "a1, is a hole"),
        ("dfs --ties last", "no 'ties' setting"),
        ("dfs --seed heron", "no seed"),
        ("dfs --step 0", "give 1 to 125"),
        ("dfs --delay 0", "--delay"),
        ("dfs --gif out.png", "must end in .gif"),
        ("dfs --gif out.gif --text", "--gif cannot be used"),
        ("dfs --force", "goes with --gif"),
        ("recursive --size 80 --text", "Python's stack"),
        (f"exact {CODE} --closed", "cannot change a level"),
        (f"a-star {CODE}", "cannot show a given board"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, cause, opened):
    result = run(arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert opened == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize("name", all_topics())
def test_every_view_fits_a_terminal_of_80_by_24(name, monkeypatch):
    lesson, heights = all_topics()[name].build(Setup()), []
    keys, terminal = os.openpty()

    class Screen(watch_text.Live):
        def update(self, page, refresh):
            os.write(keys, b" .q"[len(heights) :][:1])
            heights.append(len(self.console.render_lines(page)))

    monkeypatch.setattr(watch_text, "Live", Screen)
    monkeypatch.delenv("NO_COLOR", raising=False)
    for variable, value in {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"}.items():
        monkeypatch.setenv(variable, value)
    with os.fdopen(terminal) as typed, os.fdopen(os.dup(terminal), "w", encoding="utf-8") as shown:
        monkeypatch.setattr(sys, "stdin", typed)
        with redirect_stdout(shown):
            watch_text.show(lesson, delay_ms=10_000)
    os.close(keys)
    assert len(heights) == 3
    assert max(heights) < 24


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_in_a_terminal_the_keys_step_play_and_leave_it_as_it_was():
    import termios

    keys, terminal = os.openpty()
    before = termios.tcgetattr(terminal)

    def wait_for(words):
        seen = b""
        while words not in seen:
            assert select.select([keys], [], [], 60)[0], f"no {words} in {seen}"
            seen += os.read(keys, 4096)

    process = subprocess.Popen(
        [sys.executable, "-m", "knightmaze", "watch", "dfs", "--text", "--delay", "10000"],
        stdin=terminal,
        stdout=terminal,
        env={**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"},
    )
    try:
        wait_for(b"Step 1 of 125")
        for pressed, words in (
            (b"\x1b[C\x1b[C", b"Step 3 of"),
            (b"\x1b[D", b"Step 2 of"),
            (b"+" * 16 + b" ", b"Step 125 of"),
        ):
            os.write(keys, pressed)
            wait_for(words)
        while process.poll() is None:
            if select.select([keys], [], [], 0.05)[0]:
                os.read(keys, 4096)
        assert process.returncode == 0
        assert termios.tcgetattr(terminal) == before
    finally:
        process.kill()
        process.wait()
        os.close(keys)
        os.close(terminal)
