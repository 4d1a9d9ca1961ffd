"""Everything that can be done with a level besides playing it."""

import textwrap
from dataclasses import replace
from functools import partial
from pathlib import Path

from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.play.kinds import DRAFTS
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import export, save_game_as_gif, save_won_picture, share_code, site_of
from knightmaze.ui.input.keys import TOOLS
from knightmaze.ui.naming import own_title
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.rows import draw_explained

_MOST_CELLS_AT_ONCE = 10_000
_MOST_LINES, _PAD = 3, 8


def draw_code(canvas: Canvas, space: Space, code: str) -> None:
    """Whole, or not at all: nobody reads out a longer one, and a part of it opens nothing."""
    across = int((space.rest.width - 2 * _PAD) // canvas.width_of("0", theme.CODE))
    if len(code) > across * _MOST_LINES:
        return
    # It wraps at spaces, so each hyphen lends it one.
    lines = [line.replace(" ", "") for line in textwrap.wrap(code.replace("-", "- "), across)]
    box = space.top(len(lines) * theme.CODE.line_height + 2 * _PAD, 8)
    canvas.box(box, Ink.BACKGROUND)
    for rect, line in zip(box.inset(2, _PAD).rows(len(lines), 0), lines, strict=True):
        canvas.text(rect, line, theme.CODE, align="centre")


def share(game: Game) -> None:
    game.app.open(Share(game.app, game))


class Share(Scene):
    is_dialog = True

    def __init__(self, app: App, game: Game) -> None:
        from knightmaze.lessons import all_topics

        super().__init__(app)
        self._game = game
        topics = (
            t.name for t in all_topics().values() if isinstance(game.puzzle, t.puzzle_type or ())
        )
        self._topic = next(topics, None)

    def draw(self, kit: Kit) -> None:
        rows = zip((*self._codes(), *self._files(), *self._uses()), TOOLS, strict=True)
        tools = [tool._replace(command=command) for tool, command in rows if tool.action]
        with sheet(kit, self.scroll, tr("Share"), 500, self.app.back) as space:
            draw_code(kit.canvas, space, self._game.code)
            for tool in tools:
                draw_explained(kit, space.top(54, 6), tool)

    def _codes(self) -> list[Tool]:
        game, won = self._game, self._game.position.won
        level, position, run = tr("Copy the level"), tr("Copy this position"), tr("Copy your run")
        if self.app.host.offers.send_link:
            level, position, run = (
                tr("Send the level"),
                tr("Send this position"),
                tr("Send your run"),
            )
        whole = tr("A code for the level from its start.")
        if site_of(self.app):
            whole = tr("A link that opens it in any browser.")
        save = partial(save_won_picture, self.app, game.level, game.position.log)
        about = tr("What you made, as a PNG.")
        save_picture = Tool("picture", tr("Save the picture"), save, icon=Icon.PICTURE, about=about)
        from_here = partial(self._copy, tr("Position copied."), moves=True)
        return [
            Tool(
                "level",
                level,
                partial(self._copy, tr("Code copied.")),
                icon=Icon.SHARE,
                about=whole,
            ),
            save_picture
            if won
            else Tool(
                "position",
                position,
                from_here if game.attempt.moves else None,
                icon=Icon.FLAG,
                about=tr("A challenge: finish it from here."),
            ),
            Tool(
                "run",
                run,
                partial(self._copy, tr("Run copied."), run=True) if won else None,
                icon=Icon.BOLT,
                about=tr("A finished game, to watch or to race."),
            ),
        ]

    def _files(self) -> list[Tool]:
        game, offers = self._game, self.app.host.offers
        gif = partial(save_game_as_gif, self.app, game.level, game.position.log)
        picture = Tool(
            "gif",
            tr("Save as a GIF"),
            gif if game.attempt.moves and offers.gifs else None,
            icon=Icon.PICTURE,
            about=tr("Your moves, animated."),
        )
        if ".png" in offers.sheets:
            png, about = partial(self._print, ".png"), tr("The worksheet, as a picture.")
            picture = Tool("png", tr("Save as a PNG"), png, icon=Icon.PICTURE, about=about)
        suffix, won = offers.sheets[0], game.position.won
        paper = tr("A worksheet to solve on paper ({format}).", format=suffix[1:].upper())
        return [
            picture,
            Tool("print", tr("Print"), partial(self._print, suffix), icon=Icon.HASH, about=paper),
            Tool(
                "answer",
                tr("Print with answer"),
                partial(self._print, suffix, answers=True),
                icon=Icon.KEY,
                about=tr("On its own page.") if won else tr("On its own page. Counts as help."),
            ),
        ]

    def _uses(self) -> list[Tool]:
        game, won = self._game, self._game.position.won
        return [
            Tool(
                "watch",
                tr("Watch it solved"),
                self._watch if self._topic else None,
                icon=Icon.EYE,
                about=tr("By each algorithm.") if won else tr("By each algorithm. Counts as help."),
            ),
            Tool(
                "edit",
                tr("Edit a copy"),
                partial(self.app.go.edit, game.level) if DRAFTS.get(game.puzzle.kind) else None,
                icon=Icon.PENCIL,
                about=tr("Make it your own level."),
            ),
        ]

    def _copy(self, said: str, *, moves: bool = False, run: bool = False) -> None:
        attempt = self._game.attempt
        path, finished = (
            tuple(attempt.position.log) if moves else (),
            attempt.run() if run else None,
        )
        title = "" if self._game.is_well_known and not path else attempt.level.title
        level = replace(attempt.level, moves=path, run=finished)
        hand_over = partial(share_code, self.app, said=said, title=title)
        self.app.back()
        # Safari allows the clipboard and the share sheet only in direct answer to a press.
        if level.puzzle.grid.count <= _MOST_CELLS_AT_ONCE:
            hand_over(codes.encode(level))
        else:
            self.app.work(tr("Making the code"), lambda _: codes.encode(level), hand_over)

    def _give_away(self) -> None:
        if not self._game.position.won:
            self._game.use("solver")

    def _print(self, suffix: str, *, answers: bool = False) -> None:
        level = replace(self._game.level, title=own_title(self._game.level))
        paper, site = self.app.settings["paper"], site_of(self.app)
        if answers:
            self._give_away()

        def write(file: Path, pulse: Pulse) -> list[str]:
            # Within the job, since a browser may have to fetch its libraries, and fail.
            from knightmaze.formats.printing.job import print_levels

            return print_levels(
                [level], file, answers=answers, paper=paper, site=site, pulse=pulse
            ).warnings

        export(self.app, level.puzzle.kind, suffix, write)

    def _watch(self) -> None:
        from knightmaze.lessons.model import Setup

        self._give_away()
        self.app.go.watch(self._topic or "", Setup(puzzle=self._game.puzzle))
