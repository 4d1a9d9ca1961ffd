"""Progress as one file that goes between devices: a zip of the database and the player's levels."""

import io
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from knightmaze.campaign.mine import add_level_file, level_files
from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.paths import failure
from knightmaze.language import tr
from knightmaze.play.store import Store, file, schema

SUFFIX = ".knightmaze"
MOST_BYTES = 256 << 20

_MARK, _VERSION = "knightmaze-progress", b"1"
"""The zip's first file, and its content."""
_FIRST_NAME_AT = 30
_LEVELS = "levels/"
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError,
    sqlite3.Error, file.DamagedFile,
)  # fmt: skip


class NewerProgressError(KnightmazeError):
    pass


class Bundle(NamedTuple):
    database: bytes
    levels: dict[str, bytes]


class Added(NamedTuple):
    levels: int
    """Newly finished."""
    dailies: int
    own_levels: int


def packed(bundle: Bundle, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", compression) as archive:
        archive.writestr(_MARK, _VERSION)
        archive.writestr(file.NAME, bundle.database)
        for name, level in bundle.levels.items():
            archive.writestr(_LEVELS + name, level)
    return content.getvalue()


@contextmanager
def unpacked(content: bytes | memoryview) -> Iterator[Bundle]:
    """A fault that the block finds in the database is also given as a sentence."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise _too_big()
            if archive.read(_MARK) != _VERSION:
                raise schema.NewerFile
            names = (name for name in archive.namelist() if name.startswith(_LEVELS))
            levels = {name.removeprefix(_LEVELS): archive.read(name) for name in names}
            database = archive.read(file.NAME)
        yield Bundle(database, levels)
    except KnightmazeError:
        raise
    except schema.NewerFile:
        sentence = tr("That progress comes from a newer knightmaze: upgrade to import it.")
        raise NewerProgressError(sentence) from None
    except _DAMAGE:
        sentence = tr("That file is damaged or is not exported progress: export it again.")
        raise KnightmazeError(sentence) from None


def _too_big() -> KnightmazeError:
    return KnightmazeError(tr("Exported progress can be up to {most} MB.", most=MOST_BYTES >> 20))


def is_progress(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.suffix.lower() != SUFFIX and path.is_file():
            with path.open("rb") as opened:
                return opened.read(_FIRST_NAME_AT + len(_MARK)).endswith(_MARK.encode())
    return path.suffix.lower() == SUFFIX


def export_progress(store: Store, home: Path) -> bytes:
    return packed(Bundle(store.to_bytes(), level_files(home)))


def import_progress(store: Store, home: Path, path: Path) -> Added:
    """Merge an export into what is here. Doing so again adds nothing."""
    try:
        with path.open("rb") as opened:
            content = opened.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise failure("read", path, error) from None
    if len(content) > MOST_BYTES:
        raise _too_big()
    levels, dailies = len(store.stars()), len(store.dailies())
    with unpacked(content) as bundle:
        store.merge(bundle.database)
    own = sum(add_level_file(home, name, level) for name, level in bundle.levels.items())
    return Added(len(store.stars()) - levels, len(store.dailies()) - dailies, own)


def told(added: Added) -> str:
    return tr(
        "Progress merged. Levels newly finished: {levels}. Dailies: {dailies}."
        " Levels of your own: {own_levels}.",
        **added._asdict(),
    )
