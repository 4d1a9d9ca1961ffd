"""Whatever is typed in Arabic-Indic or Persian digits means what it does in 0 to 9."""

import pytest

from knightmaze.formats.read import read_text
from tests.cli.running import run

GRID = "1, 4, 7, 10\n12, 9, 2, 5\n3, 6, 11, 8\n"


@pytest.fixture(params=[0x660, 0x6F0], ids=["arabic", "persian"])
def eastern(request):
    digits = {ord("0") + digit: request.param + digit for digit in range(10)}
    return lambda text: text.translate(digits)


@pytest.mark.parametrize(
    "line",
    [
        "maze --size 12x9 --keys 2 --seed otter",
        "maze --size 6×5 --from b2 --seed otter",
        "knight-maze --size 8 --guards 2 --seed otter",
        "tour --size 5x5 --time-limit 20.5",
        "daily maze --date 2030-01-31",
        "levels 12",
        "watch dfs --size 4x4 --step 3",
    ],
)
def test_the_command_line(eastern, line):
    western = run(line)
    assert western.status == 0
    assert run(eastern(line)) == western


@pytest.mark.parametrize(
    "text", [GRID, GRID.replace(",", ""), GRID.replace("9", "."), "4x3\na3 c2 a1 b3"]
)
def test_a_file(eastern, text):
    assert read_text(eastern(text).replace(",", "،")) == read_text(text)


def test_a_title_keeps_its_digits_and_commas(eastern):
    title = eastern("الصف 3، الدرس 2")
    assert read_text(f"{title}\n{eastern(GRID)}").title == title


def test_a_size_field(player, eastern):
    player.press("N")
    player.click("Size")
    player.press("Ctrl+A")
    player.type(eastern("12×9"))
    player.settle()
    player.click("Play")
    player.settle()
    assert str(player.scene.game.level.puzzle.grid) == "12x9"
