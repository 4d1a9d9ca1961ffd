"""The finished board, the stars that it earned, and what to do next."""

from dataclasses import replace
from datetime import date
from functools import partial

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.seeds import random_seed
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import finishing
from knightmaze.play.codes import level_key
from knightmaze.play.kinds import paint
from knightmaze.play.scoring import MOST_STARS, Result
from knightmaze.play.store import Record
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.exports import copy_result
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.places.level_place import won_picture
from knightmaze.ui.places.looks import LOOKS, looks_open
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.game import score_card
from knightmaze.ui.scenes.game.score_card import gains
from knightmaze.ui.scenes.game.share import share_tool
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.scenes.journey.progress import onward as campaign_onward
from knightmaze.ui.widgets import confetti
from knightmaze.ui.widgets.control import Action, Tool
from knightmaze.ui.widgets.frames import menu_tool, stage_and_panel
from knightmaze.ui.widgets.kit import Kit, Note

_DRAWING_SECONDS = 1.8


class Win(Scene):
    needs_game = True

    def __init__(self, app: App, view: BoardView) -> None:
        super().__init__(app)
        self._view, self._game = view, view.game
        self.help_text, self.place = view.help_text, view.game.stage.place
        self.result: Result | None = None
        self._record, self._fewest = Record(), 0
        self._gains: list[Note] = []
        self._age = 0.0
        self._new_looks: list[str] = []
        self._next = None if view.game.is_trial else campaign_onward(app, view.game.level)
        self._can_undo = self._is_days_result = False
        self._day = finishing.daily_date(view.game.level, date.today())
        self._is_seen = view.game.attempt.solver_moved_last
        if not self._is_seen:
            self.app.sound("win")
        game = view.game
        self._name, self._picture = name_and_details(game.level)[0], paint(game.position)
        making = partial(won_picture, game.level, tuple(game.position.log))
        self.app.jobs.start(making, self._take_picture)
        self._drawn_from = -_DRAWING_SECONDS
        # Never cancelled: a player who leaves at once keeps the result all the same.
        self._job = self.app.jobs.start(game.attempt.shortest, self._score)

    @property
    def address(self) -> Address:
        return self._game.address(won=True)

    def _score(self, fewest_moves: int) -> None:
        if self.result:
            return
        game, store, self._fewest = self._game, self.app.store, fewest_moves
        if game.is_trial:
            self.result, self._can_undo = game.attempt.result(fewest_moves), True
            return
        had, key = self._looks(), level_key(game.level)
        self.result = finishing.record(store, game.attempt, fewest_moves, date.today())
        self._record = store.record(key)
        self._new_looks = [name for name in self._looks() if name not in had]
        # From an old card, undo would put this game in the place of a newer one.
        self._can_undo = not store.unfinished(keys=[key])
        if self._day:
            self._is_days_result = (
                finishing.daily_result(store, self._day, game.puzzle.kind) == self.result
            )
        self.reword()

    def reword(self) -> None:
        game = self._game
        self._name = name_and_details(game.level)[0]
        self._next = self._next and campaign_onward(self.app, game.level)
        if self.result and not (self._is_seen or game.is_trial):
            self._gains = gains(self.app.store, game.position, self.result, self._day)

    def _looks(self) -> list[str]:
        return looks_open(JourneyProgress.of(self.app.store).stars()) if self._next else []

    def update(self, seconds: float) -> bool:
        moving = self.app.animates and self._age < max(
            confetti.SECONDS, self._drawn_from + _DRAWING_SECONDS
        )
        self._age += seconds
        return self._game.stage.update(seconds) or moving

    def _leave(self) -> None:
        self.app.drop(lambda scene: scene is self)
        self.app.back()

    def _again(self) -> None:
        def begin(fewest_moves: int) -> None:
            self._score(fewest_moves)
            self.app.go.play(self._game.level, is_trial=self._game.is_trial)

        # Until its result is on record, this game is the one that the level opens at.
        self.app.work(tr("Opening the level"), self._game.attempt.shortest, begin)

    def _steer(self) -> None:
        self.focus = "Onward"

    def _undo(self) -> None:
        self.app.back()
        self._game.undo()

    def _another(self, recipe: Recipe) -> None:
        making = partial(Level.make, replace(recipe, seed=random_seed()))
        self.app.work(tr("Making the level"), making, self.app.go.play)

    def _take_picture(self, picture: Picture) -> None:
        self._picture, self._drawn_from = picture, self._age

    def _again_tool(self) -> Tool:
        return Tool("Again", tr("Play again"), self._again, Command.RESTART, Icon.RESTART)

    def _tools(self) -> list[Tool]:
        game, go = self._game, self.app.go
        review = partial(go.replay, game.level, game.position.log, marked("Review"))
        return [
            Tool("Review", tr("Review"), review, Command.REVIEW, Icon.EYE),
            share_tool(self._game) if self._is_seen else self._again_tool(),
            Tool(
                "Undo", tr("Undo"), self._undo if self._can_undo else None, Command.UNDO, Icon.UNDO
            ),
            Tool("New", tr("New level"), partial(go.new_level, game.level), icon=Icon.PLUS),
        ]

    def draw(self, kit: Kit) -> None:
        game, tools = self._game, self._tools()
        title = tr("Played by the solver") if self._is_seen else tr(self._view.praise)
        menu = menu_tool(partial(self.app.go.tool_menu, tools))
        # The card grows to hold what it has to say.
        words = max(self.scroll.height, 60)
        low = min(words + 116, kit.canvas.bounds.height * 0.4)
        rect, space = stage_and_panel(
            kit, self._leave, menu, title, self._name, low=low, high=words + 356
        )
        self._draw_picture(kit, rect)
        kit.offer(*tools)
        kit.bind(Command.COPY, partial(self.app.copy, game.code, tr("Code copied.")))
        self._draw_buttons(kit, space)
        if self.result:
            self._draw_result(kit, space, self.result)
        elif self._job.slow:
            kit.waiting(space, tr("Measuring the shortest way."), self._job)

    def _draw_picture(self, kit: Kit, rect: Rect) -> None:
        game = self._game
        drawn = (self._age - self._drawn_from) / _DRAWING_SECONDS if self.app.animates else 1
        path, whole = game.puzzle.way(game.position.log), kit.canvas.bounds
        game.stage.draw(kit, rect, self._picture, surround=whole, drawn=drawn, path=path)
        if self.app.animates and not self._is_seen:
            with kit.canvas.clipped(rect):
                origin = (
                    rect.centre if game.here is None else game.stage.placement.centre(game.here)
                )
                confetti.draw_confetti(kit.canvas, origin, self._age)

    def _draw_result(self, kit: Kit, space: Space, result: Result) -> None:
        attempt, age = self._game.attempt, self._age if self.app.animates else None
        if kit.is_tall:
            row = Space(space.top(46, 10))
            stars, figures = row.left(104, 12), row.rest
        else:
            stars, figures = (
                space.top(34 if kit.is_low else 64, 10),
                space.top(40, 14),
            )
        score_card.draw_stars(kit, stars, result.stars, age)
        kit.figures(figures, score_card.figures(attempt, tr(self._view.moves_label), self._fewest))
        standing = Note(
            "" if result.seen else score_card.standing(self._game.level.run, self._record, result),
            Ink.ACCENT_TEXT,
        )
        reasons = score_card.reasons(attempt, result, self._fewest)
        looks = (
            Note(
                tr("A new knight is yours, in Settings: {look}.", look=LOOKS[look].label),
                Ink.ACCENT_TEXT,
                Icon.KNIGHT,
            )
            for look in self._new_looks
        )
        with self.scroll.area(kit, space.rest) as column:
            kit.notes(column, [*looks, *reasons, standing, *self._gains, *self._view.epilogue()])

    def _onward(self) -> tuple[str, Action]:
        game, recipe = self._game, self._game.level.recipe
        if game.is_lesson:
            return tr("Back to your puzzle"), self._leave
        if game.is_trial:
            return tr("Go back"), self._leave
        if self._day and self._is_days_result:
            copy = partial(copy_result, self.app, self._day, game.puzzle.kind)
            return tr("Copy the result"), copy
        if self._next:
            return self._next
        if recipe:
            return tr("Another like this"), partial(self._another, recipe)
        if not game.puzzle.opening and game.here is not None and not game.level.moves:
            # The player chooses the start, so the same board makes another game.
            return tr("Another like this"), self._again
        return tr("New level"), partial(self.app.go.new_level, game.level)

    def _draw_buttons(self, kit: Kit, space: Space) -> None:
        label, onward = self._onward()
        kit.bind(Command.PICK, onward)
        if kit.is_for_fingers:
            row = Space(space.bottom(50, 10))
            lesser, main = row.left(max(row.rest.width * 0.34, 2 * theme.TOUCH + 8), 8), row.rest
        else:
            lesser, main = space.bottom(38, 8), space.bottom(52, 12)
        kit.tool(main, Tool("Onward", label, onward, Command.NEW), "primary")
        if self._is_seen:
            kit.tool(lesser, self._again_tool())
        elif self.result and self.result.stars < MOST_STARS and not self._game.is_trial:
            draw = kit.sign_button if kit.is_for_fingers else kit.tool
            tools = self._again_tool(), share_tool(self._game)
            for rect, tool in zip(lesser.columns(2, 8), tools, strict=True):
                draw(rect, tool, "plain")
        else:
            kit.tool(lesser, share_tool(self._game))
        for command in () if self.focus else DIRECTIONS:
            kit.bind(command, self._steer)
