"""Files named in sentences, and why one could not be read or written."""

import os
from typing import Literal

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.language import marked, tr

_FAILURES = {
    "read": marked("Cannot read {file}: {cause}."),
    "write": marked("Cannot write {file}: {cause}."),
    "list": marked("Cannot list {file}: {cause}."),
    "create": marked("Cannot create {file}: {cause}."),
}


def quote_path(path: str | os.PathLike[str]) -> str:
    """A path fit for a message. A long one keeps its end, where the name is."""
    text = os.fspath(path)
    return quote(text if len(text) <= 80 else "..." + text[-77:], 80)


def failure(
    verb: Literal["read", "write", "list", "create"], path: str | os.PathLike[str], error: Exception
) -> KnightmazeError:
    cause = getattr(error, "strerror", None) or tr("that is not a possible name for a file")
    if isinstance(error, FileNotFoundError):
        cause = tr("there is no such file") if verb == "read" else tr("there is no such folder")
    elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some of these very paths)
        cause = tr("it is a folder")
    cause = cause[0].lower() + cause[1:]
    return KnightmazeError(tr(_FAILURES[verb], file=quote_path(path), cause=cause))
