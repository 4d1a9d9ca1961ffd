"""Levels that have been drawn but not saved.

Each version of a drawing has a row of its own, which goes only when its successor comes. So two
tabs that go on from one version leave two rows, and an import overwrites nothing.
"""

import json
import os
from collections.abc import Hashable
from typing import NamedTuple

from knightmaze.play.store import schema
from knightmaze.play.store.database import Change
from knightmaze.play.store.rows import Rows, now, statement

_DELETE = "DELETE FROM drafts WHERE name = ?"


class StoredDraft(NamedTuple):
    name: str
    """The drawing's, a full stop, and the version's."""
    text: str
    """As a level file."""
    at: int = 0
    file: str = ""
    """The one of My levels that it is a change to, and how that stood when the change began."""
    file_version: str = ""

    @property
    def drawing(self) -> str:
        return self.name.partition(".")[0]


class Drafts(Rows):
    def all(self) -> list[StoredDraft]:
        """The newest first."""
        return self._select(
            lambda name, value, *rest: StoredDraft(name, str(json.loads(value)), *rest),
            "SELECT name, value, at, file, file_version FROM drafts ORDER BY at DESC, name",
        )

    def find(self, name: str) -> StoredDraft | None:
        """That version or else, if it has been drawn on since, the latest."""
        versions = [each for each in self.all() if each.drawing == name.partition(".")[0]]
        return min(versions, key=lambda each: each.name != name, default=None)

    def keep(
        self, text: str, after: StoredDraft | None = None, file: str = "", file_version: str = ""
    ) -> StoredDraft:
        drawing = after.drawing if after else os.urandom(4).hex()
        draft = StoredDraft(f"{drawing}.{os.urandom(4).hex()}", text, now(), file, file_version)
        self.put(draft, after)
        return draft

    def put(self, draft: StoredDraft, after: StoredDraft | None) -> None:
        add = statement(
            schema.insertion("drafts", ["name", "value", "at", "file", "file_version"]),
            *draft._replace(text=json.dumps(draft.text)),
        )
        # A row's name is its subject, so that a version which was never written is never held.
        changes: dict[Hashable, Change] = {draft.name: add}
        if after:
            changes[after.name] = statement(_DELETE, after.name)
        self._database.write_together(changes)

    def forget(self, draft: StoredDraft) -> None:
        self._database.write(draft.name, statement(_DELETE, draft.name))
