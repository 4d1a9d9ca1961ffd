"""Everything that can be done with a level besides playing it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from knightmaze.core.work import Pulse
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import export, save_game_as_gif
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
        topics = (t.name for t in LESSONS.values() if t.puzzle_type is type(game.puzzle))
        self._topic = next(topics, None)

    def draw(self, kit: Kit) -> None:
        game, won = self._game, self._game.position.won
        begun, aid = game.attempt.moves > 0, "" if won else " Counts as help."
        gif = partial(save_game_as_gif, self.app, game.level, game.position.log)
        rows: list[tuple[str, str, Action | None]] = [
            ("Copy the level", "A code for the level from its start.", partial(self._copy, "Code")),
            (
                "Copy this position",
                "A challenge: finish it from here.",
                partial(self._copy, "Position", moves=True) if begun and not won else None,
            ),
            (
                "Copy your run",
                "A finished game, to watch or to race.",
                partial(self._copy, "Run", run=True) if won else None,
            ),
            ("Save as a GIF", "Your moves, animated.", gif if begun else None),
            ("Print", "A PDF to solve on paper.", partial(self._print, answers=False)),
            ("Print with answer", f"On its own page.{aid}", partial(self._print, answers=True)),
            ("Watch it solved", f"By each algorithm.{aid}", self._watch if self._topic else None),
            ("Edit a copy", "Make it your own level.", partial(self.app.go.edit, game.level)),
        ]
        space = dialog(kit, "Share", 520, 82 + len(rows) * 42, self.app.back)
        for (label, about, action), command in zip(rows, TOOLS, strict=True):
            row = Space(space.top(36))
            kit.button(row.left(190, 14), label, action, command)
            kit.canvas.text(row.rest, about, theme.LABEL, Ink.MUTED)

    def _copy(self, what: str, *, moves: bool = False, run: bool = False) -> None:
        attempt = self._game.attempt
        path, finished = (
            tuple(attempt.position.log) if moves else (),
            attempt.run() if run else None,
        )
        self.app.back()
        self.app.work(
            "Making the code",
            lambda _: codes.encode(replace(attempt.level, moves=path, run=finished)),
            lambda code: self.app.copy(code, what),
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
