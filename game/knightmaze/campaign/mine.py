"""The levels that the player has made."""

import os
import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level, Tip
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats import level_file
from knightmaze.formats.paths import failure
from knightmaze.formats.read import read_file
from knightmaze.formats.write.atomic import write_atomically

_LONGEST_STEM = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class MyLevel:
    """A file of the player's: its level, or else the sentence that says what is wrong with it."""

    path: Path
    level: Level | None = None
    problem: str = ""


def my_levels(home: Path, pulse: Pulse = unwatched) -> list[MyLevel]:
    """The files in `<home>/levels`, by name. An untitled level takes its file's name."""
    try:
        paths = sorted((home / "levels").iterdir(), key=lambda path: (path.stem.casefold(), path))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        return [MyLevel(home / "levels", problem=str(failure("list", home / "levels", error)))]
    found = []
    for path in paths:
        if path.suffix.lower() in (".toml", ".txt") and not path.name.startswith("."):
            try:
                level = read_file(path, pulse=pulse)
                found.append(
                    MyLevel(path, level if level.title else replace(level, title=path.stem))
                )
            except KnightmazeError as error:
                found.append(MyLevel(path, problem=str(error)))
    return found


def save_my_level(home: Path, level: Level, replacing: Path | None = None) -> Path:
    """Save under a new name, or else over `replacing`, whose tips are kept."""
    if replacing is not None and replacing.suffix.lower() == ".toml":
        text = _text(replace(level, tips=level.tips or _tips_in(replacing)))
        write_atomically(replacing, text, overwrite=True)
        return replacing
    levels, stem, text = home / "levels", _stem(level.title), _text(level)
    _create(levels)
    path, number = levels / f"{stem}.toml", 1
    while True:
        try:
            write_atomically(path, text)
            return path
        except KnightmazeError:
            if not os.path.lexists(path):
                raise
        number += 1
        path = levels / f"{stem}-{number}.toml"


def level_files(home: Path) -> dict[str, bytes]:
    """The player's level files by name, to be carried elsewhere."""
    paths = sorted((home / "levels").glob("[!.]*"))
    try:
        return {p.name: p.read_bytes() for p in paths if p.suffix.lower() in (".toml", ".txt")}
    except OSError as error:
        raise failure("read", home / "levels", error) from None


def add_level_file(home: Path, name: str, content: bytes, *, overwrite: bool = False) -> bool:
    """Returns whether it was new. Another level of that name is kept beside it."""
    present, levels = level_files(home), home / "levels"
    if content in present.values() and not overwrite:
        return False
    if not overwrite:
        stem, suffix = _stem(Path(name).stem), ".txt" if name.lower().endswith(".txt") else ".toml"
        names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
        name = next(each for each in names if not os.path.lexists(levels / each))
    _create(levels)
    write_atomically(levels / name, content, overwrite=overwrite)
    return True


def _create(levels: Path) -> None:
    try:
        levels.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise failure("create", levels, error) from None


def _text(level: Level) -> bytes:
    return level_file.dumps(level).encode()


def _tips_in(path: Path) -> tuple[Tip, ...]:
    try:
        return read_file(path, pulse=unwatched).tips
    except KnightmazeError:
        return ()


def _stem(title: str) -> str:
    """Letters, digits and hyphens, which every file system takes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).casefold())
    stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or "level"
    return f"{stem}-level" if _WINDOWS_DEVICES.fullmatch(stem) else stem
