"""Endurance: random keys, clicks, drags, pastes, drops, resizes and more.

python -m benchmarks.monkey [EVENTS] [SEED] [fake]

It plays the real window, or else the fake host, where it also reloads and kills the game.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import knightmaze
from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run
from knightmaze.core.recipe import Value
from knightmaze.language import catalogues, current
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS, family_of, solve
from knightmaze.play.store import home
from knightmaze.ui.app import Scene
from knightmaze.ui.boards.view import BoardScene
from knightmaze.ui.crash import LOG_NAME
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.scenes.game.play import Play
from tests.ui import trust
from tests.ui.gallery import a_class
from tests.ui.player import Player

KEYS = [key for command in Command for key in command.keys if key not in ("Ctrl+Q", "F11", "=")]
MOVING = ["Left", "Right", "Up", "Down", "Enter"]
_PAD = [*DIRECTIONS, Command.PICK, Command.BACK, Command.HINT, Command.NEXT_CONTROL]
_MOST_WAITS = 100
_ENDS_THE_RUN = {"quit", "full_screen"}
TYPED = ["7", "x", "9x4", "0", "-3", "otter", "выдра", "水獺", "a1 c2", " ", "\u202e", "🦦", "٧"]
_JUNK = ["", "hello", "maze1-20x15-ot", "a1 c2 c3", "1 4\n3 2", "###\n#S#\n###", "format = 9"]
_VARIANTS: list[tuple[str, dict[str, Value]]] = [
    ("maze", {"ice": True}),
    ("maze", {"fog": True, "keys": 1}),
    ("maze", {"weave": True}),
    ("maze", {"tiling": "hex"}),
    ("maze", {"tiling": "triangle"}),
    ("maze", {"tiling": "round"}),
    ("knight-maze", {"guards": 2}),
    ("knight-maze", {"sinking": True}),
]


def clippings() -> list[str]:
    found = [*_JUNK, "a1 c2 e3 g4", "#####\n#S E#\n#####"]
    recipes = [each(Grid(6, 6), "monkey") for kind in KINDS.values() for each in kind.recipes]
    for kind, values in _VARIANTS:
        family = family_of(KINDS[kind].recipes[0])
        recipes.append(family.recipe(Grid(7, 7), "monkey", **values))
    for level in map(Level.make, recipes):
        path = solve(level.puzzle).path
        variants = (
            level,
            replace(level, moves=path[: max(len(path) - 2, len(level.puzzle.opening))]),
            replace(level, moves=path),
            replace(level, run=Run(path, 3.0)),
        )
        found += map(codes.encode, variants)
    big = KINDS["maze"].recipes[0](Grid(90, 70), "monkey")
    return [*found, codes.encode(Level.make(big))]


def every_scene() -> set[str]:
    package = Path(knightmaze.__file__).parent
    for file in package.rglob("*.py"):
        if "Scene):" in file.read_text("utf-8"):
            import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))
    scenes = {*Scene.__subclasses__(), *BoardScene.__subclasses__()} - {BoardScene}
    return {each.__name__ for each in scenes}


class Monkey:
    def __init__(self, player: Player, seed: int, folder: Path) -> None:
        """It writes files to drop in `folder`."""
        self._player, self._chance = player, random.Random(seed)
        self._clippings, answers = clippings(), a_class(folder)
        self._files = [*[answers] * 8, *sorted(answers.iterdir())[:7], folder / "missing"]
        self.scenes: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()
        self.languages: Counter[str] = Counter()
        self._deeds = {
            self._key: 22, self._move: 16, self._button: 26, self._click: 10, self._drag: 5,
            self._paste: 1.5, self._type: 2, self._wheel: 2, self._wait: 12, self._resize: 0.4,
            self._focus: 1, self._go_home: 1.5, self._pad: 3, self._speak: 0.3,
            self._drop: 0.3, self.finish_a_stop: 0.1, self._open_a_figure: 0.1,
            self._double_tap: 6,
        }  # fmt: skip
        if type(player) is Player:
            self._deeds |= {self._reload: 1.5, self._kill: 1.5}

    @patch("click.launch", lambda path: 0)  # "Open it" would start other programs.
    def run(self, events: int) -> None:
        deeds, weights = list(self._deeds), list(self._deeds.values())
        for index in range(events):
            deed = self._chance.choices(deeds, weights)[0]
            deed()
            self._let_work_finish()
            if index % 8 == 0:
                self._player.frame()
            self.scenes[self._player.scene_name] += 1
            self.languages[current().code] += 1
            if isinstance(scene := self._player.scene, Play):
                self.kinds[scene.game.puzzle.kind] += 1
            self._check(f"event {index}, {deed.__name__}")

    def _let_work_finish(self) -> None:
        """Mostly, so that some input also meets work that is still running."""
        if self._chance.random() < 0.85:
            for _ in range(3):
                self._player.let_work(0.02)
                self._player.tick(0)

    def _check(self, where: str) -> None:
        app = self._player.app
        self._player.point("hover", (-1, -1))
        if (log := home() / LOG_NAME).exists():
            raise AssertionError(f"{where} raised:\n{log.read_text()}")
        for scene in app.scenes:
            if isinstance(scene, Play):
                position = scene.game.position
                if position.puzzle.replay(position.log).won != position.won:
                    raise AssertionError(f"{where} left a position that the moves do not give")
        if isinstance(app.scene, Play) and app.scene.game.position.won:
            raise AssertionError(f"{where} left a finished game open to more moves")
        if len(app.scenes) > 16:
            raise AssertionError(f"{where} piled up {len(app.scenes)} scenes")

    def _point(self) -> Point:
        bounds = self._player.kit.canvas.bounds
        return self._chance.uniform(-5, bounds.width), self._chance.uniform(-5, bounds.height)

    def _tap(self, key: str) -> None:
        if self._player.scene.focus not in _ENDS_THE_RUN or key not in ("Enter", "Space"):
            self._player.tap(key)

    def _key(self) -> None:
        self._tap(self._chance.choice(KEYS))

    def _move(self) -> None:
        self._tap(self._chance.choice(MOVING))

    def _stroke(self, *points: Point) -> None:
        controls = self._player.kit.controls
        if not any(c.name in _ENDS_THE_RUN and c.rect.holds(points[0]) for c in controls):
            self._player.drag(*points)

    def _button(self) -> None:
        if controls := self._player.kit.controls:
            self._stroke(self._chance.choice(controls).rect.centre)

    def _double_tap(self) -> None:
        player = self._player
        player.settle()
        controls = [each for each in player.kit.controls if each.activate]
        if controls and not any(each.name in _ENDS_THE_RUN for each in controls):
            control = self._chance.choice(controls)
            if control.holds(control.rect.centre):
                trust.check_a_double_tap(player, control.rect.centre)

    def _reload(self) -> None:
        trust.check_it_survives(self._player, self._player.reload)

    def _kill(self) -> None:
        trust.check_it_survives(self._player, self._player.kill)

    def _click(self) -> None:
        self._stroke(self._point())

    def _drag(self) -> None:
        self._stroke(*(self._point() for _ in range(4)))

    def _wheel(self) -> None:
        self._player.scroll(self._point(), self._chance.randint(-5, 5))
        self._player.pan(self._point(), self._point())

    def _paste(self) -> None:
        self._player.copy(self._chance.choice(self._clippings))
        self._player.tap("Ctrl+V")

    def _type(self) -> None:
        self._player.write(self._chance.choice(TYPED))

    def _wait(self) -> None:
        self._player.tick(self._chance.choice((0.016, 0.1, 1.0)))

    def _resize(self) -> None:
        widths = self._chance.choice(((360, 600), (800, 1500)))
        self._player.resize(self._chance.randint(*widths), self._chance.randint(640, 1000))

    def _pad(self) -> None:
        if self._player.scene.focus not in _ENDS_THE_RUN:
            self._player.look()
            self._player.shell.pad_down(self._chance.choice(_PAD))
            self._player.shell.pad_up()

    def _speak(self) -> None:
        self._player.app.settings["language"] = self._chance.choice(catalogues.codes())
        self._player.shell.expose()

    def _focus(self) -> None:
        self._player.set_focus(self._chance.choice((True, False)))

    def _drop(self) -> None:
        self._player.drop(self._chance.choice(self._files))

    def finish_a_stop(self) -> None:
        """Chance never wins a stop's last level, so the solver is asked to, at its quickest."""
        player, stop = self._player, self._chance.choice(journey.stops())
        self._back_out()
        way = "map", stop.title, stop.main[-1].name, "Menu", "Play the rest"
        if not all(map(self._choose, way)):
            return
        self._choose("pick")  # It asks first, unless the level has been won.
        for _ in range(_MOST_WAITS):
            if player.scene_name != "Play":
                break
            if speed := next((c for c in player.kit.controls if c.name == "Speed"), None):
                self._stroke(speed.rect.part(0.99, 0.99).centre)
            player.let_work(0.02)
            player.tick(0.1)
        self._choose("Onward")

    def _open_a_figure(self) -> None:
        """Once chance has finished one of the tours that are pasted nearly done."""
        self._back_out()
        if self._choose("daily") and self._choose("gallery"):
            self._choose("Figure 1")

    def _choose(self, name: str) -> bool:
        """Click a control, if there is one of that name, and wait for what it opens."""
        player = self._player
        if all(control.name != name for control in player.kit.controls):
            return False
        self._stroke(player.reach(name).rect.centre)
        player.wait_until(lambda: player.scene_name != "WaitingDialog", 0)
        return True

    def _back_out(self) -> None:
        for _ in range(5):
            self._player.tap("Esc")

    def _go_home(self) -> None:
        self._back_out()
        if self._chance.random() < 0.5:
            self._player.tap(self._chance.choice("4445667778"))
        else:
            self._button()


def main(events: str = "100000", seed: str = "0", host: str = "window") -> None:
    from tests.desktop.player import WindowPlayer  # The browser's monkey has no display.

    with tempfile.TemporaryDirectory() as folder:
        os.environ["KNIGHTMAZE_HOME"] = str(Path(folder, "home"))
        player = (Player if host == "fake" else WindowPlayer)((800, 600))
        monkey, began = Monkey(player, int(seed), Path(folder)), time.monotonic()
        monkey.run(int(events))
        player.quit()
    print(f"{int(events):,} events in {time.monotonic() - began:.0f} s, and every check held")
    for counts in (monkey.scenes, monkey.kinds, monkey.languages):
        print(", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    print(f"Scenes never met: {', '.join(sorted(every_scene() - {*monkey.scenes})) or 'none'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
