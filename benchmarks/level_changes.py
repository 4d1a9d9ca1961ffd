"""Memory and OpenGL objects over 500 changes of level.

python -m benchmarks.level_changes
"""

import gc
import os
import tempfile
from pathlib import Path

from pyglet import gl

from knightmaze.core.level import Level
from knightmaze.play.kinds import plain_recipes
from tests.desktop.player import WindowPlayer


def change_levels(player: WindowPlayer, count: int, first: int = 0) -> None:
    """Open each level, ask for a hint, let the solver move, and draw it."""
    for index in range(first, first + count):
        recipe = plain_recipes()[index % len(plain_recipes())]
        player.open(Level.make(recipe(recipe.usual_grid, f"level {index}")))
        player.press("R", "H", "P")
        player.frame(0.1)


def gl_objects(player: WindowPlayer) -> int:
    stats = player.window.ctx.stats
    counts = (stats.texture, stats.buffer, stats.program, stats.vertex_array, stats.framebuffer)
    # The renderer makes its layers without Arcade: each is a framebuffer and a texture.
    layers = sum(map(gl.glIsFramebuffer, range(1, 10_000)))
    return sum(made - freed for made, freed in counts) + 2 * layers


def _resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KNIGHTMAZE_HOME"] = folder
        player = WindowPlayer((1280, 720))
        print("Levels  Resident MB  GL objects")
        for done in range(0, 500, 100):
            change_levels(player, 100, done)
            gc.collect()
            print(f"{done + 100:6}  {_resident_megabytes():11.1f}  {gl_objects(player):10}")
        player.quit()


if __name__ == "__main__":
    main()
