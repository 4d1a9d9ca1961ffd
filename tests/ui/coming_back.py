"""Walks through the dailies, the record and the gallery, empty and after some weeks of play."""

from datetime import date, timedelta

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run
from knightmaze.core.work import unwatched
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes, daily, finishing
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import solve
from knightmaze.play.scoring import Result
from tests.core.test_figures import QUARTER_TURN

SIX = Grid(6, 6)


def win(store, level, seconds, today, way=None, begun=None):
    attempt = Attempt(level)
    attempt.play((way or solve(level.puzzle).path)[len(attempt.position.log) :])
    attempt.seconds, attempt.begun = seconds, begun or today
    finishing.record(store, attempt, attempt.shortest(unwatched), today)


def some_weeks(store):
    today = date.today()
    for days_ago in (1, 2, 3, 5, 6, 9):
        store.finish_daily(today - timedelta(days_ago), "maze", Result(50, 9, False, True))
    for number, kind in enumerate(("tour", "clue-tour", "tactic")):
        win(store, daily.level(today, kind), 95 + 2000 * number, today)
    win(store, daily.level(today - timedelta(4), "clue-tour"), 300, today)
    for number, entry in enumerate(journey.main_path()[:4]):
        win(store, entry.load(), 12 + number, today)
    for grid in (Grid(5, 5), Grid(7, 4)):
        win(store, Level(Board(grid)), 70, today)
    win(store, Level(Board(SIX)), 400, today, SIX.squares(QUARTER_TURN))
    for times, idea in enumerate(list(IDEAS)[:3], 1):
        for position in range(times * times):
            store.training.miss(idea, str(position))
    store.training.raise_score("climb", "otter", 14)


def coming_back(player):
    for state in ("empty", "full"):
        player.press("5")
        yield f"daily-{state}"
        player.press("6")
        yield f"record-{state}"
        player.click("gallery")
        player.frame(0)  # A figure is made ready once it has come into view.
        player.settle()
        yield f"gallery-{state}"
        if state == "empty":
            player.press("Esc", "Esc", "Esc")
            some_weeks(player.app.store)
    player.click("Figure 1")
    player.frame(2)
    yield "exhibit"
    player.press("Esc", "Esc", "Esc")
    if player.kit.is_for_fingers:
        player.click("calendar")
        yield "calendar"
    player.click("earlier", (date.today().replace(day=1) - timedelta(1)).isoformat())
    yield "daily-past"
    way = tuple(SIX.squares(QUARTER_TURN))
    player.paste(codes.encode(Level(Board(SIX), run=Run(way, 6.0))))
    player.press("Enter")
    player.click_cells(*way[:6])
    player.frame(2)
    yield "race"
    player.click_cells(*way[6:])
    yield "race-win"
