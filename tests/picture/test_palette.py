from itertools import combinations, product

import numpy as np
import pytest

from knightmaze.lessons.timeline import shades
from knightmaze.picture.palette import (
    BLACK,
    KEY_INKS,
    PALETTES,
    WHITE,
    Ink,
    contrast,
)

THEMES = [name for name in PALETTES if name != "paper"]

# Machado, Oliveira and Fernandes's model of each deficiency at full strength, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
APART = 20
"""In CIELAB, where about 2 can just be noticed."""


def seen(colour, vision):
    shares = np.array(colour) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    xyz = TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(first, second, vision):
    return np.linalg.norm(seen(first, vision) - seen(second, vision))


def confusable(theme, pairs):
    palette = PALETTES[theme]
    return [
        (first.name, second.name, vision, round(gap))
        for (first, second), vision in product(pairs, VISIONS)
        if (gap := distance(palette[first], palette[second], vision)) < APART
    ]


def faint(theme, inks, grounds, least):
    palette = PALETTES[theme]
    return [
        (ink.name, ground.name, round(ratio, 2))
        for ink, ground in product(inks, grounds)
        if (ratio := contrast(palette[ink], palette[ground])) < least
    ]


def test_contrast_is_the_wcag_ratio():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast(WHITE, (0x76,) * 3) == pytest.approx(4.54, abs=0.01)


def test_the_simulation_confuses_red_with_green():
    red, green = (190, 90, 50), (110, 130, 45)
    assert distance(red, green, "typical") > 50
    assert distance(red, green, "deuteranopia") < APART


@pytest.mark.parametrize("theme", PALETTES)
def test_text_is_legible_on_every_ground(theme):
    inks = (Ink.TEXT, Ink.MUTED, Ink.ACCENT_TEXT, Ink.GOOD, Ink.BAD)
    assert faint(theme, inks, (Ink.BACKGROUND, Ink.PANEL, Ink.RAISED, Ink.FLOOR), 4.5) == []
    palette = PALETTES[theme]
    assert min(contrast(palette[fill], palette.text_on(fill)) for fill in range(256)) >= 4.5


@pytest.mark.parametrize("theme", PALETTES)
def test_things_stand_out_from_what_they_stand_on(theme):
    assert faint(theme, (Ink.WALL, Ink.TRAIL, *KEY_INKS), (Ink.FLOOR,), 3) == []
    assert faint(theme, (Ink.PIECE,), (Ink.LIGHT, Ink.DARK, Ink.ACCENT), 4.5) == []
    assert faint(theme, (Ink.GOOD, Ink.MUTED, Ink.ACCENT_TEXT), (Ink.FOG,), 3) == []


@pytest.mark.parametrize("theme", THEMES)
def test_good_bad_and_accent_stay_apart_for_colour_blind_players(theme):
    assert confusable(theme, list(combinations((Ink.GOOD, Ink.BAD, Ink.ACCENT), 2))) == []


@pytest.mark.parametrize("theme", THEMES)
def test_keys_stay_apart_for_colour_blind_players(theme):
    assert confusable(theme, list(combinations(KEY_INKS, 2))) == []


@pytest.mark.parametrize("theme", THEMES)
def test_a_free_square_is_told_from_a_hole_a_gap_and_a_visited_square(theme):
    others = (Ink.BACKGROUND, Ink.FLOOR, Ink.VISITED_LIGHT, Ink.VISITED_DARK)
    assert confusable(theme, list(product((Ink.LIGHT, Ink.DARK), others))) == []


@pytest.mark.parametrize("theme", PALETTES)
def test_the_heat_ramp_reads_by_lightness_alone(theme):
    lightness = [seen(PALETTES[theme][fill], "typical")[0] for fill in shades(np.arange(11), 10)]
    assert lightness in (sorted(lightness), sorted(lightness, reverse=True))
    assert abs(lightness[0] - lightness[-1]) > 40


def test_paper_has_no_colour():
    assert all(red == green == blue for red, green, blue in PALETTES["paper"].table)
