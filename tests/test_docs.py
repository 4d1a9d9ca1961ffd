"""Runs the examples in README.md and docs/.

A `console` block holds shell commands after `$ ` and what they print, standard error included.
A `pycon` block is a doctest. In both, `...` matches anything. No other block is run.

The blocks of a page run in order, in a folder of their own that holds a copy of levels/.
`$ cat NAME` of a file that is not there yet makes the file from the lines shown.
"""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^( *`{3,})(\w*)[^\n]*\n(.*?)^\1$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
PROGRESS = re.compile(r"^[A-Z][\w ']*\.\.\.( \d+%)?\n", re.M)
"""Whether such a line is printed depends on the machine's speed."""
BAD_INPUT = 2

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "levels", tmp_path / "desk" / "levels", copy_function=shutil.copy)
    monkeypatch.chdir(tmp_path / "desk")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())


def shell_faults(block):
    if os.name != "posix":
        pytest.skip("the examples need a POSIX shell")
    if not block.startswith("$ "):
        yield "A console block must begin with a command after `$ `."
    status = 0
    for command, shown in COMMAND.findall(block):
        if (name := re.fullmatch(r"cat ([\w.-]+)", command)) and not Path(name[1]).exists():
            Path(name[1]).write_text(shown, "utf-8")
            continue
        done = subprocess.run(
            ["sh", "-c", f"exec 2>&1; (exit {status}); {command}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
        )
        status, shown = done.returncode, trimmed(shown)
        printed = trimmed(PROGRESS.sub("", done.stdout))
        matches = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
        # An ellipsis must not swallow a failure.
        hides_error = "Traceback" in printed or (status >= BAD_INPUT and shown == "...")
        if hides_error or not matches:
            yield f"$ {command}\nThe page shows:\n{shown}\nIt printed, status {status}:\n{printed}"


def python_faults(block, names):
    test = doctest.DocTestParser().get_doctest(block, names, "the block", None, 0)
    report = [] if test.examples else ["A pycon block must hold an example after `>>> `."]
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    runner.run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    return report


def faults_in(text):
    names, faults = {}, []
    for match in BLOCK.finditer(text):
        block, line = textwrap.dedent(match[3]), text.count("\n", 0, match.start()) + 1
        if match[2] == "console":
            faults += [f"Line {line}: {fault}" for fault in shell_faults(block)]
        elif match[2] == "pycon":
            faults += [f"Line {line}: {fault}" for fault in python_faults(block, names)]
    return faults


@each_page
def test_the_examples_print_what_the_page_shows(page, desk):
    if faults := faults_in(page.read_text("utf-8")):
        pytest.fail("\n\n".join(faults), pytrace=False)


@pytest.mark.parametrize(
    ("language", "block", "is_right"),
    [
        ("console", "$ cat a.txt\none\n\ntwo\n$ cat \\\n  a.txt\none\n...\ntwo", True),
        ("console", "$ false\n$ echo $?\n1", True),
        ("console", "$ echo one\ntwo", False),
        ("console", "$ echo one >&2", False),
        ("console", "$ knightmaze --no-such-option\n...", False),
        ("console", "knightmaze --version", False),
        ("pycon", ">>> one = 1\n```\n```pycon\n>>> one + 1\n2", True),
        ("pycon", ">>> 1 + 1\n3", False),
        ("pycon", "1 + 1", False),
        ("sh", "echo not run", True),
    ],
)
def test_a_wrong_example_would_be_noticed(language, block, is_right, desk):
    assert (not faults_in(f"Text\n\n```{language}\n{block}\n```\n")) == is_right


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_and_pictures_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for link in re.findall(r'(?:\]\(|src=")([^):"\s]+)[)"]', prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
