"""A page with a landscape round it, for a scene that has no picture of its own."""

from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.places.scenery import draw_backdrop
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

_WIDEST, _RIM = 960, 24


def page_in(place: Place, kit: Kit, title: str, back: Action) -> Space:
    bounds = kit.canvas.bounds
    if not kit.is_tall and bounds.width > _WIDEST + 4 * _RIM:
        draw_backdrop(kit.canvas, place, bounds)
        sheet = bounds.inset(0, 10).at_most(_WIDEST + 2 * _RIM, 820)
        kit.surface(sheet, ink=Ink.BACKGROUND, radius=theme.CARD_RADIUS)
    return page(kit, title, back, _WIDEST)
