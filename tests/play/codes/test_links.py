import pytest

import knightmaze as km
from knightmaze.play.codes.links import site_address
from tests.cli.running import run

CODE = "maze1-12x9-otter-zjpxkw"
SITE = "https://games.example/knightmaze/"


@pytest.mark.parametrize(
    "link",
    [
        f"{SITE}#{CODE}",
        f"{SITE}index.html?from=class#{CODE}",
        f"games.example/index.html#{CODE}",
        f"<{SITE}#{CODE}>.",
        f"{SITE}#{CODE}".upper(),
        f"{SITE}#{CODE.replace('-', '%2D')}",
        f"https://filter.example/?url=https%3A%2F%2Fgames.example%2F%23{CODE}&data=05",
    ],
)
def test_a_link_opens_wherever_a_code_does(link, player):
    assert km.encode(km.decode(link)) == km.encode(km.read_text(link)) == CODE
    assert CODE in run("show", link).out
    player.paste(link)
    assert player.scene.game.code == CODE


def test_a_damaged_link_gets_the_sentence_of_a_damaged_code():
    assert run("show", f"{SITE}#{CODE[:-3]}").err == run("show", CODE[:-3]).err != ""


@pytest.mark.parametrize(
    ("typed", "address"),
    [(f" {SITE}#{CODE} ", SITE), ("http://localhost:8000", "http://localhost:8000/"), (" ", "")],
)
def test_an_address_is_taken_from_any_link_to_the_site(typed, address):
    assert site_address(typed) == address


@pytest.mark.parametrize("typed", ["games.example", "ftp://a/", "https://a b/", SITE + "x" * 200])
def test_what_is_no_address_is_refused(typed, tmp_path):
    done = run("print", CODE, "--site", typed, "-o", str(tmp_path / "a.svg"))
    assert "is not a site's address" in done.err


def test_with_a_site_share_and_worksheets_give_links(player, tmp_path):
    import zxingcpp
    from PIL import Image

    player.press("8")
    player.click("carry", "site")
    player.type(SITE)
    player.press("Enter")
    player.paste(CODE)
    player.press("X", "1")
    run("print", CODE, "--site", SITE, "-o", str(tmp_path / "a.png"))
    (scanned,) = zxingcpp.read_barcodes(Image.open(tmp_path / "a.png"))
    assert player.clipboard == scanned.text == f"{SITE}#{CODE}"
