"""Finding out before a long job that its result could not be saved."""

import errno
import os
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.paths import failure, quote_path
from knightmaze.language import tr
from knightmaze.language.phrases import joined


class FileInTheWayError(KnightmazeError):
    """The file exists, and the caller may offer to overwrite it."""


def check_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise KnightmazeError(
            tr(
                "{file} must end in {suffixes}.",
                file=quote_path(path),
                suffixes=joined(suffixes, "or"),
            )
        )


def check_writable(path: Path, *, overwrite: bool) -> None:
    try:
        path.parent.stat()
        if path.is_dir():
            raise IsADirectoryError
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    except (OSError, ValueError) as error:
        raise failure("write", path, error) from None
    if path.is_file() and not overwrite:
        raise FileInTheWayError(tr("{file} already exists.", file=quote_path(path)))
