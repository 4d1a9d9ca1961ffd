"""The layouts of a maze whose walls are lines, each redrawn in blocks.

A wall becomes `#`, and what was written in a cell is kept as its mark.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from math import gcd

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.work import Pulse, paced
from knightmaze.formats.lines import BOX_DRAWING, TextLine
from knightmaze.formats.read.table import Table, compact
from knightmaze.kinds.maze.files.marks import MARKS
from knightmaze.language import marked, tr

_POSTS, _PATHS = "+o.*", ".*@<>^vxo←↑→↓"
_WRITTEN = f" {_PATHS}{MARKS.lower()}"
_WALL_ROW = re.compile(f"(?=.*?[{_POSTS}] ?-+ ?[{_POSTS}])[{_POSTS}][-+{_WRITTEN}]*[{_POSTS}]")
_NO_POST = marked("Column {column} has {symbol} where a post should be.")
_NO_WALL = marked("Column {column} has {symbol} where a wall or a gap should be.")
_IN_A_CELL = marked("Column {column} has {symbol} inside a cell.")


def spelt(text: str) -> str:
    return (text if text.isascii() else text.translate(BOX_DRAWING).replace("İ", "?")).lower()


def is_wall_row(text: str) -> bool:
    return bool(_WALL_ROW.fullmatch(spelt(text).strip()))


def of_posts(rows: Sequence[TextLine], pulse: Pulse) -> Table:
    """`+---+`, micromouse `o---o`, or box drawing with a line for each row of cells."""
    # Box drawing shows an upright wall running through a post as the wall alone.
    texts = [spelt(x if at % 2 else re.sub("[│┃║]", "+", x)) for at, (_, x) in enumerate(rows)]
    if not is_wall_row(texts[0]) or texts[0][0] == " ":
        raise rows[0].fault(tr("A maze of lines must begin with its top wall, like +---+---+."))
    pitch, length, drawn = _pitch(texts), len(texts[0]), []
    if (length - 1) % pitch:
        raise rows[0].fault(tr("The posts must be evenly spaced, {pitch} apart.", pitch=pitch))
    for index, (row, text) in enumerate(zip(rows, texts, strict=True)):
        pulse(index / len(rows))
        if len(text) > length:
            sentence = marked("This row is {found} characters long, the top one {length}.")
            raise row.fault(tr(sentence, found=len(text), length=length))
        if index % 2 and is_wall_row(text):
            raise row.fault(tr("A row of cells is missing above this row of walls."))
        if not index % 2 and text[0] == "|" and not re.search("[-+]", text):
            raise row.fault(tr("A row of posts and walls is missing above this row of cells."))
        with row.blamed():
            drawn.append(_redrawn(text.ljust(length), pitch, has_cells=index % 2))
    if not len(rows) % 2:
        raise rows[-1].fault(tr("The maze stops here, without its bottom wall."))
    return Table(drawn, rows, "lines")


def _redrawn(text: str, pitch: int, has_cells: int) -> Sequence[str]:
    parts = [""] * (2 * (len(text) // pitch) + 1)
    parts[::2], parts[1::2] = text[::pitch], re.findall(f".(.{{{pitch - 1}}})", text)
    for is_between in (0, 1):
        known = {part: _mark(part, has_cells, is_between) for part in {*parts[is_between::2]}}
        if not all(known.values()):
            at = next(at for at in range(is_between, len(parts), 2) if not known[parts[at]])
            part, column = parts[at], at // 2 * pitch + is_between + 1
            if not (strange := part.lstrip(" " if has_cells else " -")):
                cause = tr("The wall at column {column} is only partly drawn.", column=column)
                raise KnightmazeError(cause)
            sentence = (_NO_POST, _NO_WALL, _NO_WALL, _IN_A_CELL)[2 * has_cells + is_between]
            column += len(part) - len(strange)
            raise KnightmazeError(tr(sentence, column=column, symbol=quote(strange.strip())))
        parts[is_between::2] = map(known.__getitem__, parts[is_between::2])
    return compact(parts)


def _mark(part: str, has_cells: int, is_between: int) -> str:
    """Empty if it is nothing that a maze can have there."""
    if not has_cells and not is_between:
        return "#" * (part in f"{_POSTS}-| ")
    is_across = not has_cells and {*part.strip()} == {"-"} and part == part[::-1]
    if is_across or (part == "|" and not is_between):
        return "#"
    mark = part.strip(f" {_PATHS}") or part.strip()[:1] or " "
    return mark if re.fullmatch(f"[0-9]+|[{_WRITTEN}]", mark) else ""


def _pitch(texts: Sequence[str]) -> int:
    """How far apart the posts are. Some drawings leave a post out along a straight wall."""
    post = re.compile(re.escape(texts[0][0]))
    spans = Counter(
        after.start() - before.start()
        for text in texts[:40:2]
        for before, after in pairwise(islice(post.finditer(text), 200))
    )

    def divides_most(span: int) -> bool:
        fitting = sum(count for other, count in spans.items() if not other % span)
        return span > 1 and 2 * fitting > spans.total() and 8 * spans[span] >= spans.total()

    # The shortest span, unless it is only a slip of the keyboard.
    return next(filter(divides_most, sorted(spans)), max(2, *spans, 0))


def of_boxes(rows: Sequence[TextLine], pulse: Pulse) -> Table:
    """Compact box drawing: every row has posts, and a wall joins two that point at each other."""
    length = max(len(row.text) for row in rows)
    texts = [row.text.ljust(length) for row in rows]
    names = {each: unicodedata.name(each, "") for each in {*"".join(texts)}}
    _allow(rows, "".join(each for each, name in names.items() if name.startswith(("BOX", "SPACE"))))
    left, right, up, down = (
        {each for each, name in names.items() if side in name or line in name}
        for side, line in (("LEFT", "HORIZ"), ("RIGHT", "HORIZ"), ("UP", "VERT"), ("DOWN", "VERT"))
    )
    pitch = gcd(*(at for x in texts[:99] for at, each in enumerate(x) if each not in " ─━═")) or 1
    drawn, posts = [], range(0, length - pitch, pitch)
    for text, below in paced(pairwise([*texts, " " * length]), pulse):
        across = (text[at] in right and {text[at + 1], text[at + pitch]} <= left for at in posts)
        upright = (text[at] in down and below[at] in up for at in range(0, length, pitch))
        drawn += [f"#{'#'.join(' #'[x] for x in across)}#", " ".join(" #"[x] for x in upright)]
    return Table(drawn[:-1], [row for row in rows for _ in range(2)][:-1], "lines")


def of_bars(rows: Sequence[TextLine], pulse: Pulse) -> Table:
    """`_` and `|`. A `_` is the wall below its cell, and a tall cell has another line above."""
    length = max(len(row.text) for row in rows)
    texts = [row.text.lower().ljust(length + 9) for row in rows]
    bars = gcd(*(at for text in texts[:99] for at, each in enumerate(text) if each == "|"))
    # A wide cell's wall is all there or not at all.
    wide = (n for n in (5, 4, 3) if not bars % n and not any(
        {*text[at : at + n - 1]} == {*"_ "} for text in texts[:99] for at in range(1, length, n)
    ))  # fmt: skip
    pitch = next(wide, 2)
    is_tall = pitch > 2 and [re.sub("[^|_]", " ", text) for text in texts[1::2]] == [
        text.replace("_", " ") for text in texts[2::2]
    ]
    # A mark hides the wall below it, unless there is room for both.
    _allow(rows, f" _|.{(_WRITTEN + MARKS) * (is_tall or pitch > 2)}")
    cells = [slice(at, at + pitch - 1) for at in range(1, length - 1, pitch)]
    drawn = [f"#{'#'.join(' #'['_' in text[x]] for x in cells)}#" for text in texts[:: 1 + is_tall]]
    for index, text in enumerate(paced(texts[1 :: 1 + is_tall], pulse)):
        marks = [text[cell].strip("_ ")[:1] or " " for cell in cells]
        walls = (" #"[each == "|"] for each in text[::pitch])
        drawn.insert(2 * index + 1, "".join(map(str.__add__, walls, [*marks, ""])))
    return Table(drawn, [row for row in rows for _ in range(2 - is_tall)][1 - is_tall :], "lines")


def _allow(rows: Sequence[TextLine], allowed: str) -> None:
    for row in rows:
        if strange := row.text.lstrip(allowed):
            place = {"column": len(row.text) - len(strange) + 1, "symbol": quote(strange[0])}
            raise row.fault(tr(_NO_WALL, **place))
