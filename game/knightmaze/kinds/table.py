"""The one table of puzzle kinds, and the way to the parts that their folders hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from knightmaze.core import advice, states
from knightmaze.core.advice import Advice
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.family import Family
from knightmaze.core.puzzle import Answer, Move, Position, Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import marked, tr

if TYPE_CHECKING:
    from knightmaze.picture.model import Picture

T = TypeVar("T")


@dataclass(frozen=True)
class Kind:
    """What must be known of a kind before any of its code is loaded."""

    name: str
    labels: tuple[str, str]
    """For one, and for several."""
    codes: tuple[str, ...]
    """The first words of its share codes."""
    commands: tuple[str, ...] = ()
    """Each is the `command` of the module of that name in its `terminal` folder."""
    package: str = ""
    """Its folder, if not the one here that bears its name."""
    variant_of: str = ""
    """The kind whose command, menu card and public name it shares."""
    borrowed: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For a variant with no folder: each module that it has, as which of its kind's."""

    @property
    def public_name(self) -> str:
        return self.variant_of or self.name

    @property
    def title(self) -> str:
        return tr(self.labels[0])

    @property
    def plural(self) -> str:
        return tr(self.labels[1])

    @property
    def puzzle_type(self) -> type[Puzzle]:
        return self.first_recipe.puzzle_type

    @property
    def recipes(self) -> tuple[type[Recipe], ...]:
        return self._own("RECIPES")

    @property
    def variants(self) -> tuple[type[Recipe], ...]:
        """Recipes that are reached through the options of another with the same `code_name`."""
        return self._own("VARIANTS")

    def _own(self, name: str) -> tuple[type[Recipe], ...]:
        recipes = self.load("recipe", name) or ()
        return tuple(each for each in recipes if each.puzzle_type.kind == self.name)

    @property
    def first_recipe(self) -> type[Recipe]:
        return (self.recipes or self.variants)[0]

    def load(self, module: str, name: str) -> Any:
        """A name from one of its modules, or None if it has no such part."""
        if module in self.borrowed:
            return KINDS[self.variant_of].load(self.borrowed[module], name)
        return getattr(_module(self.package, self.name, module), name, None)


@cache
def _module(package: str, kind: str, module: str) -> ModuleType | None:
    package = package or f"{__package__}.{kind.replace('-', '_')}"
    name = f"{package}.{module}"
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            return None
        raise


_FOR_ANY_MAZE = "recipe", "paint", "solve", "text", "view", "sheet", "terminal.guide", "files.judge"
KINDS = {
    kind.name: kind
    for kind in (
        Kind("maze", (marked("Maze"), marked("Mazes")), ("maze1", "walls1"), ("maze",)),
        Kind(
            "tour",
            (marked("Knight's tour"), marked("Knight's tours")),
            ("tour1", "board1"),
            ("tour", "hint"),
        ),
        Kind(
            "knight-maze",
            (marked("Knight maze"), marked("Knight mazes")),
            ("knight1", "stones1"),
            ("knight-maze",),
        ),
        Kind(
            "clue-tour",
            (marked("Clue tour"), marked("Clue tours")),
            ("clue1", "numbers1"),
            ("clue-tour",),
        ),
        Kind("tactic", (marked("Tactic"), marked("Tactics")), ("tactic1", "turn1"), ("tactic",)),
        Kind("ice", (marked("Ice maze"), marked("Ice mazes")), ("ice1",), variant_of="maze"),
        # Only a name: keys, saves and level files call a maze this when it is not of plain squares.
        Kind(
            "tiled-maze",
            (marked("Tiled maze"), marked("Mazes")),
            ("tiles1",),
            variant_of="maze",
            borrowed={name: name for name in _FOR_ANY_MAZE} | {"files.own": "files.corridors"},
        ),
    )
}
MAIN_KINDS = {name: kind for name, kind in KINDS.items() if not kind.variant_of}
"""Those that a player chooses between."""


@cache
def family_of(recipe: type[Recipe]) -> Family:
    name = KINDS[recipe.puzzle_type.kind].public_name
    variants = [
        each for kind in KINDS.values() if kind.public_name == name for each in kind.variants
    ]
    kin = [each for each in (*KINDS[name].recipes, *variants) if each.code_name == recipe.code_name]
    return Family(tuple(kin) if recipe.code_name else (recipe,))


@dataclass(frozen=True)
class Part(Generic[T]):
    """What a layer needs of each kind. It is loaded from the kind's folder on first use."""

    module: str
    name: str
    lack: str = ""
    """The sentence for a {kind} that does not have it."""

    def __getitem__(self, kind: str) -> T:
        if (found := self.get(kind)) is None:
            raise KnightmazeError(tr(self.lack, kind=KINDS[kind].title))
        return found

    def get(self, kind: str) -> T | None:
        return cast("T | None", KINDS[kind].load(self.module, self.name))

    def offered(self) -> dict[str, T]:
        """By kind. This loads every kind's."""
        return {kind: found for kind in KINDS if (found := self.get(kind)) is not None}


def title_of(puzzle: Puzzle) -> str:
    return puzzle.title or KINDS[puzzle.kind].title


def solve(puzzle: Puzzle, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the game that `log` began, in the fewest moves, or say why it cannot be done."""
    solver: Any = KINDS[puzzle.kind].load("solve", "solve") or states.solve
    return cast(Answer, solver(puzzle, log, pulse))


def advise(puzzle: Puzzle, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> Advice:
    """Which moves are safe or, if the game is lost, which move lost it."""
    coach = KINDS[puzzle.kind].load("solve", "advise") or partial(advice.advise, solve)
    return advice.noting_cuts(partial(coach, puzzle, log), pulse)


def paint(position: Position) -> "Picture":
    return cast("Picture", KINDS[position.puzzle.kind].load("paint", "paint")(position))
