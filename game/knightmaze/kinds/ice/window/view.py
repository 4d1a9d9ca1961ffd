"""Playing on ice: an arrow slides, and so does a swipe or a click in that direction."""

from knightmaze.core.grid import Step
from knightmaze.kinds.ice.model.rules import Skate
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.swipe import SwipeView, arrow_of
from knightmaze.ui.draw.rect import Point


class IceView(SwipeView):
    position: Skate
    moves_label = marked("Slides")
    solver_seconds = 0.3
    help_text = marked(
        "Reach the chequered exit. An arrow, a swipe or a click that way sends you sliding until "
        "you meet a rock, the edge, snow or the exit.\n"
        "Slide over every treasure before you finish. Some slides cannot be taken back, so look at "
        "where the exit can be reached from, and work backwards."
    )
    by_touch = marked("Swipe the way to go.")
    by_keys = marked("Use the arrows, or click the way to go.")

    def goal(self) -> str:
        skate = self.position
        goal = tr("Collect every treasure, then slide to the exit.")
        rule = tr("You cannot stop until something stops you.")
        return " ".join([goal if skate.targets_left else tr("Slide to the exit."), rule])

    def figures(self) -> list[tuple[str, str]]:
        count, left = len(self.position.puzzle.targets), len(self.position.targets_left)
        return super().figures() + [(tr("Treasures"), f"{count - left}/{count}")] * bool(count)

    def steer(self, step: Step) -> None:
        skate = self.position
        # A held key runs into rocks all the time, and needs no telling.
        if not skate.won and (slide := skate.puzzle.slide(skate.path[-1], step)):
            self.game.play(
                [slide[-1]], "step" if skate.targets_left.isdisjoint(slide) else "collect"
            )

    def _heading(self, point: Point) -> Step | None:
        column, row = self.position.puzzle.grid.locate(self.position.path[-1])
        right, down = point[0] - column - 0.5, point[1] - row - 0.5
        return arrow_of((right, down)) if max(abs(right), abs(down)) >= 0.5 else None

    def _tapped(self, point: Point) -> None:
        if step := self._heading(point):
            self.steer(step)

    def pointed(self, point: Point | None) -> int | None:
        """Where a click would slide to."""
        step = self._heading(point) if point else None
        slide = self.position.puzzle.slide(self.position.path[-1], step) if step else ()
        return slide[-1] if slide else None

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        if (
            not self.solver_is_playing
            and (cell := self.pointed(self.game.stage.pointer)) is not None
        ):
            picture.marks.append(Mark(cell, Icon.FRAME, Ink.PENCIL, 0.9))
