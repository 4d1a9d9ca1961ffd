"""The entries of a batch, as they arrive: JSON Lines, or one JSON array in any layout."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import intake
from knightmaze.formats.read.json_level import DECODER, parse

_PADDING = " \t\r\n\ufeff\xa0,"
_VALUE_START = re.compile(rf"[^{_PADDING}\]]")

Entry = tuple[TextLine, object]
"""Where it begins, and its value or the error that it is."""


def entries(texts: Iterable[str]) -> Iterator[Entry]:
    lines = (TextLine(*each) for each in enumerate(texts, 1) if not _is_remark(each[1]))
    if (first := next(lines, None)) is None:
        return
    opening = first.text.lstrip(_PADDING)
    if opening.startswith("["):
        yield from _array(chain([TextLine(first.number, opening[1:])], lines))
    else:
        for line in chain([first], lines):
            if (text := line.text.strip(_PADDING)) not in ("[", "]"):
                yield line, _value(text)


def _is_remark(line: str) -> bool:
    text = line.strip(_PADDING)
    return not text or text.startswith(("#", "//", "```"))


def _value(text: str) -> object:
    try:
        return parse(text, lines=False)
    except KnightmazeError as error:
        return error


def _array(lines: Iterable[TextLine]) -> Iterator[Entry]:
    """A broken entry is reported once, and the next line that opens an object starts afresh."""
    held: list[str] = []
    first, length = TextLine(0, ""), 0
    for line in lines:
        if held and line.text.lstrip(_PADDING).startswith("{") and not _goes_on(held):
            yield first, _value("".join(held).strip(_PADDING))
            held = []
        if not held:
            first, length = line, 0
        held.append(line.text)
        intake.check_length(length := length + len(line.text))
        if len(held) > 1 and "}" not in line.text:
            continue
        text, at = "".join(held), 0
        while start := _VALUE_START.search(text, at):
            try:
                value, at = DECODER.raw_decode(text, start.start())
            except (ValueError, RecursionError):
                break
            yield first, value
            first = line
        held = [text[start.start() :]] if start else []
    if held:
        yield first, _value("".join(held).strip(_PADDING))


def _goes_on(held: list[str]) -> bool:
    """Whether an object would be a value inside the entry so far."""
    return held[-1].rstrip().endswith((":", "["))
