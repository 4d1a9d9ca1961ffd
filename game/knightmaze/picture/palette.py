"""Inks are named for their use; a palette gives each its colour.

Good and bad are blue-green and vermilion, and the keys are adapted from Okabe and Ito, so that
colour-blind players can tell them apart. Each also has its own shape or number.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Self

Colour = tuple[int, int, int]


class Ink(IntEnum):
    """Each is the next number, with its colour in every theme."""

    colours: tuple[str, ...]

    def __new__(cls, *colours: str) -> Self:
        ink = int.__new__(cls, len(cls.__members__))
        ink._value_, ink.colours = int(ink), colours
        return ink

    # fmt: off
    #               dark      light     contrast  paper
    BACKGROUND =    "12171f", "f3efe6", "000000", "ffffff"
    """As a fill: a hole."""
    PANEL =         "1b222d", "fffdf8", "000000", "ffffff"
    RAISED =        "2a3443", "ebe5d8", "1c1c1c", "eeeeee"
    BORDER =        "364254", "d6cebd", "ffffff", "000000"
    TEXT =          "edf1f6", "1e2732", "ffffff", "000000"
    MUTED =         "a9b5c5", "535d69", "e0e0e0", "444444"
    ACCENT =        "ffb938", "f5a514", "ffe600", "dddddd"
    """The player, and what to look at next."""
    ACCENT_TEXT =   "ffb938", "8a5000", "ffe600", "000000"
    GOOD =          "4fd6c8", "006b70", "3df2ff", "000000"
    BAD =           "ff8560", "b3320c", "ff7a52", "000000"
    FLOOR =         "1f2835", "fffdf8", "000000", "ffffff"
    WALL =          "c5d1e0", "2a3644", "ffffff", "000000"
    FOG =           "0c1016", "d9d3c5", "2b2b2b", "dddddd"
    TRAIL =         "35bdb6", "17979b", "3df2ff", "777777"
    FADED =         "46546a", "cfcabd", "777777", "cccccc"
    """A trail backed out of, or cells that a search has finished with."""
    LIGHT =         "e1e7ec", "ebcd94", "ffffff", "ffffff"
    DARK =          "aebdcb", "c9a46d", "b8b8b8", "e4e4e4"
    VISITED_LIGHT = "26737c", "2a7880", "0a3d91", "ffffff"
    VISITED_DARK =  "1f626c", "226770", "062a66", "e4e4e4"
    PATH =          "6cc4c2", "78c6c3", "3df2ff", "999999"
    """The knight's line over the squares."""
    PIECE =         "161d27", "1e2732", "000000", "000000"
    """The knight, and marks on unvisited squares."""
    KEY_1 =         "f0e442", "a88400", "f0e442", "000000"
    KEY_2 =         "56b4e9", "0072b2", "56b4e9", "000000"
    KEY_3 =         "e8609a", "c93f80", "e8609a", "000000"
    KEY_4 =         "ffffff", "1e2732", "ffffff", "000000"
    PAPER_LIGHT =   "faf4e4", "f9efd3", "ffffff", "ffffff"
    """Paper, pencil and washes are alike by day and by night, so they go on any pale square."""
    PAPER_DARK =    "efe5cb", "eddfb9", "ececec", "eeeeee"
    DONE_LIGHT =    "cbc4b2", "cbc4b2", "bcbcbc", "ffffff"
    """Paper that needs no more thought."""
    DONE_DARK =     "c3bba6", "c3bba6", "b2b2b2", "eeeeee"
    PENCIL =        "1f4596", "1f4596", "0018b0", "555555"
    PENCIL_FAINT =  "a8a391", "b3ad9b", "808080", "aaaaaa"
    PENCIL_RED =    "b3260c", "b3260c", "b00000", "000000"
    WASH_LOOK =     "ffd45e", "ffd45e", "ffe600", "dddddd"
    WASH_EVIDENCE = "b5e0ee", "b5e0ee", "8af5ff", "eeeeee"
    WASH_WRONG =    "f7b5a6", "f7b5a6", "ffb0a0", "cccccc"
    GUARD =         "6b0c1c", "6b0c1c", "6b0000", "000000"
    ATTACKED =      "e0917f", "e89a86", "ff9a7a", "b4b4b4"
    """A stone that a guard attacks."""
    TREASURE =      "5a2fc2", "4f25b0", "3a00b8", "000000"
    ICE =           "cfe9f5", "d9f0fa", "ffffff", "ffffff"
    ICE_SHADE =     "bfdff0", "c8e6f5", "dcdcdc", "f2f2f2"
    ROCK =          "44536a", "4c5a6e", "000000", "555555"
    THREAD_2 =      "8fdcff", "8fdcff", "8af5ff", "dddddd"
    """The knights that follow the player's in a mirror tour, and their lines."""
    THREAD_3 =      "ff9eb8", "ff9eb8", "ffa0c8", "dddddd"
    THREAD_4 =      "f4fff0", "f4fff0", "ffffff", "dddddd"
    GUESS =         "7b2fbe", "7b2fbe", "6a00c8", "000000"
    WASH_GUESS =    "dcc2f5", "dcc2f5", "e6c4ff", "dddddd"
    # fmt: on


KEY_INKS = (Ink.KEY_1, Ink.KEY_2, Ink.KEY_3, Ink.KEY_4)
THREAD_INKS = (Ink.WASH_LOOK, Ink.THREAD_2, Ink.THREAD_3, Ink.THREAD_4)
FIRST_SHADE, SHADES = 128, 128
"""The fills that run along the heat ramp."""
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG 2 contrast ratio, from 1 to 21."""

    def luminance(colour: Colour) -> float:
        shares = (value / 255 for value in colour)
        red, green, blue = (
            s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def colour_of(hexadecimal: str) -> Colour:
    red, green, blue = bytes.fromhex(hexadecimal)
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Palette:
    inks: dict[Ink, Colour]
    ramp: tuple[Colour, ...]
    theme: str
    look: str = ""
    """What the player's knight is made of."""

    @cached_property
    def table(self) -> tuple[Colour, ...]:
        """The colour of each of the 256 fills."""
        table = [self.inks[ink] for ink in Ink]
        table += [table[Ink.BACKGROUND]] * (FIRST_SHADE - len(table))
        for shade in range(SHADES):
            stop, share = divmod(shade / SHADES * (len(self.ramp) - 1), 1)
            table.append(mix(self.ramp[int(stop)], self.ramp[int(stop) + 1], share))
        return tuple(table)

    @cached_property
    def text_table(self) -> tuple[Colour, ...]:
        """For each fill, the colour of text on it."""
        return tuple(max((BLACK, WHITE), key=lambda c: contrast(c, fill)) for fill in self.table)

    def __getitem__(self, ink: int) -> Colour:
        return self.table[ink]

    def text_on(self, ink: int) -> Colour:
        return self.text_table[ink]


_NAMES = "dark", "light", "contrast", "paper"
_RAMPS = (
    ("2b2f77", "2a6f9b", "2fa89a", "9ad065", "fbe45a"),
    ("fdf3b8", "b5e0a0", "62c2b3", "4b93c4", "6a66b8"),
    ("1b1f8a", "0a6fb5", "10b5a0", "9be04a", "ffe600"),
    ("ffffff", "888888"),
)

PALETTES = {
    name: Palette(
        {ink: colour_of(ink.colours[column]) for ink in Ink},
        tuple(map(colour_of, _RAMPS[column])),
        name,
    )
    for column, name in enumerate(_NAMES)
}
_ON_WHITE = {
    Ink.BACKGROUND: "ffffff", Ink.FLOOR: "ffffff", Ink.LIGHT: "fffcf3", Ink.DARK: "f3dfb6",
    Ink.BORDER: "5c4330", Ink.WALL: "1c5233", Ink.RAISED: "dcf0c8", Ink.FOG: "c4e2ac",
    Ink.PATH: "f0a23c",
}  # fmt: skip
COLOURED_PAPER = Palette(
    PALETTES["light"].inks | {ink: colour_of(each) for ink, each in _ON_WHITE.items()},
    PALETTES["light"].ramp,
    "light",
)
