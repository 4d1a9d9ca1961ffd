"""The finished board, the stars that it earned, and what to do next."""

from dataclasses import replace
from datetime import date
from functools import partial

from knightmaze.kinds.table import paint
from knightmaze.language import marked, tr
from knightmaze.language.phrases import clock_text
from knightmaze.picture.palette import Ink
from knightmaze.play import daily, finishing
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Result
from knightmaze.play.store import Record
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.boards import score_card
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import copy_result
from knightmaze.ui.keys import DIRECTIONS, Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.scene import Scene
from knightmaze.ui.standing import onward as campaign_onward
from knightmaze.ui.widgets import confetti
from knightmaze.ui.widgets.code_bar import draw_code_bar
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import caption, stage_and_panel
from knightmaze.ui.widgets.kit import Kit, Note

_DEAF_SECONDS = 0.6
"""The Enter that made the last jump, pressed once too often, must not skip this screen."""


class Win(Scene):
    needs_game = True

    def __init__(self, app: App, view: BoardView) -> None:
        super().__init__(app)
        self._view, self._game = view, view.game
        self.help_text = view.help_text
        self.result: Result | None = None
        self._record, self._fewest = Record(), 0
        self._age = 0.0
        self._next = campaign_onward(app, view.game.level) if view.game.level.title else None
        self._day = daily.day_of(view.game.level, date.today())
        self._is_seen = view.game.attempt.solver_moved_last
        if not self._is_seen:
            self.app.sound("win")
        # Never cancelled: a player who leaves at once keeps the result all the same.
        self._job = self.app.meanwhile(view.fewest_moves, self._score)

    def _score(self, fewest_moves: int) -> None:
        game = self._game
        if not game.position.won:
            return
        self.result, self._fewest = game.attempt.result(fewest_moves), fewest_moves
        if not game.is_trial:
            self._record = finishing.record(self.app.store, game.attempt, self.result, self._day)

    def update(self, seconds: float) -> bool:
        moving = self.app.animates and self._age < confetti.SECONDS
        waking = self._age < _DEAF_SECONDS <= self._age + seconds
        self._age += seconds
        return self._game.stage.glide.update(seconds) or moving or waking

    def _leave(self) -> None:
        self.app.drop(lambda scene: scene is self)
        self.app.back()

    def _again(self) -> None:
        level = self._game.level
        self.app.go.resume(lambda _: Attempt(level), is_trial=self._game.is_trial)

    def _steer(self) -> None:
        """Arrows that were meant for the board do nothing. Later ones begin at the main button."""
        if self._age >= _DEAF_SECONDS:
            self.focus = "Onward"

    def _undo(self) -> None:
        self.app.back()
        self._game.undo()

    def draw(self, kit: Kit) -> None:
        game = self._game
        rect, space = stage_and_panel(kit, self._leave, self.app.go.help)
        stage = Space(rect)
        if game.level.tips:
            caption(kit, stage, "")
        picture = replace(paint(game.position), light=None)
        picture.marks = [mark for mark in picture.marks if mark.cell != game.here]
        game.stage.draw(kit, stage.rest, picture, path=game.puzzle.way(game.position.log))
        if self.app.animates and not self._is_seen:
            with kit.canvas.clipped(rect):
                origin = (
                    rect.centre if game.here is None else game.stage.placement.centre(game.here)
                )
                confetti.draw_confetti(kit.canvas, origin, self._age)
        draw_code_bar(kit, space, self.app, game.code)
        self._draw_buttons(kit, space)
        title = tr("Seen") if self._is_seen else tr(self._view.praise)
        kit.canvas.text(space.top(30, 0), title, theme.TITLE._replace(size=24))
        kit.canvas.text(space.top(18), name_and_details(game.level)[0], theme.LABEL, Ink.MUTED)
        if self.result:
            self._draw_result(kit, space, self.result)
        elif self._job.slow:
            kit.waiting(space, tr("Measuring the shortest way."), self._job)

    def _draw_result(self, kit: Kit, space: Space, result: Result) -> None:
        attempt, age = self._game.attempt, self._age if self.app.animates else None
        score_card.draw_stars(kit, space.top(60), result.stars, age)
        score_card.draw_figures(kit, space, attempt, tr(self._view.moves_label), self._fewest)
        standing = Note("" if result.seen else self._standing(result), Ink.ACCENT_TEXT)
        kit.notes(space, [*score_card.reasons(attempt, result, self._fewest), standing])

    def _standing(self, result: Result) -> str:
        record, run = self._record, self._game.level.run
        if run:
            lead = run.seconds - result.seconds
            by = (
                tr("{seconds:.1f} s", seconds=abs(lead))
                if abs(lead) < 60
                else clock_text(abs(lead))
            )
            if lead > 0:
                return tr("You beat the ghost by {time}.", time=by)
            return tr("The ghost was {time} quicker.", time=by)
        best = record.best_assisted if result.assisted else record.best
        if record.finishes < 2 or not best:
            return ""
        if record.is_new_best:
            return (
                tr("A new personal best with help!")
                if result.assisted
                else tr("A new personal best!")
            )
        if result.assisted:
            return tr("Your best with help is {time}.", time=clock_text(best.seconds))
        return tr("Your best is {time}.", time=clock_text(best.seconds))

    def _draw_buttons(self, kit: Kit, space: Space) -> None:
        game, go = self._game, self.app.go
        lower, upper = space.bottom(theme.SMALL_ROW), space.bottom(theme.SMALL_ROW)
        onward: Action = partial(go.new_level, game.level)
        label = tr("New level")
        if game.is_lesson:
            label, onward = tr("Back to your puzzle"), self._leave
        elif game.is_trial:
            label, onward = tr("Go back"), self._leave
        elif self._day and self.result and not self._is_seen:
            label, onward = (
                tr("Copy the result"),
                partial(copy_result, self.app, self._day, game.puzzle.kind),
            )
        elif self._next:
            label, onward = self._next
        kit.button(space.bottom(38), label, onward, Command.NEW, "primary", name="Onward")
        if self._age >= _DEAF_SECONDS:
            kit.bind(Command.PICK, onward)
        for command in () if self.focus else DIRECTIONS:
            kit.bind(command, self._steer)
        review = partial(go.replay, game.level, game.position.log, tr("Review"))
        buttons: tuple[tuple[str, Action, Command], ...] = (
            (marked("Review"), review, Command.REVIEW),
            (marked("Share"), partial(go.share, game), Command.SHARE),
            (marked("Again"), self._again, Command.RESTART),
            (marked("Undo"), self._undo, Command.UNDO),
        )
        places = (*upper.columns(2), *lower.columns(2))
        for rect, (name, action, command) in zip(places, buttons, strict=True):
            kit.button(rect, tr(name), action, command, "quiet", name=name)
