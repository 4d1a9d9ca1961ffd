"""An .xlsx workbook, whose sheet is read as the CSV that it would be saved as."""

import csv
import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.work import Cancelled, OutOfTime, Pulse
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.source import Source
from knightmaze.language import marked, tr

MOST_UNPACKED = 16 * 2**20
LONGEST_SIDE = 500
_MOST_SHEETS = 20
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Sheet = dict[tuple[int, int], str]
"""By (row, column), each cell that is filled in or boxed."""


def _claim(source: Source) -> Claim | None:
    is_office = source.data.startswith((_ZIP, _OLD_OFFICE))
    return Claim(Fit.SIGNED, lambda: _contents(source)) if is_office else None


def _contents(source: Source) -> Source:
    try:
        _check_package(source.data)
        with warnings.catch_warnings(action="ignore"):
            sheets = list(islice(_filled_sheets(source.data, source.pulse), _MOST_SHEETS))
    except (KnightmazeError, Cancelled, OutOfTime):
        raise
    except Exception:  # A damaged workbook fails in zlib, the XML parser or anywhere in openpyxl.
        raise KnightmazeError(tr("This workbook is damaged: save it again.")) from None
    if not sheets:
        raise KnightmazeError(tr("There is nothing to read: the workbook is empty."))
    name, sheet = max(sheets, key=lambda each: len(each[1]))
    others = tr("Only the fullest sheet, {name}, was read.", name=quote(name))
    return Source(_as_csv(sheet), source.hints, source.pulse, [others] if sheets[1:] else [])


def _check_package(data: bytes) -> None:
    import zipfile

    members = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP) else []
    if not any(member.filename.startswith("xl/") for member in members):
        raise KnightmazeError(
            tr("This is a document or an archive: unpack it, or save it as .xlsx, CSV or text.")
        )
    # The library stops at a member's stated size, so a false one gains nothing.
    if sum(member.file_size for member in members) > MOST_UNPACKED:
        limit = MOST_UNPACKED // 2**20
        raise KnightmazeError(
            tr("The workbook is too big: the limit is {limit} MB unpacked.", limit=limit)
        )


def _filled_sheets(data: bytes, pulse: Pulse) -> Iterator[tuple[str, Sheet]]:
    from openpyxl import load_workbook

    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible" and any((cells := _cells(sheet, pulse)).values()):
                yield sheet.title, cells


def _cells(sheet: Any, pulse: Pulse) -> Sheet:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    cells = {}
    for down, row in enumerate(sheet.iter_rows()):
        pulse(None)
        for across, cell in enumerate(row):
            is_filled = cell.value is not None
            if max(down, across) < LONGEST_SIDE:
                if is_filled or _is_boxed(cell):
                    cells[down, across] = " ".join(str(cell.value).split()) if is_filled else ""
            elif is_filled:
                raise KnightmazeError(
                    tr("A sheet can have up to {most} rows and columns.", most=LONGEST_SIDE)
                )
        if down > 4 * LONGEST_SIDE:  # Formatting can run on for a million empty rows.
            break
    return cells


def _is_boxed(cell: Any) -> bool:
    """Ruled lines show how far a part-played board reaches."""
    side = cell.border and cell.border.left
    return bool(side and side.style)


def _as_csv(sheet: Sheet) -> str:
    """Rows keep their numbers. Those with words in them do not widen the board."""
    worded = {row for (row, _), text in sheet.items() if len(text) > 4 and text[0].isalpha()}
    board = [place for place in sheet if place[0] not in worded] or list(sheet)
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*board, strict=True))
    text = io.StringIO()
    writer = csv.writer(text)
    for row in range(max(sheet)[0] + 1):
        across = range(LONGEST_SIDE) if row in worded else columns if row in rows else ()
        cells = [sheet.get((row, column), "") for column in across]
        writer.writerow(filter(None, cells) if row in worded else cells)
    return text.getvalue()


READER = Reader(marked("Spreadsheet"), _claim)
