"""A whole class's files at once: a row for each, and which of them hold the same answer."""

import os
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, portion
from knightmaze.formats.judging import judge
from knightmaze.formats.judging.playing import judge_of
from knightmaze.formats.judging.rules import Finding, Result
from knightmaze.formats.paths import failure, quote_path
from knightmaze.formats.read import intake
from knightmaze.formats.read.source import NO_HINTS, Hints
from knightmaze.language import marked, tr, trn

MOST_FILES = 20_000
MOST_NAMED = 50
"""Of the other files with the same answer. Every right answer to some puzzles is the same."""
RESULTS: dict[Result, str] = {
    "correct": marked("Correct"),
    "unfinished": marked("Unfinished"),
    "illegal": marked("Illegal"),
    "wrong-puzzle": marked("Wrong puzzle"),
    "unreadable": marked("Unreadable"),
}
_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


@dataclass
class Row:
    file: str
    finding: Finding
    same_as: Sequence[str] = ()
    same_count: int = 0
    is_turned: bool = False
    """Whether the first of `same_as` is this answer only when mirrored, turned or reversed."""

    @property
    def sameness(self) -> str:
        if not self.same_as:
            return ""
        file, more = self.same_as[0], self.same_count - 1
        if self.is_turned:
            first = tr("Same answer as {file}, mirrored, turned or reversed.", file=file)
        else:
            first = tr("Same answer as {file}.", file=file)
        others = trn("{count:,} more file has it.", "{count:,} more files have it.", more)
        return f"{first} {others}" if more else first


def check(
    paths: Iterable[str],
    pulse: Pulse,
    against: Level | None = None,
    hints: Hints = NO_HINTS,
    *,
    leaving_out: str | None = None,
    named_from: Path | None = None,
) -> list[Row]:
    """Folders are searched, with those inside them. One bad file never stops the rest.

    `leaving_out` is the file of the puzzle that was set, which is no answer if it lies among them.
    The rows name their files by the whole path, unless it is `named_from` a folder.
    """
    set_file = leaving_out and os.path.lexists(leaving_out) and os.path.realpath(leaving_out)
    listed = (each for path in paths for each in _files(path, set_file or ""))
    files = list(islice(listed, MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise KnightmazeError(
            tr("There are too many files: the limit is {most:,}.", most=MOST_FILES)
        )
    if not files:
        raise KnightmazeError(tr("There are no files to check."))
    rows = []
    for index, (file, problem) in enumerate(dict(files).items()):
        share = portion(pulse, index, len(files))
        share(0)
        try:
            content = b"" if problem else intake.read_bytes(file)
        except KnightmazeError as error:
            problem = str(error)
        name = file.removeprefix(f"{named_from}{os.sep}") if named_from else file
        found = Finding("unreadable", problem) if problem else judge(content, against, hints, share)
        rows.append(Row(name, found))
    _point_out_twins(rows)
    return rows


def _files(path: str, set_file: str) -> Iterator[tuple[str, str]]:
    """Each file, and why it cannot be read if that is already known."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some names)
        yield path, ""
        return
    errors: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=errors.append):
        folders[:] = sorted(filter(is_wanted, folders))
        for name in sorted(filter(is_wanted, names)):
            file = Path(folder, name)
            if name == Path(set_file).name and os.path.realpath(file) == set_file:
                continue
            # Opening a pipe would wait for ever.
            is_plain = os.path.isfile(file)  # noqa: PTH113
            yield (
                str(file),
                "" if is_plain else tr("{file} is not a plain file.", file=quote_path(name)),
            )
    yield from ((error.filename, str(failure("list", error.filename, error))) for error in errors)


def is_wanted(name: str) -> bool:
    return not name.startswith((".", "~$")) and name not in _LITTER


def _point_out_twins(rows: Sequence[Row]) -> None:
    groups: dict[Hashable, list[Row]] = defaultdict(list)
    for row in rows:
        level, cells = row.finding.level, tuple(row.finding.written)
        if level and len(cells) > 1:
            puzzle, rules = level.puzzle, judge_of(level.puzzle.kind)
            turns = rules.turns and rules.board(level) is level
            groups[_least(puzzle.grid, cells) if turns else (puzzle, cells)].append(row)
    for group in groups.values():
        for row in group:
            if others := [each for each in group[: MOST_NAMED + 1] if each is not row][:MOST_NAMED]:
                row.same_as, row.same_count = [each.file for each in others], len(group) - 1
                row.is_turned = [*others[0].finding.written] != [*row.finding.written]


def _least(grid: Grid, cells: Sequence[int]) -> Hashable:
    """The same for a path and for all its images, forwards and backwards."""
    images = [(width, tuple([image[cell] for cell in cells])) for width, image in _symmetries(grid)]
    return grid.count, min(*images, *((width, path[::-1]) for width, path in images))


@lru_cache(maxsize=8)
def _symmetries(grid: Grid) -> list[tuple[int, list[int]]]:
    """For each of the eight, the width of the board's image and where each cell lands on it."""
    images = []
    for columns in (range(grid.width), range(grid.width)[::-1]):
        for rows in (range(grid.height), range(grid.height)[::-1]):
            images.append((grid.width, [r * grid.width + c for r in rows for c in columns]))
            images.append((grid.height, [c * grid.height + r for r in rows for c in columns]))
    return images
