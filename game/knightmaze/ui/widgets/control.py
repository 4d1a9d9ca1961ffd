"""A part of the screen that answers the mouse or the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass

from knightmaze.core.grid import Step
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.widgets.text_field import TextField

Action = Callable[[], object]
Pointing = Callable[[Point], object]


@dataclass
class Control:
    name: str
    """Its id: the same in every frame and every language, and unlike any other in the scene."""
    rect: Rect
    activate: Action | None = None
    """A click, or Enter while it has the focus."""
    adjust: Callable[[int], object] | None = None
    """Left and right while it has the focus."""
    steer: Callable[[Step], object] | None = None
    """All four arrows while it has the focus."""
    field: TextField | None = None
    press: Pointing | None = None
    drag: Pointing | None = None
    release: Pointing | None = None
    hover: Callable[[Point | None], bool] | None = None
    """Returns whether the picture has changed."""
    pan: Pointing | None = None
    """A drag with the right or middle button, given how far it moved."""
    scroll: Callable[[float], object] | None = None
    tab_stop: bool = True
    label: str = ""
    """What the player reads on it or beside it."""
