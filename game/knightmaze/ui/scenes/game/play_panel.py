"""What stands beside the board, or above and below it in a tall window: a title, a figure or two,
three buttons, and a card for whatever the game has to say."""

from collections.abc import Callable
from functools import partial

from knightmaze.language import tr
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.coaching.autoplay import Autoplay
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.stage.camera import LEAST_PLAYABLE
from knightmaze.ui.widgets import frames
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll

_CARD_HEIGHT, _LOW_CARD_HEIGHT, _TOOLBAR = 262, 246, 54
_LEAST_FOR_WORDS, _MOST_FOR_WORDS, _AROUND_WORDS = 92, 190, 30
_MOST_FIGURES = 2


class PlayPanel:
    def __init__(self, view: BoardView, autoplay: Autoplay, share: Action) -> None:
        self._view, self._game, self._autoplay = view, view.game, autoplay
        self._words, self._open_share = Scroll("words"), share
        self._is_crowded = False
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
        if self._is_crowded:
            spare = min(spare, self._words.height + _AROUND_WORDS)
        least = self._words_need.get(kit.canvas.bounds, _LEAST_FOR_WORDS)
        words = screen.bottom(min(max(spare, least), _MOST_FOR_WORDS), 0)
        return screen.rest, partial(self._draw_around, kit, words, bar)

    def draw_aside(self, kit: Kit, stage: Rect) -> Rect:
        """Returns what is left for the board. A second board gets room that the words spare."""
        space = Space(stage)
        self._view.draw_aside(kit, space)
        is_crowded = space.rest.height < stage.height and not self._view.room_below
        kit.is_stale |= is_crowded != self._is_crowded
        self._is_crowded = is_crowded
        return space.rest

    def tools(self) -> list[Tool]:
        """Those in the menu."""
        game, go = self._game, self._game.app.go
        redo = game.redo if game.attempt.can_redo else None
        return [
            *self._view.tools(),
            Tool("Redo", tr("Redo"), redo, Command.REDO, Icon.REDO),
            Tool("Restart", tr("Restart"), game.restart, Command.RESTART, Icon.RESTART),
            Tool("New", tr("New level"), partial(go.new_level, game.level), Command.NEW, Icon.PLUS),
            *frames.zoom_tools(game.stage.camera.zoom) * game.stage.camera.can_zoom,
        ]

    def _draw_beside(self, kit: Kit, column: Rect) -> None:
        rest, app, air = Space(column), self._game.app, 0 if kit.is_low else 10
        card = rest.top(_LOW_CARD_HEIGHT if kit.is_low else _CARD_HEIGHT, 10)
        kit.surface(card, radius=theme.CARD_RADIUS)
        space = Space(card.inset(theme.PAD, 10))
        middle = frames.between(kit, space.top(kit.row, 2).inset(-6, 0), app.back, self._menu())
        kit.sign_button(middle.right(kit.row, 0), self._share())
        self._draw_stars(kit, middle.rest)
        frames.heading(kit, space.top(42, air), *name_and_details(self._game.level))
        self._show_figures(kit, space.top(40, 4 + air))
        first, second = space.top(theme.TOUCH + air, max(air, 8)).columns(2, 8)
        self._draw_buttons(kit, first, second, space.top(max(kit.row, 38)))
        self._draw_words(kit, rest.rest)

    def _draw_around(self, kit: Kit, words: Rect, bar: Rect) -> None:
        canvas = kit.canvas
        top = frames.top_bar(kit, Space(canvas.bounds), self._game.app.back, self._menu())
        kit.sign_button(top.right(theme.TOUCH, 0), self._share())
        title = Space(top.top(24, 0))
        if self._game.attempt.help_used:
            self._draw_stars(kit, title.right(44, 2))
        canvas.label(
            title.rest, name_and_details(self._game.level)[0], theme.STRONG._replace(size=17)
        )
        self._show_figures(kit, top.rest)
        canvas.fill(bar, Ink.PANEL)
        row = Space(bar.inset(10, 9).at_most(520, _TOOLBAR))
        side = row.rest.width * 0.25
        self._draw_buttons(kit, row.left(side, 8), row.left(side, 8), row.rest)
        self._draw_words(kit, words.inset(8, 5).at_most(540, words.height))
        self._make_room_for_words(kit)

    def _make_room_for_words(self, kit: Kit) -> None:
        screen = kit.canvas.bounds
        before = self._words_need.get(screen)
        if before is None or self._view.is_explaining:
            need = max(self._words.height + _AROUND_WORDS, before or _LEAST_FOR_WORDS)
            self._words_need[screen] = need
            kit.is_stale |= need != before

    def _share(self) -> Tool:
        return Tool("Share", tr("Share"), self._open_share, Command.SHARE, Icon.SHARE)

    def _menu(self) -> Tool:
        return frames.menu_tool(lambda: self._game.app.go.tool_menu(self.tools()))

    def _draw_stars(self, kit: Kit, rect: Rect) -> None:
        if self._game.attempt.help_used:
            label, space = tr("With help"), Space(rect)
            if not kit.is_tall:
                space = Space(rect.at_most(kit.canvas.width_of(label, theme.SMALL) + 50, 20))
                kit.canvas.text(space.right(space.rest.width - 48), label, theme.SMALL, Ink.MUTED)
            kit.stars(space.rest.centre, 1, 12)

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

    def _draw_buttons(self, kit: Kit, first: Rect, second: Rect, third: Rect) -> None:
        game, attempt = self._game, self._game.attempt
        undo = Tool("Undo", tr("Undo"), game.undo, Command.UNDO, Icon.UNDO, game.position.stuck)
        action = game.undo if attempt.can_undo else None
        kit.offer(undo, *self.tools(), *frames.zoom_tools(game.stage.camera.zoom))
        kit.tool(first, undo._replace(action=action, stake=attempt.stars_at_stake("undo")))
        kit.tool(second, self._view.hint_tool())
        if not self._view.draw_offer(kit, third):
            self._autoplay.draw_button(kit, third)

    def _draw_words(self, kit: Kit, room: Rect) -> None:
        game, tip = self._game, self._game.tip
        with frames.card(kit, self._words, room, is_tip=bool(tip)) as space:
            if game.refusal:
                stuck = [tr("You are stuck: undo, or go back.")] * game.position.stuck
                kit.note(space, " ".join([game.refusal, *stuck]), Ink.BAD, Icon.CROSS)
            if self._autoplay.is_engaged:
                self._autoplay.draw_notes(kit, space)
                return
            if tip:
                # A finger has no keys, so the tip names the button.
                buttons = {command.name.lower(): tr(command.label) for command in Command}
                kit.note(space, tip.shown(kit.keymap.by_command() if kit.names_keys else buttons))
            if not game.refusal:
                self._view.draw_notes(kit, space)
            if wanted := list(filter(self._is_wanted, self.tools())):
                space.top(4, 0)
                rects = space.grid(len(wanted), min(len(wanted), 2), kit.row, 8)
                for rect, tool in zip(rects, wanted, strict=True):
                    kit.tool(rect, tool)

    def _is_wanted(self, tool: Tool) -> bool:
        tip, key = self._game.tip, tool.command.name.lower() if tool.command else ""
        return tool.is_wanted or bool(tip and key in {tip.until, *tip.commands})
