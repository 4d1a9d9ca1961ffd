"""Taking off what an email, a program's source or a spreadsheet puts round a drawing."""

import re
from collections.abc import Sequence
from itertools import groupby

from knightmaze.core.errors import quote
from knightmaze.formats.lines import Line, has_word
from knightmaze.language import tr

_QUOTATION = re.compile(r"^\s*+>(?: ?>)*+ ?")
_STRING = re.compile(
    r"""(?:\w++ ?=)?[\s\[{(]*+(?:list\(|print\()?(["'])([^"',;]{3,}?)(?:\\n)?\1[\s,;+\]})]*+"""
)
_SEPARATOR_HINT = re.compile(r'\s*"?sep=.{1,2}"?[\s,;]*', re.I)
_COMMENT = re.compile(r"\s*+(//+|(?:--|[#%*;!']|rem)(?= |$))", re.I)


def unwrapped(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """The bare lines, and a sentence for each mark that might have been part of the drawing."""
    quoted = [line.text for line in lines if line.text.lstrip().startswith(">")]
    if quoted[1:] or any("[" in text for text in quoted):
        lines = [Line(number, _QUOTATION.sub("", text)) for number, text in lines]
    bare: list[Line] = []
    marks = {}
    for mark, group in groupby(lines, _comment_mark):
        run = list(group)
        after = len(bare) + len(run)
        if mark and _is_comment(mark, run, [*bare[-1:], *lines[after : after + 1]]):
            run = [Line(number, text.replace(mark, "", 1)) for number, text in run]
            marks[mark] = tr(
                "{mark} before each line is taken as a comment mark.", mark=quote(mark)
            )
        bare += run
    if bare and _SEPARATOR_HINT.fullmatch(bare[0].text):
        bare = bare[1:]
    return [_unquoted(line) for line in _rejoined(bare) if line.text], [*marks.values()]


def _rejoined(lines: list[Line]) -> list[Line]:
    """Indented JSON gives each value of a row a line to itself."""
    joined: list[Line] = []
    opened = 0
    for line in lines:
        text = line.text.strip()
        if text in ("]", "],") and opened and not any("]" in x.text for x in joined[opened:]):
            values = [each.text.strip() for each in joined[opened:]]
            if all("," not in value[:-1] and len(value) < 7 for value in values):
                line = Line(joined[opened - 1].number, f"[{' '.join(values)}]")
                del joined[opened - 1 :]
        joined.append(line)
        opened = len(joined) if text == "[" and len(joined) > 1 else 0 if "]" in text else opened
    return joined


def _comment_mark(line: Line) -> str:
    return match[1] if (match := _COMMENT.match(line.text)) else ""


def _is_comment(mark: str, run: Sequence[Line], beside: Sequence[Line]) -> bool:
    """Most of the marks could also be a column of walls, of holes or of empty squares."""
    if mark.startswith("/"):
        return True
    rests = [line.text.replace(mark, "", 1).strip() for line in run]
    drawn = [rest for rest in rests if rest and not has_word(rest)]
    if not drawn or not all(has_word(x.text) or "/" in x.text for x in beside):
        return False
    if mark != ";" and all(re.search(r"[,;\t\[\]\"]", rest) for rest in (drawn[0], drawn[-1])):
        return True  # The space after the mark is not what parts the squares.
    if len(drawn) < 2:
        return False
    if not any(mark in (rest if len(mark) == 1 else rest.split()) for rest in drawn):
        return True
    if not any(" " in rest for rest in drawn):
        return True
    if all(re.search("[0-9]{2}", rest) for rest in drawn):
        return mark == "#"
    # What is left has a wall of its own all down its left side, but for a way in and a way out.
    gaps = min(2, len(drawn) // 4)
    if sum(rest[0] != mark for rest in drawn) > gaps:
        return False
    # Before a spaced drawing it may be more wall, unless the rest has a maze's lattice of posts.
    posts = {post for rest in drawn[::2] for post in rest[::4]}
    return mark * 3 in drawn[0] or (posts == {mark} and len(drawn) > 4 and len(drawn[0]) % 4 == 1)


def _unquoted(line: Line) -> Line:
    is_quoted = '"' in line.text or "'" in line.text
    if is_quoted and (string := _STRING.fullmatch(line.text)):
        return Line(line.number, string[2])
    return line
