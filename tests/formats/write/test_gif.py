import numpy as np
import pytest
from PIL import Image, ImageSequence

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Cancelled
from knightmaze.formats.write import gif
from knightmaze.formats.write.atomic import FileInTheWayError
from knightmaze.formats.write.film import Slide
from knightmaze.formats.write.gif import save_gif, save_run_gif
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.play.kinds import solve

DARK = PALETTES["dark"]
BOARD = Board(Grid(4, 3))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.gif"


def read(path):
    with Image.open(path) as image:
        assert image.info["loop"] == 0
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(image)]


def plain(ink):
    return Slide([Picture(Grid(4, 1), np.full(4, ink, np.uint8))], "")


@pytest.mark.parametrize("theme", PALETTES)
def test_each_frame_comes_back_in_the_themes_colours(path, theme):
    inks, palette = [Ink.ACCENT, Ink.FLOOR, Ink.FLOOR, Ink.LIGHT, Ink.ACCENT], PALETTES[theme]
    save_gif(path, 5, lambda step: plain(inks[step]), palette=palette, step_ms=70)
    frames = read(path)
    assert [duration for _, duration in frames] == [70] * 4 + [gif.HOLD_MS]
    assert [frame.getpixel((200, 100)) for frame, _ in frames] == [palette[ink] for ink in inks]
    assert frames[-1][0].getpixel((0, 0)) == palette[Ink.BACKGROUND]


def test_a_long_run_is_sampled_from_first_to_last_at_a_pace_that_browsers_keep(path, monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 5)
    asked = []
    save_gif(path, 1001, lambda step: asked.append(step) or plain(1), palette=DARK, step_ms=1)
    assert asked == [0, 250, 500, 750, 1000]
    assert read(path)[0][1] == 20


def test_a_run_has_a_frame_for_each_move(path):
    save_run_gif(path, BOARD, solve(BOARD).path, palette=DARK, title="Выдра " * 40)
    assert len({frame.tobytes() for frame, _ in read(path)}) == 12


@pytest.mark.parametrize(("cells", "error"), [([0, 6, 7], IllegalMoveError), ([], KnightmazeError)])
def test_a_run_that_is_illegal_or_empty_writes_nothing(path, cells, error):
    with pytest.raises(error):
        save_run_gif(path, BOARD, cells, palette=DARK)
    assert not path.exists()


def test_a_file_is_replaced_only_when_asked_and_never_by_a_cancelled_job(path):
    def cancel(share):
        if share > 0.4:
            raise Cancelled

    path.write_text("mine")
    with pytest.raises(FileInTheWayError):
        save_run_gif(path, BOARD, [0, 6], palette=DARK)
    with pytest.raises(Cancelled):
        save_run_gif(path, BOARD, [0, 6], palette=DARK, overwrite=True, pulse=cancel)
    assert path.read_text() == "mine"
    save_run_gif(path, BOARD, [0, 6], palette=DARK, overwrite=True)
    assert len(read(path)) == 2
