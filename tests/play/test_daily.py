from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.recipe import GRADES
from knightmaze.kinds import table as kinds
from knightmaze.kinds.maze import grade as maze_grade
from knightmaze.play import daily
from knightmaze.play.codes import decode, encode, level_key, looks_like_code
from knightmaze.play.scoring import Result

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]
RESULT = Result(83.9, 577, assisted=False, tidy=True)

# The week's codes and puzzles. Players compare results across releases: never change a line.
GOLDEN = {
    "maze1-12x9-daily20270104-easy-cqcnbk": "ece758c249781988e43b",
    "maze1-16x12-daily20270105-medium-fnrxrm": "bc42f86194e7053df53c",
    "maze1-20x15-daily20270106-medium-rqcjlq": "457987bd58b15693db68",
    "maze1-20x15-daily20270107-hard-qgwkbh": "8857f1d4cf24ab943343",
    "maze1-24x18-daily20270108-hard-keys1-nrphlw": "a11424c1defb08351fc5",
    "maze1-28x21-daily20270109-hard-keys2-cbjnlz": "106fdab8c083042068f8",
    "maze1-32x24-daily20270110-hard-fog-keys2-xcxfpx": "0ae30f377c5191eee382",
    "tour1-6x6-daily20270104-easy-nmqgqf": "93cc6de5e83bd25bc761",
    "tour1-7x7-daily20270105-easy-wqhhgv": "5ea4b6f2f9ba855c4c89",
    "tour1-7x7-daily20270106-medium-vgbrpf": "62857c309f93add22682",
    "tour1-8x8-daily20270107-medium-lzmxlw": "3e37b146d1e7728db25e",
    "tour1-8x8-daily20270108-hard-gvszdw": "0515eb79f8a64bd7d155",
    "tour1-9x8-daily20270109-hard-closed-qpzvmx": "4fbeb1eec7605e71a022",
    "tour1-10x10-daily20270110-hard-finish-jflqkt": "51d2bec1c79698c60a08",
}


@pytest.fixture(scope="module")
def levels():
    return {kind: [daily.level(day, kind) for day in WEEK] for kind in daily.kinds()}


def test_the_dailies_are_the_same_for_everyone_for_ever(levels):
    week = [*levels["maze"], *levels["tour"]]
    assert [(encode(level), level_key(level)) for level in week] == list(GOLDEN.items())


@pytest.mark.parametrize("kind", daily.kinds())
def test_every_daily_can_be_solved(levels, kind):
    for level in levels[kind]:
        assert level.puzzle.kind == kind
        assert level.puzzle.replay(kinds.solve(level.puzzle).path).won


@pytest.mark.parametrize("kind", daily.kinds())
def test_any_date_has_a_puzzle_of_its_own(kind):
    days = [date.min, MONDAY, MONDAY + timedelta(7), date(2028, 2, 29), date.max]
    assert len({level_key(daily.level(day, kind)) for day in days}) == len(days)


@pytest.mark.parametrize("kind", daily.kinds())
def test_each_day_is_bigger_or_of_a_harder_grade_and_never_less(kind):
    recipes = [daily.recipe(day, kind) for day in WEEK]
    steps = [(GRADES.index(each.grade), each.grid.count) for each in recipes]
    for before, after in pairwise(steps):
        assert before != after and before[0] <= after[0] and before[1] <= after[1]


def test_a_guessing_walker_goes_further_as_the_week_goes_on():
    def walked(day):
        measured = maze_grade.measure(daily.level(day, "maze").puzzle)
        return measured.steps + measured.wasted

    totals = [sum(walked(day + timedelta(weeks=week)) for week in range(3)) for day in WEEK[::2]]
    assert totals == sorted(totals)
    assert totals[-1] > 10 * totals[0]


@pytest.mark.parametrize("kind", daily.kinds())
def test_a_daily_counts_on_its_day_and_the_next_if_played_from_the_start(levels, kind):
    level, tuesday = decode(encode(levels[kind][1])), WEEK[1]
    assert [daily.day_of(level, day) for day in WEEK[:4]] == [None, tuesday, tuesday, None]
    assert daily.day_of(replace(level, moves=kinds.solve(level.puzzle).path[:5]), tuesday) is None
    assert daily.day_of(decode("stones1-4x3-sa3-ea1-pqkaa-gpmzhp"), tuesday) is None


def test_there_is_no_other_daily():
    with pytest.raises(KnightmazeError, match="choose maze or tour"):
        daily.level(MONDAY, "knight-maze")


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([2, 3], 0), ([0, 1, 3], 2), ([-1, 0], 1), (range(400), 400)],
)
def test_a_streak_runs_up_to_today_or_yesterday(days_ago, length):
    assert daily.streak([MONDAY - timedelta(days) for days in days_ago], MONDAY) == length


def test_the_result_line():
    assert daily.result_line(MONDAY, "maze", RESULT, 1) == (
        "Knightmaze: Monday's maze, 2027-01-04 | 3/3 stars | 1:23 | no help"
    )
    assert daily.result_line(WEEK[6], "tour", Result(3725.0, 9, True, True), 12) == (
        "Knightmaze: Sunday's tour, 2027-01-10 | 1/3 stars | 1:02:05 | with help | 12-day streak"
    )


@pytest.mark.parametrize("kind", daily.kinds())
def test_the_result_line_gives_nothing_away(kind):
    line = daily.result_line(MONDAY, kind, RESULT, 3)
    assert line == daily.result_line(MONDAY, kind, replace(RESULT, moves=40), 3)
    # Other characters do not survive the X11 clipboard.
    assert line.isascii() and not looks_like_code(line)
