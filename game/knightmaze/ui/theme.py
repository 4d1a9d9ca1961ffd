"""The one type scale and the spacing. Colours are in `picture.palette`."""

from typing import NamedTuple


class Type(NamedTuple):
    size: float
    bold: bool = False
    mono: bool = False

    @property
    def line_height(self) -> float:
        return round(self.size * 1.36)


HERO = Type(44, bold=True)
TITLE = Type(26, bold=True)
HEADING = Type(19, bold=True)
STRONG = Type(15, bold=True)
BODY = Type(15)
LABEL = Type(14)
SMALL = Type(12)
KEY = Type(11, bold=True)
CODE = Type(17, mono=True)

LEAST_WIDE, LEAST_TALL = (800, 600), (360, 640)
"""Every scene fits both of these, in layout units. The interface scale never leaves it fewer."""
LOW = 390
"""The least height on a screen that is itself lower than that: a phone on its side."""

GAP = 6
EDGE = 12
PAD = 14
MARGIN = 28
RADIUS, CARD_RADIUS = 10, 16
ROW = 34
TOUCH = 44
"""The least side of a button on a phone."""
PANEL_WIDTH = 272
MOVE_SECONDS = 0.1


def eased(share: float) -> float:
    """Quick at first, then settling."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3
