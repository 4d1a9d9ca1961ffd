"""An attempt in the window: its clock, its sounds and tips, and saving it after every turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from knightmaze.core.level import Deed, Tip
from knightmaze.core.puzzle import Position
from knightmaze.language import tr
from knightmaze.play import misses
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Help
from knightmaze.ui.boards.stage import Stage
from knightmaze.ui.places.setting import setting_of
from knightmaze.ui.sounds import Sound

if TYPE_CHECKING:
    from knightmaze.ui.app import App

_SAVE_EVERY = 5
_LONGEST_TICK = 2.0
"""A longer gap between frames is the machine sleeping, not the player thinking."""


class Game:
    def __init__(self, app: "App", attempt: Attempt, code: str, *, is_trial: bool) -> None:
        """A trial, from the editor, leaves nothing in the player's progress."""
        self.app, self.attempt, self.code, self.is_trial = app, attempt, code, is_trial
        self.level, self.puzzle = attempt.level, attempt.level.puzzle
        self.is_lesson = False
        """A trial that stands over the game whose hint led to it."""
        self.stage = Stage(self.puzzle.grid, setting_of(self.level), lambda: app.animates)
        self.watchers: list[Callable[[], object]] = []
        """Told of every change of position."""
        self.refusal = ""
        self.refused_cell: int | None = None
        self._tips = list(self.level.tips)
        self._started = False

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def here(self) -> int | None:
        """Where the piece stands, if there is one."""
        return next(iter(self.puzzle.way(self.position.log[-1:])), None)

    @property
    def tip(self) -> Tip | None:
        return self._tips[0] if self._tips else None

    def play(self, moves: Sequence[int], sound: Sound) -> None:
        origin = self.position.log[-1:]
        self.attempt.play(moves)
        self.did("move")
        self.moved([*origin, *moves], sound)

    def undo(self) -> None:
        if self.attempt.is_held:
            self.refuse(tr("Those moves came with the level, and cannot be undone."))
        elif turn := self.attempt.undo():
            self.did("undo")
            self.moved([*reversed(turn), *self.position.log[-1:]], "undo")

    def redo(self) -> None:
        origin = self.position.log[-1:]
        if turn := self.attempt.redo():
            self.moved([*origin, *turn], "step")

    def release_given_moves(self, are_lost: bool) -> None:
        if are_lost:
            self.attempt.held = 0

    def go_back_to(self, length: int) -> None:
        self.attempt.go_back_to(length)
        self.moved((), "undo")

    def restart(self) -> None:
        self.review()
        self.attempt.restart()
        self.moved((), "undo")
        self._started = False

    def moved(
        self, moves: Sequence[int], sound: Sound | None, seconds: float | None = None
    ) -> None:
        """`moves` are in the order in which the piece is to pass them."""
        self.drop_refusal()
        self._started = True
        self.stage.move(self.puzzle.way(moves), seconds)
        if sound := "stuck" if self.position.stuck else sound:
            self.app.sound(sound)
        self.save()
        if self.position.stuck:
            self.review()
        for watcher in self.watchers:
            watcher()

    def review(self) -> None:
        """If the game is lost, put on record what the player missed."""
        if not self.is_trial and misses.can_review(self.level):
            work = partial(misses.review, self.level, (*self.position.log,))
            self.app.meanwhile(work, partial(misses.note, self.app.store, self.level))

    def refuse(self, sentence: str, cell: int | None = None) -> None:
        self.refusal, self.refused_cell = sentence, cell
        self.app.sound("refuse")

    def drop_refusal(self) -> None:
        self.refusal, self.refused_cell = "", None

    def use(self, help: Help) -> None:
        self.drop_refusal()
        self.attempt.use(help)
        self.save()

    def did(self, deed: Deed) -> None:
        if self.tip and self.tip.until == deed:
            del self._tips[0]

    def toggle_flag(self) -> None:
        self.attempt.flags ^= set(self.puzzle.way(self.position.log[-1:]))
        self.did("flag")
        self.app.sound("step")
        self.save()

    def tick(self, seconds: float) -> None:
        """The clock starts with the first move."""
        attempt, before = self.attempt, int(self.attempt.seconds)
        is_running = self._started or attempt.seconds or self.puzzle.is_timed_on_sight
        if is_running and self.app.has_focus and not self.position.won:
            attempt.seconds += min(seconds, _LONGEST_TICK)
        if int(attempt.seconds) // _SAVE_EVERY != before // _SAVE_EVERY:
            self.save()

    def save(self) -> None:
        attempt = self.attempt
        if not self.is_trial and attempt.has_news:
            self.app.store.save(attempt)
