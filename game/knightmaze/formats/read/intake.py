"""Bytes from a file or a pipe, within the limit, and the text in them."""

import codecs
import io
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.paths import failure
from knightmaze.language import tr

MOST_BYTES = 32 * 2**20
_MARKED = ["utf_16", "utf_32"]
_NARROW = ["ascii", "utf_8", "cp1252", "latin_1"]


def check_length(length: int) -> None:
    if length > MOST_BYTES:
        limit = MOST_BYTES // 2**20
        raise KnightmazeError(tr("The input is too big: the limit is {limit} MB.", limit=limit))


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
            return read_stream(file)
        except OSError as error:
            raise failure("read", path, error) from None


def read_stream(stream: BinaryIO) -> bytes:
    check_length(size_of(stream))
    data = stream.read(MOST_BYTES + 1)
    check_length(len(data))
    return data


def decode(data: bytes) -> str | None:
    """The text in a file, however Notepad or a spreadsheet saved it. None if it is not text."""
    from charset_normalizer import from_bytes

    # If a line was added in Windows-1252, the mark would become three squares of the top row.
    data = data.removeprefix(codecs.BOM_UTF8)
    # The library scores samples as prose, and takes some drawings for the wrong encoding. With
    # no sample, the first encoding that fits wins.
    allowed = _MARKED + _unmarked(data[:4096])
    found = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=allowed, preemptive_behaviour=False
    )
    text = str(found.best()).rstrip("\0\x1a")
    return text if found and "\0" not in text else None


def _unmarked(head: bytes) -> list[str]:
    """Release 1 read UTF-16 with no mark. Always allowed, it would claim some plain drawings."""
    even, odd = (head[at::2].count(0) > len(head) // 4 for at in (0, 1))
    return _NARROW if even == odd else ["utf_16_be" if even else "utf_16_le"]


def not_text() -> KnightmazeError:
    return KnightmazeError(tr("This is not a text file: save it as plain text or CSV."))


def stream_lines(stream: BinaryIO, pulse: Pulse = unwatched) -> Iterator[str]:
    """Each line as soon as it arrives. A pipe, or a file past the limit, is UTF-8."""
    if 0 < (size := size_of(stream)) <= MOST_BYTES:
        if (text := decode(stream.read())) is None:
            raise not_text()
        whole = io.StringIO(text, newline=None).readlines()
        for done, line in enumerate(whole):
            pulse(done / len(whole))
            yield line
        return
    lines = io.TextIOWrapper(stream, "utf-8-sig", "replace")
    while line := lines.readline(MOST_BYTES + 1):
        pulse(stream.tell() / size if size else None)
        check_length(len(line))
        if "\0" in line:
            raise KnightmazeError("This is not a text file in UTF-8, as a piped batch must be.")
        yield line
