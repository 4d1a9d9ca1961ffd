"""A drill in the window: one tactic after another, each made while the last is thought about."""

import math
from collections.abc import Callable
from functools import partial

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.tactic.model.paint import played_out
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tactic.window.drills import (
    MOST_MISSES,
    RUSH_PENALTY,
    Climb,
    Drill,
    Mistakes,
    Rush,
)
from knightmaze.kinds.tactic.window.view import TacticView
from knightmaze.kinds.tour.model.hints import named
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.language import tr, trc, trn
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink
from knightmaze.play import misses
from knightmaze.play.attempt import Attempt
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.view import BoardScene
from knightmaze.ui.coaching.coach import lesson_tool
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import stage_and_panel
from knightmaze.ui.widgets.kit import Kit, Note

_SECONDS_TO_SEE_RIGHT = 0.35
"""In a Rush, which goes on by itself."""
_LONGEST_TICK = 2.0


def prepared(drill: Drill, number: int, pulse: Pulse) -> Level | None:
    """With its verdicts worked out, so that an answer never waits for them."""
    level = drill.level(number, pulse)
    if level and isinstance(level.puzzle, Tactic):
        level.puzzle.objections  # noqa: B018
    return level


class Drilling(BoardScene):
    view: TacticView
    help_text = TacticView.help_text

    def __init__(self, app: App, drill: Drill, first: Level, ended: Callable[[], object]) -> None:
        super().__init__(app)
        self.drill, self._ended = drill, ended
        self._making, self._next = self.slot(), list[Level | None]()
        self._is_waiting = False
        self._begin(first)

    @property
    def address(self) -> Address:
        return Address.screen("practise", self.drill.mode, "run")

    @property
    def moment(self) -> tuple[int, bool]:
        return self.drill.number, self._is_answered

    def _begin(self, level: Level) -> None:
        attempt, drill = Attempt(level), self.drill
        if drill.on_show in attempt.position.legal_moves():
            attempt.play([drill.on_show or 0])
            self._is_waiting = attempt.position.won and isinstance(drill, Rush)
        self.game = Game(self.app, attempt, is_trial=True)
        self.view, self.place = TacticView(self.game), self.game.stage.place
        self._age, self.focus = 0.0, None
        self.scroll.offset = 0
        self.game.watchers.append(self._answer)
        making = partial(prepared, drill, drill.number + 1)
        self._making.start(making, self._next.append, self._pass_over)
        self.save()

    def _go_to(self, level: Level) -> None:
        earlier, self.drill.on_show = self.view, None
        self.app.jobs.cancel_all(self.game)
        self._begin(level)
        if self.drill.seed:
            self.view.aids = earlier.aids

    def _pass_over(self, sentence: str) -> None:
        self.app.say(sentence)
        self._next.append(None)

    @property
    def _is_answered(self) -> bool:
        return self.view.position.move is not None

    def _answer(self) -> None:
        game, drill, store = self.game, self.drill, self.app.store
        is_right = game.position.won
        if isinstance(drill, Mistakes) and is_right and not game.attempt.help_used:
            store.training.answer_mistake(drill.waiting[len(drill.answers)])
        game.note_miss(misses.review(game.level, game.position.log, unwatched))
        drill.answer(store.training, game.position.log[-1], is_right)
        self._age, self._is_waiting = 0.0, is_right and isinstance(drill, Rush)
        if is_right:
            self.app.sound("win")
        self.view.play_out()

    def _go_on(self) -> None:
        self._is_waiting, self._age = True, _SECONDS_TO_SEE_RIGHT

    def update(self, seconds: float) -> bool:
        drill, shown = self.drill, self._figures()
        self._age += seconds
        if not self._is_answered:
            drill.seconds += min(seconds, _LONGEST_TICK)
        if isinstance(drill, Rush) and shown != self._figures():
            self.save()
        is_due = self._is_waiting and self._age >= _SECONDS_TO_SEE_RIGHT
        if drill.is_over and (is_due or not self._is_answered):
            self._end()
        elif is_due and self._next:
            self._is_waiting = False
            if level := self._next.pop():
                self._go_to(level)
            else:
                self._end()
        else:
            return self.game.stage.update(seconds) or shown != self._figures()
        return True

    def _end(self) -> None:
        self.drill.on_show = None
        self._leave()

    def _leave(self) -> None:
        self.app.back()
        self._ended()

    def _press(self, point: Point) -> None:
        if self._is_answered:
            self._go_on()
        else:
            self.view.press(point)

    def _figures(self) -> list[tuple[str, str]]:
        drill = self.drill
        right = trc("score", "Right"), str(drill.score)
        if isinstance(drill, Mistakes):
            return [right, (tr("To go"), str(len(drill.waiting) - len(drill.answers)))]
        if isinstance(drill, Rush):
            return [right, (tr("Time left"), clock_text(math.ceil(drill.seconds_left)))]
        return [right, (tr("Misses"), f"{drill.misses}/{MOST_MISSES}")]

    def draw(self, kit: Kit) -> None:
        drill = self.drill
        about = tr("Seed {seed}", seed=drill.seed) if drill.seed else ""
        stage, space = stage_and_panel(
            kit, self._leave, self.app.go.help, tr(drill.title), about, low=204, high=520
        )
        self._draw_board(kit, stage)
        kit.figures(space.top(40, 8), self._figures())
        self._draw_buttons(kit, space.bottom(48, 8))
        with self.scroll.area(kit, space.rest) as column:
            self._draw_notes(kit, column)
        kit.bind(Command.COPY, partial(self.app.copy, self.game.code, tr("Code copied.")))
        if not self._is_answered:
            kit.bind(Command.PICK, self.view.pick)
            for command, step in DIRECTIONS.items():
                kit.bind(command, partial(self.view.steer, step))

    def _draw_board(self, kit: Kit, rect: Rect) -> None:
        view = self.view
        why = view.objection
        picture = played_out(view.tactic, why.moves[0]) if why else view.picture()
        for move in view.tactic.finishes if self._is_answered else ():
            picture.marks.append(Mark(move, Icon.DISC, Ink.GOOD, 0.36, offset=CORNER))
            picture.marks.append(Mark(move, Icon.CHECK, Ink.BACKGROUND, 0.2, offset=CORNER))
        self.game.stage.draw(
            kit, rect, picture, surround=kit.canvas.bounds, press=self._press, pointed=view.pointed
        )

    def _draw_buttons(self, kit: Kit, row: Rect) -> None:
        if self._is_answered:
            label = tr("See your score") if self.drill.is_over else tr("Next")
            why = self.view.objection
            if lesson := lesson_tool(self.app, IDEAS.get(why.idea) if why else None):
                left, row = row.columns(2, 8)
                kit.tool(left, lesson, "quiet")
            kit.tool(row, Tool("Next", label, self._go_on, Command.PICK), "primary")
            return
        kit.offer(*(others := self.view.tools()))
        if isinstance(self.drill, Mistakes):
            self.view.coach.bind_keys(kit)
            others = [self.view.coach.tool()]
        tools = *self.view.buttons(), *others
        for rect, tool in zip(row.columns(len(tools), 8), tools, strict=True):
            kit.tool(rect, tool)

    def _draw_notes(self, kit: Kit, space: Space) -> None:
        game, drill = self.game, self.drill
        if game.refusal:
            kit.note(space, game.refusal, Ink.BAD, Icon.CROSS)
        if why := self.view.objection:
            if isinstance(drill, Rush):
                kit.note(space, tr("That cost {seconds} seconds.", seconds=RUSH_PENALTY))
            kit.note(space, named(why), Ink.BAD, Icon.CROSS)
        elif self.view.coach.is_speaking:
            self.view.coach.draw_notes(kit, space)
        elif not self._is_answered:
            if isinstance(drill, Mistakes):
                kit.note(space, self._odds(), Ink.ACCENT_TEXT)
            self.view.draw_notes(kit, space)
        elif isinstance(drill, Climb | Mistakes):
            is_helped = bool(game.attempt.help_used)
            verdict = tr("Right, with help: it will come back.") if is_helped else tr("Right!")
            kit.notes(space, [Note(verdict, Ink.GOOD, Icon.CHECK), *self.view.epilogue()])

    def _odds(self) -> str:
        tactic = self.view.tactic
        moves = len(tactic.tour.legal_moves())
        return trn(
            "You lost a tour from here. {count} of these {moves} moves loses.",
            "You lost a tour from here. {count} of these {moves} moves lose.",
            moves - len(tactic.finishes),
            moves=moves,
        )

    def save(self) -> None:
        self.drill.keep(self.app.store.training)
