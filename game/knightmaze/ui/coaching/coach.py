"""The coach in the window: its one button, its card, and what it lights up on the board."""

from collections.abc import Callable
from functools import partial

from knightmaze.core.hints import Idea, Miss, Rung, StagedHint
from knightmaze.core.puzzle import GAVE_UP, Position
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import rungs
from knightmaze.play.ladder import Ladder
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit, Note

_LABELS = {
    "verdict": marked("Coach"),
    "where": marked("Where?"),
    "idea": marked("Why?"),
    "move": marked("Show me"),
}
"""Each differs from the last, which is how the slip guard knows a double tap from a new press."""


class Coach(Ladder):
    def __init__(self, game: Game) -> None:
        super().__init__(game.attempt, is_scored=not game.is_trial)
        self._game, self._search = game, game.slot()
        self._earlier: Position | None = None
        self.clear_board: Callable[[], object] = lambda: None
        """Takes away whatever a view shows that would compete with a stage."""
        game.watchers.append(self.put_away)
        self.recall()

    def ask(self, least: Rung = "verdict") -> None:
        game, puzzle = self._game, self._game.puzzle
        game.drop_refusal()
        # In a maze the lower rungs are only in the way of one who has paid for the top one.
        is_walk = puzzle.hint_gives == "move" and not puzzle.is_coached
        least = "move" if is_walk and "move" in game.attempt.help_used else least
        if self._search.job:
            if self._search.slow:
                self._search.cancel()
        elif not self.next_rung:
            self.carry_out()
        elif rung := self.aim(least):
            self.tell(rung)

    def tell(self, rung: Rung) -> None:
        """Whatever it costs."""
        if self.hint:
            self._climb(rung, self.hint)
        else:
            self._find(partial(self._climb, rung))

    def judge(self) -> None:
        """An answer that is brought to be checked gets its verdict for nothing."""
        self._game.attempt.rung = max(self._game.attempt.rung, 1)
        self._game.save()
        self.recall()

    def recall(self) -> None:
        """Find the words for the rung that was reached, after a reload or in a new language."""
        if self._game.attempt.rung:
            self._find(partial(setattr, self, "hint"))

    def _find(self, then: Callable[[StagedHint], object]) -> None:
        game, log = self._game, tuple(self._game.position.log)

        def look(pulse: Pulse) -> StagedHint | None:
            try:
                return rungs.hint(game.puzzle, log, pulse)
            except OutOfTime:
                return None

        self._search.start(look, lambda hint: then(hint) if hint else game.refuse(tr(GAVE_UP)))

    def _climb(self, rung: Rung, hint: StagedHint) -> None:
        game, was_new, had_idea = self._game, not self.stage, self.idea
        self.climb(hint, rung)
        self.clear_board()
        game.did("coach")
        if game.puzzle.hint_gives != "counts":
            game.did("hint")
        game.save()
        if hint.is_lost:
            if was_new:
                game.review()
        elif self.idea and not (had_idea or game.is_trial):
            # An idea that had to be named was missed.
            game.note_miss(Miss(tuple(game.position.log), self.idea.name))

    def carry_out(self) -> None:
        game, hint = self._game, self.hint
        if hint and hint.back_to is not None:
            game.go_back_to(hint.back_to)
        elif hint and hint.moves:
            game.play(hint.moves, "jump")
        else:
            self.put_away()
            game.save()

    def put_away(self) -> None:
        super().put_away()
        self._search.cancel()
        self._earlier = None

    @property
    def earlier(self) -> Position | None:
        """The position to show in place of the present one, while a stage speaks of it."""
        if not self._earlier and self.stage and self.stage.log is not None:
            self._earlier = self._game.puzzle.replay(self.stage.log)
        return self._earlier

    @property
    def is_speaking(self) -> bool:
        return bool(self.stage or self.offered or self._search.slow)

    def tool(self) -> Tool:
        hint, rung = self.hint, self.next_rung
        if self._search.slow:
            label = tr("Cancel")
        elif self.offered and not hint:
            label = tr("Ask")
        elif rung:
            label = tr(_LABELS[rung])
        elif hint and hint.back_to is not None:
            label = tr("Go back")
        else:
            label = tr("Do it") if hint and hint.moves else tr("Hide hint")
        return Tool("Coach", label, self.ask, Command.COACH, Icon.SPEECH, self.is_speaking)

    def bind_keys(self, kit: Kit) -> None:
        """Short cuts to the higher rungs."""
        game = self._game
        kit.bind(Command.NUDGE, partial(self.ask, "where"))
        if (gives := game.puzzle.hint_gives) != "counts":
            kit.bind(Command.HINT, partial(self.ask, gives))
        if game.position.stuck or (self.hint and self.hint.is_lost):
            kit.bind(Command.GO_BACK, partial(self.ask, "move"))

    def draw_notes(self, kit: Kit, space: Space) -> None:
        if job := self._search.slow:
            kit.waiting(space, tr("The coach is thinking. Press again to stop."), job)
            return
        if not (stage := self.stage):
            note = Note(tr("The coach says a little more each time. Press again to ask."))
        elif stage.name != "verdict":
            note = Note(stage.text)
        elif self.hint and self.hint.is_lost:
            note = Note(stage.text, Ink.BAD, Icon.CROSS)
        else:
            note = Note(stage.text, Ink.GOOD, Icon.CHECK)
        kit.notes(space, [note, Note(self.cost, Ink.ACCENT_TEXT, Icon.STAR)])


def lesson_tool(app: App, idea: Idea | None) -> Tool | None:
    if not (idea and (lesson := idea.lesson)):
        return None
    return Tool("lesson", tr("Lesson"), lambda: app.go.lesson(lesson()), icon=Icon.PEAK)
