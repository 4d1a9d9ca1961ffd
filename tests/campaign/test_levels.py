"""Every level is solved, and held to what its comments and docs/campaign.md say of it."""

from itertools import accumulate, pairwise

import pytest

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.kinds.clue_tour.model.solve import decide
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import kinds
from knightmaze.play.scoring import MOST_STARS
from scripts.campaign import index_row, measure_line
from tests.kinds.maze.checks import floor, reachable

ENTRIES, MAIN = journey.entries(), journey.main_path()
NAMED = {entry.name: entry for entry in ENTRIES}
RULES = "keys", "targets", "fog", "sinking", "hidden", "snow", "closed", "finish"


def part_played(entry):
    return entry.path.read_text("utf-8").removeprefix("# ").partition(":")[0]


def rules_in(entry):
    """Read from the puzzle, whatever its comment says."""
    puzzle = entry.load().puzzle
    found = {name for name in RULES if getattr(puzzle, name, None)}
    found |= {mechanic.name for mechanic in getattr(puzzle, "mechanics", ())}
    if entry.kind == "tiled-maze":
        return found | {type(puzzle.grid).__name__}
    return found | {entry.kind}


@pytest.mark.parametrize("entry", ENTRIES, ids=NAMED)
def test_a_level_is_solvable_spelled_out_and_truly_described(entry):
    """`python -m scripts.campaign` writes the measure and the index."""
    level = entry.load()
    assert level.puzzle.replay(kinds.solve(level.puzzle, level.moves).path).won
    assert level.recipe is None
    assert part_played(entry) in ("New", "Twist", "Together", "Practice")
    assert entry.path.read_text("utf-8").splitlines()[1] == measure_line(level)
    assert journey.index_rows()[entry.number - 1] == index_row(entry.name, level)
    assert len(level.title) <= 22 and all(len(tip.text) <= 90 for tip in level.tips)
    if entry.kind == "maze":
        assert reachable(level.puzzle) == floor(level.puzzle)
    elif entry.kind == "knight-maze":
        assert not level.puzzle.attackers(level.puzzle.start, 0)
    elif entry.kind == "clue-tour":
        assert decide(level.puzzle).grade
    elif entry.kind == "tactic":
        assert len(level.puzzle.finishes) == 1


def test_there_are_120_levels_or_more_of_every_kind():
    assert len(ENTRIES) >= 120
    assert {entry.kind for entry in MAIN} == set(kinds.KINDS)


def test_the_first_ten_hold_a_maze_a_key_the_knight_and_a_tour():
    assert {"maze", "keys", "knight-maze", "tour"} <= set().union(*map(rules_in, MAIN[:10]))


def test_the_main_path_has_a_new_idea_at_least_every_third_level_and_no_mere_practice():
    parts = list(map(part_played, MAIN))
    new = [index for index, part in enumerate(parts) if part == "New"]
    assert max(b - a for a, b in pairwise([*new, len(parts)])) <= 3
    assert "Practice" not in parts


def test_each_rule_is_first_met_alone_on_the_main_path_in_a_small_level_with_a_tip():
    met = set()
    for entry in ENTRIES:
        if new := rules_in(entry) - met:
            level = entry.load()
            assert (len(new), entry.role, part_played(entry)) == (1, "main", "New"), entry.name
            assert level.tips and level.puzzle.grid.count <= 63, entry.name
        met |= new
    assert met >= {*RULES, "guards", "treasures"}


def test_a_bonus_level_can_be_opened_by_the_time_it_is_reached_and_none_was_released_open():
    stops = journey.stops()
    offered = accumulate(MOST_STARS * len(stop.main) for stop in stops)
    for stop, stars in zip(stops, offered, strict=True):
        assert all(0 < each.stars_to_open <= stars and each.number > 73 for each in stop.bonus)


@pytest.mark.parametrize("kind", ["maze", "knight-maze", "tour", "ice"])
def test_the_first_of_a_kind_lasts_long_enough_for_its_tips(kind):
    level = next(each for each in MAIN if each.kind == kind).load()
    *early, last = (tip.until for tip in level.tips)
    assert (set(early), last) == ({"move"}, "win")
    position, route, turns = level.puzzle.begin(), kinds.solve(level.puzzle).path, 0
    while not position.won:
        turns += 1
        for cell in position.stretch(route, len(position.path)):
            position.push(cell)
    assert turns >= len(level.tips)


def test_the_whole_chessboard_is_toured_open_and_closed():
    boards = {each.load().puzzle for each in ENTRIES if each.kind == "tour"}
    assert {Board(Grid(8, 8)), Board(Grid(8, 8), closed=True)} <= boards


@pytest.mark.parametrize(
    ("name", "moves"), [("a-sinking-feeling", "e2 c3"), ("leave-it-for-later", "d4 b3")]
)
def test_the_tempting_jump_loses_where_the_comment_says_so(name, moves):
    puzzle = NAMED[name].load().puzzle
    assert kinds.solve(puzzle, puzzle.grid.squares(moves)).verdict == "lost"


def test_the_lowest_count_loses_where_the_title_says_so():
    level = NAMED["the-lowest-count-loses"].load()
    tour = level.puzzle.replay(level.moves)
    lowest = min(tour.legal_moves(), key=tour.accessibility.__getitem__)
    assert kinds.solve(level.puzzle, (*level.moves, lowest)).verdict == "lost"


def test_not_a_stone_is_left():
    puzzle = NAMED["not-a-stone-left"].load().puzzle
    assert set(kinds.solve(puzzle).path) == puzzle.stones


def test_the_magic_squares_rows_and_columns_add_up_to_260():
    (tour,) = decide(NAMED["the-magic-square"].load().puzzle).tours
    numbers = [tour.index(square) + 1 for square in range(64)]
    assert {sum(numbers[n::8]) for n in range(8)} == {260}
    assert {sum(numbers[8 * n : 8 * n + 8]) for n in range(8)} == {260}
