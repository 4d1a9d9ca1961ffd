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
    value: str = ""
    """How a stepper or a switch is set."""
    slide: Callable[[float], bool] | None = None
    """A scrolling column: it moves that far, and returns whether it could."""
    window: Rect | None = None
    """The part of the screen in which it can show, if it scrolls."""

    def holds(self, point: Point) -> bool:
        return self.rect.holds(point) and (self.window is None or self.window.holds(point))
