"""A tiling with bridges. A bridge is two cells in one place, each with two opposite sides.

The one on top keeps the place's number and name. The one below comes after all the places, and
has a u after its name.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Point
from knightmaze.core.tilings.tiling import NOBODY, Tiling
from knightmaze.language import tr

UNDER = "u"


class Bridge(NamedTuple):
    cell: int
    over: int
    under: int
    """Each is an index into the tiling's `straight_ways`."""


@dataclass(frozen=True)
class Woven(Tiling):
    plain: Tiling
    bridges: tuple[Bridge, ...]

    def __post_init__(self) -> None:
        plain, ways = self.plain, range(len(self.plain.straight_ways))
        taken: set[int] = set()
        for cell, over, under in self.bridges:
            if not (0 <= cell < plain.count and over in ways and under in ways and over != under):
                raise KnightmazeError(tr("A bridge does not fit this grid."))
            if NOBODY in plain.across[cell] or taken.intersection((cell, *plain.across[cell])):
                sentence = tr(
                    "The bridge on {square} is on the edge or next to another.",
                    square=plain.name(cell),
                )
                raise KnightmazeError(sentence)
            taken.add(cell)

    @property
    def places(self) -> int:
        return self.plain.count

    @property
    def count(self) -> int:
        return self.places + len(self.bridges)

    @property
    def span(self) -> Point:
        return self.plain.span

    def place(self, cell: int) -> int:
        return cell if cell < self.places else self.bridges[cell - self.places].cell

    @cached_property
    def below(self) -> dict[int, int]:
        """The cell under each bridge."""
        return {bridge.cell: cell for cell, bridge in enumerate(self.bridges, self.places)}

    @cached_property
    def across(self) -> list[tuple[int, ...]]:
        plain = self.plain.across
        across = [*plain, *(() for _ in self.bridges)]
        for top, over, under in self.bridges:
            met = [NOBODY] * len(plain[top])
            for cell, way in ((top, over), (self.below[top], under)):
                sides = self.plain.straight_ways[way]
                across[cell] = tuple(c if n in sides else NOBODY for n, c in enumerate(plain[top]))
                met = [cell if n in sides else each for n, each in enumerate(met)]
            for other, cell in zip(plain[top], met, strict=True):
                across[other] = tuple(cell if each == top else each for each in across[other])
        return across

    def beside(self, cell: int) -> tuple[int, ...]:
        return self.across[cell]

    def outline(self, cell: int) -> dict[int, list[Point]]:
        return self.plain.outline(self.place(cell))

    def centre(self, cell: int) -> Point:
        return self.plain.centre(self.place(cell))

    def cell_at(self, point: Point) -> int | None:
        return self.plain.cell_at(point)

    def distance(self, origin: int, target: int) -> int:
        return self.plain.distance(self.place(origin), self.place(target))

    def name(self, cell: int) -> str:
        return self.plain.name(self.place(cell)) + UNDER * (cell >= self.places)

    def square(self, name: str) -> int:
        bare = name.strip().lower()
        if not bare[-2:-1].isdigit() or not bare.endswith(UNDER):
            return self.plain.square(name)
        if (top := self.plain.square(bare[:-1])) not in self.below:
            raise KnightmazeError(tr("There is no bridge on {square}.", square=self.name(top)))
        return self.below[top]


def with_bridges(plain: Tiling, bridges: tuple[Bridge, ...]) -> Tiling:
    return Woven(plain.width, plain.height, plain, bridges) if bridges else plain


def without_bridges(tiling: Tiling) -> Tiling:
    return tiling.plain if isinstance(tiling, Woven) else tiling
