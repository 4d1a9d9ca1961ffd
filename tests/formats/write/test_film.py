import numpy as np
import pytest
from PIL import Image

from knightmaze.core.work import unwatched
from knightmaze.formats.write.film import Film, Slide
from knightmaze.lessons import all_topics
from knightmaze.picture.palette import PALETTES
from tests.lessons.views import build


def shown(film, slide, screen):
    for left, top, image in film.patches(slide, unwatched):
        screen.paste(image, (left, top))
    return np.asarray(screen, int)


@pytest.mark.parametrize("name", all_topics())
def test_patches_add_up_to_the_slide_drawn_whole(name):
    lesson, film = build(name), None
    middle = lesson.length // 2
    for step in sorted({0, 1, middle, middle + 1, lesson.length - 1} & {*range(lesson.length)}):
        frame = lesson.frame(step)
        titles, pictures = zip(*frame.panels, strict=True)
        slide = Slide(pictures, frame.caption, titles)
        if film is None:
            first, film = slide, Film(slide, PALETTES["dark"])
            screen = Image.new("RGB", film.size)
        whole = shown(Film(first, PALETTES["dark"]), slide, Image.new("RGB", film.size))
        # A slanted line's smoothing may depend on where its mask begins.
        assert abs(shown(film, slide, screen) - whole).max() < 40
