"""Which of several things an arrow key leads to."""

from collections.abc import Mapping
from typing import TypeVar

from knightmaze.core.grid import Step
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.widgets.control import Control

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
    return towards(origin.rect, step, fellows) or towards(_in_view(origin), step, others)


def _in_view(control: Control) -> Rect:
    """What has scrolled away is thought of as waiting at the edge."""
    rect, window = control.rect, control.window or control.rect
    return rect._replace(y=max(min(rect.y, window.bottom - rect.height), window.y))
