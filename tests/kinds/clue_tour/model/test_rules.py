import pytest

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import unwatched
from knightmaze.kinds.clue_tour.model.clashes import clashes
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.solve import advise, solve
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.clue_tour.model.turns import turn

GRID = Grid(6, 5)
CLUES = {"a1": 1, "d4": 10, "f2": 13}
PUZZLE = ClueTour(
    GRID, frozenset(GRID.squares("f5")), tuple((GRID.square(at), n) for at, n in CLUES.items())
)


def played(words):
    filling = PUZZLE.begin()
    for word in words.split():
        for move in turn(filling, [Stroke.from_word(word, GRID)]):
            filling.push(move)
    return filling


def own(filling):
    return {GRID.name(at): n for at, n in filling.numbers.items() if at not in PUZZLE.given}


def test_links_fill_in_when_they_meet_a_number_that_can_count_only_one_way():
    assert own(played("b3-c5 c5-a4")) == {}
    assert own(played("b3-c5 c5-a4 a1-b3")) == {"b3": 2, "c5": 3, "a4": 4}
    assert own(played("d4-c2")) == {}
    assert own(played("d4-c2 c2-a3 a3-b1")) == {"c2": 9, "a3": 8, "b1": 7}


def test_a_number_written_again_moves_and_an_erased_square_stays_empty():
    assert own(played("b3=2 c2=2")) == {"c2": 2}
    filling = played("a1-b3 b3=. e1=20")
    assert (own(filling), filling.links) == ({"e1": 20}, set())


def test_undo_brings_back_what_was_written_over():
    filling = played("b3=2 b3=5")
    filling.pop()
    assert own(filling) == {"b3": 2}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("a1=2", "a1 is given"),
        ("b3=10", "10 is already on d4"),
        ("b3=30", "from 1 to 29"),
        ("b3=0", "from 1 to 29"),
        ("f5=3", "f5 is a hole"),
        ("d4-f5", "f5 is a hole"),
        ("a2-a3", "not a knight's move"),
        ("a2xb4", "not linked"),
        ("a2-b4 b4-a2", "already linked"),
        ("c3-a2 c3-a4 c3-b1", "c3 already has two links"),
        ("c3=.", "nothing to erase"),
    ],
)
def test_an_illegal_stroke_is_refused_with_its_cause(words, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        played(words)


@pytest.mark.parametrize(
    ("words", "kind", "squares"),
    [
        ("e1=11", "apart", "d4 e1"),
        ("a1-b3 b3-d4", "miscounted", "b3 d4"),
        ("a3-b5 b5-c3 c3-b1 b1-a3", "loop", "a3 b1 b5 c3"),
    ],
)
def test_a_clash_marks_all_its_squares(words, kind, squares):
    (clash,) = clashes(played(words).notes())
    assert (clash.kind, sorted(GRID.names(clash.cells))) == (kind, squares.split())


@pytest.mark.parametrize("clues", [((0, 1), (1, 1)), ((0, 1), (0, 2)), ((0, 31),), ((30, 1),)])
def test_clues_that_make_no_sense_are_refused(clues):
    with pytest.raises(KnightmazeError):
        ClueTour(GRID, clues=clues)


@pytest.mark.parametrize(
    ("moves", "until"),
    [
        (["right", "wrong"], 1),
        (["wrong", "erase", "right", "wrong"], 3),
        (["wrong", "also wrong", "erase"], 0),
    ],
)
def test_a_game_was_winnable_until_it_last_had_no_wrong_mark(made, moves, until):
    puzzle = made()
    first, second, third, *_ = puzzle.strokes(solve(puzzle).path)
    strokes = {
        "wrong": first._replace(value=second.value),
        "also wrong": second._replace(value=first.value),
        "erase": Stroke("erase", first.square),
        "right": third,
    }
    log = [puzzle.move(strokes[name]) for name in moves]
    assert advise(puzzle, log, unwatched).winnable_until == until


@pytest.mark.parametrize(
    ("words", "until"),
    [
        ("b5=2 b4=4 b4=. b5=. c4=2 b5=3", 5),
        ("b3=2 b5=3 b3=.", 1),
        ("c4=2 b5=3 c4=.", 1),
        ("b5=2 b4=4 b5=.", 0),
    ],
)
def test_among_several_tours_an_erased_mistake_is_forgiven_too(words, until):
    grid = Grid(5, 5)
    puzzle = ClueTour(grid, clues=((grid.square("a5"), 1), (grid.square("e1"), 25)))
    log = [puzzle.move(Stroke.from_word(word, grid)) for word in words.split()]
    advice = advise(puzzle, log, unwatched)
    assert (advice.answer.verdict, advice.winnable_until) == ("lost", until)
    assert solve(puzzle, [*log, *advice.best]).verdict == "winnable"
    assert not set(advice.best) & set(advice.losing)


@pytest.mark.parametrize("has_one_tour", [True, False])
def test_a_stray_link_does_not_lose_a_finished_game(made, has_one_tour):
    puzzle = made() if has_one_tour else ClueTour(Grid(5, 5), clues=((0, 1), (24, 25)))
    way = solve(puzzle).path
    numbers, legal = puzzle.replay(way).numbers, puzzle.begin().legal_moves()
    stray = next(
        move
        for move, (verb, square, other) in zip(legal, puzzle.strokes(legal), strict=True)
        if verb == "link" and abs(numbers[square] - numbers[other]) != 1
    )
    advice = advise(puzzle, (stray, *way), unwatched)
    assert (advice.answer.verdict, advice.best) == ("winnable", ())
    assert advice.winnable_until == len(way) + 1
