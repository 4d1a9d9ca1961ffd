"""An attempt in the window: its clock, its sounds and tips, and saving it after every turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from knightmaze.campaign import journey
from knightmaze.core.hints import Miss
from knightmaze.core.level import Deed, Tip
from knightmaze.core.puzzle import Position
from knightmaze.language import tr
from knightmaze.play import codes, daily, misses
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Help
from knightmaze.ui.app import App
from knightmaze.ui.jobs import Slot
from knightmaze.ui.places.level_place import level_place
from knightmaze.ui.routing.address import Address, level_fields, packed
from knightmaze.ui.sounds import Sound
from knightmaze.ui.stage.stage import Stage
from knightmaze.ui.widgets.control import Action

_LONGEST_TICK = 2.0
"""A longer gap between frames is the machine sleeping, not the player thinking."""


class Game:
    def __init__(
        self, app: App, attempt: Attempt, *, is_trial: bool, is_lesson: bool = False
    ) -> None:
        """A trial, as from the editor, leaves nothing in the player's progress. A lesson is a trial
        that stands over the game whose hint led to it. Making a big one is slow."""
        self.app, self.attempt, self.is_trial, self.is_lesson = app, attempt, is_trial, is_lesson
        level = self.level = attempt.level
        self.puzzle, self.code = level.puzzle, codes.encode(replace(level, run=None))
        self._code_with_run = codes.encode(level) if level.run else self.code
        own = entry.load() if (entry := journey.entry_of(level)) else None
        is_unchanged = own and (own.title, own.tips) == (level.title, level.tips)
        self.is_well_known = not is_trial and bool(is_unchanged or daily.date_of(level))
        """Whether its code alone brings its title and tips."""
        self.stage = Stage(self.puzzle.grid, level_place(self.level), lambda: app.animates)
        self.watchers: list[Callable[[], object]] = []
        """Told of every change of position."""
        self.refusal = ""
        self.refused_cell: int | None = None
        self._started = False
        self._is_kept = attempt.has_news
        """Once it has had news. Taking away the only flag or guess must be saved too."""
        self._fields: dict[str, str] | None = None
        """Those of its address, until the next move."""

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def here(self) -> int | None:
        """Where the piece stands, if there is one."""
        return next(iter(self.puzzle.way(self.position.log[-1:])), None)

    @property
    def tip(self) -> Tip | None:
        return next(iter(self.level.tips[self.attempt.tips_done :]), None)

    @property
    def is_yet_to_be_won(self) -> bool:
        """Whether it is a campaign level or a daily that the player has never finished."""
        return self.is_well_known and not self.app.store.record(self.level).finishes

    def slot(self) -> Slot:
        """For work that stops when the game is left."""
        return Slot(self.app.jobs, self)

    def address(self, *, racing: bool = False, won: bool = False) -> Address:
        if self._fields is None:
            self._fields = {} if self.is_well_known else level_fields(self.level)
            if self.is_trial:
                sort = "lesson" if self.is_lesson else "test"
                self._fields |= {"_trial": sort, "_path": packed(self.level, self.position.log)}
        return Address.of(self._code_with_run, **self._fields, racing=racing, won=won)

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
        self._started, self._fields = True, None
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
            self.app.jobs.start(work, partial(self.note_miss, played_at=self.attempt.last_move_at))

    def note_miss(self, miss: Miss | None, played_at: float = 0) -> None:
        misses.note(self.app.store, self.attempt, played_at, miss)

    def refuse(self, sentence: str, cell: int | None = None) -> None:
        self.refusal, self.refused_cell = sentence, cell
        self.app.sound("refuse")

    def drop_refusal(self) -> None:
        self.refusal, self.refused_cell = "", None

    def use(self, help: Help) -> None:
        self.drop_refusal()
        self.attempt.use(help)
        self.save()

    def use_if_agreed(self, help: Help, title: str, action: Action) -> None:
        def go_on() -> None:
            self.use(help)
            action()

        self.if_agreed(help, title, go_on)

    def if_agreed(self, help: Help, title: str, action: Action) -> None:
        """For an aid beside the coach's ladder: any cost is said first."""
        if not self.is_trial and (cost := self.attempt.cost_of(help)):
            self.app.go.notice(title, cost, [(tr("Show me"), action)])
        else:
            action()

    def did(self, deed: Deed) -> None:
        if self.tip and self.tip.until == deed:
            self.attempt.tips_done += 1
            self.save()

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
        if int(attempt.seconds) != before:
            self.save()

    def save(self) -> None:
        self._is_kept |= self.attempt.has_news
        if self._is_kept and not self.is_trial:
            self.app.store.save(self.attempt)
