import json

import pytest

import knightmaze as km
from knightmaze.kinds.tactic.model import rules
from knightmaze.kinds.tour.model.reasons import IDEA_NAMES
from tests.cli.running import refused, run
from tests.kinds.tactic.checks import Position, check_objection

GRADES = "easy", "medium", "hard"


def solved(*options):
    return run("tactic --solve --json", *options).json


@pytest.mark.parametrize("grade", GRADES)
def test_one_move_of_three_or_more_lives_and_the_counts_fit_the_grade(grade):
    boards, ideas = set(), set()
    for seed in range(25):
        keys = solved("--grade", grade, "--seed", seed)
        at, answer = Position.of(keys), keys["answer"]
        assert len(at.moves) >= 3
        assert at.safe == {answer}
        counts = {move: len(at.around(move)) for move in at.moves}
        lowest = {move for move in counts if counts[move] == min(counts.values())}
        assert {
            "easy": lowest == {answer},
            "medium": lowest > {answer},
            "hard": answer not in lowest,
        }[grade]
        refuted = []
        for each in keys["refutations"]:
            assert check_objection(at, each["text"])[1] == each["idea"]
            refuted += each["moves"]
        assert sorted(refuted) == sorted(at.moves - {answer})
        for move in keys["tour"][len(keys["moves"]) :]:
            at = at.after(move)
        assert not at.free
        assert at.may_end_on(at.here)
        boards.add((*keys["holes"], keys["closed"], keys["finish"]))
        ideas.add(keys["refutations"][0]["idea"])
    assert len(boards) > 10
    assert ideas == set(IDEA_NAMES)


@pytest.mark.parametrize("idea", IDEA_NAMES)
def test_an_idea_that_is_asked_for_defeats_the_most_tempting_error(idea):
    keys = solved("--grade", "medium", "--size", 6, "--idea", idea, "--seed", "otter")
    at = Position.of(keys)
    moves, sort = check_objection(at, keys["refutations"][0]["text"])
    assert sort == idea
    assert min(len(at.around(move)) for move in moves) == len(at.around(keys["answer"]))


def test_a_seed_never_asks_the_solver(monkeypatch):
    monkeypatch.setattr(rules, "tour_from", None)
    assert km.make_tactic(seed="otter", grade="hard").size == "8x8"


def test_the_json_is_a_tours_position_and_keeps_the_answer_back():
    keys = run("tactic --seed otter --json").json
    assert set(run("tour --size 5 --json").json) <= set(keys)
    assert (keys["tour"], "answer" in keys) == (None, False)
    answer = solved("--seed", "otter")["answer"]
    for line in (keys, {"code": keys["code"]}):
        assert run("hint --json --batch -", input=json.dumps(line)).json["safe"] == [answer]
    assert run("hint --json", keys["code"]).json["safe"] == [answer]


@pytest.mark.parametrize("flags", ["", "--solve", "--json", "--json --solve"])
def test_what_is_printed_reads_back_with_its_rules(flags):
    keys = run("tactic --seed otter --json").json
    assert keys["closed"]
    printed = run(f"tactic --seed otter {flags}").out
    assert run("show - --json", input=printed).json["code"] == keys["code"]


def test_bad_input_is_refused_in_a_sentence():
    assert "6x6 to 12x12" in refused("tactic --size 5")
    assert "pocket" in refused("tactic --idea luck")
    assert "has begun" in refused("show -", input='{"kind": "tactic", "size": "6x6"}')


def test_typed_play_refutes_a_wrong_move_and_explains_the_right_one():
    keys = solved("--seed", "otter")
    (why,) = keys["refutations"]
    typed = f"hint\n{why['moves'][0]}\ncoach\ncoach\nundo\n{keys['answer']}\n"
    ran = run("tactic --seed otter --play --text", input=typed)
    assert ran.err == ""
    reason = f"After {why['moves'][0]}: {why['text'].partition(': ')[2]}"
    assert ran.out.index("That move loses.") < ran.out.index("> coach") < ran.out.index(reason)
    assert why["text"] in ran.lines
    assert "2 of 3 stars" in ran.out


def test_trying_each_move_on_one_line_is_help_too():
    ran = run("tactic --seed otter --play --text", input="d2 undo d4 undo e1\n")
    assert "2 of 3 stars" in ran.out


def test_typed_nudges_end_by_playing_the_answer():
    answer = solved("--seed", "otter")["answer"]
    ran = run("tactic --seed otter --play --text", input="nudge\ng\ng\ng\n")
    assert ran.out.index("Think about") < ran.out.index("The way home.")
    assert ran.out.index("The way home.") < ran.out.index(f"Play {answer}.")
    assert "1 of 3 stars" in ran.out
