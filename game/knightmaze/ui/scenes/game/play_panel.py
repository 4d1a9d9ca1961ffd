"""What stands beside the board, or above and below it in a tall window: a title, a figure or two,
a few buttons, and a card for whatever the game has to say."""

from collections.abc import Callable
from functools import partial

from knightmaze.language import tr
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.boards.swipe import SwipeView
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.coaching.autoplay import Autoplay
from knightmaze.ui.coaching.coach import lesson_tool
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.scenes.game.share import share_tool
from knightmaze.ui.stage.camera import LEAST_PLAYABLE
from knightmaze.ui.widgets import frames
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll

_CARD_HEIGHT, _LOW_CARD_HEIGHT, _TOOLBAR = 262, 246, 54
_LEAST_FOR_WORDS, _MOST_FOR_WORDS, _AROUND_WORDS = 92, 190, 30
_MOST_FIGURES = _MOST_BETWEEN = 2
_SOLVER_WIDTH = 72


def _draw_row(kit: Kit, row: Rect, tools: list[Tool]) -> None:
    for rect, tool in zip(row.columns(len(tools), 6), tools, strict=True):
        kit.tool(rect, tool)


class PlayPanel:
    def __init__(self, view: BoardView, autoplay: Autoplay) -> None:
        self._view, self._game, self._autoplay = view, view.game, autoplay
        self._words = Scroll("words")
        self._words_need: dict[Rect, float] = {}
        """By the size of the screen: the height that its first words, or any hint, have needed."""

    def lay_out(self, kit: Kit) -> tuple[Rect, Callable[[], None]]:
        """The room for the board, and what draws the rest once the board is there."""
        screen = Space(kit.canvas.bounds)
        if not kit.is_tall:
            column = frames.side_column(kit, screen)
            return screen.rest, partial(self._draw_beside, kit, column)
        screen.top(frames.BAR_HEIGHT, 0)
        bar = screen.bottom(_TOOLBAR + 18, 0)
        # No move changes this, so that the board does not shift under a finger.
        across, down = self._game.puzzle.grid.span
        spare = screen.rest.height - screen.rest.width * down / across - self._view.room_below
        spare *= screen.rest.width / across >= LEAST_PLAYABLE
        least = self._words_need.get(kit.canvas.bounds, _LEAST_FOR_WORDS)
        words = screen.bottom(min(max(spare, least), _MOST_FOR_WORDS), 0)
        return screen.rest, partial(self._draw_around, kit, words, bar)

    def tools(self) -> list[Tool]:
        """Those in the menu."""
        game, go = self._game, self._game.app.go
        redo = game.redo if game.attempt.can_redo else None
        return [
            *self._between()[_MOST_BETWEEN:],
            *self._view.tools(),
            Tool("Redo", tr("Redo"), redo, Command.REDO, Icon.REDO),
            self._restart(),
            self._autoplay.tool(),
            share_tool(game),
            Tool("New", tr("New level"), partial(go.new_level, game.level), Command.NEW, Icon.PLUS),
            *frames.zoom_tools(game.stage.camera.zoom) * game.stage.camera.can_zoom,
        ]

    def _draw_beside(self, kit: Kit, column: Rect) -> None:
        rest, app, air = Space(column), self._game.app, 0 if kit.is_low else 10
        card = rest.top(_LOW_CARD_HEIGHT if kit.is_low else _CARD_HEIGHT, 10)
        kit.surface(card, radius=theme.CARD_RADIUS)
        space = Space(card.inset(theme.PAD, 10))
        middle = frames.between(kit, space.top(kit.row, 2).inset(-6, 0), app.back, self._menu())
        if self._view.shows_solver:
            kit.tool(middle.right(middle.rest.width - 56, 0), self._autoplay.tool(), "bare")
        self._draw_stars(kit, middle.rest)
        frames.heading(kit, space.top(42, air), *name_and_details(self._game.level))
        self._show_figures(kit, space.top(40, 4 + air))
        *others, main = self._buttons(kit)
        _draw_row(kit, space.top(theme.TOUCH + air, max(air, 8)), others)
        kit.tool(space.top(max(kit.row, 38)), main)
        self._draw_words(kit, rest.rest)

    def _draw_around(self, kit: Kit, words: Rect, bar: Rect) -> None:
        canvas = kit.canvas
        top = frames.top_bar(kit, Space(canvas.bounds), self._game.app.back, self._menu())
        if self._view.shows_solver:
            kit.tool(top.right(_SOLVER_WIDTH, 4), self._autoplay.tool(), "quiet")
        title = Space(top.top(24, 0))
        if self._game.attempt.help_used:
            self._draw_stars(kit, title.right(44, 2))
        canvas.label(
            title.rest, name_and_details(self._game.level)[0], theme.STRONG._replace(size=17)
        )
        self._show_figures(kit, top.rest)
        canvas.fill(bar, Ink.PANEL)
        _draw_row(kit, bar.inset(10, 9).at_most(520, _TOOLBAR), self._buttons(kit))
        self._draw_words(kit, words.inset(8, 5).at_most(540, words.height))
        self._make_room_for_words(kit)
        if isinstance(self._view, SwipeView) and self._game.stage.placement.fits:
            # A thumb swipes low down, in the room that the words leave.
            board = next(control for control in kit.controls if control.name == "Board")
            unused = max(words.height - self._words.height - _AROUND_WORDS, 0)
            board.rect = board.rect._replace(height=board.rect.height + unused)

    def _make_room_for_words(self, kit: Kit) -> None:
        screen = kit.canvas.bounds
        before = self._words_need.get(screen)
        if before is None or self._view.coach.is_speaking or self._game.position.stuck:
            need = max(self._words.height + _AROUND_WORDS, before or _LEAST_FOR_WORDS)
            self._words_need[screen] = need
            kit.is_stale |= need != before

    def _restart(self) -> Tool:
        return Tool("Restart", tr("Restart"), self._game.restart, Command.RESTART, Icon.RESTART)

    def _menu(self) -> Tool:
        return frames.menu_tool(lambda: self._game.app.go.tool_menu(self.tools()))

    def _draw_stars(self, kit: Kit, rect: Rect) -> None:
        if self._game.attempt.help_used:
            kit.stars(rect.centre, self._game.attempt.assistance.most_stars, 12)

    def _show_figures(self, kit: Kit, rect: Rect) -> None:
        kit.draw_clock = partial(self._draw_figures, rect)
        kit.draw_clock(kit)

    def _draw_figures(self, rect: Rect, kit: Kit) -> None:
        canvas, row = kit.canvas, Space(rect)
        canvas.fill(rect.inset(-2, 0), Ink.PANEL)
        if not kit.is_tall:
            kit.figures(rect, self._figures())
            return
        (clock_label, clock), *others = self._figures()
        words = [(clock_label, False)] * (not self._game.app.has_focus) + [(clock, True)]
        words += [word for label, value in others for word in ((label, False), (value, True))]

        def width(text: str, is_value: bool) -> float:
            return canvas.width_of(text, theme.SMALL._replace(bold=is_value))

        # The last figure matters most.
        while len(words) > 3 and sum(width(*word) + 6 for word in words) > rect.width:
            del words[-4:-2]
        for text, is_value in words:
            box = row.left(width(text, is_value), 9 if is_value else 3)
            canvas.text(
                box, text, theme.SMALL._replace(bold=is_value), Ink.TEXT if is_value else Ink.MUTED
            )

    def _figures(self) -> list[tuple[str, str]]:
        game = self._game
        clock = tr("Time") if game.app.has_focus else tr("Paused"), clock_text(game.attempt.seconds)
        ghost = [(tr("Ghost"), clock_text(game.level.run.seconds))] if game.level.run else []
        return [clock, *[*self._view.figures(), *ghost][-_MOST_FIGURES:]]

    def _buttons(self, kit: Kit) -> list[Tool]:
        """Undo first, and the main one last. This also gives the other tools their keys."""
        game, view = self._game, self._view
        action = game.undo if game.attempt.can_undo else None
        undo = Tool("Undo", tr("Undo"), action, Command.UNDO, Icon.UNDO, game.position.stuck)
        view.coach.bind_keys(kit)
        kit.offer(undo._replace(action=game.undo), *self.tools())
        kit.offer(view.coach.tool(), *frames.zoom_tools(game.stage.camera.zoom))
        if self._autoplay.is_engaged:
            return [undo, *self._autoplay.buttons()]
        return [undo, *self._between()[:_MOST_BETWEEN], view.coach.tool()]

    def _between(self) -> list[Tool]:
        """The most wanted first. Those that find no room wait in the menu."""
        game, lesson = self._game, lesson_tool(self._game.app, self._view.coach.idea)
        tools = self._view.buttons()
        if lesson:
            # Drop and Keep stay side by side.
            tools.insert(0 if game.attempt.guess is None else len(tools), lesson)
        may_restart = game.position.stuck or game.puzzle.is_coached
        return tools + [self._restart()] * (may_restart and len(tools) < _MOST_BETWEEN)

    def _draw_words(self, kit: Kit, room: Rect) -> None:
        game, view = self._game, self._view
        tip = None if view.coach.is_speaking else game.tip
        shown = {control.name for control in kit.controls}
        with frames.card(kit, self._words, room, is_tip=bool(tip)) as space:
            if game.position.stuck and not view.coach.stage:
                kit.note(space, tr(view.when_stuck), Ink.BAD, Icon.CROSS)
            if game.refusal:
                kit.note(space, game.refusal, Ink.BAD, Icon.CROSS)
            if self._autoplay.is_engaged:
                self._autoplay.draw_notes(kit, space)
                return
            if tip:
                kit.note(space, tip.shown(self._names(kit)))
            if view.coach.is_speaking:
                view.coach.draw_notes(kit, space)
            elif not (game.refusal or game.position.stuck):
                view.draw_notes(kit, space)
            if wanted := [t for t in self.tools() if self._is_wanted(t) and t.name not in shown]:
                space.top(4, 0)
                rects = space.grid(len(wanted), min(len(wanted), 2), kit.row, 8)
                for rect, tool in zip(rects, wanted, strict=True):
                    kit.tool(rect, tool)

    def _names(self, kit: Kit) -> dict[str, str]:
        """What a tip calls each command. A finger has no keys, so it names the button."""
        if kit.names_keys:
            return kit.keymap.by_command()
        rungs = ["nudge", "go_back"] + ["hint"] * (self._game.puzzle.hint_gives != "counts")
        buttons = {command.name.lower(): tr(command.label) for command in Command}
        return buttons | dict.fromkeys(rungs, tr("Coach"))

    def _is_wanted(self, tool: Tool) -> bool:
        tip, key = self._game.tip, tool.command.name.lower() if tool.command else ""
        is_way_out = tool.command is Command.RESTART and self._game.position.stuck
        return is_way_out or bool(tip and key in {tip.until, *tip.commands})
