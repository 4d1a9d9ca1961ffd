from itertools import product

import pytest

from knightmaze.picture.palette import PALETTES, Ink, contrast
from knightmaze.picture.places import Place
from knightmaze.ui.places.colours import hues_of, palette_of
from tests.picture.test_palette import APART, VISIONS, distance

everywhere = pytest.mark.parametrize(("theme", "place"), [*product(("dark", "light"), Place)])


def least_contrast(palette, inks, grounds):
    return min(contrast(palette[ink], palette[ground]) for ink, ground in product(inks, grounds))


@everywhere
def test_text_walls_and_moves_stand_out(theme, place):
    palette = palette_of(theme, place, "ivory")
    texts = Ink.TEXT, Ink.MUTED, Ink.ACCENT_TEXT, Ink.GOOD, Ink.BAD
    assert least_contrast(palette, texts, (Ink.BACKGROUND, Ink.PANEL, Ink.RAISED)) >= 4.5
    assert least_contrast(palette, (Ink.WALL, Ink.TRAIL), (Ink.FLOOR,)) >= 3
    assert least_contrast(palette, (Ink.PIECE,), (Ink.LIGHT, Ink.DARK)) >= 4.5
    assert least_contrast(palette, (Ink.PENCIL,), (Ink.DONE_LIGHT, Ink.DONE_DARK)) >= 4.5


@everywhere
def test_a_free_square_is_told_from_water_and_a_visited_one_with_any_vision(theme, place):
    palette = palette_of(theme, place, "ivory")
    others = hues_of(place, theme).water, palette[Ink.VISITED_LIGHT], palette[Ink.VISITED_DARK]
    pairs = product((palette[Ink.LIGHT], palette[Ink.DARK]), others, VISIONS)
    assert min(distance(*each) for each in pairs) >= APART


@pytest.mark.parametrize("place", Place)
def test_high_contrast_is_the_same_everywhere(place):
    assert palette_of("contrast", place, "gold").inks == PALETTES["contrast"].inks
