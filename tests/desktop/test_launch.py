import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")


def refusal(**environment):
    command = [sys.executable, "-m", "knightmaze"]
    ended = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (2, "", 1)
    assert "play --text" in ended.stderr
    return ended.stderr


def test_a_display_that_is_not_there_gets_one_sentence():
    assert "There is no display" in refusal(DISPLAY="not a display")


def test_a_missing_library_is_named(tmp_path):
    (tmp_path / "arcade.py").write_text("raise ImportError('Library \"GL\" not found.')")
    sentence = refusal(DISPLAY="unused", PYTHONPATH=str(tmp_path))
    assert 'Library "GL" not found' in sentence
    assert "libgl1" in sentence
