"""What happens after an error that nobody expected."""

import contextlib
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from knightmaze.language import tr
from knightmaze.ui.app import App

LOG_NAME = "errors.log"


def write_log(folder: Path, error: Exception) -> Path | None:
    from importlib.metadata import version

    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} knightmaze {version('knightmaze')}\n"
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
    sentence = tr("Your game has been saved, and Continue opens it. The log could not be written.")
    if not app.host.offers.folders:
        sentence = tr("Your game has been saved, and Continue opens it.")
    elif path:
        sentence = tr(
            "Your game has been saved, and Continue opens it. The details are in {log}", log=path
        )
    app.scene.appear()
    app.go.notice(tr("Something went wrong"), sentence)
