import os
import re
import shlex
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from knightmaze.cli import main
from knightmaze.desktop import launch
from knightmaze.play import codes
from tests.cli.running import refused, run, start
from tests.formats.samples import BLOCKS

COMMANDS = main.list_commands(None)
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def opened(monkeypatch):
    """The levels on which the window was opened."""
    levels = []
    monkeypatch.setattr(launch, "open_window", lambda level, **_: levels.append(level))
    return levels


def test_version():
    assert run("--version").out == f"knightmaze {version('knightmaze')}\n"


def test_help_lists_every_command_in_full():
    out = run("--help").out
    assert all(f"\n  {name} " in out for name in COMMANDS)
    assert "...\n" not in out[out.index("Commands:") :]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_help_use_real_options(name):
    command = main.get_command(None, name)
    examples = run(name, "--help").out.partition("Examples:")[2]
    uses = re.findall(rf"knightmaze {name}\b([^|\n]*)", examples)
    assert uses
    for use in uses:
        command.make_context(name, shlex.split(use))


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("mazes", "'mazes' is not a command: did you mean maze?"),
        ("xyzzy", "'xyzzy' is not a command: knightmaze --help lists them."),
        ("maze --seeed a", "'--seeed' is not an option here: did you mean --seed?"),
        ("show --outline heart", "not an option here: it goes with maze, watch or print."),
        ("print --outer", "'--outer' is not an option here: --help lists them."),
        ("hint --time 3", "did you mean --time-limit?"),
        ("maze --hlep", "did you mean --help?"),
        ("watch bfs", "did you mean solve-bfs?"),
        ("solve", "'solve' is not a command: knightmaze --help lists them."),
        ("maze --size", "requires an argument"),
        ("maze otter", "otter"),
        ("show", "CODE|FILE"),
        ("'\x1b[2Jmaze'", "\\x1b[2Jmaze"),
        ("maze '\x1b[2J'", "[2J"),
    ],
)
def test_a_slip_gets_one_sentence(line, sentence):
    assert sentence in refused(line)


def test_a_code_in_place_of_a_command_is_pointed_to_play():
    code = run("maze --json").json["code"]
    assert "knightmaze play" in refused(code)


@pytest.mark.parametrize("line", ["", "play"])
def test_the_menu_opens(opened, line):
    assert (run(line).status, opened) == (0, [None])


@pytest.mark.parametrize(
    "line",
    [
        "maze --seed a --keys 1",
        "knight-maze --seed a",
        "tour --seed a",
        "tour --closed --holes 'a1 a8' --moves 'b1 c3'",
        "daily tour --date 2030-01-07",
        "levels 1",
    ],
)
def test_play_opens_the_level_that_would_be_printed(opened, line):
    assert run(line, "--play") == (0, "", "")
    code = run(line, "--json").json["code"]
    assert run("play", code).status == 0
    assert [codes.encode(level) for level in opened] == [code, code]


def test_play_opens_a_file(opened, tmp_path):
    (tmp_path / "maze.txt").write_text(f"Mine\n{BLOCKS}")
    run("play", tmp_path / "maze.txt")
    assert [(level.title, str(level.puzzle.grid)) for level in opened] == [("Mine", "5x3")]


@on_linux
@pytest.mark.parametrize(("line", "offer"), [("", "play --text"), ("maze --play", "add --text")])
def test_with_no_display_the_terminal_is_offered(monkeypatch, line, offer):
    monkeypatch.delenv("DISPLAY", raising=False)
    sentence = refused(line)
    assert "no display" in sentence and offer in sentence


def test_long_work_shows_progress_apart_from_the_result():
    ran = run("maze --size 40 --seed a --solve", patience=0)
    assert [line.partition("...")[0] for line in ran.err.splitlines()] == [
        "Making the maze",
        "Solving",
    ]
    assert ran.out == run("maze --size 40 --seed a --solve").out


def test_plain_commands_load_nothing_heavy():
    program = (
        "import sys, contextlib; from knightmaze.cli import main\n"
        "for line in 'maze --solve', 'tour --size 5', 'hint --size 5 --json':\n"
        "    with contextlib.suppress(SystemExit): main(line.split())\n"
        "print('Loaded:', *{'numpy', 'rich', 'PIL', 'arcade', 'sqlite3'} & set(sys.modules))"
    )
    out = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert out.count("Code: ") == 2
    assert out.splitlines()[-1] == "Loaded:"


def test_another_process_prints_the_same_level_on_a_terminal_without_unicode():
    code = run("maze --seed выдра --json").json["code"]
    environment = {"PYTHONIOENCODING": "ascii", "PYTHONHASHSEED": "7"}
    process = start(f"show {code}", env=environment)
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert out.decode().splitlines() == run("show", code).out.replace("выдра", "?????").splitlines()


@on_posix
@pytest.mark.parametrize("line", ["maze --size 3", "--help"])
def test_a_closed_pipe_ends_it_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(line, stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


@on_linux
def test_a_full_disk_is_reported():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        process = start("maze", stdout=full)
    assert process.communicate()[1] == b"Cannot write the output: the disk is full.\n"
    assert process.returncode == 2


@on_posix
def test_a_terminal_gets_a_bar_and_ctrl_c_stops_the_work():
    screen, terminal = os.openpty()
    line = "tour --size 50 --strategy lookahead --all-starts"
    process = start(line, stderr=terminal, env={"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    try:
        while b"Ctrl+C stops" not in shown:
            shown += os.read(screen, 1000)
    finally:
        process.send_signal(signal.SIGINT)
    assert (process.communicate()[0], process.returncode) == (b"", 130)
    assert b"Traceback" not in os.read(screen, 10_000)
    os.close(screen)
