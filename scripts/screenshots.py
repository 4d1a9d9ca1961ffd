"""Makes the README's two screenshots and its GIF by playing the game.

xvfb-run -a -s "-screen 0 1920x1200x24" python -m scripts.screenshots
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.recipe import MazeRecipe
from knightmaze.kinds.tour.rules import Board
from tests.desktop.player import WindowPlayer

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
CHESSBOARD = Grid(8, 8)
SLIP = CHESSBOARD.squares("a1 c2 e3 c4 a3 b5 c3 e4 d2")
"""d2 has the lowest count, and loses."""
_FRAME_MS = 50

Shot = tuple[Image.Image, int]


def _film(player: WindowPlayer, frames: int, hold_ms: int = 0) -> Iterator[Shot]:
    for index in range(frames):
        player.frame(_FRAME_MS / 1000)
        player.settle()
        yield player.screenshot(), _FRAME_MS + hold_ms * (index == frames - 1)


def _coached_tour(player: WindowPlayer) -> Iterator[Shot]:
    player.open(Level(Board(CHESSBOARD)))
    player.click_cells(SLIP[0])
    player.press("H", "C", "C")
    yield from _film(player, 1, 700)
    for cell in SLIP[1:]:
        player.click_cells(cell)
        yield from _film(player, 3, {SLIP[7]: 1500, SLIP[8]: 2600}.get(cell, 300))
    player.press("B")
    yield from _film(player, 1, 900)
    player.press("P", "+", "+")
    while player.scene_name != "Win":
        yield from _film(player, 1)
    yield from _film(player, 50, 1200)


def save_gif(player: WindowPlayer) -> None:
    player.resize(960, 600)
    images, durations = zip(*_coached_tour(player), strict=True)
    # One palette for all frames lets each store only what changed.
    sample = Image.new("RGB", (960, 1800))
    for row, index in enumerate((24, 25, -40)):
        sample.paste(images[index], (0, 600 * row))
    palette = sample.quantize(96, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in images)
    first.save(FOLDER / "coach.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def save_screenshots(player: WindowPlayer) -> None:
    player.resize(1280, 720)
    player.open(Level.make(MazeRecipe(Grid(31, 27), "otter", outline="heart", keys=2)))
    player.press("P")
    player.wait_until(lambda: player.scene.game.attempt.moves > 150)
    player.press("T", "H")
    player.frame(1)
    player.screenshot().save(FOLDER / "maze.png", optimize=True)

    player.app.settings["theme"] = "light"
    player.press("Esc", "6")
    player.click("warnsdorff")
    player.press("Home", *["Right"] * 24)
    player.screenshot().save(FOLDER / "watch.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["KNIGHTMAZE_HOME"] = home
        player = WindowPlayer()
        save_gif(player)
        save_screenshots(player)
        player.quit()


if __name__ == "__main__":
    main()
