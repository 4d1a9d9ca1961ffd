"""Opens what the player brings: a pasted code, a drawing, a list of squares or a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from knightmaze.core.grid import Grid
from knightmaze.formats.read import examine
from knightmaze.formats.read.intake import read_bytes
from knightmaze.formats.read.reading import Hints, Reading
from knightmaze.language import marked, tr
from knightmaze.play import codes
from knightmaze.ui.app import App
from knightmaze.ui.widgets.text_field import TextField

_OPENING = marked("Opening the level")
_USUAL_BOARDS = 5, 6, 7, 8


def paste(app: App, field: TextField | None) -> None:
    def take(text: str) -> None:
        if field and "\n" not in text.strip() and not codes.looks_like_code(text[:10_000]):
            field.type(text.strip())
        elif text.strip():
            open_text(app, text)
        else:
            app.go.enter_code("", tr("The clipboard holds no text."))

    app.host.clipboard.paste(take)


def open_text(app: App, text: str) -> None:
    # A friend's position is a challenge; a student's list of moves asks for a verdict.
    _read(app, lambda: text, text, judge=not codes.looks_like_code(text[:10_000]))


def open_file(app: App, path: Path) -> None:
    _read(app, lambda: read_bytes(path), str(path), judge=True)


def _read(app: App, source: Callable[[], bytes | str], typed: str, *, judge: bool) -> None:
    play, refused = partial(app.go.play, judge=judge), partial(app.go.enter_code, typed)

    def on_board(size: Grid) -> None:
        app.work(
            tr(_OPENING), lambda p: examine(source(), Hints(size=size), p).level, play, refused
        )

    def show(reading: Reading) -> None:
        level, smallest = reading.level, reading.level.puzzle.grid
        boards = [Grid(n, n) for n in _USUAL_BOARDS if n >= max(smallest.width, smallest.height)]
        sizes = list(dict.fromkeys([smallest, *boards]))
        if not reading.is_size_guessed or len(level.moves) == smallest.count or not sizes[1:]:
            play(level)
            return
        sentence = tr(
            "A list of squares does not show its board. {size} is the least it needs.",
            size=smallest,
        )
        choices = [(str(size), partial(on_board, size)) for size in sizes]
        app.go.notice(tr("Which board is it on?"), sentence, choices)

    app.work(tr(_OPENING), lambda pulse: examine(source(), pulse=pulse), show, refused)
