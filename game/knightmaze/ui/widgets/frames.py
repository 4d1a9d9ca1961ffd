"""The shapes that scenes come in, each for a wide window and a tall one: a stage with a panel, a
page, a dialog, and words that float over them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import BLACK, Ink
from knightmaze.picture.places import Place
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Action, Tool
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll

BAR_HEIGHT = 52
_DIALOG_PAD = 18
_WIDEST_PANEL = 320
_WIDEST_TOAST, _MOST_LINES = 460, 8
_CLEARANCE = 32
_WIDEST_PAGE, _RIM = 960, 24


def back_tool(back: Action) -> Tool:
    return Tool("back", tr("Back"), back, Command.BACK, Icon.BACK)


def help_tool(show_help: Action) -> Tool:
    return Tool("help", tr("Help"), show_help, Command.HELP, Icon.HELP)


def menu_tool(show_menu: Action) -> Tool:
    return Tool("Menu", tr("Menu"), show_menu, icon=Icon.MENU)


def zoom_tools(zoom: Callable[[float], object]) -> list[Tool]:
    return [
        Tool("Zoom out", tr("Zoom out"), partial(zoom, -1), Command.ZOOM_OUT, Icon.MINUS),
        Tool("Zoom in", tr("Zoom in"), partial(zoom, 1), Command.ZOOM_IN, Icon.PLUS),
    ]


def side_column(kit: Kit, screen: Space) -> Rect:
    """Where a wide window's panel goes."""
    usual = min(max(kit.canvas.bounds.width * 0.25, theme.PANEL_WIDTH), _WIDEST_PANEL)
    width = _WIDEST_PANEL if kit.is_low else usual
    return Space(screen.right(width, 0).inset(0, theme.EDGE)).left(width - theme.EDGE)


def top_bar(kit: Kit, screen: Space, back: Action, last: Tool) -> Space:
    """Across a tall window. Returns the room between its two buttons."""
    bar = screen.top(BAR_HEIGHT, 0)
    kit.canvas.fill(bar, Ink.PANEL)
    return between(kit, bar.inset(4), back, last)


def between(kit: Kit, row: Rect, back: Action, last: Tool) -> Space:
    space = Space(row)
    kit.sign_button(space.left(row.height, 4), back_tool(back))
    kit.sign_button(space.right(row.height, 4), last)
    return space


def stage_and_panel(
    kit: Kit,
    back: Action,
    more: Action | Tool,
    title: str = "",
    about: str = "",
    *,
    low: float = 260,
    high: float = 760,
) -> tuple[Rect, Space]:
    """The panel is beside the stage and at most `high`, or in a tall window under it and `low`.

    `more` shows help, or is a `menu_tool`.
    """
    screen, last = Space(kit.canvas.bounds), more if isinstance(more, Tool) else help_tool(more)
    if kit.is_tall:
        heading(kit, top_bar(kit, screen, back, last).rest, title, about)
        panel = screen.bottom(low + 2 * theme.EDGE, 0)
        kit.canvas.fill(panel, Ink.PANEL)
        return screen.rest, Space(panel.inset(theme.EDGE).at_most(560, low))
    column = side_column(kit, screen)
    panel = column._replace(height=min(high, column.height))
    kit.surface(panel, radius=theme.CARD_RADIUS)
    space = Space(panel.inset(theme.PAD, 10))
    space.bottom(theme.PAD - 10, 0)
    middle = between(kit, space.top(kit.row, 6 if kit.is_low else 2).inset(-6, 0), back, last)
    if kit.is_low:
        heading(kit, middle.rest, title, about)
    elif title:
        heading(kit, space.top(42 if about else 26, 10), title, about)
    return screen.rest, space


@contextmanager
def card(kit: Kit, scroll: Scroll, room: Rect, *, is_tip: bool = False) -> Iterator[Space]:
    """As high as what is put in it, within `room`. With nothing in it, it does not show."""
    pad = 10 if kit.is_for_fingers else theme.PAD
    take = Space(room).bottom if kit.is_tall else Space(room).top
    rect = take(min(scroll.height + 2 * pad, room.height))
    if scroll.height:
        kit.surface(rect, radius=theme.CARD_RADIUS)
    if scroll.height and is_tip:
        kit.canvas.box(rect, Ink.ACCENT, theme.CARD_RADIUS, stroke=2)
    with scroll.area(kit, rect.inset(theme.PAD, pad)) as space:
        yield space


def heading(kit: Kit, rect: Rect, title: str, about: str = "") -> None:
    space = Space(rect.at_most(rect.width, 42) if about else rect)
    if about:
        kit.canvas.text(space.bottom(18, 0), about, theme.SMALL, Ink.MUTED)
    kit.canvas.label(space.rest, title, theme.HEADING)


def foot(kit: Kit, stage: Space, height: float) -> Space:
    """A card under the board, for words that a landscape would drown."""
    if kit.is_tall:
        kit.canvas.fill(rect := stage.bottom(height, 0), Ink.PANEL)
    else:
        stage.bottom(theme.EDGE, 0)
        rect = stage.bottom(height, 0).inset(theme.EDGE, 0).at_most(860, height)
        kit.surface(rect, radius=theme.CARD_RADIUS)
    return Space(rect)


def caption(kit: Kit, stage: Space, text: str, ink: Ink = Ink.TEXT) -> None:
    """A few lines under the board. The room is kept even when empty, so the board stays put."""
    strip = stage.bottom(min(72 if kit.is_tall else 62, stage.rest.height), 0)
    kit.canvas.label(strip.inset(kit.margin, 3), text, theme.BODY, ink, "centre")


def page(kit: Kit, title: str, back: Action, widest: float = 1180) -> Space:
    bounds = kit.canvas.bounds.inset(kit.margin, 6 if kit.is_for_fingers else 20)
    space = Space(bounds.at_most(widest, bounds.height if kit.is_tall else 800))
    header = Space(space.top(theme.TOUCH, 8 if kit.is_tall else 12).inset(-8, 0))
    kit.sign_button(header.left(theme.TOUCH, 4), back_tool(back))
    kit.canvas.label(header.rest, title, theme.TITLE._replace(size=22 if kit.is_tall else 26))
    return space


def page_in(place: Place, kit: Kit, title: str, back: Action) -> Space:
    """A page with a landscape round it, for a scene that has no picture of its own."""
    from knightmaze.ui.places.scenery import draw_backdrop  # The first frame does without.

    bounds = kit.canvas.bounds
    if not kit.is_tall and bounds.width > _WIDEST_PAGE + 4 * _RIM:
        draw_backdrop(kit.canvas, place, bounds)
        paper = bounds.inset(0, 10).at_most(_WIDEST_PAGE + 2 * _RIM, 820)
        kit.surface(paper, ink=Ink.BACKGROUND, radius=theme.CARD_RADIUS)
    return page(kit, title, back, _WIDEST_PAGE)


def dialog(
    kit: Kit, title: str, width: float, height: float, close: Action, close_label: str = ""
) -> Space:
    """`height` is that of the space that it returns, if the window has so much."""
    canvas = kit.canvas
    canvas.box(canvas.bounds, BLACK, 0, alpha=0.5)
    rect = canvas.bounds.inset(8).at_most(width, height + kit.row + 6 + 10 + _DIALOG_PAD)
    if kit.is_tall:
        # Within a thumb's reach.
        rect = rect._replace(y=canvas.bounds.bottom - 8 - rect.height)
    kit.surface(rect, radius=theme.CARD_RADIUS)
    space = Space(rect.inset(_DIALOG_PAD, 10))
    space.bottom(_DIALOG_PAD - 10, 0)
    header = Space(space.top(kit.row, 6))
    if close_label:
        button = header.right(canvas.width_of(close_label, theme.LABEL) + 56)
        kit.button(button, close_label, close, Command.BACK, "quiet")
    else:
        button = header.right(kit.row - 10).inset(-5, 0)
        kit.sign_button(button, Tool("back", tr("Close"), close, Command.BACK, Icon.CROSS))
    canvas.label(header.rest, title, theme.HEADING)
    return space


@contextmanager
def sheet(kit: Kit, scroll: Scroll, title: str, width: float, close: Action) -> Iterator[Space]:
    """A dialog as high as what is put in it. What the window has no room for scrolls."""
    window = dialog(kit, title, width, scroll.height, close).rest
    with scroll.area(kit, window) as space:
        yield space


def draw_toast(kit: Kit, sentence: str) -> None:
    """Over the stage, where it hides no button of a panel, and never over the knight."""
    canvas, stage = kit.canvas, Space(kit.canvas.bounds)
    if kit.is_tall:
        stage.top(BAR_HEIGHT, 0)
    else:
        side_column(kit, stage)
    width = min(canvas.width_of(sentence, theme.LABEL) + 2, _WIDEST_TOAST, stage.rest.width - 56)
    lines = min(len(canvas.lines_of(sentence, theme.LABEL, width)), _MOST_LINES)
    rect = stage.top(lines * theme.LABEL.line_height + 40)
    rect = rect.inset((rect.width - width) / 2, 20)
    if kit.knight and rect.inset(-_CLEARANCE).meets(kit.knight):
        board = next(control.rect for control in kit.controls if control.name == "Board")
        rect = rect._replace(y=max(board.bottom - rect.height - 20, kit.knight.bottom + 20))
    _draw_bubble(canvas, rect, sentence, theme.LABEL, 16)


def draw_tip(canvas: Canvas, button: Rect, label: str) -> None:
    width, bounds = canvas.width_of(label, theme.SMALL) + 2, canvas.bounds.inset(14)
    x = min(max(button.centre[0] - width / 2, bounds.x), bounds.right - width)
    y = button.bottom + 10 if button.bottom + 26 < bounds.bottom else button.y - 26
    _draw_bubble(canvas, Rect(x, y, width, theme.SMALL.line_height), label, theme.SMALL, 9)


def _draw_bubble(canvas: Canvas, rect: Rect, text: str, style: theme.Type, pad: float) -> None:
    """It may hide the scene's text, so its own is not listed."""
    written = len(canvas.written)
    canvas.box(rect.inset(-pad, -pad * 0.56), Ink.TEXT, pad * 0.8)
    canvas.paragraph(rect, text, style, Ink.BACKGROUND, "centre")
    del canvas.written[written:]
