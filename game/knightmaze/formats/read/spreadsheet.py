"""An .xlsx workbook, whose sheet is read as the CSV that it would be saved as."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.work import Cancelled, OutOfTime, Pulse
from knightmaze.formats.read.source import Source
from knightmaze.language import tr

MOST_UNPACKED = 16 * 2**20
LONGEST_SIDE = 500
_MOST_SHEETS = 20
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_MOST_OTHER_TAGS = 50_000
_CELL = re.compile(rb"<(?:\w++:)?c[\s/>]")
_IN_A_CELL = re.compile(rb"<(?:\w++:)?(?:v|f|is|si|t)[\s/>]")
_FILLED_FAR_OUT = re.compile(
    rb'<(?:\w++:)?c\s[^>]{0,99}?r="(?:(?:[A-Z]{3}|[T-Z][A-Z]|S[G-Z])[0-9]+|[A-Z]+[0-9]{4,})"'
    rb"[^>/]{0,99}+>\s*+<[^/]"
)
"""A cell with something in it, past column 500 or row 999."""

Sheet = dict[tuple[int, int], str]
"""By (row, column), each cell that is filled in or boxed."""


def is_office(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def contents(source: Source) -> Source:
    try:
        _check_package(source.data)
        with warnings.catch_warnings(action="ignore"):
            sheets = list(_filled_sheets(source.data, source.pulse))
    except (KnightmazeError, Cancelled, OutOfTime):
        raise
    except Exception:  # A damaged workbook fails in zlib, the XML parser or anywhere in openpyxl.
        raise KnightmazeError(tr("This workbook is damaged: save it again.")) from None
    if not sheets:
        raise KnightmazeError(tr("There is nothing to read: the workbook is empty."))
    name, sheet = max(sheets, key=lambda each: len(each[1]))
    others = tr("Only the fullest sheet, {name}, was read.", name=quote(name))
    assumed, is_boxed = [others] if sheets[1:] else [], "" in sheet.values()
    return Source(
        _as_csv(sheet, is_boxed), source.hints, source.pulse, assumed, is_sheet=not is_boxed
    )


def _check_package(data: bytes) -> None:
    import zipfile

    package = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(_ZIP) else None
    members = package.infolist() if package else []
    if not package or not any(member.filename.startswith("xl/") for member in members):
        raise KnightmazeError(
            tr("This is a document or an archive: unpack it, or save it as .xlsx, CSV or text.")
        )
    # The library stops at a member's stated size, so a false one gains nothing.
    if sum(member.file_size for member in members) > MOST_UNPACKED:
        limit = MOST_UNPACKED // 2**20
        raise KnightmazeError(
            tr("The workbook is too big: the limit is {limit} MB unpacked.", limit=limit)
        )
    # The library builds a whole row before it gives any of it, so cells are counted first.
    xml = b"".join(package.read(x) for x in members if not x.filename.startswith("xl/media/"))
    cells, most = _count(_CELL, xml), LONGEST_SIDE**2
    if cells > most or _FILLED_FAR_OUT.search(xml):
        raise _too_wide()
    inside = min(_count(_IN_A_CELL, xml), 3 * cells)
    if xml.count(b"<") - xml.count(b"</") - cells - inside > _MOST_OTHER_TAGS:
        raise KnightmazeError(tr("The workbook holds too much: copy the board to a new one."))


def _count(tag: re.Pattern[bytes], xml: bytes) -> int:
    """Up to more than any sheet needs."""
    return sum(1 for _ in islice(tag.finditer(xml), 3 * LONGEST_SIDE**2))


def _too_wide() -> KnightmazeError:
    return KnightmazeError(tr("A sheet can have up to {most} rows and columns.", most=LONGEST_SIDE))


def _filled_sheets(data: bytes, pulse: Pulse) -> Iterator[tuple[str, Sheet]]:
    from openpyxl import load_workbook

    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets[:_MOST_SHEETS]:
            if sheet.sheet_state == "visible" and any((cells := _cells(sheet, pulse)).values()):
                yield sheet.title, cells


def _cells(sheet: Any, pulse: Pulse) -> Sheet:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    cells = {}
    # Formatting can run on for a million empty rows.
    for down, row in enumerate(sheet.iter_rows(max_row=2 * LONGEST_SIDE, max_col=LONGEST_SIDE + 1)):
        pulse(None)
        for across, cell in enumerate(row):
            if cell.value is not None and max(down, across) >= LONGEST_SIDE:
                raise _too_wide()
            if cell.value is not None:
                cells[down, across] = " ".join(str(cell.value).split())
            elif max(down, across) < LONGEST_SIDE and _is_boxed(cell):
                cells[down, across] = ""
    return cells


def _is_boxed(cell: Any) -> bool:
    """Ruled lines show how far a part-played board reaches."""
    side = cell.border and cell.border.left
    return bool(side and side.style)


def _as_csv(sheet: Sheet, is_boxed: bool) -> str:
    """Rows keep their numbers. Those with words in them do not widen the board."""
    worded = {row for (row, _), text in sheet.items() if len(text) > 4 and text[0].isalpha()}
    board = [place for place in sheet if place[0] not in worded] or list(sheet)
    rows, columns = (
        range(min(each) * is_boxed, max(each) + 1) for each in zip(*board, strict=True)
    )
    text = io.StringIO()
    writer = csv.writer(text)
    for row in range(max(sheet)[0] + 1):
        across = range(LONGEST_SIDE) if row in worded else columns if row in rows else ()
        cells = [sheet.get((row, column), "") for column in across]
        writer.writerow(filter(None, cells) if row in worded else cells)
    return text.getvalue()
