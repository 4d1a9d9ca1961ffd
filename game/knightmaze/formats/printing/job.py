"""From levels to files: the limits, the answers, the warnings and the files' names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.figures import figure_of
from knightmaze.core.grid import Grid
from knightmaze.core.languages import named
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import Pulse, portion, unwatched, within
from knightmaze.formats.printing.book import Entry, bound, folded
from knightmaze.formats.printing.exercise import Exercise, describe
from knightmaze.formats.printing.label import Label
from knightmaze.formats.printing.layout import CRAMPED, Sheet, worksheets
from knightmaze.formats.printing.limits import LONGEST_SIDE, MOST_LEVELS, PAPERS, PER_PAGE
from knightmaze.formats.printing.page import DOT, Page, Paper, within_margins
from knightmaze.formats.printing.typeset import clean, title_warnings
from knightmaze.formats.write.atomic import check_suffix, check_writable, write_atomically
from knightmaze.language import catalogues, current, speaking, tr, trn
from knightmaze.language.direction import unmarked
from knightmaze.picture.drawing import Drawing
from knightmaze.picture.model import Line, Picture
from knightmaze.picture.palette import COLOURED_PAPER, PALETTES, Ink
from knightmaze.play.codes import encode
from knightmaze.play.kinds import KINDS, solve, title_of

SECONDS_AN_ANSWER = 60

_ONE_PAGE = ".svg", ".png"
_MOST_NUMBERS_LISTED = 6
_INKS = Ink.KEY_2, Ink.KEY_3, Ink.KEY_1, Ink.KEY_4
"""Of a figure's threads. They are all black unless the page is in colour."""


@dataclass(frozen=True)
class Printed:
    paths: list[Path]
    warnings: list[str]


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_LEVELS:
        raise KnightmazeError(
            tr(
                "Print from 1 to {most_levels} puzzles at a time, not {count}.",
                most_levels=MOST_LEVELS,
                count=count,
            )
        )


def check_size(grid: Grid) -> None:
    if max(grid.width, grid.height) > LONGEST_SIDE:
        raise KnightmazeError(
            tr(
                "{size} is too fine to print: a page holds up to {longest_side}x{longest_side} "
                "cells.",
                size=grid,
                longest_side=LONGEST_SIDE,
            )
        )


def check_job(
    path: Path, count: int, per_page: int | None, *, booklet: bool, overwrite: bool
) -> None:
    """Refuse what can be refused before any level is made."""
    check_count(count)
    if per_page is not None and per_page not in PER_PAGE:
        raise KnightmazeError(
            tr("A page takes 1, 2, 4 or 6 puzzles, not {per_page}.", per_page=per_page)
        )
    check_suffix(path, ".pdf", *(() if booklet else _ONE_PAGE))
    check_writable(path, overwrite=overwrite)


def print_levels(
    levels: Sequence[Level],
    path: Path | str,
    *,
    answers: bool = False,
    paper: str = "a4",
    title: str = "",
    per_page: int | None = None,
    language: str | None = None,
    site: str = "",
    colour: bool = False,
    book: bool = False,
    booklet: bool = False,
    overwrite: bool = False,
    pulse: Pulse = unwatched,
) -> Printed:
    """Write a worksheet or a book in the format that the path's suffix names.

    An SVG or a PNG holds one page, so out.svg may be followed by out-2.svg and out-answers.svg.
    `language` is that of the pages alone: warnings and errors stay in the caller's.
    With the address of a `site`, each QR is a link to it.
    """
    path = Path(path)
    check_job(path, len(levels), per_page, booklet=booklet, overwrite=overwrite)
    for level in levels:
        check_size(level.puzzle.grid)
    spoken = catalogues.load(named(language)) if language else current()
    with speaking(spoken):
        title = clean(title) or _usual_title(levels, tr("Puzzle Book") if book else tr("Puzzles"))
        exercises = list(_exercises(levels, title, site, colour, book, portion(pulse, 0, 10)))
        found = list(_answers(levels if answers else (), lambda share: pulse(0.1 + share / 5)))
        keys = [each.answered(answer) for each, answer in zip(exercises, found, strict=False)]
        front: list[Page] = []
        sheets: Sequence[Sheet]
        if book:
            front, sheets = bound(
                exercises, keys, PAPERS[paper], title, per_page, lambda _: pulse(0.3)
            )
        else:
            sheets = worksheets(exercises, keys, PAPERS[paper], title, per_page, is_folded=booklet)
    puzzles = [sheet for sheet in sheets if not sheet.is_key]
    suffix, count, share = path.suffix.lower(), len(front) + len(sheets), 0.3
    paths = [path]
    if suffix in _ONE_PAGE:
        paths = _page_paths(path, len(front) + len(puzzles), len(sheets) - len(puzzles))
    for each in paths:
        check_writable(each, overwrite=overwrite)

    def paced(pages: Iterable[Page], count: int) -> Iterator[Page]:
        nonlocal share
        for done, page in enumerate(pages):
            share = 0.3 + 0.7 * done / count
            yield page

    with speaking(spoken):
        pages: Iterable[Page] = chain(front, (sheet.page() for sheet in sheets))
        if booklet:
            count = len(pages := folded(list(pages)))
        contents = _contents(suffix, paced(pages, count), title, lambda _: pulse(share))
    _write_all(paths, contents, overwrite)
    warnings = (*_warnings(puzzles, per_page), *_unanswered(exercises, found))
    return Printed(paths, list(dict.fromkeys(warnings)))


def print_figures(
    levels: Sequence[Level], path: Path, paper: str, colour: bool, overwrite: bool, pulse: Pulse
) -> Printed:
    """Write the line of each tour, a page to each. `check_job` comes first."""
    answers = zip(levels, _answers(levels, pulse), strict=True)
    pages = [_figure_page(level, answer, PAPERS[paper], colour) for level, answer in answers]
    suffix = path.suffix.lower()
    paths = _page_paths(path, len(pages), 0) if suffix in _ONE_PAGE else [path]
    _write_all(paths, _contents(suffix, iter(pages), clean(pages[0].title), pulse), overwrite)
    return Printed(paths, [])


def _figure_page(level: Level, answer: Answer, paper: Paper, colour: bool) -> Page:
    """The figure of the run that the level carries, or else that of the answer."""
    puzzle, log = level.puzzle, level.run.path if level.run else answer.path
    if not log:
        unknown = tr("No answer was found in the time allowed. There may be one.")
        why = answer.reason.sentence if answer.reason else unknown
        raise KnightmazeError(tr("There is no figure to print. {why}", why=why))
    if not (figure := figure_of(puzzle.replay(log))):
        raise KnightmazeError(tr("Only a tour or a clue tour draws a figure."))
    lines = [Line.through(way, ink) for way, ink in zip(figure.ways, _INKS, strict=False)]
    palette = COLOURED_PAPER if colour else PALETTES["paper"]
    box = within_margins(paper, 1, is_bound=False)
    drawing = Drawing.centred(Picture(puzzle.grid, lines=lines), palette, box, DOT)
    return Page(paper, level.title or title_of(puzzle), [*drawing.shapes()], colour)


def _contents(suffix: str, pages: Iterator[Page], title: str, pulse: Pulse) -> list[bytes]:
    """Each writer is loaded alone: a browser has the libraries for only one of them."""
    if suffix == ".pdf":
        from knightmaze.formats.printing.pdf import to_pdf

        return [to_pdf(pages, title, pulse)]
    if suffix == ".png":
        from knightmaze.formats.printing.png import to_png as write
    else:
        from knightmaze.formats.printing.svg import to_svg as write
    return [write(page, pulse) for page in pages]


def _usual_title(levels: Sequence[Level], of_a_mixture: str) -> str:
    first, *others = (KINDS[level.puzzle.kind] for level in levels)
    if not others:
        return clean(levels[0].title) or title_of(levels[0].puzzle)
    return first.plural if set(others) == {first} else of_a_mixture


def _exercises(
    levels: Sequence[Level], title: str, site: str, colour: bool, book: bool, pulse: Pulse
) -> Iterator[Exercise]:
    for number, level in enumerate(levels, 1):
        pulse(number / len(levels))
        name = "" if clean(level.title) == title else clean(level.title)
        if book:
            yield Entry.of(level, number, name or title_of(level.puzzle), Label(""), colour)
        else:
            label = Label(encode(level), site)
            yield Exercise.of(
                level, number * (len(levels) > 1), name or describe(level), label, colour
            )


def _answers(levels: Sequence[Level], pulse: Callable[[float], None]) -> Iterator[Answer]:
    def tick(_: float | None) -> None:
        pulse(done / len(levels))

    for done, level in enumerate(levels):  # noqa: B007
        yield solve(level.puzzle, level.moves, within(SECONDS_AN_ANSWER, tick))


def _unanswered(exercises: Sequence[Exercise], answers: Sequence[Answer]) -> Iterator[str]:
    for exercise, answer in zip(exercises, answers, strict=False):
        name, verdict = quote(unmarked(exercise.heading)), answer.verdict
        if verdict == "lost":
            yield tr("The puzzle {name} cannot be finished: its answer key says why.", name=name)
        elif verdict == "unknown":
            yield trn(
                "No answer to {name} was found in {count} second.",
                "No answer to {name} was found in {count} seconds.",
                SECONDS_AN_ANSWER,
                name=name,
            )


def _warnings(sheets: Sequence[Sheet], per_page: int | None) -> Iterator[str]:
    yield from title_warnings(sheets[0].title)
    if sheets[0].title_is_cut:
        yield tr("The title is too long for the page, so its end is left off.")
    if per_page and any(sheet.per_page < per_page for sheet in sheets):
        yield tr(
            "Some pages hold fewer than {per_page} puzzles, which would have been too small.",
            per_page=per_page,
        )
    faults: dict[str, list[str]] = {}
    placed = [each for sheet in sheets for each in sheet.placed()]
    for number, (exercise, slot) in enumerate(placed, 1):
        yield from title_warnings(exercise.heading)
        fine = tr(
            "Too fine for a pencil, with cells of {cell_mm:.1f} mm", cell_mm=exercise.cell_mm(slot)
        )
        for fault in (
            exercise.label.shortfall,
            exercise.roominess(slot) < CRAMPED and fine,
            exercise.heading_is_cut(slot) and tr("The end of a long title is left off"),
        ):
            if fault:
                faults.setdefault(fault, []).append(str(number))
    for fault, numbers in faults.items():
        yield _of_puzzles(fault, numbers) if len(placed) > 1 else f"{fault}."


def _of_puzzles(fault: str, numbers: Sequence[str]) -> str:
    listed = ", ".join(numbers[:_MOST_NUMBERS_LISTED])
    if (more := len(numbers) - _MOST_NUMBERS_LISTED) > 0:
        listed = tr("{numbers} and {more} more", numbers=listed, more=more)
    if numbers[1:]:
        return tr("{fault} (puzzles {numbers}).", fault=fault, numbers=listed)
    return tr("{fault} (puzzle {number}).", fault=fault, number=listed)


def _page_paths(path: Path, puzzles: int, answers: int) -> list[Path]:
    return [
        path.with_stem(path.stem + part + (f"-{number}" if number > 1 else ""))
        for part, count in (("", puzzles), ("-answers", answers))
        for number in range(1, count + 1)
    ]


def _write_all(paths: Sequence[Path], contents: Sequence[bytes], overwrite: bool) -> None:
    """If one cannot be written, the new ones before it go: half a set is no use."""
    created = []
    try:
        for path, content in zip(paths, contents, strict=True):
            is_new = not path.exists()
            write_atomically(path, content, overwrite=overwrite)
            if is_new:
                created.append(path)
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.unlink()
        raise
