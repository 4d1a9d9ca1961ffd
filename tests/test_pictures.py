"""The pictures of the manual and the site."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

ROOT = Path(__file__).resolve().parents[1]
PICTURES = [*sorted(ROOT.glob("docs/pictures/*")), ROOT / "site" / "src" / "preview.jpg"]
TILES = 8


def is_mostly_blank(image):
    """Whether over half of its tiles are each of one shade."""
    shades = np.asarray(image.convert("L").resize((TILES * 32, TILES * 32)))
    tiles = shades.reshape(TILES, 32, TILES, 32)
    return (np.ptp(tiles, axis=(1, 3)) < 4).mean() > 0.5


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.name)
def test_no_picture_or_frame_is_mostly_blank(path):
    with Image.open(path) as image:
        assert not any(map(is_mostly_blank, ImageSequence.Iterator(image)))


def test_a_picture_that_fills_only_a_corner_counts_as_blank():
    with Image.open(ROOT / "docs" / "pictures" / "watch.png") as image:
        assert is_mostly_blank(image.crop((0, 0, 2 * image.width, 2 * image.height)))
