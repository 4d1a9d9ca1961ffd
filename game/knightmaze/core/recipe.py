"""A recipe is a size, a seed and options: all that a generator needs to make one puzzle.

An option is declared once, on its recipe. Share codes, the command line and the new-level screen
all read it from there.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Literal, NamedTuple, Self

from knightmaze.core.errors import KnightmazeError, check_choice
from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.rng import normalise_seed
from knightmaze.core.words import Words
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import marked, tr

Silhouette = tuple[bytes, ...]
"""A picture's rows of pixels, from 0 for none of its subject to 255."""
Value = bool | int | str | Silhouette

_GRADE_NAMES = {
    "gentle": marked("Gentle"),
    "easy": marked("Easy"),
    "medium": marked("Medium"),
    "hard": marked("Hard"),
}
ALL_GRADES = tuple(_GRADE_NAMES)
GRADES = ALL_GRADES[1:]
"""Those that every kind has."""


def grade_word(grade: str) -> str:
    """As it stands within a sentence."""
    return grade_name(grade).lower()


def grade_name(grade: str) -> str:
    return tr(_GRADE_NAMES[grade])


@dataclass(frozen=True)
class Option:
    name: str
    """The recipe's field."""
    flag: str
    """What the command line and codes call it."""
    label: str
    help: str
    choices: tuple[Value, ...]
    """The default first. With no choices, the default is "" for none."""
    caption: str = ""
    """What the heading of a text drawing says when it is on, if not its label."""
    holds: Literal["SQUARE", "TEXT", "FILE"] = "SQUARE"
    """If it has no choices. A FILE is a picture, and reaches the recipe as a `Silhouette`."""

    @property
    def default(self) -> Value:
        return self.choices[0] if self.choices else ""

    def word(self, value: Value) -> str:
        """A value other than the default as a code spells it: `fog`, `keys2`, `prim`, `fromc3`."""
        if value is True:
            return self.flag.replace("-", "")
        if isinstance(value, str) and self.choices:
            return value.replace("-", "")
        return f"{self.flag}{value!s}"

    def read(self, words: Words) -> Value:
        if not self.choices:
            return words.after(self.flag) or ""
        given = (value for value in self.choices[1:] if words.flag(self.word(value)))
        return next(given, self.default)


def option(label: str, help: str, *choices: Value, flag: str = "", **rest: str) -> Any:
    """Declare a field of a recipe. The first choice is the default."""
    about = {"flag": flag, "label": label, "help": help, "choices": choices, **rest}
    return field(default=choices[0] if choices else "", kw_only=True, metadata=about)


@dataclass(frozen=True)
class Recipe(ABC):
    """Making one is quick and checks it. `build` does the work."""

    grid: Grid
    seed: str

    puzzle_type: ClassVar[type[Puzzle]]
    title: ClassVar[str]
    summary: ClassVar[str]
    """One line for the new-level screen."""
    usual_grid: ClassVar[Grid]
    code_name: ClassVar[str | None]
    """The first word of its codes. None if the seed plays no part: the code spells the puzzle."""
    sides: ClassVar[range | None] = None
    """The widths and heights that it can build, where the puzzle itself allows more."""
    is_variant: ClassVar[bool] = False
    """Whether it is reached only by an option of its own, from another of that `code_name`."""

    def __post_init__(self) -> None:
        self.puzzle_type.check_size(self.grid)
        object.__setattr__(self, "seed", normalise_seed(self.seed))
        for each in self.options():
            value = getattr(self, each.name)
            # One spelling for each value, so that equal recipes have equal codes.
            if each.choices:
                check_choice(each.flag, value, each.choices)
                value = each.choices[each.choices.index(value)]
            elif value and each.holds == "SQUARE":
                value = self.grid.name(self.grid.square(value))
            object.__setattr__(self, each.name, value)

    def _check_sides(self, refusal: str) -> None:
        """The `marked` sentence may name the {size}, the {least} and the {most}."""
        if self.sides and not (self.grid.width in self.sides and self.grid.height in self.sides):
            least, most = (Grid(side, side) for side in (self.sides[0], self.sides[-1]))
            raise KnightmazeError(tr(refusal, size=self.grid, least=least, most=most))

    @classmethod
    def options(cls) -> list[Option]:
        return [*_options_of(cls)]

    @classmethod
    def inputs(cls) -> list[Option]:
        """What a player chooses. It is the options, unless `of` works some out from others."""
        return cls.options()

    @classmethod
    def of(cls, size: Grid | None, seed: str, values: Mapping[str, Value]) -> Self:
        return cls(size or cls.usual_size(values), seed, **values)

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        """For a level with these options."""
        return cls.usual_grid

    @classmethod
    def rising_size(cls, values: Mapping[str, Value]) -> Grid:
        """In a pack whose grades rise. Like the rest of a pack, it may never change."""
        return cls.usual_size(values)

    @classmethod
    def size_limit(cls) -> str:
        """Of a width or a height, as --help words it."""
        if cls.sides:
            return f"from {cls.sides[0]} to {cls.sides[-1]}"
        return f"up to {cls.puzzle_type.longest_side}"

    @property
    def asked_grade(self) -> str:
        """Empty if any will do, or if this kind has no grades."""
        grade = getattr(self, "grade", "")
        return grade if grade in ALL_GRADES else ""

    @abstractmethod
    def build(self, pulse: Pulse = unwatched) -> Puzzle:
        """The same solvable puzzle on every machine and in every release."""

    def grade_of(self, puzzle: Puzzle, pulse: Pulse = unwatched) -> str:
        """Of what it built, if a grade was asked for. A recipe that can miss one measures it."""
        return self.asked_grade

    def shortfall(self, puzzle: Puzzle, pulse: Pulse = unwatched) -> str:
        """A sentence for the player if the puzzle that was built has another grade."""
        if not (asked := self.asked_grade) or (got := self.grade_of(puzzle, pulse)) == asked:
            return ""
        return tr(
            "This one is {got}, not {asked}: no {asked} one was found at this size with this seed.",
            got=tr(got),
            asked=tr(asked),
        )

    def to_words(self) -> list[str]:
        """The options that differ from their defaults."""
        values = ((each, getattr(self, each.name)) for each in self.options())
        return [each.word(value) for each, value in values if value != each.default]


class Schedule(NamedTuple):
    """A kind's dailies. Players compare results across releases, so it may never change."""

    week: tuple[Callable[[str], Recipe], ...]
    """From Monday to Sunday, the recipe for a seed."""
    noun: str
    """What a title calls the puzzle."""
    is_extra: bool = False
    """Whether a bare `knightmaze daily` leaves it out, since programs count on what that gives."""


@cache
def _options_of(recipe: type[Recipe]) -> list[Option]:
    return [
        Option(each.name, **{**each.metadata, "flag": each.metadata["flag"] or each.name})
        for each in fields(recipe)
        if each.metadata
    ]
