"""From levels to files: the limits, the answers, the warnings and the files' names."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.languages import named
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import OutOfTime, Pulse, portion, unwatched, within
from knightmaze.formats.printing.exercise import Exercise, describe
from knightmaze.formats.printing.layout import CRAMPED, Sheet, plan
from knightmaze.formats.printing.limits import LAYOUTS, LONGEST_SIDE, MOST_LEVELS
from knightmaze.formats.printing.page import PAPERS, Page
from knightmaze.formats.printing.typeset import clean, title_warnings
from knightmaze.formats.write.atomic import check_suffix, check_writable, write_atomically
from knightmaze.language import catalogues, current, speaking, tr, trn
from knightmaze.language.direction import unmarked
from knightmaze.language.phrases import joined
from knightmaze.play.kinds import KINDS, solve

SECONDS_AN_ANSWER = 60

_ONE_PAGE = ".svg", ".png"
_MOST_NUMBERS_LISTED = 6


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


def check_job(path: Path, count: int, paper: str, per_page: int | None, *, overwrite: bool) -> None:
    """Refuse what can be refused before any level is made."""
    check_count(count)
    if paper not in PAPERS:
        raise KnightmazeError(
            tr(
                "{text} is no choice of paper: use {papers}.",
                text=quote(paper),
                papers=joined(list(PAPERS), "or"),
            )
        )
    if per_page is not None and per_page not in LAYOUTS:
        raise KnightmazeError(
            tr("A page takes 1, 2, 4 or 6 puzzles, not {per_page}.", per_page=per_page)
        )
    check_suffix(path, ".pdf", *_ONE_PAGE)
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
    overwrite: bool = False,
    pulse: Pulse = unwatched,
) -> Printed:
    """Write a worksheet in the format that the path's suffix names.

    An SVG or a PNG holds one page, so out.svg may be followed by out-2.svg and out-answers.svg.
    `language` is that of the pages alone: warnings and errors stay in the caller's.
    With the address of a `site`, each QR is a link to it.
    """
    path = Path(path)
    check_job(path, len(levels), paper, per_page, overwrite=overwrite)
    for level in levels:
        check_size(level.puzzle.grid)
    spoken = catalogues.load(named(language)) if language else current()
    with speaking(spoken):
        title = clean(title) or _usual_title(levels)
        exercises = _exercises(levels, title, site, portion(pulse, 0, 10))
        sheets = plan(exercises, PAPERS[paper], title, per_page)
    suffix = path.suffix.lower()
    paths = _page_paths(path, len(sheets), answers) if suffix in _ONE_PAGE else [path]
    for each in paths:
        check_writable(each, overwrite=overwrite)

    verdicts: list[tuple[str, str]] = []
    page_count, share = len(sheets) * (1 + answers), 0.0

    def tick(_: float | None) -> None:
        pulse(share)

    def pages() -> Iterator[Page]:
        nonlocal share
        for done in range(page_count):
            share = 0.1 + 0.9 * done / page_count
            is_key, index = divmod(done, len(sheets))
            sheet = _key(sheets[index], verdicts, tick) if is_key else sheets[index]
            yield sheet.page(index + 1, len(sheets))

    with speaking(spoken):
        contents = _contents(suffix, pages(), title, tick)
    _write_all(paths, contents, overwrite)
    warnings = (*_warnings(sheets, per_page), *_unanswered(verdicts))
    return Printed(paths, list(dict.fromkeys(warnings)))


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


def _usual_title(levels: Sequence[Level]) -> str:
    first, *others = (KINDS[level.puzzle.kind] for level in levels)
    if not others:
        return clean(levels[0].title) or first.title
    return first.plural if set(others) == {first} else tr("Puzzles")


def _exercises(levels: Sequence[Level], title: str, site: str, pulse: Pulse) -> list[Exercise]:
    exercises = []
    for number, level in enumerate(levels, 1):
        pulse(number / len(levels))
        name = clean(level.title)
        heading = name if name and name != title else describe(level)
        heading = f"{number}. {heading}" if len(levels) > 1 else heading
        exercises.append(Exercise.of(level, heading, site))
    return exercises


def _key(sheet: Sheet, verdicts: list[tuple[str, str]], pulse: Pulse) -> Sheet:
    """Each puzzle's heading and verdict are added to `verdicts`."""
    answered = []
    for exercise in sheet.exercises:
        level = exercise.level
        try:
            answer = solve(level.puzzle, level.moves, within(SECONDS_AN_ANSWER, pulse))
        except OutOfTime:
            answer = Answer("unknown")
        verdicts.append((exercise.heading, answer.verdict))
        answered.append(exercise.answered(answer))
    return replace(sheet, exercises=answered, is_key=True)


def _unanswered(verdicts: Sequence[tuple[str, str]]) -> Iterator[str]:
    for heading, verdict in verdicts:
        name = quote(unmarked(heading))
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


def _page_paths(path: Path, count: int, answers: bool) -> list[Path]:
    return [
        path.with_stem(path.stem + part + (f"-{number}" if number > 1 else ""))
        for part in (("", "-answers") if answers else ("",))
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
