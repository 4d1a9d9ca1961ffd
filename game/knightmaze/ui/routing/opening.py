"""Opens what the player brings: a pasted code, a drawing, a list, a file or a folder."""

import os
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse
from knightmaze.formats.read import examine
from knightmaze.formats.read.intake import read_bytes
from knightmaze.formats.read.reading import OpenReadingError, Reading
from knightmaze.formats.read.source import NO_HINTS, Hints
from knightmaze.language import tr
from knightmaze.play import codes
from knightmaze.play.kinds import main_kinds
from knightmaze.ui.app import App
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes import checked
from knightmaze.ui.widgets.text_field import TextField

_LONGEST_WORD = 30
_USUAL_BOARDS = 5, 6, 7, 8


def paste(app: App, field: TextField | None) -> None:
    def take(text: str) -> None:
        is_link = Address.of_a_screen_in(text) or codes.looks_like_code(text[:10_000])
        if field and "\n" not in text.strip() and not is_link:
            field.type(text.strip())
        elif text.strip():
            open_text(app, text)
        else:
            app.go.enter_code("", tr("The clipboard holds no text."))

    app.host.clipboard.paste(take)


def open_text(app: App, text: str) -> None:
    if address := Address.of_a_screen_in(text):
        app.go.open_address(address)
        return
    # A friend's position is a challenge; a student's list of moves asks for a verdict.
    _read(app, lambda: text, text, judge=not codes.looks_like_code(text[:10_000]))


def open_file(app: App, path: Path, *more: Path) -> None:
    """A folder, or several files, are checked as a class's answers."""
    from knightmaze.campaign import export  # Its zipfile needs threading, which ui/ does without.

    if not more and export.is_progress(path):
        merge = partial(export.import_progress, app.store, app.host.files.home(), path)
        notice = partial(app.go.notice, tr("Import progress"))
        app.work(tr("Import progress"), lambda _: "\n".join(export.told(merge())), notice, notice)
        return
    if not more and not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some names)
        _read(app, lambda: read_bytes(path), str(path) * app.host.offers.folders, judge=True)
        return
    folder, paths = path.parent if more else path, [str(each) for each in (path, *more)]
    checked.show(app, paths, folder)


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
        for kind in main_kinds().values()
        for recipe in [each for each in kind.recipes if each.code_name][:1]
    ]
    sentence = tr(
        "“{seed}” is not a code, but any word is a seed. Play one of its levels?", seed=seed
    )
    app.go.notice(tr("Play this seed"), sentence, choices)


def _read(
    app: App, source: Callable[[], bytes | str], typed: str, hints: Hints = NO_HINTS, *, judge: bool
) -> None:
    def read(pulse: Pulse) -> Reading | OpenReadingError:
        try:
            return examine(source(), hints, pulse)
        except OpenReadingError as error:
            return error

    def ask(title: str, sentence: str, answers: Mapping[str, Hints]) -> None:
        again = partial(_read, app, source, typed, judge=judge)
        app.go.notice(
            title, sentence, [(label, partial(again, answers[label])) for label in answers]
        )

    def show(reading: Reading | OpenReadingError) -> None:
        if isinstance(reading, OpenReadingError):
            ask(tr("How should this be read?"), reading.question, reading.choices)
        elif boards := _possible_boards(reading):
            sentence = tr(
                "A list of squares does not show its board. {size} is the least it needs.",
                size=boards[0],
            )
            answers = {str(size): hints._replace(size=size) for size in boards}
            ask(tr("Which board is it on?"), sentence, answers)
        else:
            app.go.play(reading.level, judge=judge)
            app.say(" ".join(reading.assumed))

    def refused(sentence: str) -> None:
        if _is_word(typed.strip()):
            _offer_seed(app, typed.strip())
        else:
            app.go.enter_code(typed, sentence)

    app.work(tr("Opening the level"), read, show, refused)


def _possible_boards(reading: Reading) -> list[Grid]:
    """None unless there is a choice."""
    least = reading.level.puzzle.grid
    usual = [Grid(n, n) for n in _USUAL_BOARDS if n >= max(least.width, least.height)]
    boards = list(dict.fromkeys([least, *usual]))
    is_open = reading.is_size_guessed and len(reading.level.moves) < least.count
    return boards if is_open and boards[1:] else []
