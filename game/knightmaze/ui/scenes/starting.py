"""The way into a game: load the attempt, then show it to be played or, if it is over, replayed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.play import codes
from knightmaze.play.attempt import Attempt
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.view import VIEWS
from knightmaze.ui.scenes.play import Play


def play(app: App, level: Level, *, is_trial: bool, judge: bool) -> None:
    def attempt(pulse: Pulse) -> Attempt:
        return (None if is_trial else app.store.resume(level, pulse)) or Attempt(level)

    resume(app, attempt, is_trial=is_trial, judge=judge)


def open_link(app: App, text: str) -> None:
    """What follows an address's #. After a reload that is the last game, title and all."""

    def show(level: Level) -> None:
        saved = app.store.latest()
        if saved and not level.run and saved.key == codes.level_key(level):
            app.go.resume(saved.load)
        else:
            app.go.play(level)

    refused = partial(app.go.enter_code, text)
    app.work(tr("Opening the level"), partial(codes.decode, text), show, refused)


def lesson(app: App, level: Level) -> None:
    app.drop(lambda scene: isinstance(scene, Play) and scene.game.is_lesson)
    game = Game(app, Attempt(level), codes.encode(level), is_trial=True)
    game.is_lesson = True
    app.push(Play(game))


def resume(
    app: App, load: Callable[[Pulse], Attempt], *, is_trial: bool = False, judge: bool = False
) -> None:
    def prepare(pulse: Pulse) -> tuple[Attempt, str]:
        attempt = load(pulse)
        return attempt, codes.encode(replace(attempt.level, run=None))

    def show(prepared: tuple[Attempt, str]) -> None:
        attempt, code = prepared
        level = attempt.level
        if attempt.position.won and not attempt.position.log:
            app.go.notice(tr("Nothing to play"), tr("This level is finished before it begins."))
            return
        if attempt.position.won and tuple(attempt.position.log) == level.moves:
            app.go.replay(level, level.moves, VIEWS[level.puzzle.kind].when_valid, -1)
            return
        app.drop(lambda scene: scene.needs_game)
        scene = Play(Game(app, attempt, code, is_trial=is_trial))
        app.open(scene)
        scene.greet(judge=judge)

    app.work(tr("Opening the level"), prepare, show)
