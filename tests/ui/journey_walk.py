"""A walk through the map, its stops and its endings."""

from knightmaze.campaign import journey
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Result


def win(player, entries):
    """Three stars on each."""
    for entry in entries:
        player.app.store.finish(Attempt(entry.load()), Result(9, 9, assisted=False, tidy=True))


def the_journey(player):
    win(player, journey.main_path()[:5])
    player.click("map")
    yield "map"
    first, *_, last = stops = journey.stops()
    fullest = max(stops, key=lambda stop: len(stop.entries))
    for stop in (first, fullest, min(stops, key=lambda stop: len(stop.entries))):
        player.click(stop.title)
        yield f"stop-{stop.number}"
        player.press("Esc")
    for stop in (first, max(stops, key=lambda stop: len(stop.ending)), last):
        player.app.go.ending(stop)
        player.shell.expose()
        yield f"ending-{stop.number}"
