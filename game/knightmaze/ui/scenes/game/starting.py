"""The way into a game: load the attempt, then show it to be played or, if it is over, replayed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from knightmaze.campaign import journey
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.play import codes, finishing
from knightmaze.play.attempt import Attempt
from knightmaze.play.store import Saved, Store
from knightmaze.ui import VIEWS
from knightmaze.ui.app import App
from knightmaze.ui.boards.game import Game
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.game.play import Play


def play(app: App, level: Level, *, is_trial: bool, judge: bool) -> None:
    def load(pulse: Pulse) -> Attempt:
        return Attempt(level) if is_trial else _attempt(app.store, level, pulse)

    _start(app, load, is_trial=is_trial, judge=judge)


def lesson(app: App, level: Level) -> None:
    _start(app, lambda _: Attempt(level), is_trial=True, is_lesson=True)


def resume(app: App, saved: Saved) -> None:
    def load(pulse: Pulse) -> Attempt:
        attempt = saved.load(pulse)
        known = journey.recognised(attempt.level, pulse)
        return attempt if known == attempt.level else _attempt(app.store, known, pulse)

    _start(app, load, is_racing=True)


def revisit(app: App, address: Address) -> None:
    """A level, or the card of the game that last won it."""
    store, fields = app.store, address.fields

    def load(pulse: Pulse) -> Attempt:
        level = address.level(pulse)
        if "_trial" in fields:
            return _replayed(level, address.path("_path", level, pulse))
        if not level.title:
            saved = store.unfinished(keys=[codes.level_key(level)])
            title = next((each.title for each in saved), "")
            level = replace(level, title=title) if title else level
        attempt = _attempt(store, level, pulse)
        is_over = "won" in fields and not attempt.position.won
        return (store.won_game(attempt.level, pulse) if is_over else None) or attempt

    _start(
        app,
        load,
        partial(app.go.enter_code, address.head),
        is_trial="_trial" in fields,
        is_lesson=fields.get("_trial") == "lesson",
        is_racing="racing" in fields,
    )


def _attempt(store: Store, level: Level, pulse: Pulse) -> Attempt:
    level = journey.recognised(level, pulse)
    attempt = store.resume(level, pulse) or Attempt(level)
    finishing.count_what_was_seen(store, attempt, date.today())
    return attempt


def _replayed(level: Level, path: tuple[int, ...]) -> Attempt:
    attempt = Attempt(level)
    if path[: len(level.log)] != level.log:
        attempt.go_back_to(0)
    while (done := len(attempt.position.log)) < len(path):
        attempt.play(attempt.position.stretch(path, done))
    return attempt


def _start(
    app: App,
    load: Callable[[Pulse], Attempt],
    refused: Callable[[str], object] | None = None,
    *,
    is_trial: bool = False,
    is_lesson: bool = False,
    is_racing: bool = False,
    judge: bool = False,
) -> None:
    def prepare(pulse: Pulse) -> Game:
        return Game(app, load(pulse), is_trial=is_trial, is_lesson=is_lesson)

    def show(game: Game) -> None:
        level, position = game.level, game.position
        if position.won and not position.log:
            app.go.notice(tr("Nothing to play"), tr("This level is finished before it begins."))
        elif position.won and tuple(position.log) == level.moves:
            app.go.replay(level, level.moves, VIEWS[level.puzzle.kind].when_valid, -1)
        else:
            if is_lesson:
                app.drop(lambda scene: isinstance(scene, Play) and scene.game.is_lesson)
                app.push(scene := Play(game))
            else:
                app.drop(lambda scene: scene.needs_game)
                app.open(scene := Play(game))
            scene.greet(judge=judge, is_racing=is_racing)

    app.work(tr("Opening the level"), prepare, show, refused)
