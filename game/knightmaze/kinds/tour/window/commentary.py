"""What a replay says about each move of a tour, and draws on the board."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import cast

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Puzzle, Reason
from knightmaze.core.work import within
from knightmaze.kinds.tour.model.coach import TurningPoint, advise, turning_point
from knightmaze.kinds.tour.model.exact.graph import name_squares
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink
from knightmaze.ui.app import Scene
from knightmaze.ui.boards.view import Commentary
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.widgets.kit import Kit

_QUICK_LOOK = 0.4
"""Seconds after which it shows what it has settled, and goes on with the rest."""
_MOST_MARKED, _MOST_LINKED = 400, 12


class TourCommentary(Commentary):
    def __init__(self, replay: Scene, puzzle: Puzzle, path: Sequence[int]) -> None:
        super().__init__(replay, puzzle, path)
        self._board = cast(Board, puzzle)
        self._advising, self._search = replay.slot(), replay.slot()
        self._advice: Advice | None = None
        self._known: tuple[int, ...] = ()
        self._turn: TurningPoint | None = None
        self._search.start(partial(turning_point, self._board, path), self._found)

    def _found(self, turn: TurningPoint) -> None:
        self._turn = turn
        if turn.winnable_until != len(self._path):
            self.turning_step = turn.winnable_until

    def show(self, step: int) -> None:
        super().show(step)
        self._advice = None
        self._look(_QUICK_LOOK)

    def _look(self, seconds: float) -> None:
        board, path, known = self._board, self._path[: self._step + 1], self._known
        self._advising.start(
            lambda pulse: advise(board, path, within(seconds, pulse), known), self._take
        )

    def _take(self, advice: Advice) -> None:
        self._advice, self._known = advice, advice.answer.path or self._known
        if advice.is_cut_short:
            self._look(math.inf)

    def caption(self) -> str:
        step, advice = self._step, self._advice
        move = {"number": step + 1, "square": self._board.grid.name(self._path[step])}
        if step == self.turning_step and self._turn and self._turn.safe_instead:
            return tr("Move {number:,}, {square}. This is the turning point.", **move)
        if not advice or advice.answer.reason:
            return tr("Move {number:,}, {square}.", **move)
        if advice.losing and not advice.undecided:
            return tr(
                "Move {number:,}, {square}. Safe next moves: {safe} of {all}.",
                safe=len(advice.safe),
                all=len(advice.counts),
                **move,
            )
        return " ".join([tr("Move {number:,}, {square}.", **move), advice.sentence])

    def decorate(self, picture: Picture) -> None:
        if self._advice:
            mark_advice(picture, self._board, self._advice, self._path[: self._step + 1])
        if self.turning_step is not None and self.turning_step <= self._step:
            mark_turning_point(picture, self._path[self.turning_step])

    def draw_notes(self, kit: Kit, space: Space) -> None:
        step, turn, advice = self.turning_step, self._turn, self._advice
        if job := self._search.slow:
            kit.waiting(space, tr("Looking for the turning point."), job)
        elif turn and step is None:
            kit.note(space, tr("Every move kept the tour alive."), Ink.GOOD, Icon.CHECK)
        elif turn and step is not None and turn.safe_instead:
            move = {"number": step + 1, "square": self._board.grid.name(self._path[step])}
            lost = tr("Move {number:,}, {square}, lost the tour.", **move)
            kit.note(space, lost, Ink.BAD, Icon.CROSS)
            safe = name_squares(self._board.grid, turn.safe_instead)
            kit.note(space, tr("Safe instead: {squares}.", squares=safe))
        elif turn:
            kit.note(space, tr("This board had no tour to lose."))
        shown = self._path[: self._step + 1]
        if advice and advice.answer.reason and not is_lost_earlier(advice, shown):
            kit.note(space, advice.answer.reason.sentence, Ink.MUTED)


def is_lost_earlier(advice: Advice, path: Sequence[int]) -> bool:
    """If so, the present position's reason is not why the losing move lost."""
    until = advice.winnable_until
    return until is not None and bool(advice.safe_instead) and until + 1 < len(path)


def mark_advice(picture: Picture, board: Board, advice: Advice, path: Sequence[int]) -> None:
    if not (reason := advice.answer.reason):
        for cell in advice.safe:
            picture.marks += _badge(cell, Ink.GOOD, Icon.CHECK)
        for cell in advice.losing:
            picture.marks += _badge(cell, Ink.BAD, Icon.CROSS)
    elif not is_lost_earlier(advice, path):
        _mark_reason(picture, board, reason, path)


def mark_turning_point(picture: Picture, cell: int) -> None:
    if not picture.piece or picture.piece.cell != cell:
        picture.marks.append(Mark(cell, Icon.RING, Ink.BAD, 0.8))
    picture.marks += _badge(cell, Ink.BAD, None)


def _mark_reason(picture: Picture, board: Board, reason: Reason, path: Sequence[int]) -> None:
    """With the jumps that it plays out, or else those that are left to the squares to blame."""
    visited = set(board.fold.unfold(path))
    for cells, ink, icon in (
        (reason.others, Ink.KEY_2, Icon.RING),
        (reason.cells, Ink.BAD, Icon.CROSS),
    ):
        _tint(picture, [cell for cell in cells if cell not in visited], ink)
        for cell in cells[:_MOST_MARKED]:
            mark_ink = Ink.ACCENT if cell in visited else Ink.BACKGROUND
            picture.marks.append(Mark(cell, icon, mark_ink, 0.2, offset=(-0.34, 0.34)))
    if reason.lines:
        picture.lines.append(Line.between(reason.supposed(path[-1]), Ink.BAD, 0.06))
    if reason.jumps:
        picture.lines.append(Line.between(reason.jumps, Ink.PIECE, 0.05))
    elif len(reason.cells) <= _MOST_LINKED and not reason.lines:
        free = [cell for cell in reason.cells if cell not in visited]
        jumps = [(at, to) for at in free for to in board.jumps[at] if to not in visited]
        picture.lines.append(Line.between(jumps, Ink.PIECE, 0.03))


def _badge(cell: int, ink: Ink, icon: Icon | None) -> list[Mark]:
    """In the square's corner. Without an icon it holds an exclamation mark."""
    rim = Mark(cell, Icon.DISC, Ink.PIECE, 0.38, offset=CORNER)
    face = Mark(cell, Icon.DISC, ink, 0.34, "" if icon else "!", CORNER)
    return (
        [rim, face, Mark(cell, icon, Ink.BACKGROUND, 0.2, offset=CORNER)] if icon else [rim, face]
    )


def _tint(picture: Picture, cells: Iterable[int], ink: Ink) -> None:
    if picture.fills is not None:
        picture.fills[list(cells)] = ink
