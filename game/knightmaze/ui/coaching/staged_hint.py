"""Steps through a hint in stages: each press shows the next, and the last press carries it out."""

from collections.abc import Callable

from knightmaze.core.hints import HintStage, Idea, Miss, StagedHint
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.painters import light_up
from knightmaze.picture.palette import Ink
from knightmaze.play.scoring import Help
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.kit import Kit

_OFFERS = {
    "mistake": marked("Hint"),
    "where": marked("Where?"),
    "idea": marked("Why?"),
    "move": marked("Show me"),
}


class HintSteps:
    def __init__(
        self, game: Game, asking: Callable[[], Callable[[Pulse], StagedHint]], help: Help = "hint"
    ) -> None:
        """`asking` copies what it needs of the position, and returns work for another thread."""
        self._game, self._asking, self._help = game, asking, help
        self._search = Slot(game.app.meanwhile)
        self.hint: StagedHint | None = None
        self._at = 0
        game.watchers.append(self.stop)

    @property
    def stage(self) -> HintStage | None:
        return self.hint.stages[self._at] if self.hint else None

    @property
    def idea(self) -> Idea | None:
        """Once a stage has named it."""
        hint = self.hint
        named = hint and any(stage.name == "idea" for stage in hint.stages[: self._at + 1])
        return hint.idea if hint and named else None

    def ask(self) -> None:
        hint, game = self.hint, self._game
        if self._search.slow:
            self.stop()
        elif hint is None:
            self._search.start(self._asking(), self._begin)
        elif self._at + 1 < len(hint.stages):
            self._at += 1
            game.use(self._help)
            self._note_miss(hint)
        elif hint.back_to is not None:
            game.go_back_to(hint.back_to)
        elif hint.moves:
            game.play(hint.moves, "jump")
        else:
            self.stop()

    def stop(self) -> None:
        self._search.cancel()
        self.hint, self._at = None, 0

    def reword(self) -> None:
        """Ask again, and stay at the stage that has been paid for."""
        if self.hint:
            self._search.start(self._asking(), self._renew)

    def _renew(self, hint: StagedHint) -> None:
        self.hint, self._at = hint, min(self._at, len(hint.stages) - 1)

    def _begin(self, hint: StagedHint) -> None:
        self._game.use(self._help)
        self._game.did("hint")
        self.hint, self._at = hint, 0
        if hint.stages[0].name == "mistake":
            self._game.review()

    def _note_miss(self, hint: StagedHint) -> None:
        """An idea that had to be named was missed. A mistake's own idea is on record already."""
        game, is_mistake = self._game, hint.stages[0].name == "mistake"
        if (idea := self.idea) and not (is_mistake or game.is_trial):
            game.note_miss(Miss(tuple(game.position.log), idea.name))

    @property
    def label(self) -> str:
        """What the next press does."""
        if not (hint := self.hint):
            return tr("Nudge") if self._help == "nudge" else tr("Hint")
        if self._at + 1 < len(hint.stages):
            return tr(_OFFERS[hint.stages[self._at + 1].name])
        return tr("Do it") if hint.can_be_done else tr("Hide hint")

    def tool(self) -> Tool:
        stake, name = self._game.attempt.stars_at_stake(self._help), self._help.capitalize()
        about = tr("Any mistake, then where to look, then the idea, and only then the move.")
        command, is_on = Command[name.upper()], bool(self.hint)
        return Tool(name, self.label, self.ask, command, Icon.BULB, is_on, stake, about)

    def draw_offer(self, kit: Kit, row: Rect) -> bool:
        """While a hint shows, its button stays put, however long the stages' words are."""
        if self.hint:
            kit.tool(row, self.tool())
        return bool(self.hint)

    def decorate(self, picture: Picture) -> None:
        if stage := self.stage:
            light_up(picture, stage)

    def draw_notes(self, kit: Kit, space: Space, lesson_key: Command | None = None) -> bool:
        """Its words, and a button for its lesson. Returns whether there was anything to say."""
        has_words = self.draw_words(kit, space)
        if lesson := lesson_tool(self._game.app, self.idea, lesson_key):
            kit.tool(space.top(kit.row), lesson, "quiet")
        return has_words

    def draw_words(self, kit: Kit, space: Space) -> bool:
        if job := self._search.slow:
            kit.waiting(space, tr("Looking for a hint. Press again to stop."), job)
        elif stage := self.stage:
            if stage.name == "mistake":
                kit.note(space, stage.text, Ink.BAD, Icon.CROSS)
            else:
                kit.note(space, stage.text)
        return bool(job or self.stage)


def lesson_tool(app: App, idea: Idea | None, key: Command | None) -> Tool | None:
    if not (idea and (lesson := idea.lesson)):
        return None
    label = tr("Learn: {idea}", idea=tr(idea.label))
    return Tool("lesson", label, lambda: app.go.lesson(lesson()), key)
