"""Where the worksheets and GIFs made in the window go. No file is ever replaced."""

import os
from itertools import count
from pathlib import Path

import click
import platformdirs

from knightmaze.play.store import home


class DesktopFiles:
    def home(self) -> Path:
        return home()

    def fresh_path(self, stem: str, suffix: str) -> Path:
        from knightmaze.formats.paths import failure

        moved = os.environ.get("KNIGHTMAZE_HOME")
        folder = home() / "exports" if moved else platformdirs.user_documents_path() / "knightmaze"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise failure("create", folder, error) from None
        paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def show(self, path: Path) -> None:
        click.launch(str(path))
