from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from knightmaze.core.work import unwatched
from knightmaze.lessons import all_topics
from knightmaze.lessons.export import lesson_gif
from knightmaze.picture.palette import PALETTES
from tests.lessons.views import build


@pytest.mark.parametrize("name", all_topics())
def test_every_view_can_be_saved_as_a_gif_that_moves(name, monkeypatch):
    monkeypatch.setattr("knightmaze.formats.write.gif.MOST_FRAMES", 3)
    monkeypatch.setattr("knightmaze.kinds.tour.lessons.knight_runs.RUNS", 20)
    content = lesson_gif(build(name, "4x3"), PALETTES["dark"], 50, unwatched)
    with Image.open(BytesIO(content)) as gif:
        assert len({frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)}) == 3
