"""The tables of the progress file, and the way from each version of them to the next.

The version is SQLite's `user_version`. To change the tables, append to `MIGRATIONS` and add a dump
of the new version to tests/play/store/fixtures. Importing matches rows by their primary key, so
give a new table one that means the same on every device.
"""

import hashlib
import sqlite3

# Entry n takes a file from version n to n + 1. Add entries; never change one that was released.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        # Apart from attempts, because SQLite rewrites a whole row and a level can take megabytes.
        """CREATE TABLE levels (
            level TEXT PRIMARY KEY, stamp BLOB NOT NULL, summary TEXT NOT NULL, whole TEXT NOT NULL
        )""",
        """CREATE TABLE attempts (
            level TEXT PRIMARY KEY, played INTEGER NOT NULL, state TEXT NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX attempts_by_played ON attempts (played)",
        """CREATE TABLE turns (
            level TEXT, number INTEGER, stamp BLOB NOT NULL, cells TEXT NOT NULL,
            PRIMARY KEY (level, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            level TEXT, id TEXT, seconds REAL NOT NULL, moves INTEGER NOT NULL,
            assisted INTEGER NOT NULL, tidy INTEGER NOT NULL,
            PRIMARY KEY (level, id)
        ) WITHOUT ROWID""",
        """CREATE TABLE dailies (
            date TEXT, kind TEXT, seconds REAL NOT NULL, moves INTEGER NOT NULL,
            assisted INTEGER NOT NULL, tidy INTEGER NOT NULL,
            PRIMARY KEY (date, kind)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE drafts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        # Levels that the solver finished, which have no result.
        "CREATE TABLE seen (level TEXT PRIMARY KEY) WITHOUT ROWID",
        """CREATE TABLE misses (
            idea TEXT, position TEXT, PRIMARY KEY (idea, position)
        ) WITHOUT ROWID""",
        "CREATE TABLE mistakes (code TEXT PRIMARY KEY, made TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE answered (code TEXT PRIMARY KEY) WITHOUT ROWID",
        """CREATE TABLE drills (
            mode TEXT, seed TEXT, score INTEGER NOT NULL, PRIMARY KEY (mode, seed)
        ) WITHOUT ROWID""",
        """CREATE TABLE late_dailies (
            date TEXT, kind TEXT, seconds REAL NOT NULL, moves INTEGER NOT NULL,
            assisted INTEGER NOT NULL, tidy INTEGER NOT NULL,
            PRIMARY KEY (date, kind)
        ) WITHOUT ROWID""",
        """CREATE TABLE sorts (
            level TEXT PRIMARY KEY, kind TEXT NOT NULL, grade TEXT NOT NULL, size TEXT NOT NULL
        ) WITHOUT ROWID""",
        """CREATE TABLE gallery (
            figure TEXT, level TEXT, assisted INTEGER, made TEXT NOT NULL, title TEXT NOT NULL,
            code TEXT NOT NULL, closed INTEGER NOT NULL, symmetry TEXT NOT NULL,
            PRIMARY KEY (figure, level, assisted)
        ) WITHOUT ROWID""",
    ),
    (
        # Each level's last finished game. Every `at` is a time from `now`.
        "CREATE TABLE wins (level TEXT PRIMARY KEY, at INTEGER NOT NULL, game BLOB NOT NULL)",
        "CREATE INDEX wins_by_time ON wins (at)",
        "CREATE INDEX gallery_by_level ON gallery (level)",
        "CREATE TABLE runs (mode TEXT PRIMARY KEY, at INTEGER NOT NULL, state TEXT NOT NULL)",
        "ALTER TABLE answered ADD COLUMN made TEXT NOT NULL DEFAULT ''",
        """UPDATE answered
            SET made = ifnull((SELECT made FROM mistakes WHERE code = answered.code), '')""",
        "ALTER TABLE drafts ADD COLUMN at INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE drafts ADD COLUMN file TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE drafts ADD COLUMN file_version TEXT NOT NULL DEFAULT ''",
        # Every device had one draft, under the same name.
        "UPDATE drafts SET name = digest(name || value)",
    ),
]

GREATER_STANDS = {
    "wins": "at",
    "runs": "at",
    "mistakes": "made",
    "answered": "made",
    "drills": "score",
}
"""In these tables a row replaces one with its key if it is greater in that column. In the others
the row that is there stays."""


class NewerFile(Exception):
    """A later release wrote this file, so this one must leave it alone."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerFile
    return max(found, 0)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, wholly or not at all."""
    if version(connection) == len(MIGRATIONS):
        return
    connection.create_function("digest", 1, _digest)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy may have got there first.
        for migration in MIGRATIONS[version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def insertion(table: str, names: list[str]) -> str:
    """The statement that adds a row by the table's rule, from wherever the row comes."""
    into = f"INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    if (column := GREATER_STANDS.get(table)) not in names:
        return f"INSERT OR IGNORE {into}"
    taken = ", ".join(f"{name} = excluded.{name}" for name in names)
    return f"INSERT {into} ON CONFLICT DO UPDATE SET {taken} WHERE excluded.{column} > {column}"


def columns(connection: sqlite3.Connection, *, of_the_key: bool = False) -> dict[str, list[str]]:
    """The names of each table's columns, or only of those in its primary key."""
    tables: dict[str, list[str]] = {}
    for table, column in connection.execute(
        "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
        " WHERE m.type = 'table' AND c.pk >= ? ORDER BY m.name, c.cid",
        [of_the_key],
    ):
        tables.setdefault(table, []).append(column)
    return tables
