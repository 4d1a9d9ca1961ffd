"""The rules of a maze of any shape: passages, a start, exits, and things to pick up."""

from abc import abstractmethod
from array import array
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.tilings.woven import Bridge
from knightmaze.core.trail import IN_SIGHT, REMEMBERED, UNSEEN, WALKED_SHIFT
from knightmaze.core.walk import RoutePuzzle, StateWalk
from knightmaze.core.words import Words
from knightmaze.core.work import BATCH, Pulse
from knightmaze.language import marked, tr

MOST_KEYS = 4
MOST_TARGETS = 6
MOST_EXITS = 64
ITEMS = ("exits", "keys", "doors", "targets")
"""The fields that list cells, as files and JSON name them too."""
_CELL_BITS = 22
_CELL = (1 << _CELL_BITS) - 1


@dataclass(frozen=True)
class BaseMaze(RoutePuzzle):
    """A state is a cell, and above it a bit for each key and target that has been picked up."""

    sides: bytes
    """For each cell, a bit for each open side."""
    start: int
    exits: tuple[int, ...]
    """Any one of them wins."""
    keys: tuple[int, ...] = ()
    doors: tuple[int, ...] = ()
    """A door is a cell that only the holder of the key with the same index may enter."""
    targets: tuple[int, ...] = ()
    """All must be collected before an exit counts."""
    fog: bool = False

    noun = marked("maze")
    no_room: ClassVar[str]
    """Why a {thing} cannot be on a {square} that has no room."""
    fewest_cells = 2
    longest_side = 2000

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        self._check_walls()
        self._check_places()

    def __repr__(self) -> str:
        return f"<Maze {self.grid}>"

    def _check_places(self) -> None:
        if not self.exits:
            raise KnightmazeError(tr("The maze has no exit."))
        roles: dict[int, str] = {}
        for role, plural, cells, most in (
            (marked("start"), "", (self.start,), 1),
            (marked("exit"), marked("exits"), self.exits, MOST_EXITS),
            (marked("key"), marked("keys"), self.keys, MOST_KEYS),
            (marked("door"), marked("doors"), self.doors, MOST_KEYS),
            (marked("target"), marked("targets"), self.targets, MOST_TARGETS),
        ):
            if len(cells) > most:
                sentence = marked("A maze can have at most {most} {things}.")
                raise KnightmazeError(tr(sentence, most=most, things=tr(plural)))
            for cell in cells:
                if not 0 <= cell < self.grid.count:
                    sentence = marked("The {thing} is off the {size} maze.")
                    raise KnightmazeError(tr(sentence, thing=tr(role), size=self.grid))
                named = {"thing": tr(role), "square": self.grid.name(cell)}
                if not self.has_room(cell):
                    raise KnightmazeError(tr(self.no_room, **named))
                if cell in roles:
                    sentence = marked("The {thing}, {square}, is on the {other}'s cell.")
                    raise KnightmazeError(tr(sentence, **named, other=tr(roles[cell])))
                roles[cell] = role

    @abstractmethod
    def _check_walls(self) -> None: ...

    @abstractmethod
    def passages(self, cell: int) -> list[int]:
        """The neighbours with no wall between, doors or not."""

    @abstractmethod
    def has_room(self, cell: int) -> bool:
        """Whether anything can be put on this cell."""

    @abstractmethod
    def dead_ends(self) -> Iterator[int]: ...

    @abstractmethod
    def seen_from(self, viewpoint: int, is_locked: Callable[[int], bool]) -> list[int]:
        """In fog: along the passages until they bend, with the mouths of their turnings."""

    @property
    def bridges(self) -> tuple[Bridge, ...]:
        return ()

    @property
    def from_above(self) -> bytes:
        """The open sides of each place: at a bridge, those of both levels."""
        return self.sides

    def begin(self) -> "MazeWalk":
        return FogWalk(self) if self.fog else MazeWalk(self)

    @property
    def cell_count(self) -> int:
        return self.grid.count

    def flood(
        self, cells: list[int], marks: bytearray, mark: int, pulse: Pulse
    ) -> Iterator[list[int]]:
        """Mark these cells and all the unmarked ones that they lead to, giving each wave."""
        for cell in cells:
            marks[cell] = mark
        since_pulse = BATCH
        while cells:
            if (since_pulse := since_pulse + len(cells)) > BATCH:
                since_pulse = 0
                pulse(None)
            yield cells
            cells = self._spread(cells, marks, mark)

    def _spread(self, cells: list[int], marks: bytearray, mark: int) -> list[int]:
        """One wave of a flood: the unmarked cells that these lead to, which it marks."""
        reached = []
        for cell in cells:
            for onward in self.passages(cell):
                if not marks[onward]:
                    marks[onward] = mark
                    reached.append(onward)
        return reached

    def links(self) -> list[tuple[int, int]]:
        """Every passage, once."""
        cells = range(self.grid.count)
        return [(cell, other) for cell in cells for other in self.passages(cell) if other > cell]

    def admits(self, cell: int, held: Container[int]) -> bool:
        """Whether a player may enter, who has picked up the keys from the cells in `held`."""
        if cell not in self.doors:
            return True
        index = self.doors.index(cell)
        return index < len(self.keys) and self.keys[index] in held

    def successors(self, state: int) -> dict[int, int]:
        here, held, bits = state & _CELL, state & ~_CELL, self._item_bits
        return {
            cell: cell | held | bits.get(cell, 0)
            for cell in self.passages(here)
            if cell not in self.doors or self.admits(cell, self.held(state))
        }

    def is_won(self, state: int) -> bool:
        return state & _CELL in self.exits and self.held(state).issuperset(self.targets)

    def held(self, state: int) -> frozenset[int]:
        """The cells of the keys and targets that have been picked up."""
        return frozenset([cell for cell, bit in self._item_bits.items() if state & bit])

    @cached_property
    def _item_bits(self) -> dict[int, int]:
        return {cell: 1 << bit for bit, cell in enumerate(self.keys + self.targets, _CELL_BITS)}

    def _item_words(self) -> list[str]:
        places = {"s": (self.start,), "e": self.exits, "k": self.keys, "d": self.doors}
        places["t"] = self.targets
        names = [role + name for role, cells in places.items() for name in self.grid.names(cells)]
        return ["fog", *names] if self.fog else names

    @classmethod
    def _with_items(cls, grid: Grid, sides: bytes, words: Words) -> Self:
        fog = words.flag("fog")
        exits, keys, doors, targets = (tuple(grid.squares(words.all_after(p))) for p in "ekdt")
        return cls(grid, sides, grid.square(words.required("s")), exits, keys, doors, targets, fog)


class MazeWalk(StateWalk):
    puzzle: BaseMaze
    light: bytearray | None = None
    """In fog, how well each cell is seen."""

    def __init__(self, maze: BaseMaze) -> None:
        super().__init__(maze)
        self.trail = array("H", [0]) * maze.grid.places
        """The sides on the way back to the start; above them, those ever crossed."""
        self._crossings: Counter[tuple[int, int]] = Counter()

    def has_passed(self, cell: int) -> bool:
        return bool(self.trail[self.puzzle.grid.place(cell)])

    def holds(self, item: int) -> bool:
        """Whether the key or target that lay on this cell has been picked up."""
        return item in self.puzzle.held(self.state)

    def is_locked(self, cell: int) -> bool:
        maze = self.puzzle
        return cell in maze.doors and not maze.admits(cell, maze.held(self.state))

    @property
    def targets_left(self) -> int:
        return sum(not self.holds(target) for target in self.puzzle.targets)

    def follow(self, cell: int) -> list[int]:
        """The legal move to `cell`, and the moves after it that call for no decision."""
        cells, previous = [cell], self.path[-1]
        while not self._calls_for_a_stop(cell) and cell != self.path[-1]:
            (onward,) = (other for other in self.puzzle.passages(cell) if other != previous)
            if self.is_locked(onward):
                break
            previous, cell = cell, onward
            cells.append(cell)
        return cells

    def stretch(self, route: Sequence[int], first: int) -> Sequence[int]:
        last = first
        while last + 1 < len(route) and not self._calls_for_a_stop(route[last]):
            last += 1
        return route[first : last + 1]

    def _calls_for_a_stop(self, cell: int) -> bool:
        maze = self.puzzle
        return (
            maze.sides[cell].bit_count() != 2
            or cell in maze.exits
            or ((cell in maze.keys or cell in maze.targets) and not self.holds(cell))
        )

    def _objection(self, cell: int) -> str | None:
        maze, here = self.puzzle, self.path[-1]
        if cell in maze.passages(here):
            return marked("The door on {to} needs key {key}.") if self.is_locked(cell) else None
        if cell in maze.grid.neighbours(here):
            return marked("There is a wall between {here} and {to}.")
        return marked("{to} is not next to {here}.")

    def _particulars(self, cell: int) -> dict[str, object]:
        return {"key": self.puzzle.doors.index(cell) + 1} if cell in self.puzzle.doors else {}

    def _enter(self, move: int) -> None:
        super()._enter(move)
        self._cross(self.path[-1], move, 1)

    def _leave(self, move: int) -> None:
        super()._leave(move)
        self._cross(self.path[-1], move, -1)

    def _cross(self, origin: int, target: int, times: int) -> None:
        grid, passage = self.puzzle.grid, (min(origin, target), max(origin, target))
        self._crossings[passage] += times
        # A passage crossed an even number of times is one that the player backed out of.
        crossings = self._crossings[passage]
        state = crossings % 2 | (crossings > 0) << WALKED_SHIFT
        for cell, other in ((origin, target), (target, origin)):
            side, place = grid.side_towards(cell, other), grid.place(cell)
            self.trail[place] = self.trail[place] & ~(side | side << WALKED_SHIFT) | side * state


class FogWalk(MazeWalk):
    """A walk that keeps what is in sight, and what is remembered."""

    light: bytearray

    def __init__(self, maze: BaseMaze) -> None:
        super().__init__(maze)
        self.light, self._in_sight = bytearray(maze.grid.count), list[int]()
        self._first_seen = [self._look_from(maze.start)]
        self._glimpsed: set[int] = set()
        """Seen on moves that were undone. They stay seen, but the log no longer tells of them."""

    def glimpsed(self) -> list[int]:
        return sorted(self._glimpsed)

    def recall(self, glimpsed: Sequence[int]) -> None:
        self._glimpsed = set(glimpsed)
        for cell in glimpsed:
            self.light[cell] = self.light[cell] or REMEMBERED

    def _enter(self, move: int) -> None:
        super()._enter(move)
        self._first_seen.append(self._look_from(move))

    def _leave(self, move: int) -> None:
        super()._leave(move)
        self._look_from(self.path[-1])
        self._glimpsed.update(self._first_seen.pop())

    def _look_from(self, viewpoint: int) -> list[int]:
        """Returns the cells that were not seen before."""
        for cell in self._in_sight:
            self.light[cell] = REMEMBERED
        self._in_sight = self.puzzle.seen_from(viewpoint, self.is_locked)
        new = [cell for cell in self._in_sight if self.light[cell] == UNSEEN]
        for cell in self._in_sight:
            self.light[cell] = IN_SIGHT
        return new
