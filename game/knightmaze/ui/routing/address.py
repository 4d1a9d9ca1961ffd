"""Where the player is, as the text after a link's #. docs/browser.md lists the addresses.

An address is a head, which names a place, and `&name=value` fields, which say how things stand
there. A level's head is its code. A field that begins with `_` is kept through a reload, but is not
shown or taken from a link.
"""

import json
import re
from dataclasses import replace
from typing import NamedTuple, Self
from urllib.parse import unquote

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level, Tip
from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.play import codes
from knightmaze.play.codes.links import escape

DIALOG = "~"
"""Stands for the dialogs over a screen, which Back closes and a reload does not bring back."""
_VERSION = "v1"
_OF_A_SCREEN = re.compile(r"(?:^|#)(v[0-9]+/\S*)")


class Address(NamedTuple):
    head: str
    fields: dict[str, str]

    @classmethod
    def of(cls, head: str, **fields: object) -> Self:
        """A field that is None, False or empty is left out, and one that is True has no value."""
        given = {n: v for n, v in fields.items() if v is not None and v is not False and v != ""}
        return cls(head, {name: "" if v is True else str(v) for name, v in given.items()})

    @classmethod
    def screen(cls, *names: object, **fields: object) -> Self:
        return cls.of("/".join(map(str, (_VERSION, *names))), **fields)

    @classmethod
    def parse(cls, text: str) -> Self:
        head, *rest = text.replace("&amp;", "&").split("&")
        pairs = (each.partition("=") for each in rest)
        return cls(unquote(head), {unquote(name): unquote(value) for name, _, value in pairs})

    @classmethod
    def of_a_screen_in(cls, text: str) -> Self | None:
        """That of a pasted link, unless it leads to a level."""
        found = _OF_A_SCREEN.search(text.strip())
        return cls.parse(found[1]).public() if found else None

    def __str__(self) -> str:
        fields = (
            f"{name}={escape(value)}" if value else name for name, value in self.fields.items()
        )
        return "&".join([self.head, *fields])

    def public(self) -> Self:
        return self._replace(fields={n: v for n, v in self.fields.items() if n[:1] != "_"})

    @property
    def names(self) -> list[str]:
        """Those of a screen. A level has none."""
        if not _OF_A_SCREEN.match(self.head):
            return []
        version, *names = self.head.split("/")
        if version != _VERSION:
            raise KnightmazeError(tr("The link comes from a newer knightmaze: upgrade to open it."))
        return names

    def number(self, name: str) -> int:
        """0 if it is missing or makes no sense."""
        value = self.fields.get(name, "")
        return int(value) if re.fullmatch("[0-9]{1,9}", value) else 0

    def level(self, pulse: Pulse) -> Level:
        """The one that `level_fields` described, whose code is the head or the field `level`."""
        code, title = self.fields.get("level", self.head), self.fields.get("title", "")
        tips = tuple(Tip(*tip) for tip in json.loads(self.fields.get("_tips", "[]")))
        level = codes.decode(f"{code}&title={escape(title)}", pulse)
        return replace(level, tips=tips) if tips else level

    def path(self, name: str, level: Level, pulse: Pulse) -> tuple[int, ...]:
        """The moves that `packed` put in a field. They are legal."""
        first, _, steps = self.fields.get(name, "").partition("-")
        path = level.puzzle.unpack(first, steps, pulse) if first else ()
        if path:
            level.puzzle.check_log(path)
        return path


def level_fields(level: Level) -> dict[str, str]:
    """What a code leaves out."""
    tips = json.dumps([[tip.text, tip.until] for tip in level.tips]) if level.tips else ""
    return {"title": level.title, "_tips": tips}


def packed(level: Level, path: list[int] | tuple[int, ...]) -> str:
    return "-".join(level.puzzle.pack(path)) if path else ""
