"""What a move sets off: doors open, stones sink, guards fall, and the ground answers a landing.

Each is found by comparing the pictures before and after, so no kind has to announce them.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from knightmaze.picture.art import things
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Mark, Picture
from knightmaze.picture.palette import WHITE, Ink, mix
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.places.colours import hues_of
from knightmaze.ui.theme import eased

Act = Callable[[Canvas, Point, float, float], None]
"""Draws itself at a cell's centre, given the cell's size and how far along it is, from 0 to 1."""

_WATCHED = things.GUARDS | things.PRIZES | {Icon.DOOR}
_MOST = 12


@dataclass
class _Effect:
    act: Act
    cell: int
    seconds: float
    age: float
    """Below 0 while it waits for the knight."""


class Effects:
    def __init__(self) -> None:
        self._going: list[_Effect] = []
        self._things: list[Mark] = []
        self._stones: Bytes | None = None

    def notice(self, picture: Picture, wait: float | None) -> None:
        """`wait` is the time until the knight arrives, if it has just set off."""
        before, stones = self._things, self._stones
        # A knight in the player's ink is no guard: it leaves its square, and does not fall.
        theirs = (m for m in picture.marks if (m.icon, m.ink) != (Icon.KNIGHT, Ink.PIECE))
        self._things = [mark for mark in theirs if mark.icon in _WATCHED]
        self._stones = picture.fills if picture.sinks else None
        if wait is None or picture.piece is None or (place := picture.place) is None:
            return
        here = picture.piece.cell
        for mark in {*before} - {*self._things}:
            act = (
                _open if mark.icon is Icon.DOOR else _fall if mark.icon in things.GUARDS else _rise
            )
            is_on_the_way = mark.cell != here and mark.icon is not Icon.DOOR
            self._begin(partial(act, mark), mark.cell, 0.55, wait * (0.3 if is_on_the_way else 0.9))
        if stones is not None and self._stones is not None:
            for cell in np.flatnonzero(
                (stones != Ink.FLOOR) & (self._stones == Ink.FLOOR)
            ).tolist():
                self._begin(partial(_sink, place), cell, 0.7, 0)
        if picture.sides is None:
            is_wet = picture.rounded and place is Place.POND
            self._begin(_ripple if is_wet else _puff, here, 0.8 if is_wet else 0.35, wait * 0.9)

    def _begin(self, act: Act, cell: int, seconds: float, wait: float) -> None:
        self._going = [*self._going[-_MOST:], _Effect(act, cell, seconds, -wait)]

    def update(self, seconds: float) -> bool:
        were_going = bool(self._going)
        for each in self._going:
            each.age += seconds
        self._going = [each for each in self._going if each.age < each.seconds]
        return were_going

    def draw(self, canvas: Canvas, placement: Placement) -> None:
        for each in self._going:
            share = max(each.age, 0) / each.seconds
            each.act(canvas, placement.centre(each.cell), placement.cell, share)


def _open(door: Mark, canvas: Canvas, at: Point, cell: float, share: float) -> None:
    size, alpha = door.size * cell * things.DOOR_SIZE, min(3 - 3 * share, 1)
    canvas.figure(things.DOOR_FRAME, at, size, alpha=alpha)
    width = math.cos(eased(share) * 1.45)
    hinged = at[0] - size * 0.33 * (1 - width), at[1]
    leaf = things.door_leaf(canvas.colour(door.ink))
    canvas.figure(leaf, hinged, size, stretch=(width, 1), alpha=alpha)


def _fall(guard: Mark, canvas: Canvas, at: Point, cell: float, share: float) -> None:
    size, angle = guard.size * cell, eased(share * 1.4) * math.pi / 2
    centre = at[0] + size * 0.9 * math.sin(angle), at[1] + size * 0.35 * (1 - math.cos(angle))
    layers = things.layers_of(guard.icon, canvas.colour(guard.ink))
    canvas.figure(layers, centre, size, angle=angle, alpha=min(2.5 - 2.5 * share, 1))


def _rise(prize: Mark, canvas: Canvas, at: Point, cell: float, share: float) -> None:
    centre, swell = (at[0], at[1] - cell * 0.9 * eased(share)), 1 + 0.3 * eased(share)
    layers = things.layers_of(prize.icon, canvas.colour(prize.ink))
    canvas.figure(layers, centre, prize.size * cell, stretch=(swell, swell), alpha=1 - share**2)
    for turn in range(8 if share else 0):
        angle, reach = math.tau * turn / 8, cell * (0.3 + 0.55 * eased(share))
        spark = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)
        canvas.chip(spark, (cell * 0.16, cell * 0.05), angle, things.LAMPLIGHT, 1 - share)


def _sink(place: Place, canvas: Canvas, at: Point, cell: float, share: float) -> None:
    water, size = hues_of(place, canvas.palette.theme).water, cell * (0.84 - 0.3 * share)
    colour = mix(canvas.colour(Ink.ACCENT), water, eased(share))
    stone = Rect.around((at[0], at[1] + cell * 0.08 * share), size, size)
    canvas.box(stone, colour, size * 0.33, alpha=1 - share**2)
    _ripple(canvas, at, cell, share)


def _ripple(canvas: Canvas, at: Point, cell: float, share: float) -> None:
    for own in (share, share * 1.35 - 0.35):
        if own > 0:
            size = cell * (0.9 + 1.0 * eased(own))
            canvas.box(Rect.around(at, size, size), WHITE, size, cell * 0.025, 0.5 * (1 - own))


def _puff(canvas: Canvas, at: Point, cell: float, share: float) -> None:
    for way in (-1, -0.6, 0.6, 1) if share else ():
        reach, size = 0.25 + 0.3 * eased(share), cell * (0.16 + 0.14 * share)
        centre = at[0] + way * reach * cell, at[1] + cell * (0.47 - 0.12 * abs(way) - 0.1 * share)
        canvas.blot(centre, (size, size), size * 0.35, WHITE, 0.75 * (1 - share))
