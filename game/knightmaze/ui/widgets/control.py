"""A part of the screen that answers the mouse or the keyboard, and which one an arrow leads to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from knightmaze.core.grid import Step
from knightmaze.picture.icons import Icon
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.text_field import TextField

Action = Callable[[], object]
Pointing = Callable[[Point], object]

_WIDE = 200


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


class Tool(NamedTuple):
    """Something the player can do, wherever its button ends up: on the screen or in a menu."""

    name: str
    label: str
    action: Action | None
    command: Command | None = None
    icon: Icon | None = None
    is_on: bool = False
    about: str = ""
    """What it does, in a sentence, for a menu."""


T = TypeVar("T")


def towards(origin: Rect, step: Step, places: Mapping[T, Rect]) -> T | None:
    """The nearest place that lies that way, preferring those straight ahead."""
    axis, sign = (0, step[0]) if step[0] else (1, step[1])

    def gap(place: Rect, axis: int) -> float:
        reach = (place[2 + axis] + origin[2 + axis]) / 2
        return abs(place.centre[axis] - origin.centre[axis]) - reach

    costs = {
        name: (
            gap(place, axis) + 3 * max(gap(place, 1 - axis), 0),
            abs(place[1 - axis] - origin[1 - axis]),
        )
        for name, place in places.items()
        if (place.centre[axis] - origin.centre[axis]) * sign > 0 and gap(place, axis) > -1
    }
    return min(costs, key=costs.__getitem__, default=None)


def neighbour(origin: Control, step: Step, stops: Mapping[str, Control]) -> str | None:
    """Within a scrolling column first, and then beyond it."""
    fellows = {n: c.rect for n, c in stops.items() if origin.window and c.window == origin.window}
    others = {name: _in_view(control) for name, control in stops.items() if name not in fellows}
    seen = _in_view(origin)
    # A wide button has a column to itself, however far it is to the next thing in that column.
    within = {
        n: r for n, r in others.items() if step[1] and seen.x <= r.x and r.right <= seen.right
    }
    return (
        towards(origin.rect, step, fellows)
        or towards(seen, step, within if seen.width > _WIDE else {})
        or towards(seen, step, others)
    )


def _in_view(control: Control) -> Rect:
    """What has scrolled away is thought of as waiting at the edge."""
    rect, window = control.rect, control.window or control.rect
    return rect._replace(y=max(min(rect.y, window.bottom - rect.height), window.y))
