"""An unfinished attempt as rows, and back.

Each turn's row bears a stamp: a hash of that turn and all before it. Saving looks back to the last
stamp that the file shares with the attempt and writes only what follows. That is one row after a
move, and it is still right after another copy of the game has saved its own turns for the level.

Only moving gives a copy the right to do that. One that merely stood open adds to the saved game.
"""

import hashlib
import json
import math
import sqlite3
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from knightmaze.core.level import Level, Run, Tip
from knightmaze.core.work import Pulse, unwatched
from knightmaze.play import codes
from knightmaze.play.attempt import Attempt, Finish, Turn
from knightmaze.play.store.database import Change
from knightmaze.play.store.rows import BAD_ROW, now

_PLACE = ("turns", "cursor", "moves_undone", "shelved")
_NO_MARKS: dict[str, Any] = {"flags": [], "rung": 0, "guess": None}
_LONGEST_WIN = 256 << 20
_TURNS_A_PULSE = 64


@dataclass(frozen=True)
class LevelRow:
    key: str
    stamp: bytes
    summary: str
    whole: str

    @classmethod
    def of(cls, level: Level) -> Self:
        code = codes.encode(Level(level.puzzle, level.recipe))
        summary = {"title": level.title, "kind": level.puzzle.kind, "size": str(level.puzzle.grid)}
        if level.puzzle.title:
            summary["variant"] = level.puzzle.title
        run = level.run
        whole = json.dumps(
            {
                "code": code,
                "title": level.title,
                "moves": level.moves,
                "run": run and [run.path, run.seconds, run.assisted, *run.pace],
                "tips": [[tip.text, tip.until] for tip in level.tips],
            }
        )
        return cls(codes.level_key(level), _stamp(whole.encode()), json.dumps(summary), whole)

    def level(self, pulse: Pulse) -> Level:
        whole = json.loads(self.whole)
        run = whole["run"]
        return replace(
            codes.decode(whole["code"], pulse),
            title=whole["title"],
            moves=tuple(whole["moves"]),
            run=run and Run(tuple(run[0]), run[1], run[2], tuple(map(float, run[3:]))),
            tips=tuple(Tip(*tip) for tip in whole["tips"]),
        )


class Snapshot:
    """An attempt as it stood when last saved."""

    def __init__(self, level: LevelRow) -> None:
        self.level = level
        self.finished = False
        self.is_stored = False
        """Whether the file has ever held this attempt."""
        self._turns: list[Turn] = []
        self._spelled: list[str] = []
        self._stamps: list[bytes] = []
        self._state: dict[str, Any] = {}
        self._own_marks: set[str] = set()
        """Those that were changed in this copy of the game."""
        self._at = 0

    def update(self, attempt: Attempt, pulse: Pulse = unwatched) -> bool:
        """Whether a move was made or taken back since the last update, or since the beginning."""
        before = self._play() if self._state else None
        turns = attempt.turns
        # Turns are only ever replaced from some point on, and each is a tuple of its own.
        kept = min(len(turns), len(self._turns))
        while kept and turns[kept - 1] is not self._turns[kept - 1]:
            kept -= 1
        del self._turns[kept:], self._spelled[kept:], self._stamps[kept:]
        for turn, tenths in zip(turns[kept:], attempt.tenths[kept:], strict=True):
            if len(self._turns) % _TURNS_A_PULSE == 0:
                pulse(None)
            earlier = self._stamps[-1] if self._stamps else b""
            self._spelled.append(_spell(turn, tenths))
            self._stamps.append(_stamp(earlier + self._spelled[-1].encode()))
            self._turns.append(turn)
        marks = {"flags": sorted(attempt.flags), "rung": attempt.rung, "guess": attempt.guess}
        saved = self._state or (marks if self.is_stored else _NO_MARKS)
        self._own_marks |= {name for name in marks if marks[name] != saved[name]}
        self._state = {
            "turns": len(turns),
            "cursor": attempt.cursor,
            "moves": attempt.moves,
            "seconds": attempt.seconds,
            "moves_undone": attempt.moves_undone,
            "help_used": sorted(attempt.help_used),
            "withheld": dict(attempt.withheld),
            **marks,
            "shelved": list(attempt.shelved),
            "solver_moved_last": attempt.solver_moved_last,
            "begun": attempt.begun.isoformat(),
            "last_move_at": attempt.last_move_at,
            "tips_done": attempt.tips_done,
            "finish": attempt.finish,
            "glimpsed": attempt.position.glimpsed(),
        }
        if not before or self._play() != before:
            self._at = now()
        if before:
            return self._play() != before
        return attempt.can_redo or attempt.position.log != list(attempt.level.log)

    def _play(self) -> tuple[object, ...]:
        return self._stamps[-1:], *(self._state[name] for name in _PLACE)

    def amend(self, connection: sqlite3.Connection, *, may_begin: bool) -> None:
        """Save the help, the time and the flags, leaving the moves to whoever made them."""
        execute, key, mine = connection.execute, self.level.key, self._state
        row = execute("SELECT state FROM attempts WHERE level = ?", [key]).fetchone()
        if row is None:
            if may_begin:
                self.write(connection)
            return
        with suppress(*BAD_ROW):
            state = json.loads(row[0])
            state["help_used"] = sorted({*state["help_used"], *mine["help_used"]})
            state["withheld"] = state.get("withheld", {}) | mine["withheld"]
            state["tips_done"] = max(state.get("tips_done", 0), mine["tips_done"])
            is_same_place = all(state[name] == mine[name] for name in _PLACE)
            if is_same_place and self._turns_shared(connection) == len(self._turns):
                state["seconds"] = max(state["seconds"], mine["seconds"])
                state |= {name: mine[name] for name in self._own_marks}
            execute("UPDATE attempts SET state = ? WHERE level = ?", [json.dumps(state), key])

    def write(self, connection: sqlite3.Connection) -> None:
        execute, level, key = connection.execute, self.level, self.level.key
        if execute("SELECT stamp FROM levels WHERE level = ?", [key]).fetchone() != (level.stamp,):
            execute(
                "REPLACE INTO levels (level, stamp, summary, whole) VALUES (?, ?, ?, ?)",
                [key, level.stamp, level.summary, level.whole],
            )
        shared = self._turns_shared(connection)
        execute("DELETE FROM turns WHERE level = ? AND number >= ?", [key, shared])
        connection.executemany(
            "REPLACE INTO turns (level, number, stamp, cells) VALUES (?, ?, ?, ?)",
            (
                (key, number, self._stamps[number], self._spelled[number])
                for number in range(shared, len(self._turns))
            ),
        )
        put_last(connection, key, {**self._state, "at": self._time(connection)})

    def as_won(self) -> Change:
        """Writes it, as it stands now, in one small row."""
        game = json.dumps([self.level.whole, json.dumps(self._state), self._spelled])
        packed = zlib.compress(game.encode(), 1)
        return lambda connection: connection.execute(
            "REPLACE INTO wins (level, at, game) VALUES (?, ?, ?)",
            [self.level.key, self._time(connection), packed],
        )

    def _time(self, connection: sqlite3.Connection) -> int:
        """After all that it follows on this level, even by a clock that is slow or was put back."""
        key, earlier = self.level.key, 0
        for (state,) in connection.execute("SELECT state FROM attempts WHERE level = ?", [key]):
            with suppress(*BAD_ROW):
                earlier = int(json.loads(state)["at"])
        return max(self._at, earlier + 1, won_at(connection, key) + 1)

    def _turns_shared(self, connection: sqlite3.Connection) -> int:
        rows = connection.execute(
            "SELECT number, stamp FROM turns WHERE level = ? AND number BETWEEN 0 AND ?"
            " AND typeof(number) = 'integer' ORDER BY number DESC",
            [self.level.key, len(self._stamps) - 1],
        )
        return next((number + 1 for number, stamp in rows if stamp == self._stamps[number]), 0)


@dataclass(frozen=True)
class AttemptRows:
    level: LevelRow
    state: str
    turns: list[str]

    @classmethod
    def read(cls, connection: sqlite3.Connection, key: str) -> Self | None:
        row = connection.execute(
            "SELECT state, stamp, summary, whole FROM attempts JOIN levels USING (level)"
            " WHERE level = ?",
            [key],
        ).fetchone()
        if row is None:
            return None
        turns = connection.execute("SELECT cells FROM turns WHERE level = ? ORDER BY number", [key])
        return cls(LevelRow(key, *row[1:]), row[0], [cells for (cells,) in turns])

    @classmethod
    def read_won(cls, connection: sqlite3.Connection, key: str) -> Self | None:
        for (game,) in connection.execute("SELECT game FROM wins WHERE level = ?", [key]):
            with suppress(zlib.error, *BAD_ROW):
                whole, state, turns = json.loads(
                    zlib.decompressobj().decompress(game, _LONGEST_WIN)
                )
                return cls(LevelRow(key, b"", "", whole), state, turns)
        return None

    def replay(self, level: Level, pulse: Pulse) -> Attempt:
        """Every turn is played against the rules, those waiting to be redone included."""
        state = json.loads(self.state)
        if not 0 <= state["cursor"] <= len(self.turns) == state["turns"]:
            raise ValueError("turns are missing")
        attempt = Attempt(level)
        attempt.go_back_to(0)
        attempt.turns.clear()
        for number, spelled in enumerate(self.turns):
            if number % _TURNS_A_PULSE == 0:
                pulse(number / len(self.turns))
            cells, _, tenths = spelled.partition("@")
            attempt.play([int(cell) for cell in cells.split()])
            attempt.tenths[number] = int(duration(tenths)) if tenths else None
        while attempt.cursor > state["cursor"]:
            if attempt.cursor % _TURNS_A_PULSE == 0:
                pulse(None)
            attempt.undo()
        attempt.hold_given_moves()
        attempt.position.recall(state.get("glimpsed", ()))
        attempt.solver_moved_last = bool(state.get("solver_moved_last"))
        attempt.begun = date.fromisoformat(state.get("begun", date.min.isoformat()))
        attempt.seconds = duration(state["seconds"])
        attempt.moves_undone = int(state["moves_undone"])
        attempt.help_used = set(state["help_used"])
        attempt.rung = max(int(state.get("rung", 0)), 0)
        if state.get("guess") in range(len(attempt.position.log) + 1):
            attempt.guess = int(state["guess"])
        withheld = dict(state.get("withheld", {}))
        attempt.withheld = {code: duration(made) for code, made in withheld.items()}
        attempt.flags = {cell for cell in state["flags"] if 0 <= cell < level.puzzle.grid.count}
        attempt.shelved = (duration(state["shelved"][0]), int(state["shelved"][1]))
        attempt.last_move_at = duration(state.get("last_move_at", 0))
        attempt.tips_done = int(state.get("tips_done", 0))
        if finish := state.get("finish"):
            moves, seconds, undone, help_used = finish
            attempt.finish = Finish(moves, duration(seconds), int(undone), tuple(help_used))
        if state.get("discarded"):
            attempt.restart()
        return attempt


def put_last(connection: sqlite3.Connection, key: str, state: dict[str, Any]) -> None:
    # A counter orders the attempts, since clocks can be put back.
    connection.execute(
        "REPLACE INTO attempts (level, played, state)"
        " VALUES (?, (SELECT ifnull(max(played), 0) + 1 FROM attempts), ?)",
        [key, json.dumps(state)],
    )


def won_at(connection: sqlite3.Connection, key: str) -> int:
    """When the level was last finished. 0 if that is not known."""
    query = "SELECT ifnull(max(CAST(at AS INTEGER)), 0) FROM wins WHERE level = ?"
    return int(connection.execute(query, [key]).fetchone()[0])


def drop(connection: sqlite3.Connection, key: str) -> None:
    for table in ("attempts", "turns", "levels"):
        connection.execute(f"DELETE FROM {table} WHERE level = ?", [key])


def duration(value: Any) -> float:
    if not 0 <= float(value) < math.inf:
        raise ValueError("not a length of time")
    return float(value)


def _spell(turn: Turn, tenths: int | None) -> str:
    return " ".join(map(str, turn)) + ("" if tenths is None else f"@{tenths}")


def _stamp(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=8).digest()
