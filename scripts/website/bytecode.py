"""Compiles Python files with Pyodide's own Python, so that no visitor's browser has to."""

import hashlib
import json
import subprocess
import tempfile
from pathlib import Path

from scripts.website import CACHE, PYODIDE, SITE, Files

_COMPILE = """
import importlib.util, json, marshal, pathlib, warnings
warnings.simplefilter("ignore")
for key, (name, source) in json.loads(pathlib.Path("/outside/sources").read_bytes()).items():
    code = compile(source.encode("latin-1"), name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    pathlib.Path("/outside", key).write_bytes(header + marshal.dumps(code))
"""


def compiled(*groups: Files) -> list[Files]:
    """Each group, with a .pyc in place of each .py. Only what has changed is compiled again."""
    makers = PYODIDE / "package.json", SITE / "python.js", Path(__file__)
    python = b"".join(map(Path.read_bytes, makers))
    folder = CACHE / f"bytecode-{hashlib.sha256(python).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)

    def place(name: str, source: bytes) -> Path:
        return folder / hashlib.sha256(name.encode() + source).hexdigest()[:24]

    missing = {
        place(name, source).name: (name, source.decode("latin-1"))
        for group in groups
        for name, source in group.items()
        if name.endswith(".py") and not place(name, source).exists()
    }
    if missing:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            Path(scratch, "sources").write_text(json.dumps(missing))
            subprocess.run(["node", SITE / "python.js", scratch, _COMPILE], check=True)
            for key in missing:
                Path(scratch, key).replace(folder / key)
    return [
        dict(
            (f"{name}c", place(name, file).read_bytes()) if name.endswith(".py") else (name, file)
            for name, file in group.items()
        )
        for group in groups
    ]
