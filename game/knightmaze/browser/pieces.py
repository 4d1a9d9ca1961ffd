"""The pieces in which a browser stores progress.

The first is laid out as exported progress is, and holds everything. Each later one is a `Step`: the
few rows and level files that one save changed.
"""

import base64
import io
import json
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from knightmaze.campaign.export import MARK
from knightmaze.play.store import file
from knightmaze.play.store.journal import Row

_ZIP_ENTRY = struct.Struct("<4s10xII4xHH")
"""The head of a file in a zip: a signature, its checksum, its size, and two lengths."""


class Step(NamedTuple):
    """It has the version of the first piece, which is rewritten whenever that changes."""

    number: int
    rows: list[Row]
    levels: list[tuple[str, bytes | None]]
    """None for a file that was deleted."""

    def packed(self) -> bytes:
        text = json.dumps(self, default=lambda blob: {"base64": base64.b64encode(blob).decode()})
        return zlib.compress(text.encode(), 1)


def sound_steps(pieces: Iterable[bytes]) -> list[Step]:
    """In order, and each once."""
    found = {}
    for piece in pieces:
        with suppress(zlib.error, ValueError, TypeError, KeyError):
            text = zlib.decompress(piece)
            step = Step(*json.loads(text, object_hook=lambda it: base64.b64decode(it["base64"])))
            found[step.number] = step
    return sorted(found.values())


def rows_of(steps: Iterable[Step]) -> list[Row]:
    return [row for step in steps for row in step.rows]


def levels_after(levels: dict[str, bytes], steps: Iterable[Step]) -> dict[str, bytes]:
    merged = levels | {name: content for step in steps for name, content in step.levels}
    return {name: content for name, content in merged.items() if content is not None}


def from_a_later_release() -> bytes:
    """What makes an open tab of release 2 stop saving, and ask to be reloaded."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(MARK), "moved")
    return content.getvalue()


def remains(whole: bytes) -> Iterator[tuple[str, bytes]]:
    """The files of a first piece that zipfile refuses. They are stored uncompressed.

    The database is of use even if it is cut or garbled. A level is only if it is sound.
    """
    at = -1
    while (at := whole.find(b"PK\3\4", at + 1)) >= 0:
        with suppress(struct.error, UnicodeError):
            _, checksum, size, name_length, extra = _ZIP_ENTRY.unpack_from(whole, at)
            name = whole[at + _ZIP_ENTRY.size :][:name_length].decode()
            content = whole[at + _ZIP_ENTRY.size + name_length + extra :][:size]
            if name == file.NAME or zlib.crc32(content) == checksum:
                yield Path(name).name, content
