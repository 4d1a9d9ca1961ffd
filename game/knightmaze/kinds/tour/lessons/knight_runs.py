"""Many runs of the knight: a thousand from one start, and one from every start."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, portion
from knightmaze.kinds.tour.lessons.boards import CHAPTER, TAKES, RunPainter, ending
from knightmaze.kinds.tour.lessons.knight import TIES, OnBoard
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.model.trials import MOST_STARTS, Outcome
from knightmaze.kinds.tour.model.warnsdorff import Strategy, Ties
from knightmaze.language import marked, tr
from knightmaze.language.phrases import numeral, out_of
from knightmaze.lessons.model import Bar, Chart, Frame, Panel, Setup, SetupControl, Topic, sizes
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import squares
from knightmaze.picture.palette import Ink

RUNS = 1000
MOST_BARS = 32
_RUN_TITLES = {
    "random": marked("Random moves"),
    "warnsdorff": marked("Warnsdorff's rule, random ties"),
    "lookahead": marked("Look-ahead, random ties"),
}


class ManyRuns(OnBoard):
    """A step is a whole run."""

    play_label = marked("Play from this start")

    def record(self, outcomes: Iterator[Outcome]) -> None:
        self.paths: list[Sequence[int]] = []
        self.won: list[bool] = []
        for path, won in outcomes:
            self.paths.append(array("H", path))
            self.won.append(won)
        self.length = len(self.paths)

    def picture_of(self, step: int) -> Picture:
        path = self.paths[step]
        return RunPainter(self.board, path).tour(len(path) - 1)

    def ending_of(self, step: int) -> str:
        return ending(self.board, self.paths[step], self.won[step])

    def level(self, step: int) -> Level | None:
        return Level(self.board, moves=(self.paths[step][0],))


class Thousand(ManyRuns):
    uses_seed = True

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        board, start = self.board, self.start
        strategy = cast(Strategy, setup.options["strategy"])
        if strategy != "random" and board.square_count > MOST_STARTS:
            raise KnightmazeError(
                tr(
                    "A thousand whole tours can be run on up to {most_starts:,} squares, and this "
                    "board has {square_count:,}.",
                    most_starts=MOST_STARTS,
                    square_count=board.square_count,
                )
            )

        self._title = tr(_RUN_TITLES[strategy])

        def runs() -> Iterator[Outcome]:
            for run in range(RUNS):
                part = portion(pulse, run, RUNS)
                part(0)
                yield trials.run(board, [start], strategy, "random", f"{setup.seed} {run}", part)

        self.record(runs())
        self._reached = np.array([len(path) for path in self.paths])
        # On a small board the axis runs to a whole tour, to show how far short the runs fall.
        longest = min(board.square_count, 2 * int(self._reached.max()))
        self._bar_width = width = -(-longest // MOST_BARS)
        self._labels = [str(min(top, longest)) for top in range(width, longest + width, width)]

    def frame(self, step: int) -> Frame:
        reached = self._reached[: step + 1]
        bins = (reached - 1) // self._bar_width
        heights = np.bincount(bins, minlength=len(self._labels)).tolist()
        bars = [Bar(label, height) for label, height in zip(self._labels, heights, strict=True)]
        x_label = tr("Squares visited, up to") if self._bar_width > 1 else tr("Squares visited")
        return Frame(
            [Panel(self._title, self.picture_of(step))],
            tr("Run {step:,}. {ending_of}", step=step + 1, ending_of=self.ending_of(step)),
            [
                (tr("Runs"), numeral(step + 1)),
                (tr("Shortest"), numeral(reached.min())),
                (tr("Mean"), numeral(reached.mean(), ",.1f")),
                (tr("Longest"), out_of(reached.max(), self.board.square_count)),
                (tr("Tours"), numeral(sum(self.won[: step + 1]))),
            ],
            chart=Chart(tr("How far the runs got"), x_label, bars, int(bins[-1])),
        )


class Starts(ManyRuns):
    click_hint = marked("Pick any square of the map to watch its run.")

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        self.board = board = replace(self.board, start=None)
        self.strategy, self.ties = setup.options["strategy"], cast(Ties, setup.options["ties"])
        self._breaks_ties = self.strategy in ("warnsdorff", "lookahead")
        self.uses_seed = self.strategy == "random" or (self._breaks_ties and self.ties == "random")
        if self.strategy == "exact":
            self.record(self._solved(pulse))
        else:
            strategy = cast(Strategy, self.strategy)
            self.record(trials.from_every_start(board, strategy, self.ties, setup.seed, pulse))
        self._marks = [
            Mark(path[0], Icon.CHECK, Ink.PATH, 0.42)
            if won
            else Mark(path[0], Icon.CROSS, Ink.BAD, 0.5)
            if self.strategy == "exact"
            else Mark(path[0], Icon.DISC, Ink.BAD, 0.74, str(len(path)))
            for path, won in zip(self.paths, self.won, strict=True)
        ]

    def _solved(self, pulse: Pulse) -> Iterator[Outcome]:
        starts = trials.every_start(self.board)
        for index, start in enumerate(starts):
            part = portion(pulse, index, len(starts))
            part(0)
            answer = solve(self.board, [start], part).decided()
            yield Outcome(answer.path or (start,), answer.verdict == "winnable")

    def frame(self, step: int) -> Frame:
        grid, start, exact = self.board.grid, self.paths[step][0], self.strategy == "exact"
        tried = list(zip(self.paths[: step + 1], self.won, strict=False))
        failed = [path[0] for path, won in tried if not won]
        fills = squares(grid, [path[0] for path, won in tried if won], self.board.holes)
        cursor = Mark(start, Icon.FRAME, Ink.ACCENT, 1.0)
        chart = Picture(grid, fills, marks=self._marks[: step + 1], piece=cursor, labelled=True)
        result = (
            tr("No tour starts here.") if exact and not self.won[step] else self.ending_of(step)
        )
        facts = [
            (tr("Starts tried"), out_of(step + 1, self.length)),
            (tr("Tours"), numeral(step + 1 - len(failed))),
            (tr("Failures"), numeral(len(failed))),
        ]
        if 0 < len(failed) <= 3:
            facts.append((tr("Fails from"), " ".join(grid.names(failed))))
        key = (
            tr("Starts with a tour, and without")
            if exact
            else tr("Tours, and how far the others got")
        )
        return Frame(
            [
                Panel(key, chart),
                Panel(tr("The run from {square}", square=grid.name(start)), self.picture_of(step)),
            ],
            tr("From {square}. {result}", square=grid.name(start), result=result),
            facts,
        )

    def click(self, panel: int, cell: int) -> tuple[str, Setup] | None:
        if cell in self.board.holes:
            return None
        options = {"ties": self.ties} if self._breaks_ties else {}
        return self.strategy, replace(self.setup, start=cell, options=options)


_SIZES = sizes("5x5 6x6 7x7 8x8 12x12 20x20")
_STRATEGY = SetupControl("strategy", marked("Strategy"), trials.STRATEGIES)
THOUSAND = Topic(
    "thousand",
    CHAPTER,
    marked("A thousand runs"),
    marked("How far does luck get you?"),
    Thousand,
    Setup(Grid(8, 8)),
    (_SIZES, _STRATEGY),
    seeded=True,
    takes=TAKES,
    puzzle_type=Board,
)
STARTS = replace(
    THOUSAND,
    name="starts",
    title=marked("A map of starts"),
    summary=marked("From which squares does each strategy succeed?"),
    make=Starts,
    controls=(
        _SIZES,
        replace(_STRATEGY, choices=("warnsdorff", "lookahead", "exact", "random")),
        TIES,
    ),
    takes=("holes", "closed"),
)
