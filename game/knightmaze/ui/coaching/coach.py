"""The coach beside a game in progress."""

from functools import partial

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import GAVE_UP
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.coaching.advice import (
    Adviser,
    Analyst,
    is_lost_earlier,
    legend,
    mark_advice,
    safe_sentence,
)
from knightmaze.ui.coaching.loss import Loss
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.kit import Kit, Note


class Coach:
    def __init__(self, game: Game, analyst: Analyst, *, is_reticent: bool = False) -> None:
        """A reticent one says which moves are safe only when it is asked a second time."""
        self.is_on = False
        self._is_reticent, self._is_asked_twice = is_reticent, False
        self.is_speaking = False
        """Even when off, it speaks for one position: when stuck, or when asked to finish."""
        self.adviser = Adviser(game.app, analyst, self._review)
        self._game, self._analyst = game, analyst
        self._loss: Loss | None = None
        """Outlasts the advice, so that the second board does not blink at each move."""

    @property
    def is_holding_back(self) -> bool:
        advice = self.adviser.advice
        is_lost = bool(advice and advice.answer.reason)
        has_begun = bool(self._game.position.log)
        return self._is_reticent and has_begun and not (self._is_asked_twice or is_lost)

    def toggle(self) -> None:
        if self.is_on and self.is_holding_back:
            self._is_asked_twice = True
            return
        self.is_on, self._is_asked_twice = not self.is_on, False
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
        self.adviser.ask(self._game.position.log)

    def hush(self) -> None:
        self.is_speaking = False
        self.adviser.forget()

    def reword(self) -> None:
        self._loss = None
        if self.is_speaking:
            self.speak()

    def tool(self) -> Tool:
        return Tool(
            "Coach",
            tr("Safe moves") if self.is_on and self.is_holding_back else tr("Coach"),
            self.toggle,
            Command.COACH,
            Icon.SPEECH,
            self.is_on,
            self._game.attempt.stars_at_stake("coach"),
            tr("Says after each move whether you can still finish."),
        )

    def decorate(self, picture: Picture) -> None:
        if self.adviser.advice and not self.is_holding_back:
            mark_advice(picture, self._analyst, self.adviser.advice, self._game.position.log)

    def draw_aside(self, kit: Kit, stage: Space) -> None:
        advice, path = self.adviser.advice, self._game.position.log
        if advice and advice.safe_instead and advice.turning_reason:
            losing = tuple(path[: (advice.winnable_until or 0) + 1])
            self._loss = Loss(self._analyst, losing, advice.turning_reason)
        if self.is_speaking and self._loss and self._loss.is_behind(path):
            self._loss.draw(kit, stage)

    def draw_offer(self, kit: Kit, row: Rect) -> bool:
        advice = self.adviser.advice
        until = advice.winnable_until if advice and advice.safe_instead else None
        if until is not None:
            label = self._analyst.way_back(self._game.position.log[:until])
            go = partial(self._go_back, until)
            stake = self._game.attempt.stars_at_stake("coach")
            tool = Tool("Go back", label, go, Command.GO_BACK, stake=stake)
            # Undo and Restart lead there for less, so it must not look like the thing to press.
            kit.tool(row, tool, "plain" if stake else "primary")
        return until is not None

    def draw_notes(self, kit: Kit, space: Space, count: str = "") -> None:
        """`count` says what the numbers on the moves are, if they count finishes."""
        advice, search = self.adviser.advice, self.adviser.search
        notes = [Note(tr("You are stuck."), Ink.BAD, Icon.CROSS)] * self._game.position.stuck
        if advice and advice.answer.reason:
            reason = advice.answer.reason
            notes.append(
                Note(advice.sentence) if notes else Note(advice.sentence, Ink.BAD, Icon.CROSS)
            )
            if reason.kind != "stuck" and not is_lost_earlier(advice, self._game.position.log):
                notes.append(Note(reason.sentence))
            if advice.safe_instead:
                notes.append(Note(safe_sentence(self._game.puzzle, advice.safe_instead)))
        elif advice and advice.answer.verdict == "winnable":
            notes.append(Note(advice.sentence, Ink.GOOD, Icon.CHECK))
            if count or not self.is_holding_back:
                notes += Note(advice.remark or ""), Note(count or legend(advice), Ink.MUTED)
        elif advice and not search.job:
            notes.append(Note(tr(GAVE_UP)))
        if job := search.job if advice else search.slow:
            kit.progress(space.top(8), job)
            if not advice or advice.answer.verdict == "unknown":
                notes.append(Note(tr("Not decided yet."), Ink.MUTED))
        kit.notes(space, notes)

    def _review(self, advice: Advice) -> None:
        if advice.safe_instead and not self._game.position.stuck:
            self._game.review()

    def _go_back(self, length: int) -> None:
        self._game.use("coach")
        self._game.go_back_to(length)
        self.speak()
