"""The set-up that scripts/play and scripts/test share, on a machine made of stand-in commands."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the scripts need a POSIX shell")

SCRIPTS = Path(__file__).resolve().parents[1] / "scripts"
LIBRARIES = "libGL.so.1 libGLX_mesa.so.0 libX11.so.6 libfontconfig.so.1 libfreetype.so.6"
PYTHON = """
case $* in
    --version) echo Python 3.12 ;;
    "-m venv --clear "*)
        echo venv >>"$LOG"
        bin=$4/${VENV_FOLDER:-bin}
        rm -rf "$4"; mkdir -p "$bin"; cp "$0" "$bin/python" ;;
    "-m pip install "*)
        [ -z "${OFFLINE:-}" ] || exit 1
        echo pip >>"$LOG"
        bin=$(dirname "$0")
        for tool in ruff mypy lint-imports pytest; do
            printf '#!/bin/sh\\necho %s $*; [ "${BROKEN:-}" != %s ]' $tool $tool >"$bin/$tool"
        done
        printf '#!/bin/sh\\nprintf "[%%s]" "$@"' >"$bin/knightmaze"
        chmod +x "$bin"/* ;;
esac
"""


class Machine:
    def __init__(self, folder):
        self.folder, self.root, self.log = folder, folder / "my games", folder / "log"
        shutil.copytree(SCRIPTS, self.root / "scripts")
        (self.root / "pyproject.toml").write_text("first")
        (self.root / "site" / "node_modules").mkdir(parents=True)
        (self.root / "site" / "package-lock.json").touch()
        (folder / "bin").mkdir()
        self.log.touch()
        for name in ("sh", "cat", "chmod", "cksum", "cp", "dirname", "mkdir", "readlink", "rm"):
            (folder / "bin" / name).symlink_to(shutil.which(name))
        self.add(uname="echo Linux", id="echo 0", ldconfig=f"echo '{LIBRARIES} '", python3=PYTHON)
        self.add(node="", npm='[ "$1" = ci ] || { echo npm; [ "${BROKEN:-}" != npm ]; }')
        self.add(**{"apt-get": 'echo "apt-get $*" >>"$LOG"'})

    def add(self, **commands):
        for name, body in commands.items():
            (self.folder / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
            (self.folder / "bin" / name).chmod(0o755)

    def run(self, script, *arguments, **variables):
        variables |= {"PATH": self.folder / "bin", "HOME": self.folder, "LOG": self.log}
        command = [self.root / "scripts" / script, *arguments]
        return subprocess.run(
            command, cwd=self.folder, env=variables, capture_output=True, text=True
        )

    def did(self):
        lines = self.log.read_text().splitlines()
        self.log.write_text("")
        return lines


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_play_sets_up_once_and_passes_its_arguments_on(machine):
    assert machine.run("play", "maze", "--seed", "red otter").stdout == "[maze][--seed][red otter]"
    assert machine.did() == ["venv", "pip"]
    assert machine.run("play", DISPLAY=":0").stderr == ""
    assert machine.did() == []


def test_play_sets_up_again_after_a_change(machine):
    machine.run("play")
    machine.did()
    (machine.root / "pyproject.toml").write_text("second")
    machine.run("play")
    assert machine.did() == ["pip"]
    machine.root = machine.root.rename(machine.folder / "moved")
    machine.run("play")
    assert machine.did() == ["venv", "pip"]
    machine.add(other=PYTHON)
    for _ in range(2):
        machine.run("play", KNIGHTMAZE_PYTHON="other")
    assert machine.did() == ["venv", "pip"]


def test_a_failed_install_says_so_and_is_tried_again(machine):
    done = machine.run("play", OFFLINE="1")
    assert (done.returncode, done.stdout) == (2, "")
    assert "The install failed" in done.stderr
    assert machine.run("play", "maze").stdout == "[maze]"


def test_a_supported_python_is_found_or_asked_for(machine):
    machine.add(python3="exit 1")
    for variables in ({}, {"KNIGHTMAZE_PYTHON": "python3"}):
        done = machine.run("play", **variables)
        assert done.returncode == 2
        assert "Python 3.11, 3.12 or 3.13" in done.stderr
    machine.add(**{"python3.12": PYTHON})
    assert machine.run("play").returncode == 0


def test_missing_libraries_are_installed_where_that_is_allowed(machine):
    machine.add(ldconfig=f"echo '{LIBRARIES.removeprefix('libGL.so.1')} '")
    assert "Installing system packages: libgl1\n" in machine.run("play", DISPLAY=":0").stderr
    assert machine.did()[-1] == "apt-get install -y --no-install-recommends libgl1"


def test_otherwise_the_one_command_is_printed(machine):
    machine.add(id="echo 1000", sudo="exit 1")
    done = machine.run("test")
    assert done.returncode == 2
    assert "sudo apt-get install -y --no-install-recommends xvfb " in done.stderr
    assert machine.did() == ["venv", "pip"]


@pytest.mark.parametrize("broken", ["", "ruff", "mypy", "lint-imports", "npm", "pytest"])
def test_every_check_runs_and_any_can_fail_the_run(machine, broken):
    done = machine.run("test", BROKEN=broken)
    tools = [line.split()[0] for line in done.stdout.splitlines()]
    assert tools == ["ruff", "ruff", "mypy", "lint-imports", "npm", "pytest"]
    assert done.returncode == bool(broken)
    assert (f"Failed: {broken}" in done.stderr) == bool(broken)


def test_the_browser_and_node_are_installed_if_they_are_missing(machine):
    (machine.folder / "bin" / "node").unlink()
    assert "The tests lack something" in machine.run("test").stderr
    installed = [line.partition("recommends ")[2] for line in machine.did()]
    assert {"chromium", "webkit2gtk-driver", "nodejs npm"} <= set(installed)


def test_under_git_bash_the_environment_is_made_once_and_kept(machine):
    machine.add(uname="echo MINGW64_NT-10.0-22631")
    for steps in (["venv", "pip"], []):
        assert machine.run("play", "maze", VENV_FOLDER="Scripts").stdout == "[maze]"
        assert machine.did() == steps
