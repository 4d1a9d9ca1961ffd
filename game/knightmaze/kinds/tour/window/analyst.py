"""A tour as the window's coach sees it."""

from collections.abc import Sequence

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Reason
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.coaching.advice import Analyst, tint

_MOST_MARKED, _MOST_LINKED = 400, 12


class TourAnalyst(Analyst):
    puzzle: Board

    def advise(self, path: Sequence[int], pulse: Pulse, known: Sequence[int]) -> Advice:
        return advise(self.puzzle, path, pulse, known)

    def number(self, path: Sequence[int]) -> int:
        return self.puzzle.move_number(path)

    def mark_reason(self, picture: Picture, reason: Reason, path: Sequence[int]) -> None:
        """With the jumps that are left to the squares to blame."""
        visited = set(path)
        for cells, ink, icon in (
            (reason.others, Ink.KEY_2, Icon.RING),
            (reason.cells, Ink.BAD, Icon.CROSS),
        ):
            tint(picture, [cell for cell in cells if cell not in visited], ink)
            for cell in cells[:_MOST_MARKED]:
                mark_ink = Ink.ACCENT if cell in visited else Ink.BACKGROUND
                picture.marks.append(Mark(cell, icon, mark_ink, 0.2, offset=(-0.34, 0.34)))
        if len(reason.cells) <= _MOST_LINKED:
            free = [cell for cell in reason.cells if cell not in visited]
            jumps = [(at, to) for at in free for to in self.puzzle.jumps[at] if to not in visited]
            picture.lines.append(Line.between(jumps, Ink.PIECE, 0.03))
