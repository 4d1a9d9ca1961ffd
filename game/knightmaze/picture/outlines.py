"""Outlines in a unit square with y downwards, written in hundredths."""

import math

Point = tuple[float, float]
Outline = tuple[Point, ...]


def traced(text: str, rounding: float = 0) -> Outline:
    """Read "x,y x,y", in hundredths. "a,b~c,d~x,y" is a Bézier curve to x,y, drawn by a,b and c,d.

    Each corner is rounded off, from `rounding` along one edge to as far along the next.
    """
    points: list[complex] = []
    for word in text.split():
        given = [complex(*map(float, pair.split(","))) / 100 for pair in word.split("~")]
        points += _curve(points[-1], *given) if len(given) > 1 else given
    if rounding:
        corners = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
        points = [point for corner in corners for point in _rounded(*corner, rounding / 100)]
    return tuple((point.real, point.imag) for point in points)


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    steps = 3 + round(40 * abs(d - a))
    shares = (step / steps for step in range(1, steps + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in shares]


def _rounded(before: complex, corner: complex, after: complex, reach: float) -> list[complex]:
    back, on = ((end - corner) * min(reach / abs(end - corner), 0.5) for end in (before, after))
    return [
        corner + back,
        *_curve(corner + back, corner + back * 0.4, corner + on * 0.4, corner + on),
    ]


def arc(x: float, y: float, radius: float, first: float = 0, last: float = 360) -> Outline:
    steps = round((last - first) / 5)
    angles = (math.radians(first + (last - first) * step / steps) for step in range(steps + 1))
    return tuple(
        ((x + radius * math.cos(a)) / 100, (y + radius * math.sin(a)) / 100) for a in angles
    )


def box(left: float, top: float, right: float, bottom: float, rounding: float = 0) -> Outline:
    return traced(f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}", rounding)
