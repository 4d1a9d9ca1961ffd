"""The ways into the editor: a blank, a copy, one of My levels, or a draft that was never saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from knightmaze.campaign.mine import my_level
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats import level_file
from knightmaze.language import tr
from knightmaze.play import codes, editor
from knightmaze.play.editor.draft import Draft
from knightmaze.play.kinds import DRAFTS, KINDS, BaseKind
from knightmaze.play.store.drafts import StoredDraft
from knightmaze.ui.app import App
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.editing.draft_keeper import DraftKeeper
from knightmaze.ui.scenes.editing.editor import Editor
from knightmaze.ui.widgets.control import Action

Opened = tuple[Draft, DraftKeeper]


def choose_blank(app: App) -> None:
    choices: list[tuple[str, Action]] = [
        (tr("A blank {puzzle}", puzzle=tr(kind.puzzle_type.noun)), partial(_edit_blank, app, kind))
        for kind in KINDS.values()
        if DRAFTS.get(kind.name)
    ]
    for latest in app.store.drafts.all()[:1]:
        choices.insert(0, (tr("Go on with your unsaved draft"), partial(edit_draft, app, latest)))
    sentence = tr("To start from a level instead, open it and choose Share, then Edit a copy.")
    app.go.notice(tr("Draw a level"), sentence, choices)


def _edit_blank(app: App, kind: BaseKind) -> None:
    edit_copy(app, editor.blank(kind.puzzle_type.kind, kind.first_recipe.usual_grid).level())


def edit_copy(app: App, level: Level) -> None:
    _open(app, lambda _: _copy_of(app, level))


def _copy_of(app: App, level: Level) -> Opened:
    draft = editor.draft_of(level)
    origin = Address.screen("edit", level=codes.encode(draft.level()), title=level.title)
    return draft, DraftKeeper(app, draft, origin)


def edit_draft(app: App, stored: StoredDraft) -> None:
    _open(app, partial(_reopened, app, stored))


def _reopened(app: App, stored: StoredDraft, pulse: Pulse) -> Opened:
    draft = editor.draft_of(level_file.loads(stored.text, pulse))
    origin = Address.screen("edit", draft=stored.name)
    return draft, DraftKeeper(app, draft, origin, stored.file, stored.file_version, stored)


def edit_file(app: App, name: str) -> None:
    """With the changes to it that were never saved, if there are any."""

    def load(pulse: Pulse) -> Opened:
        mine = my_level(app.host.files.home() / "levels" / Path(name).name, pulse)
        if not mine.level:
            raise KnightmazeError(tr("That level is no longer under My levels."))
        for stored in app.store.drafts.all():
            if (stored.file, stored.file_version) == (name, mine.version):
                return _reopened(app, stored, pulse)
        draft, origin = editor.draft_of(mine.level), Address.screen("edit", file=name)
        return draft, DraftKeeper(app, draft, origin, mine.path.name, mine.version)

    _open(app, load)


def revisit(app: App, address: Address) -> None:
    if "level" in address.fields:
        _open(app, lambda pulse: _copy_of(app, address.level(pulse)))
    elif "file" in address.fields:
        edit_file(app, address.fields["file"])
    elif stored := app.store.drafts.find(address.fields.get("draft", "")):
        edit_draft(app, stored)
    else:
        app.go.my_levels()
        if "draft" in address.fields:
            app.say(tr("That draft has been saved or deleted since."))


def _open(app: App, load: Callable[[Pulse], Opened]) -> None:
    app.work(tr("Opening the editor"), load, lambda opened: app.open(Editor(app, *opened)))
