import pytest
from PIL import Image, ImageSequence

from knightmaze.lessons import all_topics
from knightmaze.lessons.export import save_lesson_gif
from knightmaze.picture.palette import PALETTES
from tests.lessons.views import build


@pytest.mark.parametrize("name", all_topics())
def test_every_view_can_be_saved_as_a_gif_that_moves(name, tmp_path, monkeypatch):
    monkeypatch.setattr("knightmaze.formats.write.gif.MOST_FRAMES", 3)
    monkeypatch.setattr("knightmaze.kinds.tour.lessons.knight_runs.RUNS", 20)
    save_lesson_gif(tmp_path / "view.gif", build(name, "4x3"), palette=PALETTES["dark"], step_ms=50)
    with Image.open(tmp_path / "view.gif") as gif:
        assert len({frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)}) == 3
