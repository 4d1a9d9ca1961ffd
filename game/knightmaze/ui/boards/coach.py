"""The coach beside a tour in progress."""

from functools import partial

from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.puzzle import Reason
from knightmaze.tour.coach import Advice
from knightmaze.tour.rules import Board
from knightmaze.ui import theme
from knightmaze.ui.boards.advice import Adviser, mark_advice, safe_sentence
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.keys import Command
from knightmaze.ui.widgets.kit import Kit


class Coach:
    def __init__(self, game: Game, board: Board) -> None:
        self.is_on = False
        self.is_speaking = False
        """Even when off, it speaks for one position: when stuck, or when asked to finish."""
        self.adviser = Adviser(game.app, board)
        self._game, self._board = game, board

    def toggle(self) -> None:
        self.is_on = not self.is_on
        if self.is_on:
            self._game.use("coach")
            self._game.did("coach")
        self.follow()

    def follow(self) -> None:
        if (self.is_on or self._game.position.stuck) and not self._game.position.won:
            self.speak()
        else:
            self.hush()

    def speak(self) -> None:
        self.is_speaking = True
        self.adviser.ask(self._game.position.path)

    def hush(self) -> None:
        self.is_speaking = False
        self.adviser.forget()

    def decorate(self, picture: Picture) -> None:
        if self.adviser.advice:
            mark_advice(picture, self.adviser.advice, self._game.position.path)

    def draw_notes(self, kit: Kit, space: Space, legend: str) -> None:
        advice, stuck = self.adviser.advice, self._game.position.stuck
        if stuck:
            kit.note(space, "You are stuck.", Ink.BAD, Icon.CROSS)
        if advice and advice.answer.reason:
            self._draw_loss(kit, space, advice, advice.answer.reason)
        elif advice and advice.answer.verdict == "winnable":
            kit.note(space, advice.sentence, Ink.GOOD, Icon.CHECK)
            kit.note(space, advice.remark or legend)
        elif advice and not self.adviser.search.job:
            kit.note(space, "Not decided yet: the search ran out of time.")
        if job := self.adviser.search.job if advice else self.adviser.search.slow:
            settled = advice and advice.answer.verdict != "unknown"
            kit.waiting(space, "Still looking." if settled else "Not decided yet.", job)

    def _draw_loss(self, kit: Kit, space: Space, advice: Advice, reason: Reason) -> None:
        until = advice.winnable_until if advice.safe_instead else None
        # The button follows the words, but keeps its room if they are many.
        words = Space(space.rest)
        if until is not None:
            words.bottom(theme.ROW, 2)
        if self._game.position.stuck:
            kit.note(words, advice.sentence)
        else:
            kit.note(words, advice.sentence, Ink.BAD, Icon.CROSS)
        if reason.kind != "stuck":
            kit.note(words, reason.sentence)
        if until is not None:
            kit.note(words, safe_sentence(self._board, advice.safe_instead))
        space.top(words.rest.y - space.rest.y, 0)
        if until is not None:
            label = f"Go back to move {until:,}" if until else "Choose another start"
            back = partial(self._go_back, until)
            kit.button(space.top(theme.ROW), label, back, Command.GO_BACK, "primary")

    def _go_back(self, length: int) -> None:
        self._game.use("coach")
        self._game.go_back_to(length)
        self.speak()
