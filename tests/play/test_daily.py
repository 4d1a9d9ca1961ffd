import re
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from gettext import NullTranslations
from itertools import pairwise

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.recipe import GRADES
from knightmaze.kinds.maze.model import grade as maze_grade
from knightmaze.language import Language, speaking
from knightmaze.play import daily, finishing, kinds
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import decode, encode, level_key, looks_like_code
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store
from knightmaze.play.store.memory import MemoryDatabase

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
    "knight1-8x8-daily20270104-easy-bggvgz": "20aefe7711131c283c45",
    "knight1-6x6-daily20270105-easy-guards2-lgclgh": "28dcce566cf741bc8502",
    "knight1-6x6-daily20270106-medium-sinking-mlzwtn": "4c2b0567831fd49bb280",
    "knight1-7x7-daily20270107-medium-guards3-xcdrqp": "d971aae7259b356e6a1d",
    "knight1-7x7-daily20270108-hard-sinking-vchbdc": "feb2c822e3adada879b5",
    "knight1-8x8-daily20270109-hard-guards5-vndplz": "bc751d6494b7ddddaf5f",
    "knight1-8x8-daily20270110-hard-guards1-sinking-hrjglv": "ff6e6de8809dc2a2bfd9",
    "clue1-5x5-daily20270104-vhhqrl": "cf21da502bfe5f8a8ebd",
    "clue1-6x6-daily20270105-shaped-jtgmss": "02e70bb6965bf27d5e14",
    "clue1-6x6-daily20270106-medium-mrszqt": "64cdd2edf81fa61186fa",
    "clue1-7x6-daily20270107-medium-shaped-zrjnpg": "dde7f7d22c89e235e084",
    "clue1-7x6-daily20270108-hard-rzthwp": "96fab44f63d2ac450b7b",
    "clue1-8x7-daily20270109-hard-shaped-ntfqmd": "a790626898ef4a23f226",
    "clue1-8x8-daily20270110-hard-plbjwg": "4d3c048714ed83f82f6f",
    "tactic1-6x6-daily20270104-bbljnx": "f7f3b1a87108f29a6fd8",
    "tactic1-6x6-daily20270105-medium-xxchlf": "0c2ba34e9ecb42043f93",
    "tactic1-7x7-daily20270106-medium-gzcphq": "1fb19600c7b7b512a367",
    "tactic1-8x7-daily20270107-medium-mgmvmv": "2e135edaf003a1263e75",
    "tactic1-8x7-daily20270108-hard-hwkqkf": "ca647697a9443789ef8d",
    "tactic1-8x8-daily20270109-hard-wpwkmq": "089d3d22709beedc4915",
    "tactic1-9x9-daily20270110-hard-wmmjfk": "7025a125d34e3f68ff40",
}


@pytest.fixture(scope="module")
def levels():
    return {kind: [daily.level(day, kind) for day in WEEK] for kind in daily.kinds()}


def test_the_dailies_are_the_same_for_everyone_for_ever(levels):
    week = [level for each in levels.values() for level in each]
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
    # Monday's knight maze is broad, but has nothing to plan.
    for before, after in pairwise(steps[kind == "knight-maze" :]):
        assert before[0] <= after[0] and before[1] <= after[1]
    assert len({replace(each, seed="same") for each in recipes}) == len(WEEK)


def test_a_guessing_walker_goes_further_as_the_week_goes_on():
    def walked(day):
        measured = maze_grade.measure(daily.level(day, "maze").puzzle)
        return measured.steps + measured.wasted

    totals = [sum(walked(day + timedelta(weeks=week)) for week in range(3)) for day in WEEK[::2]]
    assert totals == sorted(totals)
    assert totals[-1] > 10 * totals[0]


@pytest.mark.parametrize("kind", daily.kinds())
def test_a_daily_is_known_by_its_code_if_played_from_the_start(levels, kind):
    level = decode(encode(levels[kind][1]))
    assert daily.date_of(level) == WEEK[1]
    assert daily.date_of(replace(level, moves=kinds.solve(level.puzzle).path)) is None
    for seed in ("daily20270104", "daily20271340", "otter"):
        assert daily.date_of(replace(level, recipe=replace(level.recipe, seed=seed))) is None
    assert daily.date_of(decode("stones1-4x3-sa3-ea1-pqkaa-gpmzhp")) is None


def test_there_is_no_other_daily():
    with pytest.raises(KnightmazeError, match="choose maze, tour, knight-maze, clue-tour or tac"):
        daily.level(MONDAY, "ice")


def finish(store, level, begun, today):
    attempt = Attempt(level)
    attempt.begun = begun
    attempt.play(kinds.solve(level.puzzle).path[len(attempt.position.log) :])
    finishing.record(store, attempt, attempt.moves, today)


@pytest.mark.parametrize(
    ("begun", "ended", "in_time", "late"),
    [(1, 1, 1, 0), (1, 2, 1, 0), (0, 1, 1, 0), (2, 2, 0, 1), (1, 3, 0, 1), (0, 0, 0, 0)],
)
def test_only_a_game_begun_on_its_day_counts_on_the_next(levels, begun, ended, in_time, late):
    with closing(Store.open()) as store:
        finish(store, levels["tactic"][1], WEEK[begun], WEEK[ended])
        assert (len(store.dailies()), len(store.dailies(late=True))) == (in_time, late)
        assert ("played late" in finishing.daily_line(store, WEEK[1], "tactic")) == late


def test_a_saved_game_keeps_the_day_on_which_it_was_begun(levels):
    attempt = Attempt(level := levels["maze"][0])
    attempt.begun = MONDAY
    attempt.play(attempt.position.legal_moves()[:1])
    with closing(Store.open()) as store:
        store.save(attempt)
        assert store.resume(level).begun == MONDAY


def test_a_title_is_saved_in_english_and_shown_in_the_players_language():
    class Shouting(NullTranslations):
        def gettext(self, message):
            return re.sub(r"\w+(?![^{]*})", lambda word: word[0].upper(), message)

    with speaking(Language("xx", Shouting())):
        title = daily.level(MONDAY, "clue-tour").title
        assert title == "Monday's clue tour, 2027-01-04"
        assert daily.shown_title(title) == "MONDAY'S CLUE TOUR, 2027-01-04"
        assert daily.shown_title("My maze, 2027-01-04") == "My maze, 2027-01-04"
        assert daily.result_line(MONDAY, "maze", RESULT, 1).endswith("NO HELP")


def test_the_longest_streak():
    assert daily.longest_streak([]) == 0
    assert daily.longest_streak([WEEK[day] for day in (0, 2, 3, 4, 6)]) == 3


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([2, 3], 0), ([0, 1, 3], 2), ([-1, 0], 1), (range(400), 400)],
)
def test_a_streak_runs_up_to_today_or_yesterday(days_ago, length):
    store = Store(database := MemoryDatabase())
    for days in days_ago:
        store.finish_daily(MONDAY - timedelta(days), "maze", RESULT)
        store.streak(MONDAY - timedelta(days))
    assert [store.streak(MONDAY), Store(database).streak(MONDAY)] == [length, length]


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
