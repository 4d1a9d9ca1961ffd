"""One run of the knight, move by move: at random, by Warnsdorff's rule, or by the exact solver."""

import textwrap
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Reason
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.tour.lessons.boards import CHAPTER, TAKES, RunPainter, board_for, ending
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.paint import paint
from knightmaze.kinds.tour.model.rules import Board, Tour
from knightmaze.kinds.tour.model.warnsdorff import Choice, Strategy, Ties, open_moves
from knightmaze.language import marked, tr, trc
from knightmaze.language.phrases import numeral, out_of
from knightmaze.lessons.model import (
    Column,
    Frame,
    Lesson,
    ListRow,
    Panel,
    Setup,
    SetupControl,
    Topic,
    sizes,
)
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark
from knightmaze.picture.palette import Ink

_ROW_WIDTH = 22
_PROVED = {
    (False, False): marked("The solver has proved that there is no tour on this board."),
    (False, True): marked("The solver has proved that there is no tour from {square}."),
    (True, False): marked("The solver has proved that there is no closed tour on this board."),
    (True, True): marked("The solver has proved that there is no closed tour from {square}."),
}
"""By whether the tour is closed, and whether it has a start."""


class OnBoard(Lesson):
    click_hint = marked("Pick any square to start there.")

    def __init__(self, name: str, setup: Setup) -> None:
        super().__init__(name, setup)
        self.board = board_for(setup)

    @property
    def start(self) -> int:
        return trials.usual_start(self.board) if self.setup.start is None else self.setup.start

    def can_start(self, cell: int) -> bool:
        return cell not in self.board.holes


class KnightRun(OnBoard):
    """Each frame shows the knight on a square, and the choice that it makes there."""

    play_label = marked("Take over")
    shows_table = True

    def record(self, start: int, choices: list[Choice]) -> None:
        self.choices = choices
        self.path, self.won = trials.outcome(self.board, [start, *(c.chosen.cell for c in choices)])
        self.length = len(self.path)
        self._painter = RunPainter(self.board, self.path)

    @abstractmethod
    def why(self, choice: Choice) -> str: ...

    def frame(self, step: int) -> Frame:
        grid, count = self.board.grid, self.board.square_count
        choice = self.choices[step] if step < len(self.choices) else None
        tour, table = self._painter.tour(step), self._painter.table(step)
        facts = [
            (tr("Visited"), out_of(step + 1, count)),
            (tr("Knight on"), grid.name(self.path[step])),
        ]
        caption = ending(self.board, self.path, self.won)
        if choice:
            caption = tr(
                "From {square}: {why}", square=grid.name(self.path[step]), why=self.why(choice)
            )
            for move in choice.moves:
                ink, size = (Ink.ACCENT, 0.62) if move == choice.chosen else (Ink.PIECE, 0.44)
                tour.marks.append(Mark(move.cell, Icon.DISC, ink, size, str(move.type)))
                table.marks.append(Mark(move.cell, Icon.FRAME, Ink.TEXT, 0.96))
            table.marks.append(Mark(choice.chosen.cell, Icon.RING, Ink.PIECE, 0.72))
        facts.append((tr("Legal moves"), str(len(choice.moves) if choice else 0)))
        facts.append((tr("Chosen type"), str(choice.chosen.type) if choice else tr("none")))
        panels = [Panel(tr("The path, and the move types open"), tour)]
        if self.shows_table:
            panels.append(Panel(tr("Accessibility"), table))
        return Frame(panels, caption, facts, self._column(choice))

    def _column(self, choice: Choice | None) -> Column:
        rows = [ListRow(f"{number}  –", "muted") for number in range(len(KNIGHT_STEPS))]
        for move in choice.moves if choice else ():
            text = f"{move.type}  {self.board.grid.name(move.cell)}"
            if self.shows_table:
                text = tr("{move}  count {ways}", move=text, ways=move.onward)
            if choice and move == choice.chosen:
                rows[move.type] = ListRow(tr("{move} chosen", move=text), "strong")
            else:
                tied = self.shows_table and choice and move in choice.tied
                rows[move.type] = ListRow(tr("{move}  tied", move=text) if tied else text)
        return Column(tr("Move types"), rows, is_whole=True)

    def can_play(self, step: int) -> bool:
        return not (self.won and step == self.length - 1)

    def level(self, step: int) -> Level | None:
        return Level(self.board, moves=self.path[: step + 1]) if self.can_play(step) else None


class RuleOfThumb(KnightRun):
    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        self.strategy = cast(Strategy, name)
        self.ties = cast(Ties, setup.options.get("ties", "random"))
        self.uses_seed = self.ties == "random"
        self.shows_table = self.strategy != "random"
        steps = trials.choices(
            self.board, [self.start], self.strategy, self.ties, setup.seed, pulse
        )
        self.record(self.start, list(steps))

    def why(self, choice: Choice) -> str:
        return trials.explain(choice, self.board.grid, self.strategy, self.ties)


class Solved(KnightRun):
    def __init__(self, name: str, setup: Setup, path: Sequence[int], pulse: Pulse) -> None:
        super().__init__(name, setup)
        tour, choices = cast(Tour, self.board.replay(path[:1])), []
        for cell in paced(path[1:], pulse, len(path)):
            moves = [
                m
                for m in open_moves(tour.puzzle, tour.path[-1], tour.accessibility)
                if not tour.visited[m.cell]
            ]
            chosen = next(move for move in moves if move.cell == cell)
            choices.append(Choice(moves, [chosen], [chosen], 0, chosen))
            tour.push(cell)
        self.record(path[0], choices)

    def why(self, choice: Choice) -> str:
        name, chosen = self.board.grid.name, choice.chosen
        lowest = min(choice.moves, key=lambda move: move.onward)
        if len(choice.moves) == 1:
            return tr("{square} is the only move.", square=name(chosen.cell))
        if chosen.onward == lowest.onward:
            return tr(
                "the solver takes {square}. Its count, {ways}, is the lowest.",
                square=name(chosen.cell),
                ways=chosen.onward,
            )
        return tr(
            "the solver takes {square} (count {ways}), "
            "where Warnsdorff would take {other} ({fewer}).",
            square=name(chosen.cell),
            ways=chosen.onward,
            other=name(lowest.cell),
            fewer=lowest.onward,
        )


class Unsolvable(OnBoard):
    length = 1

    def __init__(self, name: str, setup: Setup, path: Sequence[int], reason: Reason) -> None:
        super().__init__(name, setup)
        self.path, self.reason = path, reason

    def frame(self, step: int) -> Frame:
        tour = cast(Tour, self.board.replay(self.path))
        picture = paint(tour)
        picture.marks += [Mark(cell, Icon.CROSS, Ink.BAD, 0.45) for cell in self.reason.cells]
        picture.marks += [Mark(cell, Icon.RING, Ink.PIECE, 0.6) for cell in self.reason.others]
        start = "".join(self.board.grid.names(tour.path[:1]))
        return Frame(
            [Panel(tr("No tour"), picture)],
            tr(_PROVED[self.board.closed, bool(start)], square=start),
            [(trc("of a board", "Squares"), numeral(self.board.square_count))],
            Column(
                tr("Why not"),
                [ListRow(text) for text in textwrap.wrap(self.reason.sentence, _ROW_WIDTH)],
                is_whole=True,
            ),
        )


def _exact(name: str, setup: Setup, pulse: Pulse) -> Lesson:
    path = [] if setup.start is None else [setup.start]
    answer = solve(board_for(setup), path, pulse).decided()
    if answer.reason:
        return Unsolvable(name, setup, path, answer.reason)
    return Solved(name, setup, answer.path, pulse)


TIES = SetupControl("ties", marked("Ties"), trials.TIES)
_USUAL = Setup(Grid(8, 8))
_SIZES = sizes("5x5 6x6 7x7 8x8 12x12 20x20 50x50 200x200")

RANDOM = Topic(
    "random",
    CHAPTER,
    marked("Random moves"),
    marked("Jump anywhere until there is nowhere left to jump."),
    RuleOfThumb,
    _USUAL,
    (_SIZES,),
    seeded=True,
    takes=TAKES,
    puzzle_type=Board,
)
WARNSDORFF = replace(
    RANDOM,
    name="warnsdorff",
    title=marked("Warnsdorff's rule"),
    summary=marked("Visit the hard-to-reach squares first."),
    controls=(_SIZES, TIES),
)
LOOKAHEAD = replace(
    WARNSDORFF,
    name="lookahead",
    title=marked("Look-ahead"),
    summary=marked("Break a tie by seeing where each move leads."),
)
EXACT = replace(
    RANDOM,
    name="exact",
    title=marked("The exact solver"),
    summary=marked("A tour whenever there is one, and the reason when not."),
    make=_exact,
    seeded=False,
)
