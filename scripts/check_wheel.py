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


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = {**os.environ, "KNIGHTMAZE_HOME": str(folder / "home")}
        environment.pop("PYTHONPATH", None)

        def run(*command: str | Path) -> str:
            return subprocess.run(
                command, cwd=folder, env=environment, check=True, text=True, stdout=subprocess.PIPE
            ).stdout

        pip = (sys.executable, "-m", "pip", "-q", "--disable-pip-version-check")
        run(*pip, "wheel", "--no-deps", ROOT)
        (wheel,) = folder.glob("*.whl")

        venv.create(folder / "venv", symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", vars={"base": str(folder / "venv")})
        programs = Path(paths["scripts"])
        run(*pip, "--python", folder / "venv", "install", "--no-deps", wheel)
        # Borrow the libraries. The checkout stays out of sight: a .pth file brings in no others.
        Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))

        installed = json.loads(run(programs / "knightmaze", "levels", "--json"))
        expected = json.loads(run(sys.executable, "-m", "knightmaze", "levels", "--json"))
        if not installed or installed != expected:
            sys.exit(f"The wheel's {len(installed)} levels are not the checkout's {len(expected)}.")
        print(f"{wheel.name} runs from another folder with its {len(installed)} levels.")


if __name__ == "__main__":
    main()
