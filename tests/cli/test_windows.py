"""The command line as Windows meets it, replayed on any system."""

import errno
import io
import os
import sys

import click
import pytest

from knightmaze import cli
from knightmaze.terminal import sources


def run_on_windows(monkeypatch, output, *arguments):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "argv", ["knightmaze", *arguments])
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output, encoding="cp1252"))
    monkeypatch.setattr(cli, "sys", Windows(sys, platform="win32"))
    monkeypatch.setattr(click.core, "os", Windows(os, name="nt"))
    with pytest.raises(SystemExit) as ended:
        cli.main()
    return ended.value.code


class Windows:
    """A module as it looks there."""

    def __init__(self, module, **changes):
        vars(self).update(vars(module), **changes)


@pytest.mark.parametrize("seed", ["~", "$place", "выдра"])
def test_a_seed_goes_in_and_comes_out_as_typed(monkeypatch, seed):
    monkeypatch.setenv("place", "elsewhere")
    output = io.BytesIO()
    assert run_on_windows(monkeypatch, output, "maze", "--size", "3", "--seed", seed) == 0
    assert f"seed {seed}" in output.getvalue().decode().replace('"', "")


def test_a_pattern_still_stands_for_its_files(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sources, "sys", Windows(sys, platform="win32"))
    for name in ("b.txt", "a.txt"):
        (tmp_path / name).touch()
    assert sources.with_patterns_filled(["*.txt", "*.csv"]) == ["a.txt", "b.txt", "*.csv"]


def test_a_closed_pipe_ends_quietly(monkeypatch, tmp_path):
    class ClosedPipe(io.FileIO):
        """Writing to it fails until its descriptor is made to lead elsewhere."""

        def write(self, data):
            if os.path.samestat(os.fstat(self.fileno()), (tmp_path / "pipe").stat()):
                raise OSError(errno.EINVAL, "Invalid argument")
            return super().write(data)

    with io.BufferedWriter(ClosedPipe(tmp_path / "pipe", "w")) as pipe:
        assert run_on_windows(monkeypatch, pipe, "maze") == 141
        sys.stdout.flush()  # As Python does on its way out.
