"""The finished board, the stars that it earned, and what to do next."""

from dataclasses import replace
from datetime import date
from functools import partial

from knightmaze import campaign
from knightmaze.kinds.table import paint
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import daily
from knightmaze.play.attempt import Result
from knightmaze.play.store import Record
from knightmaze.ui import theme
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.keys import Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.scene import Scene
from knightmaze.ui.scenes.daily import copy_result
from knightmaze.ui.widgets import confetti
from knightmaze.ui.widgets.code_bar import draw_code_bar
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import caption, stage_and_panel
from knightmaze.ui.widgets.kit import Kit

_SECONDS_A_STAR = 0.25
_DEAF_SECONDS = 0.6
"""The Enter that made the last jump, pressed once too often, must not skip this screen."""


class Win(Scene):
    needs_game = True

    def __init__(self, view: BoardView) -> None:
        super().__init__(view.app)
        self._view, self._game = view, view.game
        self.help_text = view.help_text
        self.result: Result | None = None
        self._record, self._fewest = Record(), 0
        self._age = 0.0
        self._next = campaign.after(view.game.level) if view.game.level.title else None
        self._day = daily.day_of(view.game.level, date.today())
        self.app.sound("win")
        # Never cancelled: a player who leaves at once keeps the result all the same.
        self._job = self.app.meanwhile(view.fewest_moves, self._score)

    def _score(self, fewest_moves: int) -> None:
        game = self._game
        if not game.position.won:
            return
        self.result, self._fewest = game.attempt.result(fewest_moves), fewest_moves
        if not game.is_trial:
            self._record = self.app.store.finish(game.attempt, self.result)
        if self._day:
            self.app.store.finish_daily(self._day, game.puzzle.kind, self.result)

    def update(self, seconds: float) -> bool:
        moving = self.app.animates and self._age < confetti.SECONDS
        waking = self._age < _DEAF_SECONDS <= self._age + seconds
        self._age += seconds
        return self._game.stage.glide.update(seconds) or moving or waking

    def _leave(self) -> None:
        self.app.drop(lambda scene: scene is self)
        self.app.back()

    def _again(self) -> None:
        self.app.back()
        self._game.restart()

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
        if self.app.animates:
            with kit.canvas.clipped(rect):
                origin = (
                    rect.centre if game.here is None else game.stage.placement.centre(game.here)
                )
                confetti.draw_confetti(kit.canvas, origin, self._age)
        draw_code_bar(kit, space, self.app, game.code)
        self._draw_buttons(kit, space)
        kit.canvas.text(space.top(30, 0), self._view.praise, theme.TITLE._replace(size=24))
        kit.canvas.text(space.top(18), name_and_details(game.level)[0], theme.LABEL, Ink.MUTED)
        if self.result:
            self._draw_result(kit, space, self.result)
        elif self._job.slow:
            kit.waiting(space, "Measuring the shortest way.", self._job)

    def _draw_result(self, kit: Kit, space: Space, result: Result) -> None:
        self._draw_stars(kit, space.top(60), result.stars)
        figures = [("Time", clock_text(result.seconds))]
        figures += [
            (self._view.moves_label, f"{result.moves:,}"),
            *self._view.compared(self._fewest),
        ]
        kit.figures(space.top(40, 10), figures)
        for index, label in enumerate(("Finished", "Without help", self._view.tidy_label)):
            row, earned = Space(space.top(20, 0)), index < result.stars
            icon, ink = (Icon.CHECK, Ink.GOOD) if earned else (Icon.CROSS, Ink.MUTED)
            kit.canvas.icon(icon, row.left(16).centre, 12, ink)
            label += ", unaided" if index == 2 and result.assisted and result.tidy else ""
            kit.canvas.text(row.rest, label, theme.LABEL, Ink.TEXT if earned else Ink.MUTED)
        space.top(8, 0)
        kit.note(space, self._standing(result), Ink.ACCENT_TEXT)

    def _draw_stars(self, kit: Kit, rect: Rect, stars: int) -> None:
        for index in range(3):
            centre = rect.centre[0] + (index - 1) * 62, rect.centre[1]
            kit.canvas.icon(Icon.STAR, centre, 36, Ink.FADED)
            grown = theme.eased(self._age / _SECONDS_A_STAR - index) if self.app.animates else 1
            if index < stars and grown:
                kit.canvas.icon(Icon.STAR, centre, 36 + round(grown * 5) * 4, Ink.ACCENT, grown)

    def _standing(self, result: Result) -> str:
        record, run = self._record, self._game.level.run
        if run:
            lead = run.seconds - result.seconds
            by = f"{abs(lead):.1f} s" if abs(lead) < 60 else clock_text(abs(lead))
            return f"You beat the ghost by {by}." if lead > 0 else f"The ghost was {by} quicker."
        best, sort = (record.best_assisted, " with help") if result.assisted else (record.best, "")
        if record.finishes < 2 or not best:
            return ""
        if record.is_new_best:
            return f"A new personal best{sort}!"
        return f"Your best{sort} is {clock_text(best.seconds)}."

    def _draw_buttons(self, kit: Kit, space: Space) -> None:
        game, go = self._game, self.app.go
        lower, upper = space.bottom(theme.SMALL_ROW), space.bottom(theme.SMALL_ROW)
        onward: Action = partial(go.new_level, game.level)
        label = "New level"
        if game.is_trial:
            label, onward = "Back to the editor", self._leave
        elif self._day and self.result:
            label, onward = (
                "Copy the result",
                partial(copy_result, self.app, self._day, game.puzzle.kind),
            )
        elif self._next:
            label, onward = "Next level", partial(go.play, self._next)
        kit.button(space.bottom(38), label, onward, Command.NEW, "primary", name="Onward")
        if self._age >= _DEAF_SECONDS:
            kit.bind(Command.PICK, onward)
        review = partial(go.replay, game.level, game.position.log, "Review")
        buttons: tuple[tuple[str, Action, Command], ...] = (
            ("Review", review, Command.REVIEW),
            ("Share", partial(go.share, game), Command.SHARE),
            ("Again", self._again, Command.RESTART),
            ("Undo", self._undo, Command.UNDO),
        )
        for rect, button in zip((*upper.columns(2), *lower.columns(2)), buttons, strict=True):
            kit.button(rect, *button, "quiet")
