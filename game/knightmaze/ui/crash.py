"""What happens after an error that nobody expected."""

import contextlib
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

import knightmaze
from knightmaze.ui.app import App

LOG_NAME = "errors.log"


def write_log(folder: Path, error: Exception) -> Path | None:
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} knightmaze {knightmaze.__version__}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    for path in (folder / LOG_NAME, Path(tempfile.gettempdir(), f"knightmaze-{LOG_NAME}")):
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            return path
    return None


def recover(app: App, error: Exception) -> None:
    """Save, log, and go back to the menu, since the scene that failed would fail again."""
    path = write_log(app.host.files.home(), error)
    app.jobs.cancel_all()
    while len(app.scenes) > 1:
        with contextlib.suppress(Exception):
            app.scenes.pop().close()
    details = f"The details are in {path}" if path else "The log could not be written."
    sentence = f"Your game has been saved, and Continue opens it. {details}"
    app.scene.appear()
    app.go.notice("Something went wrong", sentence)
