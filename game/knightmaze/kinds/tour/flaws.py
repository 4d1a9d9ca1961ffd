"""What a person can see is wrong with a tour, without trying any move.

Each flaw is a fact about the squares left. Seeded tactics are chosen by these facts and by the
order in which they are looked for, so a new sort of flaw needs a new version of their codes.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from knightmaze.kinds.tour.rules import Board

Sort = Literal[
    "early-finish", "no-way-home", "stranded", "cut-off", "stuck",
    "two-last", "last-not-finish", "last-not-home", "last-colour",
    "split", "pocket-and-last", "two-pockets", "pocket-not-finish", "pocket-not-home",
]  # fmt: skip

_MOST_SURVEYED = 40
"""Nobody sees a pocket among more squares than this."""
_BIGGEST_POCKET = 6


class Flaw(NamedTuple):
    sort: Sort
    squares: tuple[int, ...]
    """Those in trouble."""
    others: tuple[int, ...] = ()
    """The rival for the last place: the finish, the start, a dead end or a second pocket."""
    door: int | None = None
    """A pocket's only way in."""


class Remainder:
    """The squares that a begun tour has yet to visit, on which moves are tried and taken back."""

    def __init__(self, board: Board, path: Sequence[int]) -> None:
        self.board, self.path, self._jumps = board, list(path), board.jumps
        self.free = set(range(board.grid.count)).difference(board.holes, path)
        self.counts = [len(self.free.intersection(jumps)) for jumps in self._jumps]

    def around(self, square: int) -> list[int]:
        return [to for to in self._jumps[square] if to in self.free]

    def moves(self) -> list[int]:
        """The most tempting first: by count, and then in reading order."""
        return sorted(self.around(self.path[-1]), key=lambda to: (self.counts[to], to))

    def push(self, square: int) -> None:
        self.path.append(square)
        self.free.remove(square)
        for to in self._jumps[square]:
            self.counts[to] -= 1

    def pop(self) -> None:
        square = self.path.pop()
        self.free.add(square)
        for to in self._jumps[square]:
            self.counts[to] += 1

    @property
    def ends_on_dark(self) -> bool:
        return self.board.grid.is_dark(self.path[-1]) != len(self.free) % 2

    def flaw(self) -> Flaw | None:
        return self.plain_flaw() or self._pocket_flaw()

    def plain_flaw(self) -> Flaw | None:
        """One that shows in the counts."""
        board, free, start, here = self.board, self.free, self.path[0], self.path[-1]
        if board.finish is not None and free and board.finish not in free:
            return Flaw("early-finish", (board.finish,))
        if board.closed and not (self.counts[start] if free else here in self._jumps[start]):
            return Flaw("no-way-home", (start,))
        for square in sorted(square for square in free if not self.counts[square]):
            if square not in self._jumps[here]:
                return Flaw("stranded", (square,))
            if len(free) > 1:
                return Flaw("cut-off", (square,))
        if free and not self.counts[here]:
            return Flaw("stuck", (here,))
        ends = self._dead_ends()
        if len(ends) > 1:
            return Flaw("two-last", ends[:2])
        if ends and board.finish not in (None, ends[0]):
            return Flaw("last-not-finish", ends, self._finish)
        if ends and board.closed and start not in self._jumps[ends[0]]:
            return Flaw("last-not-home", ends, (start,))
        if ends and board.grid.is_dark(ends[0]) != self.ends_on_dark:
            return Flaw("last-colour", ends)
        return None

    @property
    def _finish(self) -> tuple[int, ...]:
        return () if self.board.finish is None else (self.board.finish,)

    def _dead_ends(self) -> tuple[int, ...]:
        """The squares with one way in and then none out. Each would have to be last."""
        near, counts = self._jumps[self.path[-1]], self.counts
        return tuple(sorted(at for at in self.free if counts[at] == 1 and at not in near))

    def _pocket_flaw(self) -> Flaw | None:
        if len(self.free) > _MOST_SURVEYED:
            return None
        if len(parts := self._parts()) > 1:
            return Flaw("split", min(parts, key=len))
        start, ends = self.path[0], self._dead_ends()
        pockets = sorted(self._pockets(), key=lambda each: (len(each[0]), each))
        for pocket, door in pockets:
            inside = set(pocket)
            if self._finish and inside.isdisjoint(self._finish):
                return Flaw("pocket-not-finish", pocket, self._finish, door)
            if self.board.closed and inside.isdisjoint(self._jumps[start]):
                return Flaw("pocket-not-home", pocket, (start,), door)
            if ends and inside.isdisjoint(ends):
                return Flaw("pocket-and-last", pocket, ends, door)
            for other, _ in pockets:
                if inside.isdisjoint(other):
                    return Flaw("two-pockets", pocket, other, door)
        return None

    def _pockets(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each group that the knight can enter by one square alone, and so can never leave."""
        near = set(self._jumps[self.path[-1]])
        for door in self.free:
            parts = self._parts(door)
            for part in parts if len(parts) > 1 else ():
                # A chain that runs out is better seen as the dead end that it leads to.
                is_open = all(self.counts[square] > 1 for square in part)
                if is_open and len(part) <= _BIGGEST_POCKET and near.isdisjoint(part):
                    yield part, door

    def _parts(self, without: int | None = None) -> list[tuple[int, ...]]:
        unseen, parts = self.free - {without}, []
        while unseen:
            part = [min(unseen)]
            unseen.remove(part[0])
            for square in part:
                found = unseen.intersection(self._jumps[square])
                unseen -= found
                part += found
            parts.append(tuple(sorted(part)))
        return parts
