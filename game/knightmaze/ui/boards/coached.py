"""A board with a way to an exit, and a coach because moves can lose."""

from knightmaze.core.puzzle import Answer
from knightmaze.picture.model import Picture
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.coaching.advice import Analyst
from knightmaze.ui.coaching.coach import Coach
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.kit import Kit


class CoachedView(BoardView):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.coach = Coach(game, Analyst(game.puzzle))
        game.watchers.append(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self.solver_is_playing:
            self.coach.hush()
        else:
            self.coach.follow()

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        self.coach.decorate(picture)

    def tools(self) -> list[Tool]:
        return [self.coach.tool()]

    def draw_aside(self, kit: Kit, stage: Space) -> None:
        self.coach.draw_aside(kit, stage)

    def draw_offer(self, kit: Kit, row: Rect) -> bool:
        return self.coach.draw_offer(kit, row)

    def draw_notes(self, kit: Kit, space: Space) -> None:
        if self.coach.is_speaking:
            self.coach.draw_notes(kit, space)
        else:
            super().draw_notes(kit, space)

    def explain(self, answer: Answer) -> None:
        self.coach.speak()

    def judge(self) -> None:
        self.coach.toggle()

    def reword(self) -> None:
        self.coach.reword()

    def close(self) -> None:
        super().close()
        self.coach.hush()
