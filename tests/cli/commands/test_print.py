import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from knightmaze.cli import main
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.codes import decode, encode
from tests.formats.printing.pages import images, scan, texts

CODE = encode(Level(Board(Grid(5, 5))))
PDF = Path("out.pdf")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("knightmaze.terminal.meter.PATIENCE", 600)


def run(*arguments, **extra):
    return CliRunner().invoke(main, ["print", *arguments], catch_exceptions=False, **extra)


def test_codes_files_and_a_pipe_share_a_sheet():
    Path("mine.txt").write_text("#######\n#S   E#\n#######\n")
    result = run(CODE, "mine.txt", "-", "-o", "out.pdf", input="a1 c2 a3")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "out.pdf\n", "")
    (page,) = texts(PDF)
    assert all(part in page for part in ("1. Knight's tour, 5x5", "2. Maze", "3. Knight's tour"))


@pytest.mark.parametrize("kind", ["maze", "tour", "knight-maze"])
def test_a_pack_has_different_puzzles_of_its_grade_and_answers_apart(kind):
    run("--pack", kind, "--count", "3", "--grade", "easy", "--seed", "7b", "-o", "out.pdf")
    assert [text.startswith("Answers") for text in texts(PDF)] == [False, True]
    levels = [decode(code) for code in scan(images(PDF)[0])]
    assert len({level.puzzle for level in levels}) == 3
    assert {(level.puzzle.kind, level.recipe.grade) for level in levels} == {(kind, "easy")}


@pytest.mark.parametrize(
    "line",
    [
        "maze --outline heart --keys 1 --loops --generator prim",
        "tour --closed --size 6",
        "clue-tour --shaped",
        "tactic --idea pocket",
    ],
)
def test_a_pack_takes_the_options_of_its_kinds_own_command(line):
    run("--pack", *line.split(), "--count", "1", "--seed", "7b", "-o", "out.pdf")
    own = CliRunner().invoke(main, [*line.split(), "--seed", "7b001", "--json"])
    assert scan(images(PDF)[0]) == [json.loads(own.stdout)["code"]]


@pytest.mark.parametrize("line", (Path(__file__).parent / "packs.txt").read_text().splitlines())
def test_a_pack_has_the_puzzles_that_it_always_had(line):
    """Never edit packs.txt to make this pass. Release 2 wrote all but its rising packs."""
    options, codes = line.split(": ")
    run("--pack", *options.split(), "--seed", "7b", "--no-answers", "-o", "out.pdf")
    printed = "".join(texts(PDF)).replace(" ", "")
    places = [printed.index(code) for code in codes.split()]
    assert places == sorted(places)


def test_a_book_of_two_kinds_gives_each_its_own_options_and_has_answers():
    line = "--pack maze --pack clue-tour --count 3 --keys 1 --shaped --book --booklet --seed a"
    assert run(*line.split(), "-o", "out.pdf").stdout == "out.pdf\n"
    whole = " ".join(texts(PDF))
    assert all(part in whole for part in ("3 puzzles", "fetch the key", "holes", "Answers"))


def test_a_pack_without_a_seed_says_how_to_make_it_again():
    pack = ["--pack", "maze", "--count", "2", "--size", "5", "--no-answers"]
    seed = run(*pack, "-o", "out.pdf").stderr.split("--seed")[1].strip()
    run(*pack, "--seed", seed, "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == PDF.read_bytes()
    assert len(texts(PDF)) == 1


def test_a_long_job_shows_progress(monkeypatch):
    monkeypatch.setattr("knightmaze.terminal.meter.PATIENCE", 0)
    result = run("--pack", "maze", "--count", "2", "--seed", "7b", "-o", "out.pdf")
    assert result.stdout == "out.pdf\n"
    assert "Making the puzzles" in result.stderr
    assert "Printing" in result.stderr


def test_a_file_is_overwritten_only_with_force():
    PDF.write_text("mine")
    result = run(CODE, "-o", "out.pdf")
    assert result.stderr == "'out.pdf' already exists: add --force to overwrite it.\n"
    assert (result.exit_code, PDF.read_text()) == (2, "mine")
    assert run(CODE, "-o", "out.pdf", "--force").exit_code == 0
    assert CODE in texts(PDF)[0]


def test_a_warning_goes_to_standard_error_and_the_files_are_listed():
    result = run(CODE, "-o", "out.svg", "--answers", "--title", "迷")
    assert (result.exit_code, result.stdout) == (0, "out.svg\nout-answers.svg\n")
    assert result.stderr.startswith("Warning: The font lacks '迷'")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-o out.pdf", "nothing to print"),
        (CODE, "with -o"),
        (f"{CODE} --pack maze -o out.pdf", "not both"),
        (f"{CODE} --count 3 -o out.pdf", "--count goes with --pack"),
        (f"{CODE} {CODE[:-1]} -o out.pdf", "Puzzle 2 of 2"),
        (f"{CODE} --outline heart -o out.pdf", "--outline goes with --pack maze"),
        ("--pack maze --closed -o out.pdf", "--closed goes with --pack tour"),
        ("--pack maze --pack tour --count 1 -o out.pdf", "--count is the total"),
        ("--pack maze --book --site https://example.org -o out.pdf", "cannot be used with --book"),
        ("--pack maze --count 0 -o out.pdf", "from 1 to 200"),
        ("--pack maze --size 2000 -o out.pdf", "too fine to print"),
        ("--pack tour --size 2x9 -o out.pdf", "2x9"),
    ],
)
def test_bad_input_gets_one_sentence_and_no_file(arguments, cause):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert not PDF.exists()


def test_a_figure_is_the_line_of_the_tour_that_was_piped_in_and_nothing_else():
    drawn = []
    for seed in "aba":
        solved = CliRunner().invoke(
            main, ["tour", "--size", "7", "--knights", "4", "--run-seed", seed]
        )
        assert run("-", "--figure", "--force", "-o", str(PDF), input=solved.stdout).exit_code == 0
        assert texts(PDF) == [""]
        (page,) = images(PDF, 40)
        drawn.append(page.tobytes())
    assert drawn[0] == drawn[2] != drawn[1]


def test_a_figure_offers_force_where_a_later_page_is_in_the_way():
    Path("line-2.svg").write_text("mine")
    result = run(*[encode(Level(Board(Grid(5, 5))))] * 2, "--figure", "-o", "line.svg")
    assert "'line-2.svg' already exists: add --force" in result.stderr
    assert Path("line-2.svg").read_text() == "mine" and not Path("line.svg").exists()


def test_an_unknown_paper_is_refused():
    result = run(CODE, "--paper", "a3", "-o", str(PDF))
    assert result.exit_code == 2 and "'a4', 'letter', 'a5', '6x9'" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--pack", "maze", "--count", "1"], "Only a tour or a clue tour"),
        ([encode(Level(Board(Grid(3, 3))))], "b2 cannot be reached"),
        ([CODE, "--book"], "--figure cannot be used with --book"),
    ],
)
def test_a_figure_is_refused_where_there_is_none(arguments, why):
    result = run(*arguments, "--figure", "-o", str(PDF))
    assert result.exit_code == 2 and why in result.stderr and not PDF.exists()
