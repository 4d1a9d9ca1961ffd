"""The level's code, at the foot of a panel."""

from knightmaze.language import tr
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.keys import Command
from knightmaze.ui.widgets.kit import Kit

_LINE = 31
"""Letters that fit across the panel."""


def code_lines(code: str) -> list[str]:
    """At most two lines. A longer code shows its beginning and its checksum."""
    if len(code) > 2 * _LINE:
        code = f"{code[: 2 * _LINE - 9]}…{code[-8:]}"
    if len(code) <= _LINE:
        return [code]
    cut = code.rfind("-", len(code) - _LINE, _LINE) + 1 or _LINE
    return [code[:cut], code[cut:]]


def draw_code_bar(kit: Kit, space: Space, app: App, code: str) -> None:
    left, right = space.bottom(theme.SMALL_ROW).columns(2)
    copy = (lambda: app.copy(code, tr("Code copied."))) if code else None
    kit.button(left, tr("Copy"), copy, Command.COPY, "quiet")
    kit.button(
        right,
        tr("Paste"),
        app.go.paste,
        look="quiet",
        name="paste",
        key=kit.keymap.label(Command.PASTE),
    )
    box = space.bottom(38, 8)
    kit.canvas.box(box, Ink.BACKGROUND, 6)
    lines = code_lines(code)
    for rect, line in zip(box.inset(2, 4).rows(len(lines), 0), lines, strict=True):
        kit.canvas.text(rect, line, theme.CODE, Ink.MUTED, "centre")
