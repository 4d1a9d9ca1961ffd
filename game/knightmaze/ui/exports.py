"""What leaves the game: a link, a worksheet, a GIF, a daily's result."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.write.atomic import write_atomically
from knightmaze.language import tr
from knightmaze.picture.palette import PALETTES
from knightmaze.play import finishing
from knightmaze.play.codes.links import link
from knightmaze.ui.app import App
from knightmaze.ui.naming import own_title


def export(
    app: App,
    stem: str,
    suffix: str,
    write: Callable[[Path, Pulse], Sequence[str] | None],
    label: str = "",
    *,
    opens: bool = True,
) -> None:
    """Write a new file, and say where it is. `write` returns any warnings.

    `opens` is whether other programs can show it.
    """

    def work(pulse: Pulse) -> tuple[Path, Sequence[str]]:
        path = app.host.files.fresh_path(stem, suffix)
        return path, write(path, pulse) or ()

    def saved(outcome: tuple[Path, Sequence[str]]) -> None:
        path, warnings = outcome
        if app.host.offers.folders:
            choice = tr("Open it"), partial(app.host.files.show, path)
            if not opens:
                choice = tr("Open its folder"), partial(app.host.files.show, path.parent)
            app.go.notice(tr("Saved"), "\n".join([str(path), *warnings]), [choice])
        else:
            hand_over([path, *path.parent.glob(f"{path.stem}-answers.*")], warnings)

    def hand_over(paths: Sequence[Path], warnings: Sequence[str] = ()) -> None:
        """A file for each press: an iPhone saves only one of two that come together."""
        app.host.files.show(paths[0])
        said, more = tr("Look in your downloads."), []
        if paths[1:]:
            said = tr("The worksheet is in your downloads. Its answer is a second file.")
            more = [(tr("Save the answer"), partial(hand_over, paths[1:]))]
        app.go.notice(tr("Saved"), "\n".join([said, *warnings]), more)

    def failed(sentence: str) -> None:
        app.go.notice(tr("Not saved"), sentence)

    app.work(label or tr("Saving a {format}", format=suffix[1:].upper()), work, saved, failed)


def export_progress(app: App) -> None:
    from knightmaze.campaign import export as bundle

    def write(file: Path, pulse: Pulse) -> None:
        write_atomically(file, bundle.export_progress(app.store, app.host.files.home()))

    export(app, "progress", bundle.SUFFIX, write, tr("Export progress"), opens=False)


def save_game_as_gif(app: App, level: Level, path: Sequence[int]) -> None:
    from knightmaze.formats.write.gif import run_gif

    cells, palette, title = tuple(path), PALETTES[app.palette.theme], own_title(level)

    def write(file: Path, pulse: Pulse) -> None:
        write_atomically(file, run_gif(level.puzzle, cells, palette, title, pulse))

    export(app, level.puzzle.kind, ".gif", write)


def save_won_picture(app: App, level: Level, log: Sequence[int]) -> None:
    from knightmaze.ui.places.level_place import won_picture

    moves, palette = tuple(log), app.palette

    def write(file: Path, pulse: Pulse) -> None:
        from knightmaze.formats.write.still import save_still

        picture = won_picture(level, moves, pulse)
        # A place's water is in its shader, and without it the stones would not show.
        colours = PALETTES[palette.theme] if picture.rounded else palette
        save_still(file, picture, colours, own_title(level), pulse)

    export(app, level.puzzle.kind, ".png", write)


def site_of(app: App) -> str:
    return app.host.offers.site or app.settings.site


def share_code(app: App, code: str, said: str, title: str) -> None:
    """Give a friend's link if the game has a site, or else copy the code and say `said`."""
    site = site_of(app)
    if not site:
        app.copy(code, said)
    elif send := app.host.offers.send_link:
        send(link(site, code, title))
    else:
        app.copy(link(site, code, title), tr("Link copied."))


def copy_result(app: App, day: date, kind: str) -> None:
    if line := finishing.daily_line(app.store, day, kind):
        app.copy(line, tr("Result copied."))
