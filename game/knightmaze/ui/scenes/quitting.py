"""Quitting, with a warning first if progress could not be saved."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.play import codes
from knightmaze.play.store import Store
from knightmaze.ui.app import App
from knightmaze.ui.widgets.control import Action

_LONGEST_CODE_SHOWN = 150


def ask(app: App) -> None:
    for scene in app.scenes:
        scene.save()
    if app.store.has_unsaved():
        app.work(tr("Saving"), partial(_position_code, app.store), partial(_warn, app))
    else:
        app.host.screen.quit()


def _position_code(store: Store, pulse: Pulse) -> str:
    """Of the game that was played last, if it is unfinished."""
    with suppress(KnightmazeError):
        if saved := store.latest():
            attempt = saved.load(pulse)
            return codes.encode(replace(attempt.level, moves=(*attempt.position.log,), run=None))
    return ""


def _warn(app: App, code: str) -> None:
    sentences = [tr("If you quit now, you lose what you have played since saving failed.")]
    choices: list[tuple[str, Action]] = [(tr("Keep playing"), lambda: None)]
    if code:
        sentences.append(tr("This position's code opens it again. Paste it somewhere safe first."))
        sentences += [code] * (len(code) <= _LONGEST_CODE_SHOWN)
        choices.insert(
            0, (tr("Copy the position's code"), partial(app.copy, code, tr("Code copied.")))
        )
    choices.append((tr("Quit anyway"), app.host.screen.quit))
    app.go.notice(tr("Your progress is not saved"), "\n".join(sentences), choices)
