"""What the player has got wrong, and how far their runs of puzzles went."""

import json
from collections import Counter
from datetime import UTC, datetime
from typing import Any

from knightmaze.play.store.rows import Rows, now, statement


class Training(Rows):
    def miss(self, idea: str, position: str) -> None:
        """An idea counts once for each position, however often it is missed there."""
        self._add("misses", idea=idea, position=position)

    def misses(self) -> Counter[str]:
        """By the idea's name."""
        return Counter(self._select(str, "SELECT idea FROM misses"))

    def keep_mistake(self, code: str, made: float) -> None:
        """`code` is that of the position in which a game was lost, and `made` the time of that."""
        self._add("mistakes", code=code, made=datetime.fromtimestamp(made, UTC).isoformat())

    def answer_mistake(self, code: str) -> None:
        """It waits no more, unless it is made again."""
        for made in self._select(str, "SELECT made FROM mistakes WHERE code = ?", code):
            self._add("answered", code=code, made=made)

    def mistakes(self) -> list[str]:
        """The codes of those that wait for an answer, the oldest first."""
        return self._select(
            str,
            "SELECT code FROM mistakes LEFT JOIN answered USING (code)"
            " WHERE mistakes.made > ifnull(answered.made, '') ORDER BY mistakes.made, code",
        )

    def keep_run(self, mode: str, state: dict[str, Any]) -> None:
        """As the one that was played last in its mode."""
        query = "REPLACE INTO runs (mode, at, state) VALUES (?, ?, ?)"
        self._database.write(("run", mode), statement(query, mode, now(), json.dumps(state)))

    def last_run(self, mode: str) -> dict[str, Any]:
        query = "SELECT state FROM runs WHERE mode = ?"
        return next(iter(self._select(lambda state: {**json.loads(state)}, query, mode)), {})

    def raise_score(self, mode: str, seed: str, score: int) -> None:
        self._add("drills", mode=mode, seed=seed, score=score)
        self._database.back_up()

    def scores(self, mode: str) -> dict[str, int]:
        """By seed."""
        query = "SELECT seed, score FROM drills WHERE mode = ?"
        return dict(self._select(lambda seed, score: (str(seed), int(score)), query, mode))

    def best(self, mode: str) -> int:
        return max(self.scores(mode).values(), default=0)
