import datetime

import pytest

from knightmaze.play import codes, daily
from tests.cli.running import check_tour, refused, run


def test_a_date_has_a_maze_and_a_tour():
    day = datetime.date(2030, 1, 7)
    both = run("daily --date 2030-01-07 --json").json
    assert [each["code"] for each in both] == [
        codes.encode(daily.level(day, kind)) for kind in ("maze", "tour")
    ]
    assert [(each["date"], each["streak"], each["result"]) for each in both] == [
        ("2030-01-07", 0, None)
    ] * 2
    assert run("daily TOUR --date 2030/1/7 --json").json == both[1]
    assert all(f"Code: {each['code']}" in run("daily --date 2030-01-07").lines for each in both)


def test_all_gives_the_two_and_three_more_and_each_can_be_named():
    five = run("daily --all --date 2030-01-07 --json").json
    assert five[:2] == run("daily --date 2030-01-07 --json").json
    assert [each["kind"] for each in five[2:]] == ["knight-maze", "clue-tour", "tactic"]
    shown = run("daily --all --date 2030-01-07 --solve").lines
    for each in five:
        assert run(f"daily {each['kind']} --date 2030-01-07 --json").json == each
        assert f"Code: {each['code']}" in shown


def test_the_date_is_today_unless_given():
    before = datetime.date.today().isoformat()
    assert before <= run("daily maze --json").json["date"] <= datetime.date.today().isoformat()


def test_solve():
    check_tour(run("daily tour --date 2030-01-07 --solve --json").json)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ("--date 2030-02-30", "is not a date"),
        ("--date 01/02/2030", "write YEAR-MONTH-DAY"),
        ("maze --all", "not both"),
        ("sudoku", "There is no daily 'sudoku'"),
    ],
)
def test_bad_input(options, sentence):
    assert sentence in refused(f"daily {options}")
