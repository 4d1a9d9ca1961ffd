"""Every level is solved, and held to what its comments and docs/campaign.md say of it."""

from functools import cache
from itertools import accumulate, pairwise

import pytest

from knightmaze.campaign import journey
from knightmaze.core.figures import TourFigure
from knightmaze.core.grid import Grid
from knightmaze.kinds.clue_tour.model.solve import decide
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import kinds
from knightmaze.play.scoring import MOST_STARS
from scripts import simple_players
from scripts.campaign import index_row, measure_line, players_line
from tests.kinds.maze.checks import floor, reachable

ENTRIES, MAIN = journey.entries(), journey.main_path()
NAMED = {entry.name: entry for entry in ENTRIES}
RULES = "keys", "targets", "fog", "sinking", "hidden", "snow", "closed", "finish"


def part_played(entry):
    return entry.path.read_text("utf-8").removeprefix("# ").partition(":")[0]


@cache
def simple_wins(entry):
    return simple_players.wins(entry.load())


def only_asks_for_walking(entry):
    return entry.kind.endswith("maze") and not getattr(entry.load().puzzle, "mechanics", ())


@cache
def rules_in(entry):
    """Read from the level, whatever its comment says."""
    level = entry.load()
    puzzle = level.puzzle
    found = {name for name in RULES if getattr(puzzle, name, None)}
    found |= {mechanic.name for mechanic in getattr(puzzle, "mechanics", ())}
    if "n" in dict(getattr(puzzle, "things", ())).values():
        found.add("a guard that cannot be captured")
    if entry.kind == "clue-tour" and decide(puzzle).grade != "easy":
        found.add("links")
    if entry.kind == "tour":
        if any("{hint}" in tip.text for tip in level.tips):
            found.add("Warnsdorff's rule")
        if puzzle.knights > 1:
            found.add(f"{puzzle.knights} knights")
        if puzzle.start is None and entry.role == "main":
            found.add("a free start")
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
    comments = entry.path.read_text("utf-8").splitlines()[1:3]
    assert comments[0] == measure_line(level)
    if entry.role == "main":
        assert comments[1] == players_line(simple_wins(entry))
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


def test_it_opens_on_a_maze_and_soon_brings_the_knight_a_tour_and_a_clue_tour():
    assert MAIN[0].kind == "maze"
    assert {"keys", "knight-maze", "tour"} <= set().union(*map(rules_in, MAIN[:10]))
    assert "clue-tour" in {entry.kind for entry in MAIN[:15]}


def test_a_sixth_of_the_main_path_is_clue_tours_and_at_most_a_fifth_only_walking():
    assert 6 * sum(entry.kind == "clue-tour" for entry in MAIN) >= len(MAIN)
    assert 5 * sum(map(only_asks_for_walking, MAIN)) <= len(MAIN)


def test_after_the_first_stop_a_main_level_brings_a_rule_or_defeats_every_simple_player():
    met, idle = set(), []
    for entry in MAIN:
        is_won_simply = max(simple_wins(entry).values()) > simple_players.MOST_WINS
        if entry.stop.number > 1 and rules_in(entry) <= met and is_won_simply:
            idle.append(entry.name)
        met |= rules_in(entry)
    assert idle == []


@pytest.mark.parametrize(
    ("name", "wins"),
    [
        ("buried-treasure", [100, 100]),
        ("a-sinking-feeling", [0, 0]),
        ("no-brakes", [100]),
        ("just-missed", [0]),
        ("star-gazing", [0, 100]),
        ("count-the-ways", [100]),
        ("false-friend", [0]),
        ("one-good-move", [100]),
        ("the-pocket", [0]),
        ("fill-the-blanks", [100]),
        ("the-torn-page", [0]),
    ],
)
def test_each_simple_player_wins_a_level_that_suits_it_and_loses_one_that_does_not(name, wins):
    assert list(simple_wins(NAMED[name]).values()) == wins


def test_the_main_path_has_a_new_idea_at_least_every_fourth_level_and_no_mere_practice():
    parts = list(map(part_played, MAIN))
    new = [index for index, part in enumerate(parts) if part == "New"]
    assert max(b - a for a, b in pairwise([*new, len(parts)])) <= 4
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


def test_mirror_tours_have_a_stop_of_their_own():
    first = next(entry for entry in MAIN if "2 knights" in rules_in(entry))
    assert {entry.load().puzzle.knights for entry in first.stop.entries} == {2, 4}


def test_the_last_level_defeats_the_counts_and_every_way_draws_one_closed_symmetric_tour():
    def figures(tour):
        if tour.won:
            yield TourFigure(tour.puzzle.grid, tour.threads)
        for move in tour.legal_moves():
            tour.push(move)
            yield from figures(tour)
            tour.pop()

    assert simple_wins(MAIN[-1]) == {"the lowest count": 0}
    drawn = {(each.joins_up, each.symmetry) for each in figures(MAIN[-1].load().puzzle.begin())}
    assert drawn == {(True, "quarter-turn")}


@pytest.mark.parametrize(
    ("name", "symmetry"),
    [("the-rosebud", "half-turn"), ("the-garland", "quarter-turn"), ("hoar-frost", "quarter-turn")],
)
def test_a_clue_tour_is_as_symmetric_as_it_says(name, symmetry):
    puzzle = NAMED[name].load().puzzle
    assert TourFigure(puzzle.grid, decide(puzzle).tours).symmetry == symmetry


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
