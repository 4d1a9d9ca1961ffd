"""Each place's colours, by night and by day. High contrast has no places."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from knightmaze.picture.palette import KEY_INKS, PALETTES, Colour, Ink, Palette, colour_of, mix
from knightmaze.picture.places import Place


class Hues(NamedTuple):
    """Of the landscape, in the order of glsl/brushes.glsl."""

    high: Colour
    low: Colour
    sun: Colour
    far: Colour
    mid: Colour
    near: Colour
    trim: Colour
    bloom: Colour
    rim: Colour
    water: Colour


_INKS = (
    Ink.FLOOR, Ink.WALL, Ink.TRAIL, Ink.FADED, Ink.FOG,
    Ink.LIGHT, Ink.DARK, Ink.VISITED_LIGHT, Ink.VISITED_DARK, Ink.PATH,
)  # fmt: skip
# fmt: off
_COLOURS = {
    #  high   low    sun    far    mid    near   trim   bloom  rim    water
    #  floor  wall   trail  faded  fog    light  dark   visited light, dark   path
    (Place.GARDEN, "dark"): (
        "1b2748 d9826c ffdca6 45546e 2c5250 1f4639 142e2c f28fb1 2f5c42 1c4450",
        "39364a 5aad62 ffb4a0 6c6078 121a1c dfe6c4 b3c692 2f6a4e 285c45 9fd4a0"),
    (Place.GARDEN, "light"): (
        "7fc4e8 fdf1d2 fffbe6 a5cfa0 8cc474 4f9a55 357347 f2789f 8fc76f 6fb9c9",
        "f5e7c6 3f8f48 d9532f d6bd94 cfd9c4 f3f0d2 c2d69b 2f6a4e 285c45 9fd4a0"),
    (Place.KEEP, "dark"): (
        "211b3d c0605a ffcf8a 5c4062 3c2f50 2e2740 8c3548 d9484f 4e475e 182238",
        "2c2839 a79fb4 f5a65b 5a4f63 121019 dcd6de b9b0c2 5c4a78 514069 c9b2ea"),
    (Place.KEEP, "light"): (
        "86aede fde3c4 fff8e0 bdb4cc a394ae 8f8496 c2564e cc3a42 b3a8ac 4f7fa3",
        "f0e6d8 7b7289 c8431f cfbfae d2ccd2 f3ece0 cfc4bd 5c4a78 514069 d9c6f2"),
    (Place.NIGHT, "dark"): (
        "070b22 27407a f4f0d2 1b2c5a 132045 0b132e 0e1a38 e4f28a 1b2544 0c1530",
        "463f4c b4b2c2 ffc062 756a70 0b1024 d4daee aab4d6 34437c 2c396c 9db0ee"),
    (Place.NIGHT, "light"): (
        "5560a8 f0cfd0 fffbe8 8f8fc4 6c70ac 474d88 5a5f9c fff3a0 8b8dbd 6d76b0",
        "fdf2d6 5b5c88 c85a14 dcc9a4 b4b6d8 eceefa c0c6e6 3d4a88 35417a b0bef2"),
    (Place.GLACIER, "dark"): (
        "0a1633 2a6184 e8f6ff 35587f 1f4a6e 12304f b5d6ec 5ff0b8 7fadd0 123452",
        "1d4668 dceefa ff9458 4b7596 0b1a2e dcecf6 b2cfe4 245f8c 1e527b 8cc8ee"),
    (Place.GLACIER, "light"): (
        "62aee4 e6f5fc ffffff 8fb4d8 9fd3ea 5fb0d8 fafdff 7fe8c8 f4faff 5aa6d0",
        "e2f3fb 3f86bd d9532f adcbdd c6d6e2 f0f8fd bcdaee 245f8c 1e527b 8cc8ee"),
    (Place.POND, "dark"): (
        "14284a d99a7a ffe2b0 1f4450 235a6a 0f3042 3f8a62 f79ac0 365c3e 17495a",
        "17404e 7cba72 ffe9b8 4d8490 0c1c24 e2dfcc c4c4b2 4f7468 486b62 f4f4d0"),
    (Place.POND, "light"): (
        "8ccfe6 fff0d6 fffdf0 6fae92 7cc8cc 3f9fb0 5fb56a f783b0 8cc274 3f9db0",
        "d6f0ee 3f8c58 c8431f 9fd4da c4d8d6 f7f1dc e0d9c0 4c6a5a 456252 f4fff0"),
    (Place.HALL, "dark"): (
        "1b2550 54609c ffcf8a 4a2f3a 2c1c2a 24171e 4a3438 c2404a 5e3622 1c2436",
        "35241f d2a673 62cdbd 63493c 150e0e efd9ae cfa06a 2a6660 235852 8fd0c0"),
    (Place.HALL, "light"): (
        "7db8e8 e8f3f8 ffeab8 e4d0b4 c9ae90 a8836c eadcc4 d95560 7a472a 5f93ad",
        "f6e6c6 7a472a 157f80 d6bd94 dccfba f6e3ba d6a872 2a6e68 23605a 96d6c6"),
    (Place.STUDY, "dark"): (
        "1c1418 39507a ffcf8a 8a6a3c 4a2e22 573522 356052 943c3a ece0c2 263450",
        "2b2630 e6dabc 8fb4f5 565060 141116 f4ecd6 ddd0b0 2a4a86 244075 9db8ea"),
    (Place.STUDY, "light"): (
        "8a6448 4f74b0 fff0c4 e0b868 b07c50 c8935e 4f9478 c8524a fbf3dc 6f93bd",
        "fbf3dc 2b2f4a 1f5fc4 cfc6ae ddd4be f9efd3 e0d0a8 2a4a86 244075 9db8ea"),
}
# fmt: on
_PANEL_INKS = Ink.BACKGROUND, Ink.PANEL, Ink.RAISED, Ink.BORDER


def has_places(palette: Palette) -> bool:
    return (Place.GARDEN, palette.theme) in _COLOURS


@cache
def hues_of(place: Place, theme: str) -> Hues:
    return Hues(*map(colour_of, _COLOURS[place, theme][0].split()))


@cache
def palette_of(theme: str, place: Place | None, look: str) -> Palette:
    """The theme with the place's boards, and its panels tinted to suit."""
    palette = replace(PALETTES[theme], look=look)
    if place is None or not has_places(palette):
        return palette
    inks = dict(zip(_INKS, map(colour_of, _COLOURS[place, theme][1].split()), strict=True))
    tint, share = (hues_of(place, theme).near, 0.4) if theme == "dark" else (inks[Ink.FLOOR], 0.3)
    inks |= {ink: mix(palette[ink], tint, share) for ink in _PANEL_INKS}
    inks |= {Ink.DONE_LIGHT: colour_of("d5c8ac"), Ink.DONE_DARK: colour_of("cdbfa0")}
    # Darker than any safe stone, so that the safe ones stand out among many that are attacked.
    inks[Ink.ATTACKED] = colour_of("c9786f")
    # With their dark outlines, keys can be as bright by day as by night.
    inks |= {ink: PALETTES["dark"][ink] for ink in KEY_INKS}
    return replace(palette, inks=palette.inks | inks)
