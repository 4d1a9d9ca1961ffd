"""What sort of level each finished one was, and the tours that the player has made."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple, Self

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.play.store.rows import Rows, of_levels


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

    def sorts(self) -> dict[str, Sort]:
        """By level key. Release 1 kept none."""
        query = "SELECT level, kind, grade, size FROM sorts"
        return dict(self._select(lambda key, *sort: (key, Sort(*map(str, sort))), query))

    def hang(self, exhibit: Exhibit) -> None:
        self._add("gallery", **{**exhibit._asdict(), "made": exhibit.made.isoformat()})

    def exhibits(self) -> list[Exhibit]:
        """Each figure once, the newest first. One made without help stands for one made with."""
        rows = self._select(_exhibit, "SELECT * FROM gallery ORDER BY assisted DESC, made DESC")
        once = {each.figure: each for each in rows}
        return sorted(once.values(), key=lambda each: each.made.isoformat(), reverse=True)

    def latest_tours(self, keys: Iterable[str]) -> dict[str, str]:
        """By level key, the code of the level with all the moves."""
        where, *values = of_levels(keys)
        query = f"SELECT level, code FROM gallery{where} ORDER BY made"
        return dict(self._select(lambda key, code: (key, str(code)), query, *values))


def _exhibit(*row: Any) -> Exhibit:
    figure, level, assisted, made, title, code, closed, symmetry = row
    when = datetime.fromisoformat(made)
    return Exhibit(
        figure, level, bool(assisted), when, str(title), str(code), bool(closed), str(symmetry)
    )
