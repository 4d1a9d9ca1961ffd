"""Keeps the editor's work: in the store after every change, and in a file when it is saved."""

from pathlib import Path

from knightmaze.campaign.mine import save_my_level
from knightmaze.formats import level_file
from knightmaze.language import tr
from knightmaze.play.editor import Draft
from knightmaze.ui.app import App
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.control import Action

DRAFT = "editor"
"""The name under which the store holds it."""


class DraftKeeper:
    def __init__(self, app: App, draft: Draft, file: Path | None, *, is_unsaved: bool) -> None:
        self._app, self._draft, self._file = app, draft, file
        self._was_never_saved, self._is_kept = is_unsaved, True
        self._writing = Slot(app.meanwhile)

    @property
    def is_unsaved(self) -> bool:
        return self._was_never_saved or self._draft.changed

    def keep_soon(self) -> None:
        """After a change. A big draft takes too long to write between two frames."""
        level = self._draft.level() if self.is_unsaved else None
        self._is_kept = False
        self._writing.start(lambda _: level_file.dumps(level) if level else None, self._store)

    def keep_now(self) -> None:
        if not self._is_kept:
            self._store(level_file.dumps(self._draft.level()) if self.is_unsaved else None)

    def save_level(self, then: Action = lambda: None) -> None:
        """Under My levels."""
        level, file, home = self._draft.level(), self._file, self._app.host.files.home()

        def saved(path: Path) -> None:
            self._file = path
            self.forget_changes()
            self._app.say(tr("Saved under My levels as {file}.", file=path.name))
            then()

        self._app.work(tr("Saving"), lambda _: save_my_level(home, level, file), saved)

    def forget_changes(self) -> None:
        self._was_never_saved = False
        self._draft.mark_saved()
        self._store(None)

    def _store(self, text: str | None) -> None:
        self._writing.cancel()
        self._is_kept = True
        self._app.store.set_draft(DRAFT, text)
