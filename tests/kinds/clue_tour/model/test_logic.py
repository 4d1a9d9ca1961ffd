import json
import random
import sys
from dataclasses import replace

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import within
from knightmaze.formats.read import read_text
from knightmaze.formats.write.report import describe
from knightmaze.kinds.clue_tour.model.hints import hint
from knightmaze.kinds.clue_tour.model.ideas import IDEAS
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.solve import decide, solve, steps
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from tests.kinds.clue_tour.checks import EASY, HARD, MEDIUM, Paper


def paper(puzzle, log=()):
    return Paper(describe(Level(puzzle, moves=tuple(log))))


@pytest.mark.parametrize("shaped", [False, True])
@pytest.mark.parametrize(
    ("grade", "enough", "too_few"),
    [("easy", EASY, []), ("medium", MEDIUM, EASY), ("hard", HARD, MEDIUM)],
)
def test_one_tour_fits_and_it_needs_its_own_grade(made, grade, enough, too_few, shaped):
    for seed, size in enumerate(["5x5", "5x5", "6x5", "5x7", "6x6"]):
        puzzle = made(size, seed, grade=grade, shaped=shaped)
        assert bool(puzzle.holes) == shaped
        assert len(paper(puzzle).tours()) == 1
        assert paper(puzzle).is_finished_by(enough)
        assert not paper(puzzle).is_finished_by(too_few)
        assert decide(puzzle).grade == grade


@pytest.mark.parametrize("size", ["4x8", "13x12"])
def test_a_size_out_of_range_is_refused(made, size):
    with pytest.raises(KnightmazeError, match="from 5x5 to 12x12"):
        made(size)


def altered(made, seed):
    """Other clues of a small tour, often without its ends, and sometimes with one misplaced."""
    chance = random.Random(seed)
    puzzle = made(chance.choice(["5x5", "6x5"]), seed, shaped=seed % 2 == 1)
    tour = decide(puzzle).tours[0]
    clues = dict(chance.sample(list(enumerate(tour, 1)), len(tour) // chance.choice([4, 5])))
    if seed % 3 == 0:
        clues[chance.choice(sorted(clues))] = chance.choice(sorted({*tour} - {*clues.values()}))
    return replace(puzzle, clues=tuple((square, number) for number, square in clues.items()))


def test_the_count_of_tours_is_that_of_brute_force(made):
    counts = []
    for seed in range(60):
        puzzle = altered(made, seed)
        expected, decision = paper(puzzle).tours(), decide(puzzle)
        assert len(decision.tours) == len(expected)
        if len(expected) == 1:
            assert puzzle.grid.names(decision.tours[0]) == expected[0]
            told = " ".join(step.text for step in steps(puzzle, decision))
            for number, square in enumerate(expected[0], 1):
                is_given = puzzle.grid.square(square) in puzzle.given
                assert is_given != (f" {number} goes on {square}." in told)
        counts.append(len(expected))
    assert min(map(counts.count, range(3))) >= 6


@pytest.mark.parametrize(("size", "count"), [("1x1", 1), ("2x1", 0), ("4x4", 0), ("12x12", 2)])
def test_a_board_with_no_clues_is_decided(size, count):
    assert len(decide(ClueTour(Grid.parse(size))).tours) == count


@pytest.mark.parametrize(
    ("size", "holes", "clues"),
    [("7", "", {"b1": 1}), ("7", "", {"a1": 20}), ("8", "a1 h8", {}), ("16x4", "", {"b2": 1})],
)
def test_what_no_tour_of_the_board_allows_is_decided(size, holes, clues):
    grid = Grid.parse(size)
    given = tuple((grid.square(name), number) for name, number in clues.items())
    assert decide(ClueTour(grid, holes=frozenset(grid.squares(holes)), clues=given)).tours == ()


@pytest.mark.parametrize("name", ["clue-tours", "sparse-clue-tours"])
def test_the_samples_are_decided(shared_data, name):
    for line in (shared_data / f"{name}.jsonl").read_text().splitlines():
        sample = json.loads(line)
        puzzle = read_text(sample["text"]).puzzle
        tours = [puzzle.grid.names(tour) for tour in decide(puzzle).tours]
        assert len(tours) == sample["solutions"]
        assert len(tours) != 1 or tours == [sample["tour"]]


def test_the_sat_solver_is_loaded_only_where_the_techniques_stop(made, monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    puzzle = made("8x8", grade="hard")
    assert len(decide(puzzle).tours) == 1
    with pytest.raises(ImportError):
        decide(replace(puzzle, clues=puzzle.clues[:3]))


def test_out_of_time_is_not_lost(made):
    assert solve(made(), (), within(0)).verdict == "unknown"


def test_every_hint_is_true_of_the_players_own_position(made):
    used = set()
    for seed in range(5):
        puzzle, chance = made("6x6", seed, grade="hard", shaped=seed > 2), random.Random(seed)
        tour = decide(puzzle).tours[0]
        at, square = (
            chance.randrange(len(tour) - 1),
            chance.choice(sorted({*tour} - {*puzzle.given})),
        )
        own = [Stroke("link", *tour[at : at + 2]), Stroke("write", square, tour.index(square) + 1)]
        filling = puzzle.replay(map(puzzle.move, own[: seed % 3]))
        while not filling.won:
            staged, before = hint(puzzle, filling.log), paper(puzzle, filling.log)
            assert [stage.name for stage in staged.stages] == ["verdict", "where", "idea", "move"]
            move = staged.stages[-1]
            links = sorted("-".join(sorted(puzzle.grid.names(jump))) for jump in move.jumps)
            assert (links or puzzle.spell(staged.moves[:1])) in before.finds(staged.idea.name)
            assert all(name in move.text for name in puzzle.grid.names(move.squares))
            used.add(staged.idea.name)
            for each in staged.moves:
                filling.push(each)
    # The moves of a hint carry numbers along links, so that idea seldom needs a hint of its own.
    assert used >= set(IDEAS) - {"follow-the-link"}


def test_a_hint_finds_an_old_mistake_first_and_erases_only_what_is_wrong(made):
    puzzle = made(grade="medium")
    right = puzzle.spell(solve(puzzle).path)
    wrong = right[0].split("=")[0] + "=" + right[1].split("=")[1]
    log = puzzle.read_moves([right[5], wrong, right[6]])
    staged = hint(puzzle, log)
    assert staged.stages[0].text == "One of your marks is wrong."
    assert not any(stage.wrong for stage in staged.stages[:-1])
    assert {*staged.stages[-1].wrong} < {*staged.stages[1].evidence}
    assert puzzle.grid.names(staged.stages[-1].wrong) == [wrong.split("=")[0]]
    assert puzzle.spell(staged.moves) == [wrong.split("=")[0] + "=."]
    assert solve(puzzle, log).reason.kind == "mistake"
    assert solve(puzzle, [*log, *staged.moves]).verdict == "winnable"


def test_among_several_tours_a_mark_is_wrong_only_if_none_fits_it():
    puzzle = ClueTour(Grid(4, 3), clues=((0, 1),))
    verdicts = set()
    for move in puzzle.begin().legal_moves():
        is_wrong = hint(puzzle, [move]).is_lost
        assert is_wrong == (not paper(puzzle, [move]).tours())
        verdicts.add(is_wrong)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", IDEAS)
def test_a_lesson_has_one_answer_and_opens_with_its_idea(name):
    level = IDEAS[name].lesson()
    puzzle = level.puzzle
    assert len(paper(puzzle).tours()) == 1
    assert len(puzzle.begin().missing) <= 6
    if name == "follow-the-link":
        linked = paper(puzzle, [*level.moves, *puzzle.read_moves("a4-b2")])
        assert list(linked.finds(name)) == [["b2=6"]]
    else:
        assert hint(puzzle, level.moves).idea.name == name
