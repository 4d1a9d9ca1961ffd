"""Finding the rows of a maze drawn with `#`, which also begins comments, headings and banners."""

import re
from collections.abc import Sequence

from knightmaze.formats.lines import Line, has_word
from knightmaze.kinds.maze.files.legend import BLOCKS
from knightmaze.kinds.maze.files.marks import MARKS
from knightmaze.kinds.maze.files.plan import LONGEST_SIDE

_ALPHABET = f"# .*@+O_-<>^V{MARKS}".encode()
_SPELLINGS = str.maketrans(dict.fromkeys(BLOCKS, "#") | dict.fromkeys("·•░□⬜", "."))
_TWO_WALLS = re.compile(f"[{BLOCKS}]{{2}}|# # #")
_HEADING = re.compile(r"\s*#{1,6} [a-z]{3}[^#]*$", re.I)


def find(lines: Sequence[Line]) -> list[Line]:
    walled = [index for index, line in enumerate(lines) if _is_wall(line.text)]
    if not walled:
        return _lone_blocks(lines)
    first, last = walled[0], walled[-1]
    # A maze need not have an outer wall, and a flaw in its first or last row must be reported.
    while first and _adjoins(lines[first - 1], lines[first]):
        first -= 1
    while last + 1 < len(lines) and _adjoins(lines[last + 1], lines[last]):
        last += 1
    rows = [line for line in lines[first : last + 1] if line.text.strip()]
    # Rules of # above and below something else, such as a tour.
    is_framed = sum(bool(re.search("[0-9]{2}", row.text)) for row in rows[1:9]) > 1
    return _without_banner(rows) if len(rows) > 1 and not is_framed else []


def _lone_blocks(lines: Sequence[Line]) -> list[Line]:
    lines = [line for line in lines[: 2 * LONGEST_SIDE] if line.text.strip()]
    rows = [row for row in lines if _is_drawn(row.text) and not re.search("[A-Za-z]{3}", row.text)]
    letters = b"".join(_spelt(row.text) for row in rows)
    is_maze = b"#" in letters and b"S" in letters and (b"E" in letters or b"G" in letters)
    return (
        [row for row in rows if not re.fullmatch(r"[\s0-9]+", row.text)]
        if is_maze and len(rows) > 1
        else []
    )


def _spelt(text: str) -> bytes:
    text = text if text.isascii() else text.translate(_SPELLINGS)
    return text.encode("ascii", "replace").upper()


def _is_wall(text: str) -> bool:
    return bool(_TWO_WALLS.search(text)) and _is_drawn(text) and not _HEADING.match(text)


def _is_drawn(text: str) -> bool:
    return not _spelt(text).translate(None, _ALPHABET + b"\t")


def _adjoins(line: Line, row: Line) -> bool:
    """Whether a line next to a row of the maze is one too, and not a title such as `# Maze`."""
    text = _spelt(line.text.strip())
    strange = {*text.translate(None, _ALPHABET)}
    if re.search(rb"([A-Z])(?!\1)[A-Z]{2}", text) or not text.strip(b"0123456789 ,X"):
        return False
    if len(line.text.rstrip()) == len(row.text.rstrip()):
        return len(strange) <= 1 and bool(text.strip(b"-_="))
    if re.fullmatch(rb"[#.* ]*[SEG.*][#.* SEG]*", text) and len({*text} - {*b"* "}) > 0:
        return True
    return b"#" in text and not strange and not re.search(b"^#+ ?[A-Z0-9]+$", text)


def _without_banner(rows: list[Line]) -> list[Line]:
    """Drop a title that has a rule of `#` above it, below it or both."""
    for index, row in enumerate(rows[:3]):
        if has_word(row.text) and not _is_wall(row.text):
            rows = rows[index + 1 :]
            break
    if len(rows) > 3 and _is_solid(rows[0]) and _is_solid(rows[1]):
        apart = rows[1].number - rows[0].number > rows[2].number - rows[1].number
        return rows[1:] if apart else rows
    return rows


def _is_solid(row: Line) -> bool:
    text = row.text.strip()
    return len(text) > 2 and text[0] not in ". " and not text.strip(text[0])
