"""Saying what help costs before it is taken."""

from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Aid
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.widgets import buttons
from knightmaze.ui.widgets.kit import Kit


def draw_stake(kit: Kit, button: Rect, attempt: Attempt, aid: Aid) -> None:
    """A tag on the button's upper edge, with the stars that pressing it would cost."""
    if stars := attempt.stars_at_stake(aid):
        buttons.draw_stake(kit.canvas, button, stars)
