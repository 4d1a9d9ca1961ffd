"""The one way to find the grids in a text, however a program or a spreadsheet laid them out.

Lines of prose part the text into runs. A run holds one grid or several. Each loses its captions
and labels, is cut into marks, and becomes a `Table`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from unicodedata import east_asian_width

from knightmaze.core.grid import file_name
from knightmaze.core.work import Pulse, paced, unwatched
from knightmaze.formats.lines import TextLine, dedent
from knightmaze.formats.read.rows import are_bare, cells, is_prose, parted, texts
from knightmaze.formats.read.table import MOST_SQUARES, Edges, Table, compact
from knightmaze.language import tr

_RULE = re.compile(r"[-+=|: ]*(?:---|===|\+-|-\+)[-+=|: ]*|([_~#*])\1{3,}")
_WORDS = re.compile(r"[^\s|;,'\"]+")
_LABEL = re.compile(r"[\s|\"]*([0-9]{1,4}|[a-z](?![a-z]))\"?( ?[:|]|[,;\t]|[.)]? |$)")
_ONE = re.compile(r"(?<![\w-])0?1\b")
_LONE_WORD = re.compile(r"(?:^|\s)[a-z]{3,}\s|\s[a-z]{3,}$")


def find(lines: Sequence[TextLine], typed: Sequence[str], pulse: Pulse) -> list[Table]:
    """`typed` is every line as it came, which alone shows blank rows and trailing spaces."""
    rows = [*texts(lines, pulse)]
    kept = [None if is_prose(row.text) else row for row in paced(rows, pulse)]
    plain = {*kept}
    for index, row in enumerate(paced(rows, pulse)):
        if not kept[index] and (beside := [*filter(None, kept[max(index - 1, 0) : index + 2])]):
            kept[index] = _as_a_row(row, beside)
    runs = ([*filter(None, run)] for is_run, run in groupby(kept, bool) if is_run)
    runs = (run for run in runs if 3 * sum(map(plain.__contains__, run)) >= len(run))
    blocks = (block for run in runs for block in _blocks(run) if block[1:] or "|" in block[0].text)
    tables = (_table(_without_captions(block), typed, pulse) for block in paced(blocks, pulse))
    return [x for x in tables if x and (min(x.grid.width, x.grid.height) > 1 or x.is_ranked)]


def whole(lines: Sequence[TextLine]) -> Table:
    """The grid in lines that are known to hold one and nothing else."""
    if not (table := _table(_without_rules([*texts(lines, unwatched)]), (), unwatched)):
        raise lines[0].fault(tr("The drawing has no squares."))
    if table.fault:
        raise table.fault
    return table


def _as_a_row(row: TextLine, beside: Sequence[TextLine]) -> TextLine | None:
    """A row may follow a label. One with a slip in it must be reported, and not passed over."""
    text, other = row.text[:20_000], beside[-1].text[:20_000]
    words, others = _WORDS.findall(text), _WORDS.findall(other)
    is_bare = len(others) < 3 or are_bare([each.text for each in beside])
    if beside[1:] == [] and abs(beside[0].number - row.number) > 1:
        return None
    rest = text.rpartition(": ")[2]
    is_as_wide = len(rest) == len(other) if is_bare else len(_WORDS.findall(rest)) == len(others)
    if is_as_wide and beside[0].number > row.number and not is_prose(rest):
        return TextLine(row.number, rest)
    known = {*other, *beside[0].text[:999], *"0123456789" * bool(re.search("[0-9]", other))}
    share = sum(map(known.__contains__, "".join(words))) / max(len("".join(words)), 1)
    is_like = 2 * len(other) < 3 * len(text) < 6 * len(other) and share > 0.8 - 0.2 * len(
        beside[1:]
    )
    if is_bare:
        is_like |= len(text) == len(other) and share > 0.5 and not _LONE_WORD.search(text)
    elif len(words) - len(others) in (0, 1) and not re.search("[:=]", text):
        is_like |= sum(not (word.isdigit() or word in others) for word in words) == 1
    return (
        row if is_like and not re.search(r"[0-9] ?x ?[0-9]+$|[0-9],[0-9]+ [0-9]+,", text) else None
    )


def _without_rules(run: Sequence[TextLine]) -> list[TextLine]:
    """A line of dashes or hashes is a rule, unless the other rows are drawn with them too."""
    rules = {row.text for row in run if _RULE.fullmatch(row.text[:400].strip())}
    others = " ".join(row.text[:200] for row in run[:200] if row.text not in rules)
    has_numbers = len({*filter(str.isdigit, _WORDS.findall(others))}) > 6
    drawn = {*re.sub("-[0-9]", "", others), *"#* "}
    rules = {text for text in rules if has_numbers or not drawn.issuperset(text)}
    return [row for row in run if row.text not in rules]


def _blocks(run: Sequence[TextLine]) -> Iterator[list[TextLine]]:
    """A wider gap than usual ends a grid, unless what follows is only the rest of it."""
    rows = _without_rules(run)
    gaps = [below.number - above.number for above, below in pairwise(rows)]
    usual = min((gap for gap, n in Counter(gaps).items() if 4 * n > len(gaps)), default=1)
    starts = [0, *(index for index, gap in enumerate(gaps, 1) if gap > usual), len(rows)]
    first = 0
    for at, end in pairwise(starts[1:]):
        if _is_another(rows[max(first, at - 200) : at], rows[at : min(end, at + 200)]):
            yield rows[first:at]
            first = at
    yield from [rows[first:]] if rows else ()


def _is_another(*parts: Sequence[TextLine]) -> bool:
    """A second grid is of another sort or width, has a wall of its own, or repeats a lone mark."""
    above, below = ([row.text[:400].strip() for row in part] for part in parts)
    if (is_bare := are_bare(above)) != are_bare(below):
        return min(len(above), len(below)) > 1
    if is_bare and all(re.fullmatch(r"([^.])\1+.?\1+", row) for row in (above[-1], below[0])):
        return True
    rows = [[[*row] if is_bare else cells(row) for row in part] for part in (above, below)]
    upper, lower = (Counter(mark.strip() for row in part for mark in row) for part in rows)
    widths = [{*map(len, part)} for part in rows]
    is_other = not is_bare and widths[0] != widths[1] and len(widths[0]) == len(widths[1]) == 1
    is_other |= ("|" in above[-1]) != ("|" in below[0])
    repeats = any(count == 1 == lower[mark] for mark, count in upper.items())
    is_alike = len(above) == len(below) > 2 and len(upper.keys() & lower.keys()) > 1
    return min(len(above), len(below)) > 1 and (is_other or repeats or is_alike)


def _without_captions(block: list[TextLine]) -> list[TextLine]:
    """Drop a size, a count, a list of pairs or a stray sign above or below the grid."""
    sample = [row.text[:400] for row in block[:200]]
    body = [text for text in sample if not re.fullmatch(r"\s*\S{1,4}(?:[ ,]+\S+)?", text)]
    body = body if body[1:] else sample
    is_bare, drawn = are_bare(body), Counter(mark for text in body for mark in {*text})
    usual = _usual(len(x if is_bare else cells(x)) for x in body)
    is_drawing = sum(mark.isdigit() and count > 2 for mark, count in drawn.items()) < 3
    margin = min(len(text) - len(text.lstrip()) for text in body)

    def is_caption(row: TextLine) -> bool:
        text = row.text[:400]
        words, width = _WORDS.findall(text), len(text if is_bare else cells(text))
        if is_bare and words[1:] and all(map(str.isdigit, words)):
            return len({*"".join(words)}) > 1 or width != usual
        if width == usual or not words or (not is_bare and "\t" in text):
            return False
        if not all(map(str.isdigit, words)):
            known = sum(drawn[x] > (text in body) or x in "seg" for x in "".join(words))
            is_sign = len(words) == 1 < usual - 1 and len(words[0]) > 1
            return 2 * known <= len("".join(words)) if is_bare else is_sign
        if is_bare:
            return 2 * len(words[0]) <= usual
        is_short_row = len(text) - len(text.lstrip()) > margin + 1  # Of a shaped board.
        is_size = words.count(str(usual)) > 1 or (
            is_drawing and width in (4, 6) and width + 1 < usual
        )
        return width < usual and (is_size or (width < 3 and not is_short_row))

    block = block[len([*takewhile(is_caption, block[:-2])]) :]
    return block[: len(block) - len([*takewhile(is_caption, block[:1:-1])])]


def _usual(lengths: Iterable[int]) -> int:
    """The commonest. Of equals it is the longest, since rows are more often cut than added to."""
    counts = Counter(lengths)
    return max(counts, key=lambda length: (counts[length], length))


def _counts(labels: Sequence[str]) -> bool:
    """Whether they count, as the labels of rows or columns do. No knight could write them."""
    numbers = [[*map(str, range(first, first + len(labels)))] for first in (0, 1)]
    return [*labels] in (*numbers, [*map(file_name, range(len(labels)))])


def _without_labels(block: Sequence[TextLine]) -> tuple[list[TextLine], list[TextLine], str]:
    """The rows, the lines that label the columns, and the first label of a row."""

    def are_labels(first: str, others: Sequence[TextLine]) -> bool:
        """Numbers that count are a path's own, unless the rest has a 1 too, or is a drawing."""
        rest = " ".join(row.text[:999] for row in others[:200])
        return first.isalpha() or bool(_ONE.search(rest)) or not re.search("[2-9]", rest)

    rows, heads = [*block], []
    for at in (0, -1):
        words = _WORDS.findall(rows[at].text[:30_000]) if rows[1:] else []
        words = [*words[0][:10]] if len(words) == 1 and words[0].startswith("0123") else words
        is_count = (words[2:] or words[:1] == ["a"]) and _counts(words[:10])
        is_offset = is_count and len(words) < len(_WORDS.findall(rows[len(rows) // 2].text))
        if is_offset or (is_count and are_labels(words[0], rows[1:] if not at else rows[:-1])):
            heads.append(rows.pop(at))
    found = [*filter(None, (_LABEL.match(row.text) for row in rows))]
    names = [label[1] for label in found]
    if not rows or len(found) < len(rows) or not (_counts(names) or _counts(names[::-1])):
        return rows, heads, ""
    rests = [" " * (x.end() * (x[2] not in ",;\t")) + x.string[x.end() :] for x in found]
    if rows[2:] and [_WORDS.findall(rest[-20:])[-1:] for rest in rests] == [[x] for x in names]:
        rests = [re.sub(r"[\s,;]*\w+[\s|]*$", "", rest) for rest in rests]
    bare = [TextLine(row.number, rest) for row, rest in zip(rows, rests, strict=True)]
    is_marked = all(x[2].strip() in ("|", ":") for x in found) and "|" not in rests[0][:-1]
    if is_marked or heads or (rows[2:] and are_labels(names[0], bare)):
        return bare, heads, names[0]
    return rows, heads, ""


def _table(block: Sequence[TextLine], typed: Sequence[str], pulse: Pulse) -> Table | None:
    lines, heads, label = _without_labels(block)
    if not any(line.text.strip() for line in lines):
        return None
    is_framed = all(x.text.count("|") == 2 and x.text.strip()[-1] == "|" for x in lines)
    lines = [TextLine(x.number, x.text.split("|")[1]) for x in lines] if is_framed else lines
    top = lines[0]
    table: Table | None
    if not are_bare([line.text for line in lines]) or (label and len(top.text.strip()) < 4):
        table = _parted(lines, pulse)
    elif is_framed or (typed and re.search("['\"]", typed[top.number - 1])):
        table = _even([line.text for line in lines], lines)  # Its edges can be seen.
    else:
        table = _bare(lines)
    if table and typed and table.layout != "parted" and table.edge.count(" ") > 2:
        table = table if len(table.numbers) > 4 else _with_blank_rows(table, typed)
    assumed = [tr("Numbers that count the rows or columns were passed over.")]
    assumed *= label.isdigit() or any("1" in head.text for head in heads)
    if label.isalpha():
        assumed = [tr("The rows' letters were passed over: the top row is the highest rank.")]
    is_ranked = bool(label) and f"{label} |" in block[0].text
    return table and replace(table, labels=heads, is_ranked=is_ranked, assumed=tuple(assumed))


def _parted(lines: Sequence[TextLine], pulse: Pulse) -> Table | None:
    rows, is_aligned = parted([line.text for line in lines], pulse)
    shapes = [row if isinstance(row, str) else "".join(x[0] for x in row) for row in rows]
    if not (filled := [index for index, shape in enumerate(shapes) if shape.strip()]):
        return None
    is_doubled = all("\t\t" in x.text and not re.search(r"\S\t\S", x.text) for x in lines)
    if is_doubled and filled[2:] and len({*(re.sub(r"\S", "0", shape) for shape in shapes)}) == 1:
        return _even([[mark for mark in row if mark != " "] for row in rows], lines)
    left = min(len(shapes[at]) - len(shapes[at].lstrip()) for at in filled)
    right, top, bottom = max(len(x.rstrip()) for x in shapes), filled[0], filled[-1] + 1
    blank = Edges(top, len(rows) - bottom, left, max(map(len, rows)) - right)
    is_tabbed = "\t" in lines[top].text and right * len(rows) < MOST_SQUARES
    if is_tabbed and any(" " in shape[left:right] for shape in shapes):
        rows = [compact([*row, *" " * right]) for row in rows]  # Trailing tabs are easily lost.
    table = _even([row[left:right] for row in rows[top:bottom]], lines[top:bottom])
    return replace(table, blank=blank, layout="aligned" if is_aligned else "parted")


def _even(rows: Sequence[Sequence[str]], lines: Sequence[TextLine]) -> Table:
    width = _usual(map(len, rows)) or max(map(len, rows))
    if (odd := next((at for at, row in enumerate(rows) if len(row) != width), None)) is None:
        return Table(rows, lines)
    counts = {"found": len(rows[odd]), "width": width}
    width = min(width, MOST_SQUARES // len(rows))
    fault = lines[odd].fault(tr("This row has {found} squares, but others have {width}.", **counts))
    return Table(
        [compact([*row[:width], *" " * (width - len(row))]) for row in rows], lines, fault=fault
    )


def _bare(lines: Sequence[TextLine]) -> Table:
    """Spaces at the end of a row are often lost, so a short row is at fault only if it is alone."""
    rows = [line.text for line in dedent(lines)]
    if east_asian_width(rows[0].strip()[:1] or " ") == "W" and len({*map(len, rows)}) > 1:
        rows = [row.replace("  ", " ") for row in rows]  # An emoji is as wide as two spaces.
    table, ends = _even(rows, lines), {row[-1:] for row in rows}
    odd = [row for row in rows if len(row) != table.grid.width]
    is_slip = len(odd) == len(ends) == 1 and len(rows) > 2 and len(odd[0]) + 2 > table.grid.width
    width = max(map(len, rows))
    is_vast = width * len(rows) > MOST_SQUARES
    if odd and not (is_slip or is_vast) and (ends <= {*"#█"} or any(" " in row for row in rows)):
        table = Table([row.ljust(width) for row in rows], lines)
    return replace(table, layout="bare")


def _with_blank_rows(table: Table, typed: Sequence[str]) -> Table:
    """Where floor is a space and no wall runs round it, a row or column of floor is invisible."""
    numbers = [line.number - 1 for line in table.lines]
    gaps = [below - above for above, below in pairwise(numbers)]
    spacing, rows, lines = max(1, min(gaps)) if gaps[1:] else 1, [], []
    for row, line, gap in zip(table.rows, table.lines, [0, *gaps], strict=True):
        missing = min(max(gap // spacing - 1, 0), 9)
        rows += [*[" " * len(row)] * missing, row]
        lines += [line] * (missing + 1)
    # Rows of spaces as long as all the others are certainly floor. Other blank space may be.
    written = [typed[number] for number in numbers]
    lengths, certain, doubtful = {*map(len, written)}, [], []
    for last, step in ((numbers[0], -spacing), (numbers[-1], spacing)):
        beyond = [
            typed[at] for at in range(last + step, last + 10 * step, step) if 0 <= at < len(typed)
        ]
        certain.append(len([*takewhile(lambda x: x.isspace() and {len(x)} == lengths, beyond)]))
        doubtful.append(not certain[-1] and bool(beyond) and not beyond[0].strip())
    doubtful += [all(text[at] == " " for text in written) for at in (0, -1)]
    table = replace(table, rows=rows, lines=lines).padded(Edges(*certain))
    return replace(table, blank=Edges(*doubtful))
