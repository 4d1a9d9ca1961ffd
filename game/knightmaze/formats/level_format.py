"""How a kind is read back from our own level files and JSON, each value checked as it is taken."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import TextLine, after_colon
from knightmaze.language import marked, tr

T = TypeVar("T")

_WRONG_TYPE: dict[type, str] = {
    str: marked("'{key}' must be text in quotes."),
    bool: marked("'{key}' must be true or false."),
    int: marked("'{key}' must be a whole number."),
    float: marked("'{key}' must be a number."),
    list: marked("'{key}' must be a list."),
    dict: marked("'{key}' must be a table."),
}


# A batch names a few sizes many times, and tables are found sooner for the very same grid.
_size = lru_cache(maxsize=32)(Grid.parse)


class Fields:
    def __init__(
        self, values: Mapping[str, Any], line_of: Callable[[str], int | None] = lambda key: None
    ) -> None:
        self._values = {key.lower(): value for key, value in values.items() if value is not None}
        self.line_of = line_of

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, key: str, cause: str) -> KnightmazeError:
        line = self.line_of(key)
        return TextLine(line, "").fault(cause) if line else KnightmazeError(cause)

    def allow(self, keys: Collection[str]) -> None:
        """Refuse any other key: ignoring a misspelt one would open another level."""
        for key in self._values:
            if key not in keys:
                from difflib import get_close_matches

                if close := get_close_matches(key[:40], keys, 1):
                    cause = marked("{key} is not a key here: did you mean '{keys}'?")
                else:
                    cause = marked("{key} is not a key here: use {keys}.")
                raise self.fault(key, tr(cause, key=quote(key), keys=", ".join(close or keys)))

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def get(self, key: str, default: T) -> T:
        """The value, which must be of the same type as `default`."""
        value: Any = self._values.get(key, default)
        if type(default) is float and type(value) is int and abs(value) < 2**53:
            value = float(value)
        if type(value) is not type(default):
            raise self.fault(key, tr(_WRONG_TYPE[type(default)], key=key))
        checked: T = value
        return checked

    def size(self, default: Grid) -> Grid:
        value = self._values.get("size")
        return default if value is None else _size(str(value))

    def squares(self, key: str, grid: Grid) -> list[int]:
        """The cells of a list of names, or of a text that holds them."""
        return self._listed(key, grid.squares)

    def moves(self, key: str, puzzle: Puzzle) -> tuple[int, ...]:
        return tuple(self._listed(key, puzzle.read_moves))

    def _listed(self, key: str, read: Callable[[Any], list[int]]) -> list[int]:
        if (names := self._values.get(key)) is None:
            return []
        is_list = isinstance(names, list) and {*map(type, names)} <= {str}
        if not is_list and not isinstance(names, str):
            raise self.fault(key, tr("'{key}' must list squares, like \"a1 c2\".", key=key))
        try:
            return read(names)
        except KnightmazeError as error:
            cause = after_colon(str(error))
            raise self.fault(key, tr("In '{key}', {cause}", key=key, cause=cause)) from None

    def square(self, key: str, grid: Grid) -> int | None:
        cells = self.squares(key, grid)
        if len(cells) > 1:
            raise self.fault(key, tr("'{key}' must be one square.", key=key))
        return cells[0] if cells else None


ReadDrawing = Callable[[list[TextLine], Fields, Pulse], Level]


@dataclass(frozen=True)
class LevelFormat:
    read: ReadDrawing
    """From a level file's drawing and its other keys."""
    keys: tuple[str, ...] = ()
    """For what the drawing cannot show."""
    values: Callable[[Any], dict[str, object]] = lambda puzzle: {}
    draw: Callable[[Any], Iterable[str]] | None = None
    """What stands for the drawing, where text cannot draw the puzzle."""
    from_json: Callable[[Fields, Pulse], Level | None] = lambda fields, pulse: None
    """The level that the keys spell out, or None if they are not its keys."""
    completed: Callable[[Any, Any, Sequence[int], bool], Puzzle] = lambda drawn, *_: drawn
    """The drawn puzzle, with what only the coded one can say. It is also given the drawn moves,
    and whether the drawing is exact, as JSON is."""
    draws_moves: bool = False
    """Whether its drawing shows the moves in their order."""
    shown_key: str = ""
    """The JSON key under which a solver's or a heuristic's moves are printed, if any."""


def from_rows(read: ReadDrawing, fields: Fields, pulse: Pulse) -> Level | None:
    """The level of a kind whose JSON holds the drawing of its level file as `rows`."""
    listed: list[object] = fields.get("rows", [])
    if not listed:
        return None
    try:
        level = read([TextLine(n, str(row)) for n, row in enumerate(listed, 1)], fields, pulse)
    except KnightmazeError as error:
        cause = after_colon(str(error))
        raise KnightmazeError(tr("In '{key}', {cause}", key="rows", cause=cause)) from None
    return Level(level.puzzle, moves=fields.moves("moves", level.puzzle))
