"""A maze as frozen data: walls, a start, exits, and things to pick up."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import DOWN, LEFT, RIGHT, SIDE_STEPS, UP, VOID, Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.words import Words, flags_to_word, word_to_flags
from knightmaze.kinds.maze.walk import Walk

MOST_KEYS = 4
MOST_TARGETS = 6
MOST_EXITS = 64


def side_offsets(width: int) -> dict[int, int]:
    """What to add to a cell to cross each of its sides."""
    return {LEFT: -1, RIGHT: 1, UP: -width, DOWN: width}


def flags_of(sides: bytes, bit: int) -> bytes:
    """For each cell, 1 if it has that bit and 0 if not."""
    return sides.translate(bytes(bool(value & bit) for value in range(256)))


def sides_from_flags(width: int, right: bytes, down: bytes, void: bytes = b"") -> bytes:
    """Each cell's sides, from which cells are open to the right and downwards."""
    count = len(right)
    left, up = b"\0" + right[:-1], (bytes(width) + down)[:count]
    layers = {RIGHT: right, DOWN: down, LEFT: left, UP: up, VOID: void}
    # As one big number each, the layers add up at C speed and no byte carries.
    total = sum(int.from_bytes(flags, "big") * bit for bit, flags in layers.items())
    return total.to_bytes(count, "big")


@dataclass(frozen=True)
class Maze(Puzzle):
    sides: bytes
    """For each cell the bits of its open sides, or VOID if it lies outside the outline."""
    start: int
    exits: tuple[int, ...]
    """Any one of them wins."""
    keys: tuple[int, ...] = ()
    doors: tuple[int, ...] = ()
    """A door is a cell that only the holder of the key with the same index may enter."""
    targets: tuple[int, ...] = ()
    """All must be collected before an exit counts."""
    fog: bool = False

    kind = "maze"
    noun = "maze"
    code_name = "walls"
    steps = SIDE_STEPS
    fewest_cells = 2
    longest_side = 2000

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        self._check_walls()
        self._check_places()

    def __repr__(self) -> str:
        return f"<Maze {self.grid}>"

    def _check_walls(self) -> None:
        sides, width = self.sides, self.grid.width
        if len(sides) != self.grid.count or sides.translate(None, bytes(range(VOID + 1))):
            raise KnightmazeError(f"The walls do not fit a {self.grid} maze.")
        right, down = flags_of(sides, RIGHT), flags_of(sides, DOWN)
        if any(right[width - 1 :: width]) or any(down[-width:]):
            raise KnightmazeError("A passage leads out of the maze.")
        if sides_from_flags(width, right, down, flags_of(sides, VOID)) != sides:
            raise KnightmazeError("A passage is open from one side only.")

    def _check_places(self) -> None:
        if not self.exits:
            raise KnightmazeError("The maze has no exit.")
        roles: dict[int, str] = {}
        for role, cells, most in (
            ("start", (self.start,), 1),
            ("exit", self.exits, MOST_EXITS),
            ("key", self.keys, MOST_KEYS),
            ("door", self.doors, MOST_KEYS),
            ("target", self.targets, MOST_TARGETS),
        ):
            if len(cells) > most:
                raise KnightmazeError(f"A maze can have at most {most} {role}s.")
            for cell in cells:
                if not 0 <= cell < self.grid.count:
                    raise KnightmazeError(f"The {role} is off the {self.grid} maze.")
                name = self.grid.name(cell)
                if self.sides[cell] == VOID:
                    raise KnightmazeError(f"The {role}, {name}, is inside a wall.")
                if cell in roles:
                    raise KnightmazeError(f"The {role}, {name}, is on the {roles[cell]}'s cell.")
                roles[cell] = role

    def passages(self, cell: int) -> list[int]:
        """The neighbours with no wall between, doors or not: left, right, up, down."""
        return [cell + offset for offset in self._offsets[self.sides[cell]]]

    @cached_property
    def _offsets(self) -> list[list[int]]:
        offsets = side_offsets(self.grid.width).items()
        return [[offset for side, offset in offsets if sides & side] for sides in range(VOID + 1)]

    def admits(self, cell: int, held: Container[int]) -> bool:
        """Whether a player may enter, who has picked up the keys from the cells in `held`."""
        if cell not in self.doors:
            return True
        index = self.doors.index(cell)
        return index < len(self.keys) and self.keys[index] in held

    def begin(self) -> Walk:
        return Walk(self)

    def to_words(self) -> list[str]:
        places = {"s": (self.start,), "e": self.exits, "k": self.keys, "d": self.doors}
        places["t"] = self.targets
        words = ["fog"] if self.fog else []
        words += [role + name for role, cells in places.items() for name in self.grid.names(cells)]
        if VOID in self.sides:
            words.append("v" + flags_to_word(flags_of(self.sides, VOID)))
        words.append("p" + flags_to_word(flags_of(self.sides, RIGHT) + flags_of(self.sides, DOWN)))
        return words

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        count = grid.count
        fog = words.flag("fog")
        opened = word_to_flags(words.required("p"), 2 * count)
        outside = words.after("v")
        void = b"" if outside is None else word_to_flags(outside, count)
        sides = sides_from_flags(grid.width, opened[:count], opened[count:], void)
        exits, keys, doors, targets = (tuple(grid.squares(words.all_after(p))) for p in "ekdt")
        return cls(grid, sides, grid.square(words.required("s")), exits, keys, doors, targets, fog)


PUZZLE = Maze
