import io
import os

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.read import intake
from knightmaze.formats.write.atomic import write_atomically


def test_a_file_is_not_overwritten_unasked(tmp_path):
    path = tmp_path / "level.toml"
    write_atomically(path, b"first")
    with pytest.raises(KnightmazeError, match="already exists"):
        write_atomically(path, b"second")
    assert path.read_bytes() == b"first"
    write_atomically(path, b"third", overwrite=True)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"third")]


def test_a_failed_write_leaves_what_was_there(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "level.toml"
    path.write_bytes(b"precious")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(KnightmazeError, match="no space left on device"):
        write_atomically(path, b"new", overwrite=True)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"precious")]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(KnightmazeError, match="there is no such folder"):
        write_atomically(tmp_path / "nowhere" / "level.toml", b"")


def test_a_stream_has_the_limit_of_a_file():
    with pytest.raises(KnightmazeError, match="The input is too big"):
        intake.read_stream(io.BytesIO(bytes(intake.MOST_BYTES + 1)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_lines_may_be_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "batch.jsonl"
    path.write_bytes("one\r\ncafé\rthree".encode(encoding))
    with path.open("rb") as stream:
        assert list(intake.stream_lines(stream)) == ["one\n", "café\n", "three"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_lines_from_a_pipe_are_decoded_as_they_come(encoding):
    stream = io.BytesIO("café\r\nthé\n".encode(encoding))
    assert list(intake.stream_lines(stream)) == ["café\n", "thé\n"]


def test_a_pipe_of_utf16_is_refused():
    with pytest.raises(KnightmazeError, match="in UTF-8"):
        list(intake.stream_lines(io.BytesIO("one\n".encode("utf-16"))))
