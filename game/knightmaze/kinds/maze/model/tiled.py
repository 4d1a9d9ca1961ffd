"""A maze on any tiling. Its keys, doors and targets are those of the square maze."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, pairwise
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.tilings import TILINGS, tiling_of
from knightmaze.core.tilings.tiling import MOST_SIDES, NOBODY, Tiling
from knightmaze.core.tilings.woven import Bridge, Woven, with_bridges, without_bridges
from knightmaze.core.words import Words, flags_to_word, pack_numbers, unpack_numbers, word_to_flags
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.language import marked, tr

MOST_CELLS = 40_000
Link = tuple[int, int]
_SIGHT_RANGE = 10
_STRAIGHT_ENOUGH = 0.84
"""The crow's flight as a share of the walk. A zigzag of hexagons or triangles just passes."""
_WAYS = MOST_SIDES // 2
_BRIDGE_BITS = (MOST_CELLS * _WAYS**2).bit_length()
_OPEN = [[n for n in range(MOST_SIDES) if sides >> n & 1] for sides in range(1 << MOST_SIDES)]


def checked_tiling(word: str, size: Grid) -> Tiling:
    TiledMaze.check_size(size)
    if min(size.width, size.height) < 2:
        raise KnightmazeError(tr("{size} is too small: this grid needs at least 2x2.", size=size))
    tiling = tiling_of(word, size)
    if tiling.count > MOST_CELLS:
        raise KnightmazeError(
            tr(
                "{size} is too big: that makes {cells:,} cells, and this grid can have {most:,}.",
                size=size,
                cells=tiling.count,
                most=MOST_CELLS,
            )
        )
    return tiling


def sides_of(tiling: Tiling, links: Iterable[Link]) -> bytes:
    sides, across = bytearray(tiling.count), tiling.across
    for one, other in links:
        sides[one] |= 1 << across[one].index(other)
        sides[other] |= 1 << across[other].index(one)
    return bytes(sides)


def all_links(tiling: Tiling) -> list[Link]:
    """Every pair of neighbours, once."""
    return [(cell, to) for cell, beside in enumerate(tiling.across) for to in beside if to > cell]


@dataclass(frozen=True, repr=False)
class TiledMaze(BaseMaze):
    grid: Tiling
    layout: tuple[str | int, ...] = field(init=False)
    """All of the grid but its size, so that a save's key tells a hex 8x8 from a round one."""

    kind = "tiled-maze"
    code_name = "tiles"
    no_room = marked("The {thing}, {square}, is on a bridge.")
    _bits_a_step = 3

    def __post_init__(self) -> None:
        numbers = (number for bridge in self.bridges for number in bridge)
        object.__setattr__(self, "layout", (self.plain.word, *numbers))
        super().__post_init__()

    @property
    def plain(self) -> Tiling:
        return without_bridges(self.grid)

    @property
    def bridges(self) -> tuple[Bridge, ...]:
        return self.grid.bridges if isinstance(self.grid, Woven) else ()

    @property
    def title(self) -> str:
        return marked("Woven maze") if self.bridges else self.plain.label

    def _check_walls(self) -> None:
        grid = self.grid
        if len(self.sides) != grid.count or sides_of(grid, self.links()) != self.sides:
            raise KnightmazeError(tr("The walls do not fit a {size} maze.", size=grid))
        for cell in sorted(self._on_bridges):
            if self.sides[cell].bit_count() != 2:
                sentence = marked("The bridge on {square} needs a way over it and a way under it.")
                raise KnightmazeError(tr(sentence, square=grid.name(grid.place(cell))))

    def links(self) -> list[Link]:
        """Without `passages`, which trusts that the walls have been checked."""
        sides, across = self.sides, self.grid.across
        return [
            (cell, other)
            for cell, beside in enumerate(across)
            for side, other in enumerate(beside)
            if other > cell and sides[cell] >> side & 1
        ]

    def passages(self, cell: int) -> list[int]:
        beside = self.grid.across[cell]
        return [beside[side] for side in _OPEN[self.sides[cell]]]

    @cached_property
    def _on_bridges(self) -> frozenset[int]:
        below = range(self.grid.places, self.grid.count)
        return frozenset([*below, *map(self.grid.place, below)])

    def has_room(self, cell: int) -> bool:
        return cell not in self._on_bridges

    def dead_ends(self) -> Iterator[int]:
        return (cell for cell, sides in enumerate(self.sides) if sides.bit_count() == 1)

    @cached_property
    def from_above(self) -> bytes:
        merged = bytearray(self.sides[: self.grid.places])
        for cell in range(self.grid.places, self.grid.count):
            merged[self.grid.place(cell)] |= self.sides[cell]
        return bytes(merged)

    def seen_from(self, viewpoint: int, is_locked: Callable[[int], bool]) -> list[int]:
        centre, eye = self.grid.centre, self.grid.centre(viewpoint)
        seen, in_line = {viewpoint}, [(viewpoint, 0.0)]
        for cell, walked in in_line:
            for onward in self.passages(cell):
                if onward not in seen:
                    seen.add(onward)
                    far = walked + math.dist(centre(cell), centre(onward))
                    is_straight = math.dist(eye, centre(onward)) >= _STRAIGHT_ENOUGH * far
                    if is_straight and far < _SIGHT_RANGE and not is_locked(onward):
                        in_line.append((onward, far))
        return [*seen, *map(self.grid.place, seen)]

    def _numbers_of(self, log: Sequence[int]) -> list[int]:
        return [self.grid.across[cell].index(to) for cell, to in pairwise(log)]

    def _after(self, cell: int, number: int) -> int | None:
        beside = self.grid.across[cell]
        return beside[number] if number < len(beside) and beside[number] != NOBODY else None

    def to_words(self) -> list[str]:
        words = [self.plain.word, *self._item_words()]
        if self.bridges:
            numbers = [(cell * _WAYS + over) * _WAYS + under for cell, over, under in self.bridges]
            words.append("b" + pack_numbers(numbers, _BRIDGE_BITS))
        opened = set(self.links())
        return [*words, "p" + flags_to_word(bytes(map(opened.__contains__, all_links(self.grid))))]

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        word = next((each for each in TILINGS if words.flag(each)), None)
        if word is None:
            raise KnightmazeError(tr("The code names no grid that this release knows."))
        packed = words.after("b")
        numbers = unpack_numbers(packed, _BRIDGE_BITS) if packed else ()
        bridges = (Bridge(n // _WAYS**2, n // _WAYS % _WAYS, n % _WAYS) for n in numbers)
        tiling = with_bridges(checked_tiling(word, grid), tuple(sorted(bridges)))
        links = all_links(tiling)
        opened = compress(links, word_to_flags(words.required("p"), len(links)))
        return cls._with_items(tiling, sides_of(tiling, opened), words)
