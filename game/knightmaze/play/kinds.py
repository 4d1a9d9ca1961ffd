"""The kinds of puzzle, as the engine sees them. It imports none: an entry point registers them.

Saves, codes and files name their kind, and so does every puzzle. Whatever a layer needs of a kind
it looks up by that name, in a `Part` of its own. Those of this layer are here.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from knightmaze.core import advice, states
from knightmaze.core.advice import Advice
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.family import Family
from knightmaze.core.puzzle import Answer, Move, Position, Puzzle
from knightmaze.core.recipe import Recipe, Schedule
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import marked, tr

if TYPE_CHECKING:
    from knightmaze.core.hints import Idea, Miss, StagedHint
    from knightmaze.core.level import Level
    from knightmaze.picture.model import Picture
    from knightmaze.picture.painters import Shortest
    from knightmaze.play.editor.draft import Draft

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class BaseKind:
    """What every layer knows of a kind. `kinds/kind.py` adds its parts."""

    name: str
    labels: tuple[str, str]
    """For one, and for several."""
    codes: tuple[str, ...]
    """The first words of its share codes."""
    variant_of: str = ""
    """The kind whose command, menu card and public name it shares."""
    all_recipes: Callable[[], Sequence[type[Recipe]]]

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
    def recipes(self) -> list[type[Recipe]]:
        """Those that a player chooses between."""
        return [each for each in self.all_recipes() if not each.is_variant]

    @property
    def first_recipe(self) -> type[Recipe]:
        return self.all_recipes()[0]

    @property
    def puzzle_type(self) -> type[Puzzle]:
        return self.first_recipe.puzzle_type


KINDS: dict[str, BaseKind] = {}
"""Empty until they are registered, so nothing may read it as it is imported."""


class Part(Generic[T]):
    """One thing that a layer needs of each kind, by the kind's name. It is loaded on first use."""

    def __init__(self, lack: str = "") -> None:
        """`lack` is the sentence for a {kind} that does not have it."""
        self._lack = lack
        self._loaders: dict[str, Callable[[], T]] = {}

    def add(self, kind: str, loader: Callable[[], T] | None) -> None:
        if loader:
            self._loaders[kind] = cache(loader)

    def kinds(self) -> list[str]:
        """Those that have it. This loads nothing."""
        return [kind for kind in KINDS if kind in self._loaders]

    def get(self, kind: str) -> T | None:
        return self._loaders[kind]() if kind in self._loaders else None

    def __getitem__(self, kind: str) -> T:
        if (found := self.get(kind)) is None:
            raise KnightmazeError(tr(self._lack, kind=KINDS[kind].title))
        return found

    def values(self) -> list[T]:
        return [self[kind] for kind in self.kinds()]


class Solver(NamedTuple):
    """In place of the general search, and of the coach that asks `solve` about each move."""

    solve: Callable[[Any, Sequence[Move], Pulse], Answer]
    advise: Callable[[Any, Sequence[Move], Pulse], Advice] | None = None


class Painter(NamedTuple):
    paint: "Callable[[Any], Picture]"
    paint_won: "Callable[[Any, Shortest], Picture] | None" = None
    """The picture of a won game, if that is not just its last position."""


class Trainer(NamedTuple):
    review: "Callable[[Level, Sequence[Move], Pulse], Miss | None]"
    """What the player missed in a lost game."""
    ideas: "Mapping[str, Idea]"
    practice: Mapping[str, Callable[[str], Recipe]]
    """By an idea's name: from a seed, a puzzle that is likely to turn on it."""
    hint: "Callable[[Any, Sequence[Move], Pulse], StagedHint] | None" = None
    """The coach's rungs, in place of the general ones."""


SOLVERS: Part[Solver] = Part()
PAINTERS: Part[Painter] = Part()
TRAINERS: Part[Trainer] = Part()
SCHEDULES: Part[Schedule] = Part()
DRAFTS: "Part[type[Draft]]" = Part(marked("{kind} cannot be drawn in the editor."))


def main_kinds() -> dict[str, BaseKind]:
    """Those that a player chooses between."""
    return {name: kind for name, kind in KINDS.items() if not kind.variant_of}


def plain_recipes() -> list[type[Recipe]]:
    return [recipe for kind in main_kinds().values() for recipe in kind.recipes]


@cache
def family_of(recipe: type[Recipe]) -> Family:
    name = KINDS[recipe.puzzle_type.kind].public_name
    kinds = (kind for kind in KINDS.values() if kind.public_name == name)
    kin = (each for kind in kinds for each in kind.all_recipes())
    return Family(tuple(each for each in kin if each.code_name == recipe.code_name))


def title_of(puzzle: Puzzle) -> str:
    return tr(puzzle.title) or KINDS[puzzle.kind].title


def solve(puzzle: Puzzle, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the game that `log` began, in the fewest moves, or say why it cannot be done."""
    return (SOLVERS.get(puzzle.kind) or Solver(states.solve)).solve(puzzle, log, pulse)


def advise(puzzle: Puzzle, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> Advice:
    """Which moves are safe or, if the game is lost, which move lost it."""
    solver = SOLVERS.get(puzzle.kind)
    coach = (solver.advise if solver else None) or partial(advice.advise, solve)
    return advice.noting_cuts(partial(coach, puzzle, log), pulse)


def paint(position: Position) -> "Picture":
    return PAINTERS[position.puzzle.kind].paint(position)
