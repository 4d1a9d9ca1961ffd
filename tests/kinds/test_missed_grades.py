"""A level that missed the grade that was asked for goes by the one that it has."""

from functools import cache

import pytest

from knightmaze.play import codes
from knightmaze.play.kinds import solve
from tests.cli.running import run

MISSED = {
    "maze": ("maze --seed a --generator prim --keys 2 --targets 6", "medium"),
    "ice": ("maze --seed a --ice", "easy"),
    "sinking stones": ("knight-maze --seed a --sinking", "medium"),
}


@pytest.fixture(params=MISSED)
def missed(request):
    line, grade = MISSED[request.param]
    return f"{line} --size 5 --grade hard", grade


@cache
def code_of(line):
    return run(line, "--json").json["code"]


def test_the_terminal_gives_both_grades(missed):
    line, grade = missed
    assert f"grade {grade} (asked for hard)" in run(line).out
    answer = run(line, "--json").json
    assert (answer["grade"], answer["options"]["grade"]) == (grade, "hard")
    assert "-hard-" in answer["code"]


def test_the_worksheet_gives_the_true_grade(missed, tmp_path):
    line, grade = missed
    run("print -o", tmp_path / "out.svg", code_of(line))
    assert f"5x5, {grade}</text>" in (tmp_path / "out.svg").read_text("utf-8")


def test_the_window_gives_the_true_grade(missed, launch):
    line, grade = missed
    player = launch((1280, 720))
    player.open(codes.decode(code_of(line)))
    assert grade.capitalize() in player.text and "Hard" not in player.text


def test_the_record_counts_the_true_grade(missed, player):
    line, grade = missed
    player.open(codes.decode(code_of(line)))
    game = player.scene.game
    game.play(solve(game.puzzle).path[1:], "step")
    player.settle()
    assert [each.sort.grade for each in player.app.store.history.finishes({})] == [grade]


def test_a_grade_that_was_met_is_said_once():
    assert "Maze 20x15, seed a, grade hard." in run("maze --seed a --grade hard").lines
    assert "grade" not in run("maze --seed a --json").json
