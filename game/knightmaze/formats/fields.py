"""The values of a TOML table or a JSON object, each checked as it is taken."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid

T = TypeVar("T")

_TYPE_NAMES: dict[type, str] = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "a table",
}


class Fields:
    def __init__(
        self, values: Mapping[str, Any], line_of: Callable[[str], int | None] = lambda key: None
    ) -> None:
        self._values = {key.lower(): value for key, value in values.items() if value is not None}
        self.line_of = line_of

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, key: str, cause: str) -> KnightmazeError:
        """`cause` begins as it would after a colon."""
        line = self.line_of(key)
        return KnightmazeError(f"Line {line}: {cause}" if line else cause[0].upper() + cause[1:])

    def allow(self, keys: Collection[str], what: str) -> None:
        """Refuse any other key: ignoring a misspelt one would open another level."""
        for key in self._values:
            if key not in keys:
                from difflib import get_close_matches

                close = get_close_matches(key[:40], keys, 1)
                advice = f"did you mean '{close[0]}'?" if close else f"use {', '.join(keys)}."
                raise self.fault(key, f"{quote(key)} is not a key of {what}: {advice}")

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def get(self, key: str, default: T) -> T:
        """The value, which must be of the same type as `default`."""
        value: Any = self._values.get(key, default)
        if type(default) is float and type(value) is int and abs(value) < 2**53:
            value = float(value)
        if type(value) is not type(default):
            raise self.fault(key, f"'{key}' must be {_TYPE_NAMES[type(default)]}.")
        checked: T = value
        return checked

    def size(self, default: Grid) -> Grid:
        value = self._values.get("size")
        return default if value is None else Grid.parse(str(value))

    def squares(self, key: str, grid: Grid) -> list[int]:
        """The cells of a list of names, or of a text that holds them."""
        if (names := self._values.get(key)) is None:
            return []
        is_list = isinstance(names, list) and {*map(type, names)} <= {str}
        if not is_list and not isinstance(names, str):
            raise self.fault(key, f"'{key}' must list squares, like \"a1 c2\".")
        try:
            return grid.squares(names)
        except KnightmazeError as error:
            raise self.fault(key, f"in '{key}', {error}") from None

    def square(self, key: str, grid: Grid) -> int | None:
        cells = self.squares(key, grid)
        if len(cells) > 1:
            raise self.fault(key, f"'{key}' must be one square.")
        return cells[0] if cells else None
