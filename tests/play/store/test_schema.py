import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run, Tip
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.codes import decode
from knightmaze.play.scoring import Result
from knightmaze.play.store import Record, file, schema
from tests.play.store.games import BOARD, RESULT, TOUR

FIXTURES = Path(__file__).parent / "fixtures"


def install(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / file.NAME)) as connection:
        connection.executescript((FIXTURES / f"version-{version}.sql").read_text("utf-8"))


def version_of(home):
    with closing(sqlite3.connect(home / file.NAME)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_the_present_tables_have_a_fixture(home):
    install(home, len(schema.MIGRATIONS))
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(sqlite3.connect(home / file.NAME)) as released, closing(file.blank()) as present:
        assert present.execute(query).fetchall() == released.execute(query).fetchall()


@pytest.mark.parametrize("later", [[], [("ALTER TABLE results ADD COLUMN note TEXT",)]])
def test_a_version_1_file_opens_with_all_that_it_holds(launch, home, monkeypatch, later):
    install(home, 1)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *later])
    store = launch()

    tour = store.latest().load()
    run, tips = Run(tuple(TOUR), 9.25), (Tip("Go on", "undo"),)
    assert tour.level == Level(BOARD.puzzle, None, "Small", tuple(TOUR[:2]), run, tips)
    assert (tour.position.path, tour.seconds, tour.moves_undone) == (TOUR[:4], 61.5, 1)
    assert (tour.help_used, tour.redo()) == ({"coach", "hint"}, (TOUR[4],))
    maze = store.resume(Level.make(MazeRecipe(Grid(5, 4), "выдра", fog=True)))
    assert (maze.moves, maze.flags, len(maze.undo())) == (3, {7}, 3)
    restarted = store.resume(decode("stones1-4x3-sa3-ea1-pqkaa-gpmzhp"))
    assert (restarted.seconds, restarted.redo(), restarted.seconds) == (0.0, (6,), 7.0)

    assert store.record(BOARD) == Record(RESULT, Result(4.5, 11, True, False), 3, 2)
    assert store.dailies() == {(date(2027, 1, 4), "maze"): Result(42.0, 30, False, True)}
    assert store.settings() == {"theme": "light", "volume": 0.5}
    assert [each.text for each in store.drafts.all()] == ["Zoë's level\n"]
    assert store.take_messages() == []
    assert version_of(home) == len(schema.MIGRATIONS)


def test_an_upgrade_that_fails_changes_nothing(home, monkeypatch):
    install(home, 1)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DROP TABLE results", "OOPS")])
    with closing(sqlite3.connect(home / file.NAME, isolation_level=None)) as connection:
        before = list(connection.iterdump())
        with pytest.raises(sqlite3.Error):
            schema.migrate(connection)
        assert list(connection.iterdump()) == before
    assert version_of(home) == 1
