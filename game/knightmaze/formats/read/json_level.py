"""A level as JSON: what `--json` prints."""

import json
import re
from contextlib import suppress
from typing import Any

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats import LEVEL_FORMATS
from knightmaze.formats.level_format import Fields
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.printed import reconcile
from knightmaze.formats.read.reading import Claim, Fit, Reader, Reading
from knightmaze.formats.read.source import Source
from knightmaze.language import marked, tr
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS

DECODER = json.JSONDecoder(parse_constant=lambda name: None)
_OBJECT = re.compile(r'^[ \t\ufeff]*\{\s*"[^"\n]*"\s*:', re.M)


def parse(text: str, *, lines: bool = True) -> Any:
    """The one JSON value in `text`. With `lines`, an error says which line it is on."""
    try:
        text = text.rstrip()
        value, end = DECODER.raw_decode(text, len(text) - len(text.lstrip()))
        # Words may follow a file's level, as a title may come before it.
        if end < len(text) and (not lines or "{" in text[end:]):
            raise json.JSONDecodeError("Extra data", text, max(text.find("{", end), end))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and lines:
            cause = tr("There is more than one JSON value: for a list of them, use tour --batch.")
        else:
            place = {"column": error.colno, "cause": error.msg.lower()}
            cause = tr("The JSON is broken at column {column} ({cause}).", **place)
        raise TextLine(error.lineno, "").fault(cause) if lines else KnightmazeError(cause) from None
    except (ValueError, RecursionError):
        cause = tr("The JSON is nested too deeply or has a number too long.")
        raise KnightmazeError(cause) from None
    return value


def _read(text: str, pulse: Pulse) -> Reading:
    fields = Fields(parse(text))
    code, drawn = fields.get("code", ""), _spelt_out(fields, pulse)
    if drawn is None:
        if not code:
            raise KnightmazeError(tr("The JSON holds no level: it needs a code, rows or a size."))
        reading = Reading(codes.decode(code, pulse))
    else:
        reading = Reading(drawn)
        with suppress(KnightmazeError):
            coded = codes.decode(code, pulse)
            listed = fields.moves(LEVEL_FORMATS[drawn.puzzle.kind].shown_key, drawn.puzzle)
            reading = reconcile(drawn, coded, listed, exact=True)
    return reading.titled(fields.get("title", ""))


def _spelt_out(fields: Fields, pulse: Pulse) -> Level | None:
    """The level that the keys give, whatever the code says."""
    named = fields.get("kind", "")
    # A variant's keys are its plain kind's and more, so it is asked first.
    for kind in sorted(KINDS.values(), key=lambda kind: not kind.variant_of):
        is_named = named in ("", kind.name, kind.public_name)
        rules = LEVEL_FORMATS.get(kind.name) if is_named else None
        if rules and (level := rules.from_json(fields, pulse)):
            return level
    return None


def _claim(source: Source) -> Claim | None:
    text = source.text
    if not (opening := _OBJECT.search(text[:10_000])):
        return None
    above = "\n" * text.count("\n", 0, opening.start())
    body = above + text[opening.start() :].lstrip(" \t\ufeff")
    return Claim(Fit.SIGNED, lambda: _read(body, source.pulse))


READER = Reader(marked("JSON"), _claim)
