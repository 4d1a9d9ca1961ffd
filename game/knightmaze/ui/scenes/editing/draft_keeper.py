"""Keeps the editor's work: in the store after every change, and in a file when it is saved."""

from pathlib import Path

from knightmaze.campaign.mine import save_my_level, version_of
from knightmaze.formats import level_file
from knightmaze.language import tr
from knightmaze.play.editor.draft import Draft
from knightmaze.play.store.drafts import StoredDraft
from knightmaze.ui.app import App
from knightmaze.ui.jobs import Slot
from knightmaze.ui.routing.address import Address

_MOST_CELLS_AT_ONCE = 2500
"""A bigger draft takes too long to write between two frames."""


class DraftKeeper:
    def __init__(
        self,
        app: App,
        draft: Draft,
        origin: Address,
        file: str = "",
        file_version: str = "",
        stored: StoredDraft | None = None,
    ) -> None:
        """`origin` leads to the draft while it is unchanged. `file` is in My levels."""
        self._app, self._draft, self._origin = app, draft, origin
        self._file, self._file_version, self._stored = file, file_version, stored
        self._was_never_saved, self._is_kept = bool(stored), True
        self._writing = Slot(app.jobs, self)

    @property
    def address(self) -> Address:
        return Address.screen("edit", draft=self._stored.name) if self._stored else self._origin

    @property
    def is_unsaved(self) -> bool:
        return self._was_never_saved or self._draft.changed

    def keep(self) -> None:
        """After a change."""
        self._is_kept = False
        if self._draft.grid.count <= _MOST_CELLS_AT_ONCE or not self.is_unsaved:
            self.keep_now()
        else:
            level = self._draft.level()
            self._writing.start(lambda _: level_file.dumps(level), self._store)

    def keep_now(self) -> None:
        if not self._is_kept:
            self._store(level_file.dumps(self._draft.level()) if self.is_unsaved else None)

    def save_level(self) -> None:
        """Under My levels."""
        level, home = self._draft.level(), self._app.host.files.home()
        file, version = self._file, self._file_version

        def saved(path: Path) -> None:
            has_clashed = path.name != file and version_of(path.parent / file) not in ("", version)
            self._file, self._file_version = path.name, version_of(path)
            self._origin, self._was_never_saved = Address.screen("edit", file=path.name), False
            self._draft.mark_saved()
            self._store(None)
            self._app.say(
                tr(
                    "It was also changed elsewhere, so both are kept. This is {file}.",
                    file=path.name,
                )
                if has_clashed
                else tr("Saved under My levels as {file}.", file=path.name)
            )

        self._app.work(tr("Saving"), lambda _: save_my_level(home, level, file, version), saved)

    def _store(self, text: str | None) -> None:
        self._writing.cancel()
        self._is_kept, drafts, before = True, self._app.store.drafts, self._stored
        if text is None and before:
            drafts.forget(before)
            self._stored = None
        elif text and not (before and before.text == text):
            self._stored = drafts.keep(text, before, self._file, self._file_version)
