"""The other maze generators, replayed from the record that each leaves."""

from abc import abstractmethod

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, paced, portion
from knightmaze.kinds.maze.lessons.depth_first import direction
from knightmaze.kinds.maze.lessons.mazes import SIZES, MakingLesson, dead_ends_and_junctions, ends
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.generators.outline import OUTLINES
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import numeral, out_of
from knightmaze.lessons.model import Frame, Panel, Setup, SetupControl, Topic
from knightmaze.lessons.timeline import COOL, NEVER, Flags, Numbers, Passages, never, shades
from knightmaze.picture.geometry import neighbour_table
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Line, Mark, Picture, view
from knightmaze.picture.painters import walker
from knightmaze.picture.palette import Ink

CHAPTER = marked("Other ways to make a maze")


class Generated(MakingLesson):
    """Step 0 is the untouched ground. Step n changes the nth wall, and the last shows the maze."""

    opening: str

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        carving = self.carve(name, portion(pulse, 0, 3))
        pairs = list(paced(carving, portion(pulse, 1, 3), len(carving)))
        self.origins, self.targets = np.array([(self.root, self.root), *pairs], np.int32).T
        self.steps = np.arange(len(self.origins), dtype=np.int32)
        self.length = len(self.steps) + 1
        self._untouched = view(carving.sides(0))
        self._changed = Passages(self.grid, self.origins, self.targets, self.steps)
        self.dug = never(self.grid.count)
        for cells in (self.origins, self.targets):
            np.minimum.at(self.dug, cells, self.steps)
        self.prepare(portion(pulse, 2, 3))

    @abstractmethod
    def prepare(self, pulse: Pulse) -> None: ...

    @abstractmethod
    def tell(self, step: int, **wall: str) -> str:
        """The caption of a step that changes the wall from an {origin}, one {way} to a {target}."""

    @abstractmethod
    def annotate(self, picture: Picture, step: int) -> tuple[str, str]:
        """Draw what is special to this algorithm, and give the fact that goes with it."""

    def frame(self, step: int) -> Frame:
        changes = len(self.steps) - 1
        done, step = step > changes, min(step, changes)
        sides = self._untouched ^ self._changed.by(step)
        picture = Picture(self.grid, self.ground(step), sides)
        picture.piece = walker(int(self.targets[step]))
        special = self.annotate(picture, step)
        dead_ends, junctions = dead_ends_and_junctions(sides)
        if done:
            picture = Picture(self.grid, self.ground(step), sides, marks=ends(self.maze, Ink.TEXT))
            share = round(100 * dead_ends / self.cell_count)
            caption = tr(
                "Done: there is one way between any two cells, and {share}% are dead ends.",
                share=share,
            )
        elif step:
            cells = int(self.origins[step]), int(self.targets[step])
            (origin, target), way = self.grid.names(cells), self.grid.step_between(*cells)
            caption = self.tell(step, origin=origin, target=target, way=direction(way))
        else:
            caption = tr(self.opening)
        assert picture.fills is not None
        picture.fills[self.void > 0] = Ink.BACKGROUND
        facts = [
            (tr("Walls changed"), out_of(step, changes)),
            special,
            (tr("Dead ends"), numeral(dead_ends)),
            (tr("Junctions"), numeral(junctions)),
        ]
        return Frame([Panel(tr(GENERATORS[self.name].title), picture)], caption, facts)

    def ground(self, step: int) -> Bytes:
        """Shading each cell by when it was dug shows the algorithm's habits."""
        ages = shades(self.dug, len(self.steps), COOL)
        return np.where(self.dug <= step, ages, np.uint8(Ink.RAISED))


class Prim(Generated):
    opening = marked("Begin with one cell. The rock beside the maze is its frontier.")

    def prepare(self, pulse: Pulse) -> None:
        beside = np.append(self.dug, NEVER)[neighbour_table(self.grid)]
        self._touched = np.where(self.void > 0, NEVER, beside.min(axis=1))

    def tell(self, step: int, **wall: str) -> str:
        return tr(
            "Of all the walls facing rock, chance picks the one from {origin} to {target}.", **wall
        )

    def annotate(self, picture: Picture, step: int) -> tuple[str, str]:
        frontier = np.flatnonzero((self._touched <= step) & (self.dug > step))
        assert picture.fills is not None
        picture.fills[frontier] = Ink.FADED
        if len(frontier) < 400:
            picture.marks = [Mark(cell, Icon.DISC, Ink.TEXT, 0.18) for cell in frontier.tolist()]
        return tr("Frontier cells"), numeral(len(frontier))


class Kruskal(Generated):
    opening = marked(
        "Every cell begins as a room of its own. The walls are taken in a random order."
    )
    click_hint = ""

    def prepare(self, pulse: Pulse) -> None:
        """Line the cells up so that at every step each room is one unbroken stretch of the line."""
        rooms = [[cell] for cell in range(self.grid.count)]
        joined = [NEVER] * self.grid.count
        self._sizes = [(1, 1)]
        pairs = zip(self.origins[1:].tolist(), self.targets[1:].tolist(), strict=True)
        for step, (origin, target) in enumerate(paced(pairs, pulse, self.length), 1):
            smaller, larger = sorted((rooms[origin], rooms[target]), key=len)
            self._sizes.append((len(larger), len(smaller)))
            joined[smaller[0]] = step
            larger += smaller
            for cell in smaller:
                rooms[cell] = larger
        self._line = np.array(rooms[self.root], np.int32)
        self._joined = np.array(joined, np.int32)[self._line]
        # Here the root is a cell like any other: rock until one of its walls opens.
        root = self.root
        self.dug[root] = self.steps[(self.origins == root) | (self.targets == root)][1]

    def tell(self, step: int, **wall: str) -> str:
        larger, smaller = self._sizes[step]
        return tr(
            "{origin} and {target} are in different rooms, of sizes {larger:,} and "
            "{smaller:,}: open the wall.",
            larger=larger,
            smaller=smaller,
            **wall,
        )

    def annotate(self, picture: Picture, step: int) -> tuple[str, str]:
        places = np.arange(len(self._line), dtype=np.int32)
        firsts = np.maximum.accumulate(np.where(self._joined > step, places, 0))
        # Any scatter will do that keeps a room's shade from step to step.
        tints = shades(self._line[firsts] * 37 % 64, 63, COOL)
        assert picture.fills is not None
        picture.fills[self._line] = np.where(self.dug[self._line] <= step, tints, Ink.RAISED)
        if not step:
            picture.piece = None
        return tr("Rooms"), numeral(self.cell_count - step)


class InWalks(Generated):
    """A generator that digs in runs, each step going on from the last until the run ends."""

    def prepare(self, pulse: Pulse) -> None:
        self.firsts: Numbers = self.steps[1:][self.begins_a_walk()]

    @abstractmethod
    def begins_a_walk(self) -> Flags:
        """For each step from 1 on."""

    def walk_at(self, step: int) -> tuple[int, int, int]:
        """Which walk this is, counted from 1, and its first and last steps."""
        number = int(np.searchsorted(self.firsts, step, "right"))
        following = self.firsts[number] if number < len(self.firsts) else len(self.steps)
        return number, int(self.firsts[number - 1]) if number else 1, int(following) - 1

    def line(self, first: int, last: int, ink: Ink, width: float) -> Line:
        origins, targets = self.origins[first : last + 1], self.targets[first : last + 1]
        return Line(origins.tolist(), targets.tolist(), ink, width)


class Wilson(InWalks):
    opening = marked(
        "One cell is the maze. From the first rock, wander at random until the maze is met."
    )

    def begins_a_walk(self) -> Flags:
        met_the_maze: Flags = self.dug[self.targets] < self.steps
        met_the_maze[0] = True
        return met_the_maze[:-1]

    def tell(self, step: int, **wall: str) -> str:
        _, first, last = self.walk_at(step)
        if step == last:
            return tr("The walk meets the maze at {target}, and becomes part of it.", **wall)
        if step == first:
            return trn(
                "With its loops rubbed out, a random walk from {origin} takes {count:,} step.",
                "With its loops rubbed out, a random walk from {origin} takes {count:,} steps.",
                last - first + 1,
                **wall,
            )
        return tr("Dig {way} to {target}, the way the walk last left {origin}.", **wall)

    def annotate(self, picture: Picture, step: int) -> tuple[str, str]:
        number, first, last = self.walk_at(step)
        if step:
            picture.lines.append(self.line(step + 1, last, Ink.MUTED, 0.08))
            picture.lines.append(self.line(first, step, Ink.ACCENT, 0.22))
        return tr("Walks"), numeral(number)


class HuntAndKill(InWalks):
    opening = marked("Dig at random, as depth-first search does, but keep no stack.")

    def begins_a_walk(self) -> Flags:
        moved: Flags = self.origins[1:] != self.targets[:-1]
        return moved

    def tell(self, step: int, **wall: str) -> str:
        hunts, first, _ = self.walk_at(step)
        if hunts and step == first:
            return tr(
                "A dead end, so hunt: {target} is the first rock beside the maze. Dig there.",
                **wall,
            )
        return tr("There is rock beside {origin}, so dig on: {way} to {target}.", **wall)

    def annotate(self, picture: Picture, step: int) -> tuple[str, str]:
        hunts, first, _ = self.walk_at(step)
        picture.lines.append(self.line(first, step, Ink.ACCENT, 0.22))
        return tr("Hunts"), numeral(hunts)


class Division(InWalks):
    opening = marked(
        "Begin with one open room. Divide it by a wall with one gap, then divide each part."
    )
    click_hint = ""

    def begins_a_walk(self) -> Flags:
        """A wall goes on for as long as it keeps its line and passes no older wall."""
        width, built, begins = self.grid.width, set[tuple[int, int]](), []
        last = last_across = 0
        for origin, target in zip(
            self.origins[1:].tolist(), self.targets[1:].tolist(), strict=True
        ):
            across = target - origin
            along = width + 1 - across
            in_line = (
                origin % width == last % width if across == 1 else origin // width == last // width
            )
            passed = (cell + side for cell in range(last, origin, along) for side in (0, across))
            goes_on = across == last_across and in_line and origin > last
            begins.append(not goes_on or any((cell, cell + along) in built for cell in passed))
            built.add((origin, target))
            last, last_across = origin, across
        return np.array(begins, np.bool_)

    def ground(self, step: int) -> Bytes:
        return np.full(self.grid.count, Ink.FLOOR, np.uint8)

    def tell(self, step: int, **wall: str) -> str:
        if step == self.walk_at(step)[1]:
            return tr(
                "This room is not yet a corridor: begin a wall between {origin} and {target}.",
                **wall,
            )
        return tr(
            "The wall goes on between {origin} and {target}. Chance decides where its gap is.",
            **wall,
        )

    def annotate(self, picture: Picture, step: int) -> tuple[str, str]:
        number, first, _ = self.walk_at(step)
        assert picture.fills is not None
        picture.piece = None
        if step:
            for cells in (self.origins, self.targets):
                picture.fills[cells[first:step]] = Ink.FADED
                picture.fills[cells[step]] = Ink.ACCENT
        return tr("Rooms divided"), numeral(number)


_VIEWS: dict[str, tuple[type[Generated], str]] = {
    "prim": (Prim, marked("Grow from anywhere on the edge, like a stain.")),
    "kruskal": (Kruskal, marked("Join small rooms until only one is left.")),
    "wilson": (Wilson, marked("Random walks make every maze equally likely.")),
    "hunt-and-kill": (HuntAndKill, marked("Dig until stuck, then hunt for a new start.")),
    "division": (Division, marked("Build walls instead of digging passages.")),
}
TOPICS = [
    Topic(
        name,
        CHAPTER,
        GENERATORS[name].title,
        summary,
        lesson,
        Setup(Grid(20, 15)),
        (SIZES, SetupControl("outline", marked("Outline"), tuple(OUTLINES), remakes=True)),
        seeded=True,
        takes=("start",) if lesson.click_hint else (),
    )
    for name, (lesson, summary) in _VIEWS.items()
]
