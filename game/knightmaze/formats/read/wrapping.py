"""Taking off what an email, a program's source or a spreadsheet puts round a drawing."""

import json
import re
from collections.abc import Sequence
from itertools import groupby

from knightmaze.core.errors import quote
from knightmaze.formats.lines import TextLine, has_word
from knightmaze.language import tr

_QUOTATION = re.compile(r"^\s*+>(?: ?>)*+ ?")
_STRING = r"""(["'])([^"',;]{3,}?)(?:\\n)?\1"""
_STRINGS = re.compile(rf"(?:\w++ ?=)?[\s\[{{(]*+(?:list\(|print\()?(?:{_STRING}[\s,;+\]}})]*+)++")
_PROMPT = re.compile(
    r"^(?:(?:enter|input|please)\b[^:?]{,60}[:?] ?)++(?!\(?[a-z]?[0-9]+(?:[ ,x]+[0-9]+)?\)?$)", re.I
)
"""When input is piped, its echo is missing, and a program's output follows on the same line."""
_ESCAPE = re.compile(r'"(?:\\u[0-9a-f]{4}){1,2}"')
_SEPARATOR_HINT = re.compile(r'\s*"?sep=.{1,2}"?[\s,;]*', re.I)
_COMMENT = re.compile(r"\s*+(//+|(?:--|[#%*;!']|rem)(?= |$))", re.I)


def unwrapped(lines: list[TextLine]) -> tuple[list[TextLine], list[str]]:
    """The bare lines, and a sentence for each mark that might have been part of the drawing."""
    lines = [TextLine(n, _ESCAPE.sub(_unescaped, _PROMPT.sub("", text))) for n, text in lines]
    quoted = [line.text for line in lines if re.match(r"\s*>(?![<>^v ]{3,}$)", line.text)]
    if quoted[1:] or any("[" in text for text in quoted):
        lines = [TextLine(number, _QUOTATION.sub("", text)) for number, text in lines]
    bare: list[TextLine] = []
    marks = {}
    for mark, group in groupby(lines, _comment_mark):
        run = list(group)
        after = len(bare) + len(run)
        if mark and _is_comment(mark, run, [*bare[-1:], *lines[after : after + 1]]):
            run = [TextLine(number, text.replace(mark, "", 1)) for number, text in run]
            marks[mark] = tr(
                "{mark} before each line is taken as a comment mark.", mark=quote(mark)
            )
        bare += run
    if bare and _SEPARATOR_HINT.fullmatch(bare[0].text):
        bare = bare[1:]
    return [row for line in _rejoined(bare) if line.text for row in _unquoted(line)], [
        *marks.values()
    ]


def _unescaped(string: re.Match[str]) -> str:
    return f'"{json.loads(string[0])}"'


def _rejoined(lines: list[TextLine]) -> list[TextLine]:
    """Indented JSON gives each value of a row a line to itself."""
    joined: list[TextLine] = []
    opened = 0
    for line in lines:
        text = line.text.strip()
        if text in ("]", "],") and opened and not any("]" in x.text for x in joined[opened:]):
            values = [each.text.strip() for each in joined[opened:]]
            if all("," not in value[:-1] and len(value) < 7 for value in values):
                line = TextLine(joined[opened - 1].number, f"[{' '.join(values)}]")
                del joined[opened - 1 :]
        joined.append(line)
        opened = len(joined) if text == "[" and len(joined) > 1 else 0 if "]" in text else opened
    return joined


def _comment_mark(line: TextLine) -> str:
    return match[1] if (match := _COMMENT.match(line.text)) else ""


def _is_comment(mark: str, run: Sequence[TextLine], beside: Sequence[TextLine]) -> bool:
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
    lefts = [line.text.replace(mark, "", 1) for line in run if not has_word(line.text)]
    column = min(len(text) - len(text.lstrip()) for text in lefts if text.strip())
    gaps = sum(text[column : column + 1] != mark for text in lefts if text.strip())
    # Before a spaced drawing it may be more wall, unless the rest has a maze's lattice of posts.
    is_plain = mark * 3 in drawn[0] or {post for rest in drawn[::2] for post in rest[::4]} == {mark}
    return gaps <= min(2, len(drawn) // 4) * is_plain and len(drawn) > 2 + (not is_plain)


def _unquoted(line: TextLine) -> list[TextLine]:
    """A row of a drawing may be a string, and a list of them may be on one line."""
    if ('"' in line.text or "'" in line.text) and _STRINGS.fullmatch(line.text):
        rows = [string[2] for string in re.finditer(_STRING, line.text)]
        is_drawing = len({*map(len, rows)}) == 1 and re.search(r"[#*█]{3}|[01]{4}", rows[0])
        if len(rows) == 1 or is_drawing:
            return [TextLine(line.number, row) for row in rows]
    return [line]
