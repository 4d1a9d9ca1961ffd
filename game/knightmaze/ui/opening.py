"""Opens what the player brings: a pasted code, a drawing, a list of squares or a file."""

import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.formats.read import examine
from knightmaze.formats.read.intake import read_bytes
from knightmaze.formats.read.reading import Hints, Reading
from knightmaze.kinds.table import KINDS
from knightmaze.language import marked, tr
from knightmaze.play import codes
from knightmaze.ui.app import App
from knightmaze.ui.widgets.text_field import TextField

_OPENING = marked("Opening the level")
_LONGEST_WORD = 30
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


def _is_word(text: str) -> bool:
    """Letters or digits, as a seed is. Hyphens with digits are more likely part of a code."""
    sorts = {unicodedata.category(each)[0] for each in text[:_LONGEST_WORD].replace("-", "")}
    is_codelike = "-" in text and "N" in sorts
    return len(text) <= _LONGEST_WORD and bool(sorts) and sorts <= set("LMN") and not is_codelike


def _offer_seed(app: App, seed: str) -> None:
    def make(recipe: type[Recipe]) -> None:
        level = partial(Level.make, recipe(recipe.usual_grid, seed))
        app.work(tr("Making the level"), level, app.go.play)

    choices = [
        (f"{kind.title} {recipe.usual_grid}", partial(make, recipe))
        for kind in KINDS.values()
        for recipe in [each for each in kind.recipes if each.code_name][:1]
    ]
    sentence = tr(
        "“{seed}” is not a code, but any word is a seed. Play one of its levels?", seed=seed
    )
    app.go.notice(tr("Play this seed"), sentence, choices)


def _read(app: App, source: Callable[[], bytes | str], typed: str, *, judge: bool) -> None:
    play = partial(app.go.play, judge=judge)

    def refused(sentence: str) -> None:
        if _is_word(typed.strip()):
            _offer_seed(app, typed.strip())
        else:
            app.go.enter_code(typed, sentence)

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
