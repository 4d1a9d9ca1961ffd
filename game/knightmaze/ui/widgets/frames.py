"""The three shapes that scenes come in: a stage with a panel, a page, and a dialog."""

from knightmaze.language import tr
from knightmaze.picture.palette import BLACK, Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.keys import Command
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.kit import Kit


def stage_and_panel(kit: Kit, back: Action, show_help: Action) -> tuple[Rect, Space]:
    canvas = kit.canvas
    screen = Space(canvas.bounds)
    panel = screen.right(theme.PANEL_WIDTH, 0)
    canvas.fill(panel, Ink.PANEL)
    canvas.fill(panel._replace(width=1), Ink.BORDER)
    space = Space(panel.inset(theme.PAD, 12))
    left, right = space.top(28, 10).columns(2)
    kit.button(left, tr("Back"), back, Command.BACK, "quiet")
    kit.button(right, tr("Help"), show_help, Command.HELP, "quiet")
    return screen.rest, space


def heading(kit: Kit, space: Space, title: str, subtitle: str = "") -> None:
    fits = kit.canvas.width_of(title, theme.HEADING) <= space.rest.width
    kit.canvas.text(space.top(24, 0), title, theme.HEADING if fits else theme.STRONG)
    if subtitle:
        kit.canvas.text(space.top(18, 0), subtitle, theme.SMALL, Ink.MUTED)
    space.top(8, 0)


def caption(
    kit: Kit, stage: Space, text: str, ink: Ink = Ink.TEXT, *, is_tip: bool = False
) -> None:
    """A line or two under the board. The room is kept even when empty, so the board stays put."""
    canvas, strip = kit.canvas, stage.bottom(62, 0).inset(theme.MARGIN, 0)
    lines = min(len(canvas.lines_of(text, theme.BODY, strip.width)), 2)
    width = min(canvas.width_of(text, theme.BODY) + 2, strip.width)
    rect = Rect.around((strip.centre[0], strip.y + 26), width, lines * theme.BODY.line_height)
    if text and is_tip:
        canvas.box(rect.inset(-16, -7), Ink.PANEL, 12)
        canvas.box(rect.inset(-16, -7), Ink.ACCENT, 12, stroke=1.5)
    canvas.paragraph(rect, text, theme.BODY, ink, "centre")


def page(kit: Kit, title: str, back: Action) -> Space:
    space = Space(kit.canvas.bounds.inset(theme.MARGIN, 20).at_most(1180, 800))
    header = Space(space.top(36, 14))
    kit.button(header.right(104).at_most(104, theme.ROW), tr("Back"), back, Command.BACK, "quiet")
    kit.canvas.text(header.rest, title, theme.TITLE)
    return space


def dialog(
    kit: Kit, title: str, width: float, height: float, close: Action, close_label: str = ""
) -> Space:
    kit.canvas.box(kit.canvas.bounds, BLACK, 0, alpha=0.6)
    rect = kit.canvas.bounds.inset(12).at_most(width, height)
    kit.surface(rect, radius=14)
    space = Space(rect.inset(22, 18))
    header = Space(space.top(30, 12))
    kit.button(header.right(104), close_label or tr("Close"), close, Command.BACK, "quiet")
    kit.canvas.text(header.rest, title, theme.HEADING)
    return space
