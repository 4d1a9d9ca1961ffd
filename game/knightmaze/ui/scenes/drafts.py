"""The ways into the editor. None of them loses a draft that was never saved."""

from functools import partial
from pathlib import Path

from knightmaze.campaign.mine import save_my_level
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats import level_file
from knightmaze.kinds.table import KINDS, Kind
from knightmaze.language import marked, tr
from knightmaze.play import editor
from knightmaze.ui.app import App
from knightmaze.ui.draft_keeper import DRAFT
from knightmaze.ui.scenes.editor import Editor
from knightmaze.ui.widgets.control import Action

_OPENING = marked("Opening the editor")


def edit(app: App, level: Level | None, file: Path | None) -> None:
    if level:
        _open_editor(app, level, file)
    else:
        _choose_draft(app)


def _choose_draft(app: App) -> None:
    choices: list[tuple[str, Action]] = [
        (tr("A blank {puzzle}", puzzle=tr(kind.puzzle_type.noun)), partial(_open_blank, app, kind))
        for kind in KINDS.values()
        if editor.DRAFTS.get(kind.name)
    ]
    if text := app.store.draft(DRAFT):
        choices.insert(0, (tr("Go on with your unsaved draft"), partial(_reopen, app, text)))
    sentence = tr("To start from a level instead, open it and choose Share, then Edit a copy.")
    app.go.notice(tr("Draw a level"), sentence, choices)


def _open_blank(app: App, kind: Kind) -> None:
    _open_editor(app, editor.blank(kind.puzzle_type.kind, kind.first_recipe.usual_grid).level())


def _reopen(app: App, text: str) -> None:
    def show(level: Level) -> None:
        app.open(Editor(app, editor.draft_of(level), is_unsaved=True))

    app.work(tr(_OPENING), partial(level_file.loads, text), show)


def _open_editor(app: App, level: Level, file: Path | None = None) -> None:
    app.drop(lambda scene: isinstance(scene, Editor))
    text, home = app.store.draft(DRAFT), app.host.files.home()

    def rescue(pulse: Pulse) -> Path | None:
        return save_my_level(home, level_file.loads(text, pulse)) if text else None

    def show(rescued: Path | None) -> None:
        if rescued:
            app.store.set_draft(DRAFT, None)
            app.say(tr("Your unsaved draft has been put in My levels."))
        app.open(Editor(app, editor.draft_of(level), file=file))

    app.work(tr(_OPENING), rescue, show)
