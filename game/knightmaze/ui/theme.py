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
CODE = Type(12, mono=True)

LEAST_WIDTH, LEAST_HEIGHT = 800, 600
"""Every scene fits this many layout units; the interface scale never leaves it fewer."""

GAP = 6
PAD = 14
MARGIN = 28
RADIUS = 8
ROW, SMALL_ROW = 32, 28
PANEL_WIDTH = 268
MOVE_SECONDS = 0.1


def eased(share: float) -> float:
    """Quick at first, then settling."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3
