"""Bytes from a file or a pipe, within the limit, and the text in them."""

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
_ENCODINGS = ["utf_16", "utf_32", "ascii", "utf_8", "cp1252", "latin_1"]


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
    check_length(size := size_of(stream))
    data = stream.read() if size else stream.read(MOST_BYTES + 1)
    check_length(len(data))
    return data


def decode(data: bytes) -> str:
    """Bytes that are not text give nonsense, which is for the readers to refuse."""
    from charset_normalizer import from_bytes

    # The library scores samples as prose, and takes some drawings for the wrong encoding. With
    # no sample, the first encoding that fits wins.
    found = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    return str(found.best())


def check_text(text: str) -> None:
    """Zero bytes are in most files that are not text, and in UTF-16 that has no mark."""
    if "\0" in text:
        raise KnightmazeError(tr("This is not plain text: save it as text or CSV, in UTF-8."))


def stream_lines(stream: BinaryIO, pulse: Pulse = unwatched) -> Iterator[str]:
    """Each line as soon as it arrives. A pipe, or a file past the limit, is decoded by lines."""
    size = size_of(stream)
    is_whole = 0 < size <= MOST_BYTES
    while data := stream.read() if is_whole else stream.readline(MOST_BYTES + 1):
        check_length(len(data))
        check_text(text := decode(data))
        lines = io.StringIO(text, newline=None).readlines()
        for done, line in enumerate(lines):
            pulse(done / len(lines) if is_whole else stream.tell() / size if size else None)
            yield line
