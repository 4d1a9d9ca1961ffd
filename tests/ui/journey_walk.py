"""A walk through the map, its stops and its endings."""

from knightmaze.campaign import journey
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import solve
from knightmaze.play.scoring import Result


def win(player, entries):
    """Three stars on each."""
    for entry in entries:
        player.app.store.finish(Attempt(entry.load()), Result(9, 9, assisted=False, tidy=True))


def play_through(player, entries):
    """As `win`, but each game is kept with its moves."""
    for entry in entries:
        attempt = Attempt(entry.load())
        log = attempt.position.log
        attempt.play(solve(attempt.level.puzzle, log).path[len(log) :])
        player.app.store.finish(attempt, Result(9, 9, assisted=False, tidy=True))


def the_journey(player):
    play_through(player, journey.main_path()[:5])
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
        player.settle()
        player.shell.expose()
        yield f"ending-{stop.number}"
