"""`knightmaze progress`: take progress to another computer or a browser, and bring it back."""

from pathlib import Path

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.terminal.options import command_with_examples
from knightmaze.terminal.output import say, say_paths


@command_with_examples("""
    knightmaze progress export mine.knightmaze
    knightmaze progress import mine.knightmaze
    """)
@click.argument("deed", metavar="export|import", type=click.Choice(["export", "import"]))
@click.argument("path", metavar="FILE", type=Path)
@click.option("--force", is_flag=True, help="Overwrite a file that exists.")
def command(deed: str, path: Path, force: bool) -> None:
    """Export your progress to a file, or merge such a file into it.

    The file holds results, unfinished games and your own levels, but no settings. The game in a
    browser reads and writes the same file.
    """
    from knightmaze.campaign import export
    from knightmaze.formats.lines import plain
    from knightmaze.formats.write.atomic import check_writable, write_atomically
    from knightmaze.play.store import home
    from knightmaze.terminal.saved import open_saved

    with open_saved() as store:
        if deed == "export":
            check_writable(path, overwrite=force)
            # If it was found damaged just now, the file to overwrite may be all that is left.
            if trouble := store.take_messages():
                raise KnightmazeError(f"Nothing was exported. {' '.join(trouble)}")
            write_atomically(path, export.export_progress(store, home()), overwrite=force)
            say_paths(path)
            return
        added = export.import_progress(store, home(), path)
        if store.has_unsaved():
            raise KnightmazeError("The progress was not imported, since it cannot be saved here.")
        say(*map(plain, export.told(added)))
