"""A lesson is data: a numbered run of frames that the window, the terminal and a GIF all show."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, Self

from knightmaze.core.errors import KnightmazeError, check_choice, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.rng import normalise_seed
from knightmaze.core.seeds import USUAL_SEED
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import marked, tr
from knightmaze.picture.model import Picture

LONGEST_SIDE = 200
MOST_ROWS = 40
USUAL_DELAY_MS = 30

Emphasis = Literal["muted", "plain", "strong"]


class Panel(NamedTuple):
    title: str
    picture: Picture


class ListRow(NamedTuple):
    text: str
    emphasis: Emphasis = "plain"


class Column(NamedTuple):
    title: str
    rows: list[ListRow]
    """At most MOST_ROWS. Where they do not all fit, drop the last."""
    is_whole: bool = False
    """Whether every row must show. There are then as many in every frame."""

    @classmethod
    def of(cls, title: str, texts: Iterable[str]) -> Self:
        """A stack or a queue, whose first row is the one to go on from."""
        numbered = zip(range(MOST_ROWS), texts, strict=False)
        return cls(title, [ListRow(text, "plain" if row else "strong") for row, text in numbered])


class Bar(NamedTuple):
    label: str
    value: int


class Chart(NamedTuple):
    title: str
    x_label: str
    bars: list[Bar]
    """At most 32, with the same labels in every frame of a lesson."""
    highlighted: int | None = None
    """An index into `bars`."""


class Code(NamedTuple):
    lines: list[str]
    lit: int
    """The line that the step has just carried out."""


@dataclass(frozen=True)
class Frame:
    panels: list[Panel]
    """One or two, on the same grids in every frame of a lesson."""
    caption: str
    """What this step did and why, in under 100 characters."""
    facts: list[tuple[str, str]]
    """At most five labels with their values."""
    column: Column | None = None
    chart: Chart | None = None


@dataclass(frozen=True)
class Setup:
    """What a view is to show. Whatever is left out is as usual for that view."""

    grid: Grid | None = None
    seed: str = USUAL_SEED
    start: int | None = None
    holes: frozenset[int] = frozenset()
    closed: bool = False
    puzzle: Puzzle | None = None
    """A board or maze to watch, in place of the size, holes and closed."""
    options: Mapping[str, str] = field(default_factory=dict)
    """By control name, the size apart."""
    delay_ms: int = USUAL_DELAY_MS
    """The pace at which the view starts to play. It changes no frame."""

    @property
    def size(self) -> Grid:
        """The grid of a setup that `Topic.complete` has filled in."""
        assert self.grid is not None
        return self.grid


@dataclass(frozen=True)
class SetupControl:
    name: str
    label: str
    choices: tuple[str, ...]
    """The usual one first, except for sizes, which run from small to large."""
    remakes: bool = False
    """Whether a change makes another maze, so that a given one and the start no longer apply."""


def sizes(choices: str) -> SetupControl:
    return SetupControl("size", marked("Size"), tuple(choices.split()))


class Lesson(ABC):
    length: int
    """Steps run from 0 to length - 1."""
    play_label = ""
    """For the button that opens `level`. Empty if there is never anything to play."""
    click_hint = marked("Pick any cell to start there.")
    """What a click on a panel does. Empty if nothing."""
    uses_seed = False
    """Whether a new seed would change anything."""
    listing = ""
    """Its algorithm in Python. A comment such as `#: back` marks the line of each `deed`."""

    def __init__(self, name: str, setup: Setup) -> None:
        self.name, self.setup, self.grid = name, setup, setup.size

    def deed(self, step: int) -> str:
        """What a step does, as the listing calls it. One that it does not mark counts as `on`."""
        return "end" if step == self.length - 1 else "on" if step else "start"

    def code(self, step: int) -> Code | None:
        parts = [line.partition("  #: ") for line in self.listing.splitlines()]
        marks = {deed: number for number, (_, _, deed) in enumerate(parts)}
        lit = marks.get(self.deed(step), marks.get("on"))
        return None if lit is None else Code([text for text, _, _ in parts], lit)

    @abstractmethod
    def frame(self, step: int) -> Frame:
        """Any step, in any order. Nothing in a frame changes after it is handed out."""

    def can_play(self, step: int) -> bool:
        """Whether `level` has something to give. Cheap enough to ask every frame."""
        return bool(self.play_label)

    def level(self, step: int) -> Level | None:
        """The game to open from this step."""
        return None

    def click(self, panel: int, cell: int) -> tuple[str, Setup] | None:
        """The view and setup to show after a click on a cell of a panel's picture."""
        is_start = self.click_hint and self.can_start(cell)
        return (self.name, replace(self.setup, start=cell)) if is_start else None

    def can_start(self, cell: int) -> bool:
        return cell not in self.setup.holes


@dataclass(frozen=True)
class Topic:
    """One view in the Watch menu."""

    name: str
    chapter: str
    title: str
    summary: str
    make: Callable[[str, Setup, Pulse], Lesson]
    """From the topic's name and a complete setup."""
    usual: Setup
    controls: tuple[SetupControl, ...]
    seeded: bool = False
    takes: tuple[str, ...] = ("start",)
    """Which of start, holes and closed mean something here."""
    puzzle_type: type[Puzzle] | None = None
    """The kind of puzzle that `Setup.puzzle` may hold."""
    stands_in_for: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The views that have only squares, each with the options that show its work on any grid."""
    listing: str = ""

    def build(self, setup: Setup, pulse: Pulse = unwatched) -> Lesson:
        lesson = self.make(self.name, self.complete(setup), pulse)
        lesson.listing = self.listing
        return lesson

    def value(self, setup: Setup, control: SetupControl) -> str:
        """What a control's button shows."""
        if control.name == "size":
            return str(self._grid(setup))
        return setup.options.get(control.name, control.choices[0])

    def cycled(self, setup: Setup, control: SetupControl, by: int = 1) -> Setup:
        """The setup after a press of a control's button."""
        choices, now = control.choices, self.value(setup, control)
        index = choices.index(now) + by if now in choices else 0
        value = choices[index % len(choices)]
        if control.name == "size":
            # Whatever named the old squares is dropped.
            size = Grid.parse(value)
            return replace(setup, grid=size, start=None, holes=frozenset(), puzzle=None)
        if control.remakes:
            # A given maze's grid may be a tiling, which is no size for another maze.
            grid = None if setup.puzzle else setup.grid
            setup = replace(setup, grid=grid, start=None, puzzle=None)
        return replace(setup, options={**setup.options, control.name: value})

    def complete(self, setup: Setup) -> Setup:
        """Check a setup, and fill in what it leaves out."""
        grid = self._grid(setup)
        if min(grid.width, grid.height) < 1:
            raise KnightmazeError(tr("{size} is too small: there is nothing to watch.", size=grid))
        if max(grid.width, grid.height) > LONGEST_SIDE:
            most = f"{LONGEST_SIDE}x{LONGEST_SIDE}"
            raise KnightmazeError(
                tr("{size} is too big to watch: the most is {most}.", size=grid, most=most)
            )
        if setup.puzzle and not isinstance(setup.puzzle, self.puzzle_type or ()):
            raise KnightmazeError(
                tr(
                    "The {name} view cannot show a given {puzzle}.",
                    name=self.name,
                    puzzle=tr(setup.puzzle.noun),
                )
            )
        self._check_settings(setup)
        starts = () if setup.start is None else (setup.start,)
        if not all(0 <= cell < grid.count for cell in (*starts, *setup.holes)):
            raise KnightmazeError(tr("A square is off the {size} board.", size=grid))
        if setup.start is not None and setup.start in setup.holes:
            raise KnightmazeError(
                tr("The start, {square}, is a hole.", square=grid.name(setup.start))
            )
        if len(setup.holes) == grid.count:
            raise KnightmazeError(tr("Every square of the board is a hole."))
        options = {c.name: self.value(setup, c) for c in self.controls if c.name != "size"}
        return replace(setup, grid=grid, seed=normalise_seed(setup.seed), options=options)

    def _grid(self, setup: Setup) -> Grid:
        return setup.puzzle.grid if setup.puzzle else setup.grid or self.usual.size

    def _check_settings(self, setup: Setup) -> None:
        choices = {control.name: control.choices for control in self.controls}
        given = {"start": setup.start is not None, "holes": setup.holes, "closed": setup.closed}
        for name in (*(name for name in given if given[name]), *setup.options):
            if name not in (*self.takes, *choices):
                raise KnightmazeError(
                    tr("The {name} view has no {text} setting.", name=self.name, text=quote(name))
                )
        for name, value in setup.options.items():
            check_choice(name, value, choices[name])


def with_listings(beside: str, *topics: Topic) -> tuple[Topic, ...]:
    """Each with its code, if the listings.toml beside a module has any under its name."""
    listings = tomllib.loads(Path(beside).with_name("listings.toml").read_text("utf-8"))
    return tuple(replace(topic, listing=listings.get(topic.name, "")) for topic in topics)
