"""Writing a file so that a failure loses nothing, and finding out first if it would fail."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from knightmaze.core.errors import FileInTheWayError, KnightmazeError
from knightmaze.formats.paths import failure, quote_path
from knightmaze.language import tr
from knightmaze.language.phrases import joined


def write_atomically(path: str | os.PathLike[str], data: bytes, *, overwrite: bool = False) -> None:
    """Write the whole file or, on any failure, leave what was there."""
    try:
        target = Path(os.path.realpath(path))
        mode = target.stat().st_mode if os.path.lexists(target) else None
        if mode is not None and not stat.S_ISREG(mode):
            # A pipe or a device cannot be swapped for a new file; a folder fails here.
            Path(path).write_bytes(data)
        elif mode is not None and not overwrite:
            raise FileExistsError
        else:
            _write_beside(target, data, mode, overwrite)
    except FileExistsError:
        raise FileInTheWayError(tr("{file} already exists.", file=quote_path(path))) from None
    except (OSError, ValueError) as error:
        raise failure("write", path, error) from None


def _write_beside(target: Path, data: bytes, mode: int | None, overwrite: bool) -> None:
    draft = target.with_name(f".knightmaze-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(stat.S_IMODE(mode))
        if overwrite or not _link(draft, target):
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _link(draft: Path, target: Path) -> bool:
    """Unlike a rename, a link fails if the target has appeared meanwhile. Some disks have none."""
    try:
        target.hardlink_to(draft)
    except FileExistsError:
        raise
    except (OSError, NotImplementedError):
        return False
    return True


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
