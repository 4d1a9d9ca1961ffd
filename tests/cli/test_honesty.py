"""What the command line says is true of the position and the level that it says it of."""

import knightmaze as km
from tests.cli.running import run

LOST_AT_THREE = "d4 b3 c5 e4 g3 f5 e3 c2 b4"


def test_a_losing_move_gets_the_reason_that_held_just_after_it():
    then = run("hint --json --moves", LOST_AT_THREE[:8]).json["reason"]
    now = run("hint --json --moves", LOST_AT_THREE).json
    assert now["turning_reason"] == then != now["reason"]
    assert km.hint(km.make_tour().after(LOST_AT_THREE)).turning_reason == then
    for command in ("hint", "tour"):
        said = run(f"{command} --moves", LOST_AT_THREE).out
        assert then in said and now["reason"] not in said
        assert ":  5 | . . 3 . . . . ." in said and ":  1 | x . ." in said
        assert run("show - --json", input=said).json["moves"] == LOST_AT_THREE.split()


def test_a_game_that_is_not_lost_has_no_turning_reason():
    assert run("hint --json --moves a1").json["turning_reason"] is None


def test_a_maze_of_another_grade_says_so():
    crowded = "maze --size 5 --seed a --generator prim --grade hard --json --keys 2 --targets"
    assert run(crowded, 6).err.startswith("This one is medium, not hard")
    assert run(crowded, 0).err == ""
