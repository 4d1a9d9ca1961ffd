"""The progress of a player who has finished every daily for years."""

import sqlite3
from datetime import date, timedelta

from knightmaze.play import daily, finishing
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import solve
from knightmaze.play.store import Store, schema
from knightmaze.play.store.memory import MemoryDatabase


def years_of_play(years: int) -> MemoryDatabase:
    """Yesterday's dailies are really played, and their rows are copied for each day before."""
    store, day = Store(database := MemoryDatabase()), date.today() - timedelta(1)
    for kind in daily.kinds() * bool(years):
        attempt = Attempt(daily.level(day, kind))
        way = solve(attempt.level.puzzle, attempt.position.log).path
        for move in way[len(attempt.position.log) :]:
            attempt.seconds += 1
            attempt.play([move])
        finishing.record(store, attempt, attempt.moves, day)

    def copy(tables: sqlite3.Connection) -> None:
        for table, names in schema.columns(tables).items():
            for row in tables.execute(f"SELECT * FROM {table}").fetchall():
                for days in range(1, 365 * years):
                    own = dict(zip(names, row, strict=True))
                    own |= {n: f"{days:04}{own[n][4:]}" for n in ("level", "figure") if n in own}
                    own |= {"date": str(day - timedelta(days))} if "date" in own else {}
                    tables.execute(schema.insertion(table, names), [*own.values()])

    database.write("years", copy)
    return database
