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
    """Within a scrolling column first. From outside one, only what is in view can be reached."""
    fellows = {name: c.rect for name, c in stops.items() if c.window == origin.window}
    if origin.window and (name := towards(origin.rect, step, fellows)):
        return name
    shown = {
        name: c.rect.overlap(c.window or c.rect)
        for name, c in stops.items()
        if not (origin.window and name in fellows)
    }
    start, window = origin.rect, origin.window or origin.rect
    start = start._replace(y=max(min(start.y, window.bottom - start.height), window.y))
    return towards(start, step, {name: rect for name, rect in shown.items() if rect.height})
