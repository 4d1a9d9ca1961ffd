"""A week of play, saved by release 1's own code, opens whole."""

from datetime import date

import pytest

from knightmaze.campaign import journey
from knightmaze.campaign.tally import CAMPAIGN, TallyRow, tally
from knightmaze.formats import level_file
from knightmaze.play import codes, daily, finishing
from knightmaze.play.kinds import solve
from knightmaze.ui.input.keys import Command, Keymap
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.settings import Settings
from tests.play.store.test_schema import install


@pytest.fixture
def store(launch, home):
    install(home, "1-played")
    store = launch()
    yield store
    assert store.take_messages() == []


def test_stars_and_bests(store):
    assert JourneyProgress.of(store).stars() == 10 * (3 + 1)
    first = next(entry for entry in journey.entries() if entry.title == "The way out")
    record = store.record(first.load())
    assert (record.best.seconds, record.finishes, record.stars) == (6.25, 2, 3)


def test_streaks_and_result_lines(store):
    days = {day for day, _ in store.dailies()}
    assert (store.streak(date(2027, 1, 10)), daily.longest_streak(days)) == (2, 3)
    assert finishing.daily_line(store, date(2027, 1, 6), "maze") == (
        "Knightmaze: Wednesday's maze, 2027-01-06 | 3/3 stars | 1:02 | no help | 3-day streak"
    )


def test_the_unfinished_daily_is_played_on_and_extends_the_streak(store):
    attempt = store.latest().load()
    assert (attempt.seconds, len(attempt.position.log), attempt.can_redo) == (90, 11, True)
    attempt.redo()
    store.save(attempt)
    attempt = store.latest().load()
    for move in solve(attempt.level.puzzle, attempt.position.log).path[12:]:
        attempt.seconds += 1
        attempt.play([move])
    finishing.record(store, attempt, attempt.moves, date(2027, 1, 11))
    assert store.streak(date(2027, 1, 11)) == 3
    assert len(attempt.run().pace) == attempt.moves


def test_settings_and_the_draft(store):
    settings = Settings(store)
    chosen = {"theme": "contrast", "scale": 120, "reduced_motion": True, "volume": 30}
    chosen |= {"muted": True, "corridors": False, "keyboard": "azerty", "paper": "letter"}
    assert {name: settings[name] for name in chosen} == chosen
    assert Keymap(settings.keys, True).label(Command.HINT) == "J"
    assert settings.window_size == (1000, 700)
    draft = level_file.loads(store.drafts.all()[0].text)
    assert codes.encode(draft) == "walls1-3x2-fog-sa2-eb1-kb2-dc2-tc1-vca-pzcaa-jmrgdx"


def test_the_record_sorts_what_can_be_known_and_counts_the_rest(store):
    counted = tally(store)
    assert counted.lines["maze"] == [
        TallyRow("easy", 1, 60.5, "12x9", None),
        TallyRow("medium", 2, 61.5, "16x12", None),
        TallyRow("hard", 2, 64.5, "24x18", None),
        TallyRow(CAMPAIGN, 8, 6.25, journey.main_path()[0].size, 11.5),
    ]
    assert counted.lines["tour"][0] == TallyRow("easy", 1, 200.75, "6x6", None)
    assert (counted.unsorted, counted.levels) == (1, 27)
