"""Worksheets and pictures as Chromium draws them, on a device that lacks the game's fonts."""

import io
import re

from PIL import Image, ImageOps

from knightmaze.campaign import journey
from knightmaze.formats.printing.job import print_levels
from knightmaze.formats.printing.limits import PAPERS

MARGIN = 38
"""In points, with a little to spare for the edges of letters."""


def test_words_keep_within_the_margins_in_any_font(visit, tmp_path):
    level = next(each for each in journey.entries() if each.number == 146).load()
    page = visit().page
    for language in ("en", "uk"):
        path = tmp_path / f"{language}.svg"
        print_levels([level], path, title="fill it in, " * 8, language=language)
        # Every device has one, and it is far wider than the font that was measured.
        page.set_content(
            re.sub('font-family="[^"]*"', 'font-family="monospace"', path.read_text("utf-8"))
        )
        sheet = Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("L")
        left, _, right, _ = ImageOps.invert(sheet).getbbox()
        margin = MARGIN * sheet.width / PAPERS["a4"][0]
        assert margin <= left and right <= sheet.width - margin
