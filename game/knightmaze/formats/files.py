"""Reading and writing whole files, with every failure put in a sentence."""

import codecs
import io
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from knightmaze.core.errors import KnightmazeError, quote

MOST_BYTES = 32 * 2**20
_NOT_TEXT = "This is not a text file: save it as plain text or CSV."

# The UTF-32 marks come first because the little-endian one begins like UTF-16's.
_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def quote_path(path: str | os.PathLike[str]) -> str:
    """A path fit for a message. A long one keeps its end, where the name is."""
    text = os.fspath(path)
    return quote(text if len(text) <= 80 else "..." + text[-77:], 80)


def failure(verb: str, path: str | os.PathLike[str], error: Exception) -> KnightmazeError:
    cause = getattr(error, "strerror", None) or "that is not a possible name for a file"
    if isinstance(error, FileNotFoundError):
        cause = "there is no such file" if verb == "read" else "there is no such folder"
    elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some of these very paths)
        cause = "it is a folder"
    return KnightmazeError(f"Cannot {verb} {quote_path(path)}: {cause[0].lower()}{cause[1:]}.")


def too_big(what: str) -> KnightmazeError:
    return KnightmazeError(f"{what} is too big: the limit is {MOST_BYTES // 2**20} MB.")


def open_to_read(path: str | os.PathLike[str]) -> io.BufferedReader:
    try:
        return Path(path).open("rb")
    except (OSError, ValueError) as error:
        raise failure("read", path, error) from None


def size_of(stream: BinaryIO) -> int:
    """0 for a pipe, or anything else that is not a plain file."""
    with suppress(OSError):
        status = os.fstat(stream.fileno())
        return status.st_size if stat.S_ISREG(status.st_mode) else 0
    return 0


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with open_to_read(path) as file:
        try:
            if size_of(file) > MOST_BYTES:
                raise too_big(quote_path(path))
            return read_stream(file, quote_path(path))
        except OSError as error:
            raise failure("read", path, error) from None


def read_stream(stream: BinaryIO, what: str) -> bytes:
    """All of a stream whose size nobody knows, such as a pipe."""
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise too_big(what)
    return data


def encoding_of(head: bytes) -> str:
    """The encoding that a file's first bytes show. UTF-8 unless they say otherwise."""
    for mark, encoding in _MARKED_ENCODINGS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 still shows: every other byte of plain text is zero.
    even, odd = head[0:4096:2], head[1:4096:2]
    if odd.count(0) > len(odd) // 2 > even.count(0):
        return "utf-16-le"
    if even.count(0) > len(even) // 2 > odd.count(0):
        return "utf-16-be"
    return "utf-8"


def decode(data: bytes) -> str:
    """The text in a file, however Notepad or a spreadsheet saved it."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    if "\0" in text.rstrip("\0"):
        raise KnightmazeError(_NOT_TEXT)
    return text.rstrip("\0\x1a")


def stream_lines(stream: BinaryIO) -> Iterator[str]:
    """As `decode`, but each line as soon as it arrives, and with no limit on their number."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = encoding_of(buffered.peek(4))
    is_utf8 = encoding.startswith("utf-8")
    lines = io.TextIOWrapper(buffered, encoding, "surrogateescape" if is_utf8 else "replace")
    while line := lines.readline(MOST_BYTES + 1):
        if len(line) > MOST_BYTES:
            raise too_big("A line")
        if "\0" in line.rstrip("\0"):
            raise KnightmazeError(_NOT_TEXT)
        yield decode(line.encode(errors="surrogateescape")) if is_utf8 else line


def write_atomically(path: str | os.PathLike[str], data: bytes, *, overwrite: bool = False) -> None:
    """Write the whole file or, on any failure, leave what was there."""
    try:
        target = Path(os.path.realpath(path))
        mode = _mode_of(target)
        if mode is not None and not stat.S_ISREG(mode):
            # A pipe or a device cannot be swapped for a new file; a folder fails here.
            Path(path).write_bytes(data)
        elif mode is not None and not overwrite:
            raise FileExistsError
        else:
            _write_beside(target, data, mode, overwrite)
    except FileExistsError:
        raise KnightmazeError(f"{quote_path(path)} already exists.") from None
    except (OSError, ValueError) as error:
        raise failure("write", path, error) from None


def _mode_of(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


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
    except OSError:
        return False
    return True
