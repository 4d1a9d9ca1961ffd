"""Build the wheel, install it on its own, and run it from another folder with its levels."""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PIP = (sys.executable, "-m", "pip", "-q", "--disable-pip-version-check")


def run(folder: Path, *command: str | Path) -> str:
    environment = {**os.environ, "KNIGHTMAZE_HOME": str(folder / "home")}
    environment.pop("PYTHONPATH", None)
    done = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(f"`{' '.join(map(str, command))}` ended with status {done.returncode}.")
    return done.stdout.decode()


def files_in(package: Path) -> set[str]:
    paths = (path.relative_to(package) for path in package.rglob("[!.]*") if path.is_file())
    return {path.as_posix() for path in paths if "__pycache__" not in path.parts}


def check(folder: Path) -> None:
    run(folder, *PIP, "wheel", "--no-deps", "--no-build-isolation", ROOT)
    (wheel,) = folder.glob("*.whl")

    venv.create(folder / "venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": str(folder / "venv")})
    run(folder, *PIP, "--python", folder / "venv", "install", "--no-deps", "--no-compile", wheel)
    # Borrow the libraries. The checkout stays out of sight: a .pth file brings in no others.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))

    package = Path(paths["purelib"], "knightmaze")
    if missing := files_in(ROOT / "game" / "knightmaze") - files_in(package):
        sys.exit(f"The wheel lacks {', '.join(sorted(missing))}.")
    installed = json.loads(run(folder, Path(paths["scripts"], "knightmaze"), "levels", "--json"))
    expected = json.loads(run(folder, sys.executable, "-m", "knightmaze", "levels", "--json"))
    if not installed or installed != expected:
        sys.exit(f"The wheel's {len(installed)} levels are not the checkout's {len(expected)}.")
    print(f"{wheel.name} runs from another folder with its {len(installed)} levels.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        check(Path(name))
