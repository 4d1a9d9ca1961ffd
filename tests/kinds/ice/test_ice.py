import json
from random import Random

import pytest

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.ice.model.rules import Rink
from knightmaze.kinds.shared.planning import Survey, survey
from knightmaze.play import editor
from tests.cli.running import run
from tests.kinds.brute import Brute, check_coach
from tests.levels import opened

ROOM = """
. . . . .
. ^ . . .
S . . E ^
. . . . .
. . . . .
"""
"""Once off the middle rank, no slide leads back to it."""


def test_the_rules_and_the_coach_agree_with_brute_force_on_any_level():
    random, lost = Random(1), 0
    for _ in range(120):
        start, exit_, snow, *rest = random.sample(range(30), 10)
        targets = frozenset(rest[5 : 5 + random.randrange(3)])
        rink = Rink(Grid(6, 5), frozenset(rest[:5]), start, exit_, frozenset([snow]), targets)
        lost += check_coach(km.api.Level(Level(rink)), random)
    assert lost > 5


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_level_has_its_grade_and_a_way_that_no_walker_would_take(grade):
    level = km.make_maze(seed="otter", grade=grade, ice=True)
    plan = survey(opened(level).puzzle)
    assert (level.kind, level.size, plan.word) == ("maze", "10x8", grade)
    assert plan.traps
    assert plan.steps == Brute(level).fewest()
    assert Brute(level).does_the_rule_matter()


def test_the_measure_of_a_room_counted_by_hand():
    # Right is one guess of three. Up or down loses.
    assert survey(opened(km.read_text(ROOM)).puzzle) == Survey(12, steps=1, ways=1, traps=1, odds=3)


def test_hint_names_the_slide_that_lost_and_why():
    code = km.encode(km.read_text(ROOM))
    keys = run("hint --json --moves", "a5 e5", code).json
    assert (keys["winnable_until"], keys["safe_instead"]) == (1, ["d3"])
    assert keys["turning_reason"] == "No slides from a5 lead to the exit, d3."
    typed = run("play --text", code, input="up\ncoach\nback\nright\n").out
    assert "It was lost at move 1, a5." in typed
    assert "Finished! 1 move" in typed


@pytest.mark.parametrize(
    ("square", "cause"),
    [("b3", "Nothing would stop"), ("e3", "rock on e3"), ("b2", "not straight")],
)
def test_a_refused_slide_names_its_cause(square, cause):
    with pytest.raises(km.KnightmazeError, match=cause):
        km.read_text(ROOM).after(square)


def test_what_is_printed_reads_back_with_or_without_its_code():
    command = "maze --ice --seed a --grade easy --targets 1"
    keys = run(f"{command} --json").json
    level = km.decode(keys.pop("code"))
    assert (keys["kind"], keys["options"]["ice"]) == ("maze", True)
    assert km.read_text(run(f"{command} --solve").out) == level
    for text in (json.dumps(keys), str(level)):
        assert opened(km.read_text(text)).puzzle == opened(level).puzzle


@pytest.mark.parametrize("flag", ["--fog", "--keys 1", "--outline heart", "--generator prim"])
def test_an_option_that_ice_lacks_is_refused(flag):
    ran = run(f"maze --ice {flag}")
    assert (ran.status, ran.out) == (2, "")
    assert "cannot be combined" in ran.err


def test_the_editor_keeps_one_thing_to_a_square():
    draft = editor.blank("ice", Grid(5, 5))
    draft.apply("rocks", 7)
    draft.apply("snow", 7)
    assert (draft.puzzle.rocks, draft.puzzle.snow) == (set(), {7})
    draft.apply("exit", 7)
    assert (draft.puzzle.exit, draft.puzzle.snow) == (7, set())
    assert not editor.assess(draft.puzzle).solvable


def test_a_printed_room_with_no_rock_is_not_taken_for_stones():
    level = km.api.Level(editor.blank("ice", Grid(4, 3)).level())
    assert km.read_text(run("show", km.encode(level)).out) == level
