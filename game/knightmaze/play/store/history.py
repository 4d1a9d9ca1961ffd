"""What sort of level each finished one was, and the tours that the player has made."""

import json
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple, Self

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.play.store.rows import LEVEL_AMONG, Rows


class Sort(NamedTuple):
    kind: str
    grade: str
    """Empty if it has none."""
    size: str

    @classmethod
    def of(cls, level: Level) -> Self:
        # Part of a hard level is not a hard level.
        if level.recipe and not level.moves:
            return cls.made_by(level.recipe)._replace(grade=level.grade)
        return cls(level.puzzle.kind, "", str(level.puzzle.grid))

    @classmethod
    def made_by(cls, recipe: Recipe) -> Self:
        return cls(recipe.puzzle_type.kind, recipe.asked_grade, str(recipe.grid))


class Finishes(NamedTuple):
    sort: Sort
    """Its kind is empty for levels of release 1, which kept no sorts."""
    levels: int
    times: list[float]
    """Of those without help. A level won by its first press was never timed."""


class Exhibit(NamedTuple):
    figure: str
    """The same for the same lines on the same board."""
    level: str
    assisted: bool
    made: datetime
    title: str
    code: str
    """Of the level with all its moves."""
    closed: bool
    symmetry: str


class History(Rows):
    def classify(self, key: str, sort: Sort) -> None:
        self._add("sorts", level=key, **sort._asdict())

    def finishes(self, known: Mapping[str, Sort]) -> list[Finishes]:
        """Summed up by SQLite, since years of play are many rows. `known` overrules the stored."""

        def summed(key: str, kind: str, grade: str, size: str, levels: int, times: str) -> Finishes:
            sort = known.get(key) or Sort(kind or "", grade, str(size))
            return Finishes(sort, levels, json.loads(times))

        return self._select(
            summed,
            f"""SELECT iif({LEVEL_AMONG}, level, ''), kind, grade, size, count(DISTINCT level),
                json_group_array(seconds) FILTER (WHERE seconds AND NOT assisted)
            FROM results LEFT JOIN sorts USING (level)
            WHERE seconds BETWEEN 0 AND 1e308 GROUP BY 1, 2, 3, 4""",
            json.dumps([*known]),
        )

    def unsorted_dailies(self) -> list[tuple[str, date, str]]:
        """The key, date and kind of each. Release 1 kept one result under both key and date."""
        return self._select(
            lambda key, day, kind: (str(key), date.fromisoformat(day), kind),
            """SELECT level, date, kind FROM dailies JOIN (
                SELECT * FROM results GROUP BY seconds, moves HAVING count(DISTINCT level) = 1
            ) USING (seconds, moves) WHERE level NOT IN (SELECT level FROM sorts)""",
        )

    def hang(self, exhibit: Exhibit) -> None:
        self._add("gallery", **{**exhibit._asdict(), "made": exhibit.made.isoformat()})

    def exhibits(self) -> list[Exhibit]:
        """Each figure once, the newest first. One made without help stands for one made with."""
        rows = self._select(_exhibit, "SELECT * FROM gallery ORDER BY assisted DESC, made DESC")
        once = {each.figure: each for each in rows}
        return sorted(once.values(), key=lambda each: each.made.isoformat(), reverse=True)

    def latest_tours(self, keys: Iterable[str]) -> dict[str, str]:
        """By level key, the code of the level with all the moves."""
        query = f"SELECT level, code FROM gallery WHERE {LEVEL_AMONG} ORDER BY made"
        return dict(self._select(lambda key, code: (key, str(code)), query, json.dumps([*keys])))


def _exhibit(*row: Any) -> Exhibit:
    figure, level, assisted, made, title, code, closed, symmetry = row
    when = datetime.fromisoformat(made)
    return Exhibit(
        figure, level, bool(assisted), when, str(title), str(code), bool(closed), str(symmetry)
    )
