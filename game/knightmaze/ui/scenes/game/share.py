"""Everything that can be done with a level besides playing it."""

import textwrap
from collections.abc import Iterator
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
from knightmaze.ui.app import Scene
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import export, save_game_as_gif, save_won_picture, share_code, site_of
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.naming import own_title
from knightmaze.ui.widgets.control import Action, Tool
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit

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


def share_tool(game: Game) -> Tool:
    return Tool("Share", tr("Share"), lambda: game.app.open(Share(game)), Command.SHARE, Icon.SHARE)


def _row(name: str, icon: Icon, label: str, about: str, action: Action | None) -> Tool:
    """One with no action is left out, but keeps its key from the others."""
    return Tool(name, label, action, icon=icon, about=about)


class Share(Scene):
    is_dialog = True

    def __init__(self, game: Game) -> None:
        from knightmaze.lessons import all_topics

        super().__init__(game.app)
        self._game, topics = game, all_topics().values()
        self._topics = [t.name for t in topics if isinstance(game.puzzle, t.puzzle_type or ())]

    def draw(self, kit: Kit) -> None:
        rows = zip((*self._codes(), *self._files(), *self._uses()), TOOLS, strict=True)
        tools = [tool._replace(command=command) for tool, command in rows if tool.action]
        with sheet(kit, self.scroll, tr("Share"), 500, self.app.back) as space:
            draw_code(kit.canvas, space, self._game.code)
            for tool in tools:
                kit.explained(space.top(54, 6), tool)

    def _codes(self) -> Iterator[Tool]:
        game, won, sends = self._game, self._game.position.won, self.app.host.offers.send_link
        label = tr("Send the level") if sends else tr("Copy the level")
        about = tr("A code for the level from its start.")
        if site_of(self.app):
            about = tr("A link that opens it in any browser.")
        yield _row("level", Icon.SHARE, label, about, partial(self._copy, tr("Code copied.")))
        if won:
            save = partial(save_won_picture, self.app, game.level, game.position.log)
            label, about = tr("Save the picture"), tr("What you made, as a PNG.")
            yield _row("picture", Icon.PICTURE, label, about, save)
        else:
            label = tr("Send this position") if sends else tr("Copy this position")
            about = tr("A challenge: finish it from here.")
            copy = partial(self._copy, tr("Position copied."), moves=True)
            yield _row("position", Icon.FLAG, label, about, copy if game.attempt.moves else None)
        label = tr("Send your run") if sends else tr("Copy your run")
        run = partial(self._copy, tr("Run copied."), run=True) if won else None
        yield _row("run", Icon.BOLT, label, tr("A finished game, to watch or to race."), run)

    def _files(self) -> Iterator[Tool]:
        game, offers = self._game, self.app.host.offers
        if ".png" in offers.sheets:
            png, about = partial(self._print, ".png"), tr("The worksheet, as a picture.")
            yield _row("png", Icon.PICTURE, tr("Save as a PNG"), about, png)
        else:
            gif = partial(save_game_as_gif, self.app, game.level, game.position.log)
            action = gif if game.attempt.moves and offers.gifs else None
            yield _row(
                "gif", Icon.PICTURE, tr("Save as a GIF"), tr("Your moves, animated."), action
            )
        suffix, won = offers.sheets[0], game.position.won
        about = tr("A worksheet to solve on paper ({format}).", format=suffix[1:].upper())
        yield _row("print", Icon.HASH, tr("Print"), about, partial(self._print, suffix))
        about = tr("On its own page.") if won else tr("On its own page. Counts as help.")
        with_answer = partial(self._print, suffix, answers=True)
        yield _row("answer", Icon.KEY, tr("Print with answer"), about, with_answer)

    def _uses(self) -> Iterator[Tool]:
        game, won, watch = (
            self._game,
            self._game.position.won,
            self._watch if self._topics else None,
        )
        about = tr("By each algorithm.") if won else tr("By each algorithm. Counts as help.")
        yield _row("watch", Icon.EYE, tr("Watch it solved"), about, watch)
        edit = partial(self.app.go.edit, game.level) if DRAFTS.get(game.puzzle.kind) else None
        yield _row("edit", Icon.PENCIL, tr("Edit a copy"), tr("Make it your own level."), edit)

    def _copy(self, said: str, *, moves: bool = False, run: bool = False) -> None:
        attempt = self._game.attempt
        path = tuple(attempt.position.log) if moves else ()
        title = "" if self._game.is_well_known and not path else attempt.level.title
        level = replace(attempt.level, moves=path, run=attempt.run() if run else None)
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
        self.app.go.watch(self._topics[0], Setup(puzzle=self._game.puzzle))
