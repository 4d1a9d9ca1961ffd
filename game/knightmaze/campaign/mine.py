"""The levels that the player has made."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import tomli_w

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats import level_file
from knightmaze.formats.paths import failure
from knightmaze.formats.read import read_file
from knightmaze.formats.write.atomic import write_atomically

_LONGEST_STEM = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_TITLE_LINE = re.compile(rb"^title *=.*\n", re.MULTILINE)


@dataclass(frozen=True)
class MyLevel:
    """A file of the player's: its level, or else the sentence that says what is wrong with it."""

    path: Path
    level: Level | None = None
    problem: str = ""
    version: str = ""
    """Tells whether the file has been changed since."""


def is_level_name(name: str) -> bool:
    return name.lower().endswith((".toml", ".txt")) and not name.startswith(".")


def _paths(home: Path) -> list[Path]:
    try:
        paths = [path for path in (home / "levels").iterdir() if is_level_name(path.name)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise failure("list", home / "levels", error) from None
    return sorted(paths, key=lambda path: (path.stem.casefold(), path))


def my_levels(home: Path, pulse: Pulse = unwatched) -> list[MyLevel]:
    """The files in `<home>/levels`, by name. An untitled level takes its file's name."""
    try:
        found = [my_level(path, pulse) for path in _paths(home)]
    except KnightmazeError as error:
        return [MyLevel(home / "levels", problem=str(error))]
    return [
        replace(each, level=replace(each.level, title=each.path.stem))
        if each.level and not each.level.title
        else each
        for each in found
    ]


def my_level(path: Path, pulse: Pulse = unwatched) -> MyLevel:
    try:
        # In this order, a change in between is never taken for what was read.
        version, level = version_of(path), read_file(path, pulse=pulse)
    except KnightmazeError as error:
        return MyLevel(path, problem=str(error))
    return MyLevel(path, level, version=version)


def version_of(path: Path) -> str:
    """Empty if it is gone."""
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
    return ""


def save_my_level(home: Path, level: Level, replacing: str = "", version: str = "") -> Path:
    """Under a new name, or else over the file `replacing`, whose tips are kept.

    A file that is no longer at `version` holds somebody's other edit, and is left as it is.
    """
    path = home / "levels" / replacing
    if path.suffix.lower() == ".toml" and (old := my_level(path)).level:
        level = replace(level, tips=level.tips or old.level.tips)
        if old.version == version:
            write_atomically(path, level_file.dumps(level).encode(), overwrite=True)
            return path
    return _write_new(_free_paths(home, level.title, ".toml"), level_file.dumps(level).encode())


def rename_my_level(home: Path, path: Path, title: str) -> Path:
    """Give it another title. A drawing in another layout becomes a level file."""
    mine = my_level(path)
    if not mine.level:
        raise KnightmazeError(mine.problem)
    level = replace(mine.level, title=title)
    if path.suffix.lower() != ".toml":
        renamed = save_my_level(home, level)
        delete_my_level(path)
        return renamed
    # One line changes, so that a file written by hand keeps its comments.
    line, before = tomli_w.dumps({"title": title}).encode(), content_of(path)
    head, _, rest = before.partition(b"\nkind")
    content, changes = _TITLE_LINE.subn(lambda _: line, before, 1)
    content = content if changes else head + b"\n" + line + b"kind" + rest
    with suppress(ValueError):
        if level_file.loads(content.decode()) == level:
            write_atomically(path, content, overwrite=True)
            return path
    return save_my_level(home, level, path.name, mine.version)


def delete_my_level(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise failure("write", path, error) from None


def restore_my_level(
    path: Path, content: bytes, renamed: Path | None = None, version: str = ""
) -> None:
    """Undo a deletion, or a renaming that left the file `renamed` at `version`.

    Whatever has been saved under either name since is kept too.
    """
    is_untouched = renamed is not None and version_of(renamed) == version
    if (is_untouched and renamed == path) or not os.path.lexists(path):
        write_atomically(path, content, overwrite=renamed == path)
    else:
        add_level_files(path.parents[1], {path.name: content})
    if renamed and is_untouched and renamed != path:
        delete_my_level(renamed)


def content_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise failure("read", path, error) from None


def level_files(home: Path) -> dict[str, bytes]:
    """The player's level files by name, to be carried elsewhere."""
    return {path.name: content_of(path) for path in _paths(home) if not path.is_dir()}


def add_level_files(home: Path, files: Mapping[str, bytes]) -> int:
    """Returns how many were new. Another level of the same name is kept beside each."""
    present = set(level_files(home).values())
    before, free = len(present), dict[tuple[str, str], Iterator[Path]]()
    for name, content in files.items():
        if content not in present:
            wanted = _stem(Path(name).stem), ".txt" if name.lower().endswith(".txt") else ".toml"
            _write_new(free.setdefault(wanted, _free_paths(home, *wanted)), content)
            present.add(content)
    return len(present) - before


def _free_paths(home: Path, title: str, suffix: str) -> Iterator[Path]:
    levels, stem = home / "levels", _stem(title)
    try:
        levels.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise failure("create", levels, error) from None
    paths = (levels / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return (path for path in paths if not os.path.lexists(path))


def _write_new(free: Iterator[Path], content: bytes) -> Path:
    while True:
        try:
            write_atomically(path := next(free), content)
            return path
        except KnightmazeError:
            if not os.path.lexists(path):  # Or else another window took the name just now.
                raise


def _stem(title: str) -> str:
    """Letters, digits and hyphens, which every file system takes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).casefold())
    stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or "level"
    return f"{stem}-level" if _WINDOWS_DEVICES.fullmatch(stem) else stem
