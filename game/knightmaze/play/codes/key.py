"""The identity under which a level's progress is kept."""

import hashlib
from dataclasses import fields

from knightmaze.core.level import Level


def level_key(level: Level) -> str:
    """The same for the same puzzle and given moves, however the level was made or named.

    Saved progress depends on it, so the names and values of a puzzle's fields are fixed for good.
    A field at its default is left out, so that a puzzle can gain one.
    """
    puzzle = level.puzzle
    parts: dict[str, object] = {"kind": puzzle.kind, "moves": level.moves}
    for field in fields(puzzle):
        if (value := getattr(puzzle, field.name)) != field.default:
            parts[field.name] = value
    digest = hashlib.sha256()
    for name, value in sorted(parts.items()):
        data = _as_bytes(value)
        digest.update(f"{name} {len(data)} ".encode())
        digest.update(data)
    return digest.hexdigest()[:20]


def _as_bytes(value: object) -> bytes:
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    if isinstance(value, frozenset | set):
        value = sorted(value)
    if isinstance(value, tuple | list):
        return ",".join(map(str, value)).encode()
    return str(value).encode()
