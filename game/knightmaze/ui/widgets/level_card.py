"""A level on a card: its picture, its title, and a line for its stars."""

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.places.scenery import draw_thumbnail
from knightmaze.ui.widgets.kit import Kit

_PAD, _TITLE, _FOOT = 6, 34, 20


def card_height(width: float) -> float:
    return (width - 2 * _PAD) * 0.82 + 2 * _PAD + _TITLE + _FOOT


def draw_card(kit: Kit, rect: Rect, name: str, title: str, shown: Picture | Icon | None) -> Rect:
    """Returns the line at its foot."""
    kit.surface(rect, name, radius=theme.CARD_RADIUS)
    space = Space(rect.inset(_PAD))
    foot = space.bottom(_FOOT, 0)
    kit.canvas.label(
        space.bottom(_TITLE, 0), title, theme.LABEL._replace(bold=True), align="centre"
    )
    draw_view(kit, space.rest, name, shown)
    return foot


def draw_view(kit: Kit, rect: Rect, name: str, shown: Picture | Icon | None) -> None:
    """The picture on the card of this name, or an icon in its stead. None is one yet to come."""
    if isinstance(shown, Picture):
        draw_thumbnail(kit.canvas, shown, rect, radius=theme.RADIUS, on=kit.lit(name, Ink.PANEL))
    else:
        kit.canvas.box(rect, Ink.BACKGROUND)
        if shown:
            kit.canvas.icon(shown, rect.centre, 34, Ink.MUTED)


def draw_result(kit: Kit, foot: Rect, stars: int, *, is_seen: bool) -> None:
    if is_seen and not stars:
        kit.canvas.text(foot, tr("Seen"), theme.SMALL, Ink.MUTED, "centre")
    else:
        kit.stars(foot.centre, stars, 16)
