"""A file's name, or a title in it, never gives orders to the terminal."""

import sys
from pathlib import Path

import pytest

from tests.cli.running import run

NAME = "a\x1b[2J\x07\x9b\r\n\u202eb"
MAZE = "Two \x1b]0;words\x07\n#####\n#S E#\n#####\n"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such names")


@pytest.fixture(autouse=True)
def files(tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in (tmp_path, home / "levels", tmp_path / NAME):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{NAME}.txt").write_text(MAZE)
        (folder / f"{NAME}2.txt").write_text(MAZE.partition("\n")[2])
        (folder / f"{NAME}.bad.txt").write_text("nothing")


@pytest.mark.parametrize(
    "line",
    [
        "print @.txt --answers -o @.svg",
        "print @.txt @.bad.txt -o @.pdf",
        "print @.txt -o @.docx",
        "print @.txt -o @.txt/out.pdf",
        "watch dfs --size 3 --gif @.gif",
        "watch a-star @2.txt --step 1",
        "show @.txt",
        "show @2.txt --json",
        "show @.gone",
        "check @",
        "check @ --csv --against @.txt",
        "tour --batch @.bad.txt",
        "hint @.txt",
        "play --text @.txt",
        "play --text @2.txt",
        "levels",
    ],
)
def test_nothing_that_is_printed_is_obeyed(line):
    ran = run("", *(word.replace("@", NAME) for word in line.split()), input="quit")
    said = ran.out + ran.err
    assert said and said.replace("\n", "").isprintable()


def test_each_file_that_is_written_has_one_line():
    ran = run("print --answers -o", f"{NAME}.svg", f"{NAME}.txt")
    assert ran.lines == [rf"a\x1b[2J\x07\x9b\r\n\u202eb{end}.svg" for end in ("", "-answers")]
    assert Path(f"{NAME}.svg").is_file()


def test_an_ordinary_name_in_any_script_is_printed_as_it_is():
    name = "клас\xa07 می\u200cرود.svg"
    assert run("print -o", name, f"{NAME}.txt").lines == [name]
