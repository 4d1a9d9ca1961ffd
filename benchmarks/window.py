"""The window's speed, each figure beside a bare Arcade window's in the same run.

xvfb-run -a -s "-screen 0 1920x1200x24" python -m benchmarks.window
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count, cycle, product

from pyglet.window import mouse

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons.model import Setup
from knightmaze.play.kinds import solve
from tests.desktop.player import WindowPlayer
from tests.ui.hands import ARROWS
from tests.ui.player import FRAME

SIZE, FRAMES, LAUNCHES, STILL_SECONDS = (1280, 720), 240, 21, 8
_TURN, _SEEDS = 20, count()

_BARE = f"""
import arcade, os
window = arcade.Window(*{SIZE}, antialiasing=False)
window.clear(); window.flip(); window.ctx.finish(); os._exit(0)
"""
_GAME = """
import os, sys
from knightmaze.cli import main
from knightmaze.desktop import launch
def ends_after_one_frame(new_window=launch.new_window):
    window = new_window()
    flip = window.flip
    window.flip = lambda: (flip(), window.ctx.finish(), os._exit(0))
    return window
launch.new_window = ends_after_one_frame
sys.argv[1:] = []
main()
"""
_STILL = """
import os, time, arcade, pyglet
{setup}
def begin(_):
    cpu, wall = time.process_time(), time.monotonic()
    def end(_):
        print(100 * (time.process_time() - cpu) / (time.monotonic() - wall), flush=True)
        os._exit(0)
    pyglet.clock.schedule_once(end, {seconds})
pyglet.clock.schedule_once(begin, 3)
{run}
"""
_OPEN = "from knightmaze import cli\nfrom knightmaze.desktop.launch import open_window\n"
_MID_GAME = """
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.ui.boards.game import Game
tick = Game.tick
def running(game, seconds):
    game.attempt.seconds = game.attempt.seconds or 1
    tick(game, seconds)
Game.tick = running
"""


def _milliseconds(player: WindowPlayer, frame: Callable[[], object]) -> list[float]:
    times = []
    for _ in range(_TURN):
        began = time.perf_counter()
        frame()
        player.window.ctx.finish()
        times.append((time.perf_counter() - began) * 1000)
    return times


def _empty(player: WindowPlayer) -> Callable[[], None]:
    def frame() -> None:
        player.window.clear()
        player.window.flip()

    return frame


def _walking(player: WindowPlayer, grid: Grid, *, fog: bool = True) -> Callable[[], None]:
    """A step in every frame, saved like any other."""
    player.app.settings["corridors"] = False
    player.open(Level.make(MazeRecipe(grid, f"otter{next(_SEEDS)}", fog=fog)))
    way = solve(player.scene.game.puzzle).path[:-1][:FRAMES]
    there_and_back = [*way, *way[-2::-1]]
    keys = cycle(map(ARROWS.get, map(grid.step_between, there_and_back, there_and_back[1:])))

    def frame() -> None:
        player.tap(next(keys) or "")
        player.frame()

    return frame


def _touring(player: WindowPlayer, played: int) -> Callable[[], None]:
    board = Board(Grid(50, 50))
    tour = solve(board).path
    player.open(Level(board, moves=tour[:played]))
    player.scene.game.restart()
    player.press("H", "H")
    onward = iter(tour[played:])

    def frame() -> None:
        player.scene.game.play([next(onward)], "jump")
        player.frame(FRAME)

    return frame


def _jumping(player: WindowPlayer, recipe: Recipe) -> Callable[[], None]:
    """To the end and back, five moves a second, so that the knight is always in the air."""
    player.open(Level.make(recipe))
    game = player.scene.game
    game.restart()
    way = solve(game.puzzle).path[len(game.position.log) : -1]
    moves = cycle([partial(game.play, [move], "jump") for move in way] + [game.undo] * len(way))
    numbers = count()

    def frame() -> None:
        if next(numbers) % 12 == 0:
            next(moves)()
        player.frame(FRAME)

    return frame


def _scrubbing(player: WindowPlayer) -> Callable[[], None]:
    player.app.go.watch("carve", Setup(Grid(200, 200)))
    player.settle()
    bar = player.control("Step").rect
    places = cycle(bar.x + bar.width * (n * 37 % 100 + 0.5) / 101 for n in range(100))

    player.look()
    player.send("on_mouse_press", *player.in_window(bar.centre), mouse.LEFT, 0)
    y = player.in_window(bar.centre)[1]

    def frame() -> None:
        player.send("on_mouse_drag", next(places), y, 0, 0, mouse.LEFT, 0)
        player.frame()

    return frame


def frames() -> None:
    player = WindowPlayer(SIZE)
    cases: dict[str, Callable[[], Callable[[], None]]] = {
        "20x15 maze, moving": lambda: _walking(player, Grid(20, 15), fog=False),
        "20x15 maze, fog, moving": lambda: _walking(player, Grid(20, 15)),
        "1000x1000 maze, moving": lambda: _walking(player, Grid(1000, 1000), fog=False),
        "1000x1000 maze, fog, moving": lambda: _walking(player, Grid(1000, 1000)),
        "12x12 knight maze, jumping": lambda: _jumping(player, KnightMazeRecipe(Grid(12, 12), "a")),
        "8x8 tour, jumping": lambda: _jumping(player, BoardRecipe(Grid(8, 8), "a")),
        "50x50 tour, all counts, half done": lambda: _touring(player, 1130),
        "Scrubbing a 200x200 carving": lambda: _scrubbing(player),
    }
    print(f"{'Frame':44} median ms  mean ms  99th ms  empty ms  times empty")
    for (name, prepare), theme in product(cases.items(), ("dark", "contrast")):
        player.app.settings["theme"] = theme
        frame, times, empties = prepare(), [], []
        # In turns, so that both meet the same load on the machine.
        for _ in range(FRAMES // _TURN):
            times += _milliseconds(player, frame)
            empties += _milliseconds(player, _empty(player))
        median, empty = statistics.median(times), statistics.median(empties)
        mean, slow = statistics.mean(times), sorted(times)[len(times) * 99 // 100]
        print(
            f"{f'{name}, {theme}':44} {median:9.1f} {mean:8.1f} {slow:8.1f} {empty:9.2f}"
            f" {median / empty:12.1f}"
        )
    player.quit()


def launch() -> None:
    def seconds(program: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True)
        return time.perf_counter() - began

    runs = [(seconds(_GAME), seconds(_BARE)) for _ in range(LAUNCHES)]
    game, bare = map(statistics.median, zip(*runs, strict=True))
    print(f"Launch to first frame: {game:.2f} s, bare Arcade {bare:.2f} s, {game / bare:.2f} times")


def still() -> None:
    level = 'Level.make(MazeRecipe(Grid(20, 15), "still"))'
    for name, setup, run in (
        ("the menu", _OPEN, "open_window()"),
        ("a maze with its clock running", _OPEN + _MID_GAME, f"open_window({level})"),
        ("bare Arcade", f"window = arcade.Window(*{SIZE}, antialiasing=False)", "window.run()"),
    ):
        program = _STILL.format(setup=setup, run=run, seconds=STILL_SECONDS)
        percent = float(subprocess.check_output([sys.executable, "-c", program]))
        print(f"A still screen, {name}: {percent:.1f}% of a core")


def main() -> None:
    parts = {"frames": frames, "launch": launch, "still": still}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["KNIGHTMAZE_HOME"] = folder
            parts[name]()


if __name__ == "__main__":
    main()
