"""Builds and serves the static site. `scripts/site` is the way in."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"
CACHE = SITE / ".cache"
PYODIDE = SITE / "node_modules" / "pyodide"

Files = dict[str, bytes]
"""Contents by path."""
