"""What a press asks of the store does not grow with years of play."""

from datetime import date

from knightmaze.campaign import journey
from knightmaze.play import daily
from knightmaze.play.store import Store
from tests.play.store.years import years_of_play
from tests.ui.hands import walk_out


def steps_of_sqlite(launch, monkeypatch, years):
    database, steps = years_of_play(years), []
    monkeypatch.setattr(Store, "open", lambda: Store(database))
    player = launch((800, 600))
    player.settle()
    database.read(lambda tables: tables.set_progress_handler(lambda: steps.append(1), 10))
    player.click("Play")
    walk_out(player)
    player.click("back", "map", journey.stops()[0].title, "back", "back", "daily")
    player.open(daily.level(date.today(), "maze"))
    walk_out(player)
    player.click("Onward")
    assert f"{365 * years + 1}-day streak" in player.clipboard.replace(",", "")
    return len(steps)


def test_a_big_gallery_hangs_some_at_a_time(launch, monkeypatch):
    monkeypatch.setattr(Store, "open", lambda: Store(years_of_play(1)))
    player = launch((800, 600))
    player.app.go.gallery()
    for count in (60, 120):
        player.shell.expose()
        assert sum(each.name.startswith("Figure") for each in player.kit.controls) == count
        player.control("more").activate()


def test_a_campaign_level_the_map_and_a_daily(launch, monkeypatch):
    one, three = (steps_of_sqlite(launch, monkeypatch, years) for years in (1, 3))
    assert 0 < three <= one * 1.05
