"""Makes the README's and the site's pictures by playing the game.

xvfb-run -a -s "-screen 0 1920x1200x24" python -m scripts.screenshots
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.play.kinds import solve
from knightmaze.ui import theme
from knightmaze.ui.app import Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.places.level_place import first_picture
from knightmaze.ui.places.scenery import draw_backdrop, draw_thumbnail
from knightmaze.ui.widgets.kit import Kit
from scripts.website import SITE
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
    player.press("H")
    yield from _film(player, 1, 700)
    for cell in SLIP[1:]:
        player.click_cells(cell)
        yield from _film(player, 7, 1200 * (cell == SLIP[7]))
    player.press("H", "H", "C")
    for hold_ms in (1500, 1500, 2600, 2600, 700):
        player.press("C")
        yield from _film(player, 1, hold_ms)
    player.press("P", "Enter", "+", "+")
    while player.scene_name == "Play" and player.scene.autoplay.is_engaged:
        yield from _film(player, 1)
    yield from _film(player, 50, 1200)


def save_gif(player: WindowPlayer) -> None:
    player.resize(960, 600)
    images, durations = zip(*_coached_tour(player), strict=True)
    # One palette for all frames lets each store only what changed.
    sample = Image.new("RGB", (960, 1800))
    for row, index in enumerate((49, 60, -40)):
        sample.paste(images[index], (0, 600 * row))
    palette = sample.quantize(255)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in images)
    first.save(FOLDER / "coach.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def _part_played(player: WindowPlayer, level: km.Level, share: float, *keys: str) -> Image.Image:
    player.paste(km.encode(level))
    game = player.scene.game
    way = solve(game.puzzle, game.position.log).path[len(game.position.log) :]
    for move in way[: int(len(way) * share)]:
        game.play([move], "jump")
        player.frame(1.3)
    player.press(*keys)
    for _ in range(8):
        player.frame(0.5)
    return player.screenshot()


def save_places(player: WindowPlayer) -> None:
    (width, height), gap = (400, 680), 12
    player.resize(width, height)
    shots = []
    for look, level, share, *keys in (
        ("light", km.make_maze("11x11", "otter", grid="round"), 0.5),
        ("dark", km.make_knight_maze("6x6", "heron", guards=2, grade="medium"), 0.2),
        ("light", km.make_tour("6x6"), 0.45, "H"),
        ("dark", km.make_maze("8x9", "owl", fog=True, keys=1, targets=1), 0.5),
        ("light", km.make_maze("7x8", "seal", ice=True), 0.5),
    ):
        player.app.settings["theme"] = look
        shots.append(_part_played(player, level, share, *keys))
    sheet = Image.new("RGBA", (len(shots) * (width + gap) - gap, height))
    corners = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 80, 255)
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index * (width + gap), 0), corners.reduce(4))
    sheet.save(FOLDER / "places.webp", quality=90)


def save_watch(player: WindowPlayer) -> None:
    player.resize(1280, 720)
    player.app.settings["theme"] = "light"
    player.press("Esc", "6")
    player.click("warnsdorff")
    player.press("Home", *["Right"] * 24)
    player.screenshot().save(FOLDER / "watch.png", optimize=True)


class _Landscape(Scene):
    def draw(self, kit: Kit) -> None:
        draw_backdrop(kit.canvas, Place.GARDEN, kit.canvas.bounds)


class _Preview(Scene):
    def draw(self, kit: Kit) -> None:
        canvas, space = kit.canvas, Space(kit.canvas.bounds.inset(40, 10))
        card = space.left(440, 20).at_most(440, 330)
        level = km.make_maze("11x11", "otter", grid="round")._inner
        draw_thumbnail(canvas, first_picture(level), space.rest, surround=canvas.bounds)
        kit.surface(card, radius=28)
        space = Space(card.inset(30, 44))
        badge = space.top(130, 14).at_most(130, 130)
        canvas.box(badge, Ink.ACCENT, 30)
        canvas.icon(Icon.KNIGHT, badge.centre, 100, Ink.PIECE)
        canvas.text(space.rest, "knightmaze", theme.TITLE._replace(size=66), align="centre")


def save_for_the_site(player: WindowPlayer) -> None:
    """What shows while the game loads, and beside a link in a chat."""
    for scene, name, size, look in (
        (_Landscape, "landscape.webp", (1280, 900), "dark"),
        (_Preview, "preview.jpg", (1200, 630), "light"),
    ):
        player.resize(*size)
        player.app.settings["theme"] = look
        player.app.open(scene(player.app))
        player.frame(1)
        player.screenshot().convert("RGB").save(SITE / "src" / name, quality=80)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["KNIGHTMAZE_HOME"] = home
        player = WindowPlayer()
        save_gif(player)
        save_places(player)
        save_watch(player)
        save_for_the_site(player)
        player.quit()


if __name__ == "__main__":
    main()
