"""The text of each row of a grid, without a program's brackets, and the marks in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from knightmaze.core.work import Pulse, paced
from knightmaze.formats.lines import BOX_DRAWING, TextLine, has_word
from knightmaze.formats.read.table import MOST_SQUARES, compact

_GLANCE = 300
"""So much of a line shows what it is."""
_SPELLINGS = BOX_DRAWING | str.maketrans({"İ": "i", "=": "="})
_DECIMAL = re.compile(r"@?([-+]?[0-9]{1,9})(?:[.,]0*)?|(-?[0-9](?:\.[0-9]{1,30})?e\+0[0-4])")
_STARRED = re.compile(r"(?<!\S)([0-9]+)\*(?!\S)")
_FILL = re.compile(r"([-._?#x*])\1{1,3}")
_CELL_WORD = re.compile(r"\b(?:none|null|nan?|n/a|true|false|sf|ok|no|e[pnbrqk])\b|\.[0-9]+e\+0.")
_PROSE = re.compile(
    r"^\W*[0-9]+ ?[x×] ?[0-9]+$|^ *[0-9]+[.:)]$|^ *#[0-9]+$"  # A size or a serial number.
    r"|^[^:=]*[a-z][^:=]*[:=](?![:=])|^: |[0-9]\.0*[1-9]"  # A label or a fraction.
    r"|(?<![^\s,;.(\[>'\"-])[a-z]{1,2}[1-9][0-9]?(?![^\s,;)\]'\"-])"  # A square.
    r"|^ *-> |\bup\b|[0-9] ?(?:[-=]+>|→|\]\[)|[0-9][,/][0-9]+ [0-9]+[,/][0-9]"  # Pairs.
    r"|[(\[{<] *-?[0-9]+[, ]+-?[0-9]+ *[)\]}>]|\br[0-9]+c[0-9]"
    r"|^(?:[udlr],? ){3}[udlr, ]*$|^(?![w ]*$)(?:[nsew],? ){3}[nsew, ]*$"  # Directions.
)
_OPENING = re.compile(r"^(?:.{0,80}?[=:](?=[^=]{0,30}[\[{]))?(?:[\w. ]{0,20}\(?[\[{]\]?)*[\s\[{(]*")
_CLOSING = re.compile(r"(?:[\]})][\s,;]*)+(?:dtype=.{1,20}|(?:# ?[a-z0-9]+\b|//)[^#]{0,60})?$")
_ROW_BREAK = re.compile(r"[\]})]+ ?[,;]? ?[\[{(]+")
_BOXED = re.compile(r"\s*\[[^\[\],]{0,5}\]( *+)(?:\[[^\[\],]{0,5}\](?:\1|$)){2,}+")


def texts(lines: Sequence[TextLine], pulse: Pulse) -> Iterator[TextLine]:
    """The text of each row, in lower case. A list of lists may have them all on one line."""
    # Tabs that only ever stand before a row, and always as many, are its indentation.
    tabbed = [line.text for line in lines if "\t" in line.text]
    indents = {len(text) - len(text.lstrip("\t")) for text in tabbed}
    has_tabs = len(indents) > 1 or any("\t" in text.strip() for text in tabbed)
    for number, text in paced(lines, pulse, len(lines)):
        is_row = has_tabs and ("\t" in text.strip() or len(text.strip()) < 4)
        if text := text if is_row else text.strip("\t"):
            yield from (TextLine(number, row) for row in _unbracketed(text))


def _unbracketed(text: str) -> list[str]:
    text = (text if text.isascii() else text.translate(_SPELLINGS)).lower()
    text = re.sub(r"^(\s*)(?:row|rank) ?(?=[0-9]+ ?:)", r"\1", text)
    if "| " in text[:8]:
        text = re.sub(r"\([0-8]\)", "  .", text)  # Our own hints.
    if _BOXED.fullmatch(text) and not re.search(r"[0-9] +[0-9]", text):
        return [re.sub(r"\] *\[|[\[\]]", "|", text)]
    if not any(bracket in text for bracket in "[]{}()"):
        return [text]
    bare = _OPENING.sub("", text[:-100] + _CLOSING.sub("", text[-100:]), 1)
    parts = [part.rstrip(", ") for part in _ROW_BREAK.split(bare, 200_000)]
    is_list = 0 < len(cells(parts[0][:_GLANCE])) < 3 or re.search(r"[][()]", parts[0][:_GLANCE])
    return [text] if is_list or is_prose(parts[0]) else [part for part in parts if part.strip(" ;")]


def is_prose(text: str) -> bool:
    """Whether it has words, squares or pairs in it, as no row of a grid has."""
    text = _CELL_WORD.sub(" ", re.sub(r"^\s*[a-z]:", "", text[:_GLANCE]))
    is_hex = re.fullmatch(r"\s*+(?![a-f][12][0-9]$)[0-9a-f]{3,}", text)
    return not is_hex and (has_word(text) or bool(_PROSE.search(text)))


def are_bare(rows: Sequence[str]) -> bool:
    """Whether each character is a square, so that a space is one too."""
    sample = [row[:_GLANCE] for row in rows[:60] if row.strip(" ")]
    if 2 * sum(bool(_separator(row)) for row in sample) >= len(sample):
        return False
    words = [_STARRED.sub(r"\1", row.replace("|", " ")).split() for row in sample]
    numbers = [found for each in words if (found := [*filter(_DECIMAL.fullmatch, each)])]
    has_numbers = len({word for each in numbers for word in each}) > 2 and 4 * len(numbers) > len(
        words
    )
    is_even = len({*map(len, words)}) == 1 < len(words[0])

    if {*map(len, words)} == {1} and len({len(each[0]) for each in words} - {1}) == 1:
        return True

    def is_run(word: str, is_alone: bool) -> bool:
        if _DECIMAL.fullmatch(word):
            return word.isdigit() and len(word) > (2 if is_alone else 5)
        may_fill = has_numbers or (is_even and len(words[0]) > 2)
        is_word = _CELL_WORD.fullmatch(word) or (may_fill and _FILL.fullmatch(word))
        return len(word) > 1 and not is_word and word[0] not in "'\""

    runs = sum(any(is_run(word, len(each) == 1) for word in each) for each in words)
    if runs > 1 + has_numbers * len(sample) // 4 or (runs and not has_numbers and not is_even):
        return True
    # Lone symbols stand in columns if the spaces part them.
    is_even = is_even and not any("  " in row.strip() for row in sample)
    return not (has_numbers or is_even or "'" in sample[0] or _columns(sample))


def _separator(text: str) -> str:
    between = text.strip(" ").removeprefix("|").removesuffix("|")
    return next((each for each in "|;\t," if each in between), "")


def parted(rows: Sequence[str], pulse: Pulse) -> tuple[list[Sequence[str]], bool]:
    """The marks of rows that are not bare, and whether only their places show the empty ones."""
    marks = [_marks(cells(row)) for row in paced(rows, pulse)]
    is_uneven = len({*map(len, marks)}) > 1 and not any(map(_separator, rows))
    placed = _columns(rows) if is_uneven else []
    # A row of lone symbols that is only short has lost one.
    has_gaps = any(not isinstance(row, str) or " " in row.rstrip() for row in placed)
    return (placed, True) if has_gaps else (marks, False)


def cells(text: str) -> list[str]:
    if separator := _separator(text):
        inner = text.strip().removeprefix("|").removesuffix("|") if separator == "|" else text
        found = inner.split(separator)
        if not any(len(cell.strip("'\" ").split()) > 1 for cell in {*found}):
            return found
    return re.findall(r"'.?'|[^\s|;,]+", text)


def _columns(rows: Sequence[str]) -> list[Sequence[str]]:
    """The marks, if they stand in evenly spaced columns, flush right or left."""
    for edge in (re.Match.end, re.Match.start):
        placed = [{edge(word): word[0] for word in re.finditer(r"[^\s|]+", row)} for row in rows]
        places = sorted({place for each in placed for place in each})
        gaps = {after - before for before, after in pairwise(places)}
        is_vast = bool(gaps) and len(rows) * places[-1] > MOST_SQUARES
        if (
            gaps
            and not is_vast
            and (pitch := min(gaps)) > 1
            and not any(gap % pitch for gap in gaps)
        ):
            columns = range(places[0], places[-1] + 1, pitch)
            return [_marks([each.get(column, "") for column in columns]) for each in placed]
    return []


def _marks(written: Sequence[str]) -> Sequence[str]:
    known = {cell: _mark(cell.strip()) or " " for cell in {*written}}
    return compact([*map(known.__getitem__, written)])


def _mark(cell: str) -> str:
    """One spelling of each: `07`, `7.0` and `'7'` are 7, and `..` is a dot."""
    mark = cell.rstrip(",;").strip("'\" ") if cell[1:] else cell
    if number := _DECIMAL.fullmatch(mark):
        return str(int(number[1]) if number[1] else round(float(mark)))
    return mark[0] if _FILL.fullmatch(mark) else mark
