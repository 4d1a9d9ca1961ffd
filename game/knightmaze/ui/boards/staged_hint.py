"""Steps through a hint in stages: each press shows the next, and the last press carries it out."""

from collections.abc import Callable

from knightmaze.core.hints import HintStage, Idea, StagedHint
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.evidence import light_up
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.keys import Command
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.kit import Kit

_OFFERS = {
    "mistake": marked("Hint"),
    "where": marked("Where?"),
    "idea": marked("Why?"),
    "move": marked("Show me"),
}


class HintSteps:
    def __init__(self, game: Game, asking: Callable[[], Callable[[Pulse], StagedHint]]) -> None:
        """`asking` copies what it needs of the position, and returns work for another thread."""
        self._game, self._asking = game, asking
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
            game.use("hint")
        elif hint.back_to is not None:
            game.go_back_to(hint.back_to)
        elif hint.moves:
            game.play(hint.moves, "jump")
        else:
            self.stop()

    def stop(self) -> None:
        self._search.cancel()
        self.hint, self._at = None, 0

    def _begin(self, hint: StagedHint) -> None:
        self._game.use("hint")
        self._game.did("hint")
        self.hint, self._at = hint, 0

    @property
    def label(self) -> str:
        """What the next press does."""
        if not (hint := self.hint):
            return tr("Hint")
        if self._at + 1 < len(hint.stages):
            return tr(_OFFERS[hint.stages[self._at + 1].name])
        return tr("Do it") if hint.can_be_done else tr("Hide hint")

    def tool(self, command: Command = Command.HINT) -> Tool:
        stake = self._game.attempt.stars_at_stake("hint")
        return Tool("Hint", self.label, self.ask, command, Icon.BULB, bool(self.hint), stake)

    def decorate(self, picture: Picture) -> None:
        if stage := self.stage:
            light_up(picture, stage)

    def draw_notes(self, kit: Kit, space: Space, lesson_key: Command | None = None) -> bool:
        """Whether there was anything to say."""
        if job := self._search.slow:
            kit.waiting(space, tr("Looking for a hint. Press again to stop."), job)
        elif stage := self.stage:
            if stage.name == "mistake":
                kit.note(space, stage.text, Ink.BAD, Icon.CROSS)
            else:
                kit.note(space, stage.text)
            if (idea := self.idea) and (lesson := idea.lesson):
                kit.button(
                    space.top(kit.row),
                    tr("Learn: {idea}", idea=tr(idea.label)),
                    lambda: self._game.app.go.lesson(lesson()),
                    lesson_key,
                    "quiet",
                    name="lesson",
                )
        return bool(job or self.stage)
