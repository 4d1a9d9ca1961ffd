"""Text as numbered lines, cleaned of what editors and chat apps add."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr
from knightmaze.language.numerals import in_western_digits

LONGEST_TITLE = 80
MOST_LINES = 200_000

BOX_DRAWING = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")
    | dict.fromkeys("─━═–—−=", "-")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("·•", ".")
)

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060-\u2069\u00ad\ufe0f]")
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_FOREIGN_WORD = re.compile(r"[^\W\d\x00-\x7f]{3}")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class TextLine(NamedTuple):
    number: int
    """0 for a row that is on no line, such as a picture's."""
    text: str

    def fault(self, cause: str) -> KnightmazeError:
        return KnightmazeError(self._placed(cause))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this line's number on any error raised inside."""
        try:
            yield
        except KnightmazeError as error:
            error.args = (self._placed(str(error)),)
            raise

    def _placed(self, cause: str) -> str:
        if not self.number:
            return cause
        return tr("Line {number}: {cause}", number=self.number, cause=after_colon(cause))


def after_colon(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def unix_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str, first: int = 1) -> list[TextLine]:
    """The lines that hold anything, without trailing spaces. Tabs stay: they may part cells."""
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    text = unix_lines(text)
    if text.count("\n") > MOST_LINES:
        raise KnightmazeError(
            tr("The text is too long: the limit is {limit:,} lines.", limit=MOST_LINES)
        )
    if not text.isascii():
        text = _with_western_numbers(_in_plain_characters(text))
    return [
        TextLine(number, row)
        for number, whole in enumerate(text.replace("\f", "").split("\n"), first)
        if (row := whole.rstrip(" "))
    ]


def _in_plain_characters(text: str) -> str:
    # Character by character: normalising a whole text takes quadratic time on piled accents.
    plainer = {
        ord(each): "" if _INVISIBLE.match(each) else unicodedata.normalize("NFKC", each)
        for each in set(text)
    }
    # One ligature stands for eighteen letters.
    changed = {key: to for key, to in plainer.items() if to != chr(key) and len(to) <= 3}
    return text.translate(changed) if changed else text


def _with_western_numbers(text: str) -> str:
    """Digits of any script as 0 to 9, and Arabic commas as commas. A title keeps its own."""
    if "،" not in text and in_western_digits(text) == text:
        return text
    return "\n".join(
        row if _FOREIGN_WORD.search(row) else in_western_digits(row).replace("،", ",")
        for row in text.split("\n")
    )


def has_word(text: str) -> bool:
    """Whether it has three letters in a row, other than a wall such as `xxx`."""
    return any(len({*word[0]}) > 2 for word in _LETTERS.finditer(text[:500]))


def dedent(rows: Sequence[TextLine]) -> list[TextLine]:
    """The rows of a drawing, moved to the left margin."""
    texts = [row.text.expandtabs(8).rstrip() for row in rows]
    indents = [len(text) - len(text.lstrip(" ")) for text in texts]
    margin = min(indents[1:], default=0)
    # Copying from the first character of an indented drawing leaves its first row unindented.
    if margin and not indents[0] and len(texts[0]) + margin == len(texts[-1]):
        texts[0] = " " * margin + texts[0]
    else:
        margin = min(indents)
    return [TextLine(row.number, text[margin:]) for row, text in zip(rows, texts, strict=True)]


def plain(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return " ".join(printable(text).split())


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def title_above(lines: Sequence[TextLine], first: TextLine) -> str:
    """The first line of the file, if it has words in it and comes before the drawing."""
    for line in lines[:5]:
        if line.number >= first.number:
            break
        title = unicodedata.normalize("NFC", line.text[: 4 * LONGEST_TITLE])
        title = plain(title).strip('#=*/-:;,"` ')
        if event := re.fullmatch(r'\[Event "(.*)"\]', title):
            return event[1].strip("?")[:LONGEST_TITLE]
        if any(map(str.isalpha, title)) and not title.endswith(("[", "{", "(")):
            return title[:LONGEST_TITLE].rstrip()
    return ""
