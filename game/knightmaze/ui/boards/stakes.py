"""Saying what help costs before it is taken, and that it has been taken."""

from knightmaze.ui.widgets import buttons
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Aid
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.kit import Kit



def draw_stake(kit: Kit, button: Rect, attempt: Attempt, aid: Aid) -> None:
    """A tag on the button's upper edge, with the stars that pressing it would cost."""
    if stars := attempt.stars_at_stake(aid):
        buttons.draw_stake(kit.canvas, button, stars)


def draw_helped(kit: Kit, stage: Rect) -> None:
    label = tr("With help")
    width = kit.canvas.width_of(label, theme.SMALL) + 62
    tag = Rect(stage.x + 8, stage.y + 4, width, 20)
    kit.surface(tag, radius=10)
    inside = Space(tag.inset(8, 0))
    kit.stars(inside.left(40, 4).centre, 1, 12)
    kit.canvas.text(inside.rest, label, theme.SMALL)
