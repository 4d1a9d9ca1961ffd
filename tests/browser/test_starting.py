"""What shows before the game does, and every way in which a start can fail."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from knightmaze.browser.splash import SENTENCES
from knightmaze.language import catalogues, speaking, tr
from scripts.website import page
from tests.browser.visitor import PHONE

MAZE = "maze1-12x9-otter-zjpxkw"
SPOIL_THE_SNAPSHOT = """(async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const name = (await cache.keys()).find((each) => each.url.includes("snapshot?"));
  await cache.put(name, new Response(new Uint8Array(64)));
})()"""


def said(name, code, **fields):
    with speaking(catalogues.load(code)):
        return tr(SENTENCES[name], **fields)


@pytest.mark.parametrize(
    ("script", "language", "name", "part"),
    [
        ("delete window.WebAssembly", "en", "lacking", "WebAssembly"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "ar", "lacking", "WebGL 2"),
        ("delete window.ResizeObserver", "uk", "browser", ""),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(site, visit, script, language, name, part):
    visitor = visit(script=script, locale=f"{language}-XX")
    visitor.page.goto(site.game)
    expect(visitor.page.get_by_role("alert")).to_have_text(said(name, language, part=part))
    expect(visitor.button(said("again", language))).to_be_visible()
    visitor.errors.clear()


def test_a_download_cut_in_any_file_is_told_and_can_be_tried_again(built, site, visit):
    visitor = visit(PHONE | {"device_scale_factor": 1}, locale="uk", makes_snapshot=True)
    again = visitor.button(said("again", "uk"))
    site.cut = {"page.js"}
    visitor.page.goto(f"{site.game}#{MAZE}")
    packs = [f"{name}.pack" for name in ("glue", "stdlib", "wasm", "libraries", "game")]
    for following in ["worker.js", "runtime.js", *packs, ""]:
        expect(visitor.page.get_by_role("alert")).to_have_text(said("download", "uk"))
        (name,) = site.cut
        assert name in visitor.page.inner_text("#cause").replace("worker", name[:-3], 1)
        # The game plays without the packs that come after its first frame.
        site.cut = {following} if following else {"printing.pack", "reading.pack"}
        if not following:
            assert visitor.faults_of_access() == []
            visitor.errors.clear()
        with visitor.page.expect_navigation():
            again.tap()
    visitor.hears("12x9")
    visitor.press("x")
    visitor.tap("print")
    with speaking(catalogues.load("uk")):
        visitor.reads(tr("A part of the game is missing: go online, and reload the page.")[:20])
    site.cut = set()
    visitor.press("Escape", "x")
    assert MAZE.encode() in visitor.download("print").path().read_bytes()

    visitor.wait_for_the_snapshot()
    visitor.page.evaluate(SPOIL_THE_SNAPSHOT)
    visitor.page.reload()
    visitor.hears("12x9")
    assert all("magic number" in each for each in visitor.errors) and visitor.errors
    visitor.errors.clear()


def test_the_landscape_and_the_name_show_with_no_script_and_a_chat_finds_a_picture(site, visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(site.game)
    shown = Image.open(io.BytesIO(visitor.page.screenshot()))
    assert len(shown.crop((0, 0, 200, 600)).getcolors(1 << 24)) > 1000
    text = visitor.page.request.get(site.game).text()
    tags = dict(re.findall(r'property="og:([\w:]+)" content="(.+?)"', text))
    picture = Image.open(io.BytesIO(visitor.page.request.get(site.game + tags["image"]).body()))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
    assert "knightmaze" in tags["title"] and "coach" in tags["description"]
    for address in ("https://example.org/a", "https://example.org/a/index.html"):
        assert page.fields(address)["address"] == "https://example.org/a/"
