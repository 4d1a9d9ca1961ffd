"""Other grids beside the square maze, in the same run: making one, and a frame while walking.

xvfb-run -a -s "-screen 0 1920x1200x24" python -m benchmarks.grids
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle

from benchmarks.window import SIZE
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.lessons.mazes import GRIDS
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.kinds import family_of, solve
from tests.desktop.player import WindowPlayer

SEEDS, TURNS, FRAMES = 10, 3, 15


def _level(grid: str, size: Grid | None, seed: str = "otter", grade: str = "any") -> Level:
    tiling, weave = GRIDS[grid]
    family = family_of(MazeRecipe)
    return Level.make(family.recipe(size, seed, tiling=tiling, weave=weave, grade=grade))


def _biggest(grid: str) -> Grid:
    return Grid(230, 230) if grid == "round" else Grid(200, 200)


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """Of every thread, so a software renderer's work is counted."""
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def making() -> None:
    print(f"CPU ms      usual size, graded: median, worst of {3 * SEEDS}   biggest")
    for grid in GRIDS:
        grades = ("easy", "medium", "hard")
        usual = [
            _milliseconds(_level, grid, None, str(n), each) for n in range(SEEDS) for each in grades
        ]
        biggest = _milliseconds(_level, grid, _biggest(grid))
        print(f"{grid:10} {statistics.median(usual):27.0f} {max(usual):12.0f} {biggest:9.0f}")


def _walking(player: WindowPlayer, level: Level, zoom: int) -> Callable[[], None]:
    """A step in every frame, saved like any other."""
    player.open(level)
    game = player.scene.game
    game.restart()
    player.draw()
    for _ in range(2):
        game.stage.camera.zoom(zoom)
        player.shell.expose()
        player.frame()
    way = solve(level.puzzle).path[:10]
    moves = cycle([*way[1:], *way[-2::-1]])

    def frame() -> None:
        game.play([next(moves)], "step")
        player.shell.expose()
        player.frame()
        player.window.ctx.finish()

    return frame


def frames() -> None:
    player = WindowPlayer(SIZE)
    print("CPU ms a frame      20x20   60x60   biggest   biggest, close up")
    for grid in GRIDS:
        small, middling, big = (
            _level(grid, s) for s in (Grid(20, 20), Grid(60, 60), _biggest(grid))
        )
        cases = (small, -9), (middling, -9), (big, -9), (big, 0)
        times: list[list[float]] = [[] for _ in cases]
        # In turns, so that all meet the same load on the machine.
        for _ in range(TURNS):
            for each, (level, zoom) in zip(times, cases, strict=True):
                frame = _walking(player, level, zoom)
                each += [_milliseconds(frame) for _ in range(FRAMES)]
        print(f"{grid:16}" + "".join(f"{statistics.median(each):9.1f}" for each in times))
    player.quit()


def main() -> None:
    parts = {"making": making, "frames": frames}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KNIGHTMAZE_HOME"] = folder
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
