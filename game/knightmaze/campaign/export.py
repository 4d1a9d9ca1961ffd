"""Progress as one file that goes between devices: a zip of the database and the player's levels."""

import io
import lzma
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from knightmaze.campaign.journey import name_of
from knightmaze.campaign.mine import add_level_files, is_level_name, level_files
from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.read.intake import open_to_read
from knightmaze.language import tr, trn
from knightmaze.language.phrases import listed
from knightmaze.play.store import Store, file, schema

SUFFIX = ".knightmaze"
MOST_BYTES = 256 << 20

MARK, VERSION = "knightmaze-progress", b"1"
"""The zip's first file, and its content."""
_LEVELS = "levels/"
_MOST_NAMED = 8
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError,
    lzma.LZMAError, OSError, sqlite3.Error, file.DamagedFile,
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
    """Drafts too."""
    replaced: tuple[str, ...] = ()
    """The names of the levels whose game here gave way to a later one."""
    kept: tuple[str, ...] = ()
    """And of those whose game here was the later."""


def packed(bundle: Bundle, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", compression) as archive:
        archive.writestr(MARK, VERSION)
        archive.writestr(file.NAME, bundle.database)
        for name, level in bundle.levels.items():
            archive.writestr(_LEVELS + name, level)
    return content.getvalue()


@contextmanager
def unpacked(zipped: IO[bytes]) -> Iterator[Bundle]:
    """A fault that the block finds in the database is also given as a sentence."""
    try:
        with zipfile.ZipFile(zipped) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise _too_big()
            # Unpacked and zipped again, it may have gained a folder around it, and hidden files.
            mark = min((n for n in archive.namelist() if PurePosixPath(n).name == MARK), key=len)
            if archive.read(mark) != VERSION:
                raise schema.NewerFile
            top = mark.removesuffix(MARK)
            levels = {
                name.removeprefix(top + _LEVELS): archive.read(name)
                for name in archive.namelist()
                if name.startswith(top + _LEVELS) and is_level_name(PurePosixPath(name).name)
            }
            database = archive.read(top + file.NAME)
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
    with suppress(*_DAMAGE):
        if path.suffix.lower() != SUFFIX and path.is_file():
            with zipfile.ZipFile(path) as archive:
                return any(PurePosixPath(name).name == MARK for name in archive.namelist())
    return path.suffix.lower() == SUFFIX


def export_progress(store: Store, home: Path) -> bytes:
    """All of it, or an error: a part would pass for the whole."""
    if (database := store.to_bytes()) is None:
        raise KnightmazeError(
            tr("Nothing was exported, since this knightmaze cannot read all of your progress.")
        )
    levels = level_files(home)
    if len(VERSION) + len(database) + sum(map(len, levels.values())) > MOST_BYTES:
        raise _too_big()
    return packed(Bundle(database, levels))


def import_progress(store: Store, home: Path, path: Path) -> Added:
    """Merge an export into what is here. Doing so again adds nothing."""
    opened, before = open_to_read(path), _counts(store)
    with opened, unpacked(opened if opened.seekable() else io.BytesIO(opened.read())) as bundle:
        clashes = store.merge(bundle.database)
    levels, dailies, drafts = (now - then for now, then in zip(_counts(store), before, strict=True))
    names = {saved.key: name_of(saved) for saved in store.unfinished()}
    replaced, kept = (tuple(names[key] for key in keys if key in names) for keys in clashes)
    return Added(levels, dailies, drafts + add_level_files(home, bundle.levels), replaced, kept)


def _counts(store: Store) -> tuple[int, int, int]:
    dailies = store.dailies() | store.dailies(late=True)
    return len(store.stars()), len(dailies), len(store.drafts.all())


def told(added: Added) -> list[str]:
    merged = tr(
        "Progress merged. Levels newly finished: {levels}. Dailies: {dailies}."
        " Levels of your own: {own_levels}.",
        levels=added.levels,
        dailies=added.dailies,
        own_levels=added.own_levels,
    )
    replaced = tr(
        "The file's game was played later, and has replaced the one here: {names}.",
        names=_some(added.replaced),
    )
    kept = tr("The game here was played later, and stays: {names}.", names=_some(added.kept))
    return [merged, *[replaced] * bool(added.replaced), *[kept] * bool(added.kept)]


def _some(names: tuple[str, ...]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(
        [*names[:_MOST_NAMED], *[trn("{count:,} more", "{count:,} more", more)] * (more > 0)]
    )
