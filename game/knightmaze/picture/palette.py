"""Inks are named for their use; a palette gives each its colour.

Good and bad are blue-green and vermilion, and the keys are adapted from Okabe and Ito, so that
colour-blind players can tell them apart. Each also has its own shape or number.
"""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property

Colour = tuple[int, int, int]


class Ink(IntEnum):
    BACKGROUND = 0
    """As a fill: a hole."""
    PANEL = auto()
    RAISED = auto()
    BORDER = auto()
    TEXT = auto()
    MUTED = auto()
    ACCENT = auto()
    """The player, and what to look at next."""
    ACCENT_TEXT = auto()
    GOOD = auto()
    BAD = auto()
    FLOOR = auto()
    WALL = auto()
    FOG = auto()
    TRAIL = auto()
    FADED = auto()
    """A trail backed out of, or cells that a search has finished with."""
    LIGHT = auto()
    DARK = auto()
    VISITED_LIGHT = auto()
    VISITED_DARK = auto()
    PATH = auto()
    """The knight's line over the squares."""
    PIECE = auto()
    """The knight, and marks on unvisited squares."""
    KEY_1 = auto()
    KEY_2 = auto()
    KEY_3 = auto()
    KEY_4 = auto()
    PAPER_LIGHT = auto()
    """Paper, pencil and washes are alike by day and by night, so they go on any pale square."""
    PAPER_DARK = auto()
    DONE_LIGHT = auto()
    """Paper that needs no more thought."""
    DONE_DARK = auto()
    PENCIL = auto()
    PENCIL_FAINT = auto()
    PENCIL_RED = auto()
    WASH_LOOK = auto()
    WASH_EVIDENCE = auto()
    WASH_WRONG = auto()
    GUARD = auto()
    ATTACKED = auto()
    """A stone that a guard attacks."""
    TREASURE = auto()
    ICE = auto()
    ICE_SHADE = auto()
    ROCK = auto()
    THREAD_2 = auto()
    """The knights that follow the player's in a mirror tour, and their lines."""
    THREAD_3 = auto()
    THREAD_4 = auto()
    GUESS = auto()
    WASH_GUESS = auto()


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


# fmt: off
_NAMES =                 ("dark",   "light",  "contrast", "paper")
_COLOURS = {
    Ink.BACKGROUND:    ("12171f", "f3efe6", "000000", "ffffff"),
    Ink.PANEL:         ("1b222d", "fffdf8", "000000", "ffffff"),
    Ink.RAISED:        ("2a3443", "ebe5d8", "1c1c1c", "eeeeee"),
    Ink.BORDER:        ("364254", "d6cebd", "ffffff", "000000"),
    Ink.TEXT:          ("edf1f6", "1e2732", "ffffff", "000000"),
    Ink.MUTED:         ("a9b5c5", "535d69", "e0e0e0", "444444"),
    Ink.ACCENT:        ("ffb938", "f5a514", "ffe600", "dddddd"),
    Ink.ACCENT_TEXT:   ("ffb938", "8a5000", "ffe600", "000000"),
    Ink.GOOD:          ("4fd6c8", "006b70", "3df2ff", "000000"),
    Ink.BAD:           ("ff8560", "b3320c", "ff7a52", "000000"),
    Ink.FLOOR:         ("1f2835", "fffdf8", "000000", "ffffff"),
    Ink.WALL:          ("c5d1e0", "2a3644", "ffffff", "000000"),
    Ink.FOG:           ("0c1016", "d9d3c5", "2b2b2b", "dddddd"),
    Ink.TRAIL:         ("35bdb6", "17979b", "3df2ff", "777777"),
    Ink.FADED:         ("46546a", "cfcabd", "777777", "cccccc"),
    Ink.LIGHT:         ("e1e7ec", "ebcd94", "ffffff", "ffffff"),
    Ink.DARK:          ("aebdcb", "c9a46d", "b8b8b8", "e4e4e4"),
    Ink.VISITED_LIGHT: ("26737c", "2a7880", "0a3d91", "ffffff"),
    Ink.VISITED_DARK:  ("1f626c", "226770", "062a66", "e4e4e4"),
    Ink.PATH:          ("6cc4c2", "78c6c3", "3df2ff", "999999"),
    Ink.PIECE:         ("161d27", "1e2732", "000000", "000000"),
    Ink.KEY_1:         ("f0e442", "a88400", "f0e442", "000000"),
    Ink.KEY_2:         ("56b4e9", "0072b2", "56b4e9", "000000"),
    Ink.KEY_3:         ("e8609a", "c93f80", "e8609a", "000000"),
    Ink.KEY_4:         ("ffffff", "1e2732", "ffffff", "000000"),
    Ink.PAPER_LIGHT:   ("faf4e4", "f9efd3", "ffffff", "ffffff"),
    Ink.PAPER_DARK:    ("efe5cb", "eddfb9", "ececec", "eeeeee"),
    Ink.DONE_LIGHT:    ("cbc4b2", "cbc4b2", "bcbcbc", "ffffff"),
    Ink.DONE_DARK:     ("c3bba6", "c3bba6", "b2b2b2", "eeeeee"),
    Ink.PENCIL:        ("1f4596", "1f4596", "0018b0", "555555"),
    Ink.PENCIL_FAINT:  ("a8a391", "b3ad9b", "808080", "aaaaaa"),
    Ink.PENCIL_RED:    ("b3260c", "b3260c", "b00000", "000000"),
    Ink.WASH_LOOK:     ("ffd45e", "ffd45e", "ffe600", "dddddd"),
    Ink.WASH_EVIDENCE: ("b5e0ee", "b5e0ee", "8af5ff", "eeeeee"),
    Ink.WASH_WRONG:    ("f7b5a6", "f7b5a6", "ffb0a0", "cccccc"),
    Ink.GUESS:         ("7b2fbe", "7b2fbe", "6a00c8", "000000"),
    Ink.WASH_GUESS:    ("dcc2f5", "dcc2f5", "e6c4ff", "dddddd"),
    Ink.GUARD:         ("6b0c1c", "6b0c1c", "6b0000", "000000"),
    Ink.ATTACKED:      ("e0917f", "e89a86", "ff9a7a", "b4b4b4"),
    Ink.TREASURE:      ("5a2fc2", "4f25b0", "3a00b8", "000000"),
    Ink.ICE:           ("cfe9f5", "d9f0fa", "ffffff", "ffffff"),
    Ink.ICE_SHADE:     ("bfdff0", "c8e6f5", "dcdcdc", "f2f2f2"),
    Ink.ROCK:          ("44536a", "4c5a6e", "000000", "555555"),
    Ink.THREAD_2:      ("8fdcff", "8fdcff", "8af5ff", "dddddd"),
    Ink.THREAD_3:      ("ff9eb8", "ff9eb8", "ffa0c8", "dddddd"),
    Ink.THREAD_4:      ("f4fff0", "f4fff0", "ffffff", "dddddd"),
}
_RAMPS = (
    ("2b2f77", "2a6f9b", "2fa89a", "9ad065", "fbe45a"),
    ("fdf3b8", "b5e0a0", "62c2b3", "4b93c4", "6a66b8"),
    ("1b1f8a", "0a6fb5", "10b5a0", "9be04a", "ffe600"),
    ("ffffff", "888888"),
)
# fmt: on

PALETTES = {
    name: Palette(
        {ink: colour_of(row[column]) for ink, row in _COLOURS.items()},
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
