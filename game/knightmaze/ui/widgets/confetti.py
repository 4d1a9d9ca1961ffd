"""A burst of confetti from the place where a game was won."""

import math
import random

from knightmaze.picture.palette import KEY_INKS, Ink
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point

SECONDS = 2.4
_PIECES = 110
_INKS = (Ink.ACCENT, Ink.TRAIL, *KEY_INKS)


def draw_confetti(canvas: Canvas, origin: Point, age: float) -> None:
    chance = random.Random(0)
    flown, alpha = 1 - math.exp(-3 * age), min((SECONDS - age) * 2, 1)
    for index in range(_PIECES if age < SECONDS else 0):
        angle, reach = chance.uniform(0, math.tau), chance.uniform(60, 460)
        spin, weight = chance.uniform(-9, 9), chance.uniform(35, 80)
        x = origin[0] + math.cos(angle) * reach * flown + math.sin(age * spin) * 6
        y = origin[1] + (math.sin(angle) * reach - 90) * flown + weight * age * age
        size = 11, 1.5 + 5 * abs(math.cos(age * spin))
        canvas.chip((x, y), size, angle + age * spin / 2, _INKS[index % len(_INKS)], alpha)
