from itertools import combinations

import numpy as np
import pytest

from knightmaze.picture.icons import Icon, outlines
from knightmaze.picture.palette import BLACK, WHITE
from knightmaze.picture.raster import rasterise
from knightmaze.picture.shapes import Figure


def ink(icon, size):
    image = rasterise([Figure(icon, size / 2, size / 2, size, WHITE)], (size, size), BLACK)
    return np.asarray(image.convert("L")) / 255


@pytest.mark.parametrize("icon", Icon)
def test_an_icon_fills_its_square_and_stays_inside(icon):
    points = np.concatenate(outlines(icon))
    assert -1e-9 <= points.min() <= points.max() <= 1 + 1e-9
    assert np.ptp(points, axis=0).max() > 0.8


def test_no_two_icons_look_alike_when_small():
    alike = [(a, b) for a, b in combinations(Icon, 2) if abs(ink(a, 24) - ink(b, 24)).mean() < 0.1]
    assert alike == []


def test_inner_outlines_are_holes():
    assert ink(Icon.DISC, 100).mean() == pytest.approx(np.pi / 4, abs=0.01)
    assert ink(Icon.RING, 100)[50, [5, 50]].tolist() == [1, 0]
