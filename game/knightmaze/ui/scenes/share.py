"""Everything that can be done with a level besides playing it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.play.editor import DRAFTS
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import export, save_game_as_gif, share_code
from knightmaze.ui.keys import TOOLS
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import dialog
from knightmaze.ui.widgets.kit import Kit


class Share(Scene):
    is_dialog = True

    def __init__(self, app: App, game: Game) -> None:
        from knightmaze.lessons.topics import LESSONS

        super().__init__(app)
        self._game = game
        topics = (t.name for t in LESSONS.values() if isinstance(game.puzzle, t.puzzle_type or ()))
        self._topic = next(topics, None)

    def draw(self, kit: Kit) -> None:
        game, won = self._game, self._game.position.won
        begun = game.attempt.moves > 0
        answer = tr("On its own page.") if won else tr("On its own page. Counts as help.")
        solved = tr("By each algorithm.") if won else tr("By each algorithm. Counts as help.")
        gif = partial(save_game_as_gif, self.app, game.level, game.position.log)
        rows: list[tuple[str, str, Action | None]] = [
            (
                tr("Copy the level"),
                tr("A code for the level from its start."),
                partial(self._copy, tr("Code copied.")),
            ),
            (
                tr("Copy this position"),
                tr("A challenge: finish it from here."),
                partial(self._copy, tr("Position copied."), moves=True)
                if begun and not won
                else None,
            ),
            (
                tr("Copy your run"),
                tr("A finished game, to watch or to race."),
                partial(self._copy, tr("Run copied."), run=True) if won else None,
            ),
            (tr("Save as a GIF"), tr("Your moves, animated."), gif if begun else None),
            (tr("Print"), tr("A PDF to solve on paper."), partial(self._print, answers=False)),
            (tr("Print with answer"), answer, partial(self._print, answers=True)),
            (tr("Watch it solved"), solved, self._watch if self._topic else None),
            (
                tr("Edit a copy"),
                tr("Make it your own level."),
                partial(self.app.go.edit, game.level) if DRAFTS.get(game.puzzle.kind) else None,
            ),
        ]
        space = dialog(kit, tr("Share"), 520, len(rows) * 42, self.app.back)
        for (label, about, action), command in zip(rows, TOOLS, strict=True):
            row = Space(space.top(36))
            kit.button(row.left(190, 14), label, action, command)
            kit.canvas.text(row.rest, about, theme.LABEL, Ink.MUTED)

    def _copy(self, said: str, *, moves: bool = False, run: bool = False) -> None:
        attempt = self._game.attempt
        path, finished = (
            tuple(attempt.position.log) if moves else (),
            attempt.run() if run else None,
        )
        self.app.back()
        self.app.work(
            tr("Making the code"),
            lambda _: codes.encode(replace(attempt.level, moves=path, run=finished)),
            lambda code: share_code(self.app, code, said),
        )

    def _give_away(self) -> None:
        if not self._game.position.won:
            self._game.use("solver")

    def _print(self, *, answers: bool) -> None:
        from knightmaze.formats.printing import print_levels

        level, paper = self._game.level, self.app.settings["paper"]
        if answers:
            self._give_away()

        def write(file: Path, pulse: Pulse) -> list[str]:
            return print_levels([level], file, answers=answers, paper=paper, pulse=pulse).warnings

        export(self.app, level.puzzle.kind, ".pdf", write)

    def _watch(self) -> None:
        from knightmaze.lessons.model import Setup

        self._give_away()
        self.app.go.watch(self._topic or "", Setup(puzzle=self._game.puzzle))
