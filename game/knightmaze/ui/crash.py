"""The log of errors that nobody expected."""

import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

LOG_NAME = "errors.log"


def write_log(folder: Path, error: Exception) -> Path | None:
    from importlib.metadata import version

    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} knightmaze {version('knightmaze')}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    for path in (folder / LOG_NAME, Path(tempfile.gettempdir(), f"knightmaze-{LOG_NAME}")):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            return path
    return None
