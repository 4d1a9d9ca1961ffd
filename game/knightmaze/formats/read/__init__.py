"""One door for everything that people bring. Each reader makes its claim, and the best is read."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats import READERS, level_file
from knightmaze.formats.lines import TextLine, plain, title_above
from knightmaze.formats.read import intake, json_level, printed, spreadsheet
from knightmaze.formats.read.reading import Claim, Fit, OpenReadingError, Reader, Reading
from knightmaze.formats.read.source import NO_HINTS, Hints, Source
from knightmaze.language import marked, tr, trn
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS


def _claim_code(source: Source) -> Claim | None:
    if not codes.looks_like_code(source.text):
        return None
    # With no line of its own that could be a drawing's, it need not wait for the other readers.
    fit = Fit.CODED if "\n" in source.text.strip() else Fit.SIGNED
    return Claim(fit, lambda: Reading(codes.decode(source.text, source.pulse), is_code=True))


SHARE_CODE = Reader(marked("Share code"), _claim_code)


_SIGNATURE = re.compile(
    r"^[^\S\n]*+(?:format\s*+=\s*+[0-9\"']|drawing\s*+=|kind\s*+=)", re.I | re.M
)


def _claim_file(source: Source) -> Claim | None:
    head = source.text[:100_000].lstrip("\ufeff")
    if "=" not in head or not _SIGNATURE.search(head):
        return None
    return Claim(Fit.SIGNED, lambda: Reading(level_file.loads(source.text, source.pulse)))


LEVEL_FILE = Reader(marked("Level file"), _claim_file)


_OWN = (LEVEL_FILE, json_level.READER, SHARE_CODE)
_FLAGS = {"wall": "--wall", "start": "--from", "exit": "--exit"}


def read_file(
    path: str | os.PathLike[str], *, size: Grid | None = None, pulse: Pulse = unwatched
) -> Level:
    """The level in a file. `size` is the board of a tour that does not show its own."""
    return examine(intake.read_bytes(path), Hints(size=size), pulse).level


def read_text(text: str, *, size: Grid | None = None) -> Level:
    """The level in pasted text: a share code, or anything that a file may hold."""
    return examine(text, Hints(size=size)).level


def examine(content: bytes | str, hints: Hints = NO_HINTS, pulse: Pulse = unwatched) -> Reading:
    """The level, with what was printed beside it and what was assumed."""
    return reading_of(opened(Source(content, hints, pulse)))


def opened(source: Source) -> Source:
    """A workbook gives its contents."""
    return spreadsheet.contents(source) if spreadsheet.is_office(source.data) else source


def own(source: Source) -> Reading | None:
    """The level in a code or in one of our own files, if the source has one that can be read."""
    with suppress(KnightmazeError):
        return next((claim.read() for each in _OWN if (claim := each.claim(source))), None)
    return None


def reading_of(source: Source) -> Reading:
    reading, hints = _read(source), source.hints
    puzzle = reading.level.puzzle
    if hints.kind and hints.kind not in (puzzle.kind, KINDS[puzzle.kind].public_name):
        kinds = {"found": KINDS[puzzle.kind].title, "wanted": KINDS[hints.kind].title}
        raise KnightmazeError(tr("Its kind is '{found}', not '{wanted}'.", **kinds))
    if hints.size and str(hints.size) != str(puzzle.grid):
        sizes = {"found": puzzle.grid, "wanted": hints.size}
        raise KnightmazeError(tr("The board is {found}, not {wanted}.", **sizes))
    return reading


def _read(source: Source) -> Reading:
    claim, reader = _best(source)
    reading = claim.read()
    for name, flag in _FLAGS.items():
        if getattr(source.hints, name) is not None and name not in reader.hints:
            raise KnightmazeError(f"{flag} means nothing to the format '{reader.name}'.")
    if claim.fit >= Fit.DRAWN and claim.rows and source.is_printed:
        return printed.with_caption(reading, source)
    if not claim.rows:
        return reading
    title = title_above(source.lines, claim.rows[0])
    # The judge reads the other lines too.
    passed = [] if source.hints.is_answer else _passed_over(source.lines, claim.rows, title)
    reading = reading._replace(assumed=(*source.assumed, *reading.assumed, *passed))
    return reading if reading.level.title else reading.titled(title)


def _passed_over(lines: Sequence[TextLine], rows: Sequence[TextLine], title: str) -> list[str]:
    """A sentence on the lines with anything written on them that were no part of the reading."""
    read = {row.number for row in rows}
    numbers = [
        line.number
        for line in lines
        if line.number not in read
        and any(map(str.isalnum, line.text[:200]))
        and not (title and line.number < rows[0].number and title in plain(line.text[:400]))
    ]
    listed = ", ".join(map(str, numbers[:6])) + (", ..." if numbers[6:] else "")
    count = len(numbers)
    said = trn(
        "Line {lines} was passed over.", "Lines {lines} were passed over.", count, lines=listed
    )
    return [said] if numbers else []


def _readers(only: str | None) -> Iterator[tuple[str | None, Reader]]:
    """Every reader, with the kind that it reads if it reads only one."""
    yield from ((None, reader) for reader in _OWN)
    for kind in [only] if only else KINDS:
        yield from ((kind, reader) for reader in READERS.get(kind) or ())


def _best(source: Source) -> tuple[Claim, Reader]:
    claims: list[tuple[Claim, Reader, str | None]] = []
    for kind, reader in _readers(source.hints.kind):
        if claim := reader.claim(source):
            if claim.fit is Fit.SIGNED:
                return claim, reader
            claims.append((claim, reader, kind))
    if not claims:
        line = first_line(source)
        text = quote(line.text.strip())
        sentence = marked("{text} begins no layout that can be read: docs/files.md lists them.")
        raise line.fault(tr(sentence, text=text))
    claims.sort(key=lambda each: each[0].strength, reverse=True)
    (best, reader, kind), *others = claims
    if not others or others[0][0].strength < best.strength or best.fit is Fit.NEARLY:
        return best, reader
    _, rival, rival_kind = others[0]
    names = {"one": tr(reader.name), "other": tr(rival.name)}
    if not kind or not rival_kind or kind == rival_kind:
        raise KnightmazeError(tr("Two formats fit equally well: '{one}' and '{other}'.", **names))
    raise OpenReadingError(
        "Two formats fit equally well, '{one}' and '{other}': ".format_map(names)
        + f"add --as {kind} or --as {rival_kind}.",
        tr("What kind of puzzle is this?"),
        {KINDS[each].title: source.hints._replace(kind=each) for each in (kind, rival_kind)},
    )


def first_line(source: Source) -> TextLine:
    """That of its grid, if it has one. Nothing at all, or what is not text, is refused."""
    intake.check_text(source.decoded)
    lines = source.table.lines if source.table else source.lines
    if not (line := next((line for line in lines if line.text.strip()), None)):
        raise KnightmazeError(tr("There is nothing to read: the text is empty."))
    return line
