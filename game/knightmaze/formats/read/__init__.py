"""One door for everything that people bring. Each reader makes its claim, and the best is read."""

import os
from collections.abc import Iterator

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.lines import title_above
from knightmaze.formats.read import intake, json_level, printed, share_code, toml_level
from knightmaze.formats.read.reader import READERS, Claim, Fit, Reader
from knightmaze.formats.read.reading import NO_HINTS, Hints, OpenReadingError, Reading
from knightmaze.formats.read.source import LONGEST_TABLE, Source
from knightmaze.kinds.table import KINDS
from knightmaze.language import tr

_GENERAL = (toml_level.READER, json_level.READER, share_code.READER)


def read_file(
    path: str | os.PathLike[str], *, size: Grid | None = None, pulse: Pulse = unwatched
) -> Level:
    """The level in a file. `size` is the board of a tour that does not show its own."""
    return examine(intake.read_bytes(path), Hints(size=size), pulse).level


def read_text(text: str, *, size: Grid | None = None, pulse: Pulse = unwatched) -> Level:
    """The level in pasted text: a share code, or anything that a file may hold."""
    return examine(text, Hints(size=size), pulse).level


def examine(content: bytes | str, hints: Hints = NO_HINTS, pulse: Pulse = unwatched) -> Reading:
    """The level, with what was printed beside it and what was assumed."""
    reading = _read(Source(content, hints, pulse))
    puzzle = reading.level.puzzle
    if hints.kind and hints.kind != puzzle.kind:
        kinds = {"found": KINDS[puzzle.kind].title, "wanted": KINDS[hints.kind].title}
        raise KnightmazeError(tr("Its kind is '{found}', not '{wanted}'.", **kinds))
    if hints.size and hints.size != puzzle.grid:
        sizes = {"found": puzzle.grid, "wanted": hints.size}
        raise KnightmazeError(tr("The board is {found}, not {wanted}.", **sizes))
    return reading


def _read(source: Source) -> Reading:
    claim = _best(source)
    reading = claim.read()
    if isinstance(reading, Source):
        return _read(reading)
    if claim.fit is Fit.DRAWN and source.is_printed:
        return printed.with_caption(reading, source)
    if claim.rows and not reading.level.title:
        return reading.titled(title_above(source.lines, claim.rows[0]))
    return reading


def _readers(only: str | None) -> Iterator[tuple[str | None, Reader]]:
    """Every reader, with the kind that it reads if it reads only one."""
    yield from ((None, reader) for reader in _GENERAL)
    for kind in [only] if only else KINDS:
        yield from ((kind, reader) for reader in READERS.get(kind) or ())


def _best(source: Source) -> Claim:
    claims = []
    for kind, reader in _readers(source.hints.kind):
        if claim := reader.claim(source):
            if claim.fit is Fit.SIGNED:
                return claim
            claims.append((claim, reader, kind))
    if not claims:
        raise _unclaimed(source)
    claims.sort(key=lambda each: each[0].strength, reverse=True)
    (best, reader, kind), *others = claims
    if not others or others[0][0].strength < best.strength or best.fit is Fit.NEARLY:
        return best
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


def _unclaimed(source: Source) -> KnightmazeError:
    if not source.is_text:
        return intake.not_text()
    if len(source.text) > LONGEST_TABLE:
        return KnightmazeError(tr("The text holds no drawing, and is too long to be a tour."))
    line = next((line for line in source.lines if line.text.strip()), None)
    if line is None:
        return KnightmazeError(tr("There is nothing to read: the text is empty."))
    text = quote(line.text.strip())
    return line.fault(tr("{text} does not begin a maze, a tour or a code.", text=text))
