"""What the player has got wrong, and how far their runs of puzzles went."""

import datetime
from collections import Counter

from knightmaze.play.store.rows import Rows


class Training(Rows):
    def miss(self, idea: str, position: str) -> None:
        """An idea counts once for each position, however often it is missed there."""
        self._add("misses", idea, position)

    def misses(self) -> Counter[str]:
        """By the idea's name."""
        return Counter(self._select(str, "SELECT idea FROM misses"))

    def keep_mistake(self, code: str) -> None:
        """`code` is that of the position in which a game was lost."""
        self._add("mistakes", code, datetime.datetime.now(datetime.UTC).isoformat())

    def answer_mistake(self, code: str) -> None:
        self._add("answered", code)

    def mistakes(self) -> list[str]:
        """The codes of those not yet answered, the oldest first."""
        query = "SELECT code FROM mistakes WHERE code NOT IN answered ORDER BY made, code"
        return self._select(str, query)

    def end_drill(self, mode: str, seed: str, score: int) -> None:
        """A seed's first score stands: a second try is made knowing the answers."""
        self._add("drills", mode, seed, score)
        self._database.back_up()

    def scores(self, mode: str) -> dict[str, int]:
        """By seed."""
        query = "SELECT seed, score FROM drills WHERE mode = ?"
        return dict(self._select(lambda seed, score: (str(seed), int(score)), query, mode))

    def best(self, mode: str) -> int:
        return max(self.scores(mode).values(), default=0)
