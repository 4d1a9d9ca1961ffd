"""Worksheets and pictures as Chromium draws them, on a device that lacks the game's fonts."""

import io
import re

from PIL import Image, ImageOps

import knightmaze as km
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


def test_a_step_of_watch_is_saved_with_the_fonts_that_the_site_has(site, visit):
    visitor = visit()
    visitor.open(f"{site.game}#v1/watch/backtracking&step=2")
    visitor.reads("Plain order tries")
    visitor.look()
    visitor.control("Menu").click()
    assert Image.open(visitor.download("picture").path()).format == "PNG"


def test_a_name_typed_in_free_play_is_the_desktops_maze(site, visit):
    visitor = visit()
    visitor.open(f"{site.game}#v1/new&puzzle=maze1&size=20x15&seed=otter")
    visitor.look()
    visitor.control("word").click()
    visitor.page.keyboard.insert_text("نور")
    level = km.make_maze(seed="otter", word="نور")
    visitor.page.wait_for_url(re.compile(f"size={level.size}.*word=%D9%86%D9%88%D8%B1"))
    visitor.look()
    visitor.control("pick").click()
    visitor.page.wait_for_url(re.compile(km.encode(level)))
