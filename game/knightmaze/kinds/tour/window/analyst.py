"""The coach's findings in the review of a tour, drawn on the board."""

from collections.abc import Iterable, Sequence

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Reason
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink

_MOST_MARKED, _MOST_LINKED = 400, 12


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
