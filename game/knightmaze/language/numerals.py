"""Numbers as a language writes them: 1,728.5 in English is 1 728,5 in Ukrainian."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import NamedTuple, Self


class Separators(NamedTuple):
    thousands: str = ","
    decimal: str = "."

    @classmethod
    def shown_by(cls, sample: str) -> Self:
        """From 1234.5 as the language writes it, since a header would lose a bare space."""
        if not (found := re.fullmatch(r"1(\D?)234(\D)5", sample)):
            raise ValueError(f"{sample!r} is not 1234.5, written like 1,234.5.")
        return cls(found[1], found[2])

    @property
    def sample(self) -> str:
        return self.written(1234.5, ",")

    def written(self, number: object, spec: str) -> str:
        return format(number, spec).translate({ord(","): self.thousands, ord("."): self.decimal})

    def applied(self, fields: Mapping[str, object]) -> dict[str, object]:
        """Only the numbers change: a file's name or a list of squares keeps its marks."""
        return {
            name: _Numeral(value, self) if isinstance(value, Real) else value
            for name, value in fields.items()
        }


AS_IN_ENGLISH = Separators()


@dataclass(frozen=True)
class _Numeral:
    number: Real
    separators: Separators

    def __format__(self, spec: str) -> str:
        return self.separators.written(self.number, spec)


_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")


def in_western_digits(text: str) -> str:
    return _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text)
