from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Cancelled, unwatched
from knightmaze.formats.write import gif
from knightmaze.formats.write.film import Slide
from knightmaze.formats.write.gif import gif_of, run_gif
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.play.kinds import solve

DARK = PALETTES["dark"]
BOARD = Board(Grid(4, 3))


def read(content):
    with Image.open(BytesIO(content)) as image:
        assert image.info["loop"] == 0
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(image)]


def plain(ink):
    return Slide([Picture(Grid(4, 1), np.full(4, ink, np.uint8))], "")


@pytest.mark.parametrize("theme", PALETTES)
def test_each_frame_comes_back_in_the_themes_colours(theme):
    inks, palette = [Ink.ACCENT, Ink.FLOOR, Ink.FLOOR, Ink.LIGHT, Ink.ACCENT], PALETTES[theme]
    frames = read(gif_of(5, lambda step: plain(inks[step]), palette, 70, unwatched))
    assert [duration for _, duration in frames] == [70] * 4 + [gif.HOLD_MS]
    assert [frame.getpixel((200, 100)) for frame, _ in frames] == [palette[ink] for ink in inks]
    assert frames[-1][0].getpixel((0, 0)) == palette[Ink.BACKGROUND]


def test_a_long_run_is_sampled_from_first_to_last_at_a_pace_that_browsers_keep(monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 5)
    asked = []
    content = gif_of(1001, lambda step: asked.append(step) or plain(1), DARK, 1, unwatched)
    assert asked == [0, 250, 500, 750, 1000]
    assert read(content)[0][1] == 20


def test_a_run_has_a_frame_for_each_move():
    content = run_gif(BOARD, solve(BOARD).path, DARK, "Выдра " * 40, unwatched)
    assert len({frame.tobytes() for frame, _ in read(content)}) == 12


@pytest.mark.parametrize(("cells", "error"), [([0, 6, 7], IllegalMoveError), ([], KnightmazeError)])
def test_a_run_that_is_illegal_or_empty_is_refused(cells, error):
    with pytest.raises(error):
        run_gif(BOARD, cells, DARK, "", unwatched)


def test_it_can_be_cancelled():
    def cancel(share):
        if share > 0.4:
            raise Cancelled

    with pytest.raises(Cancelled):
        run_gif(BOARD, [0, 6], DARK, "", cancel)
