"""Finding lists of moves among a program's other output: names, pairs of numbers or directions."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from heapq import nlargest
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import KNIGHT_STEPS, file_and_rank
from knightmaze.core.work import Pulse, paced
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import pgn
from knightmaze.language import marked, tr

LONGEST = 2_000_000
"""In characters: fifty for each square of the largest board."""
_MOST_TAILS = 20
Form = Literal["names", "pairs", "directions"]
Purpose = Literal["answer", "working", ""]

_N = r"(-?[0-9]{1,4})"
_KEY = r"(?<![a-z])(row|col(?:umn)?|[rcxyij](?= ?[=:])|r(?=[0-9]+c[0-9])|(?<=[0-9])c|first|second)"
_WAY = r"up|down|left|right|(?:north|south)(?:[-_]?(?:east|west))?|east|west"
_NAME = (
    r"(?<![^\W\d])(?!(?<=[0-9])x)([a-z]{1,4}[0-9]{1,4}(?:u\b)?)"
    r"(?=[a-z]+[0-9]|(?!\w|\.[0-9]{2}))"
)
_LAST_TWO = (
    r"(?:^|(?<=>)|(?<=[0-9][,;|] ))[^\d\n]{0,60}?(?:[0-9]++[^\d\n]{1,30}?)??(?<![\w.-])"
    rf"{_N}[ \t,;|]++{_N}(?=[ \t,;|]*+(?:$|[-=]+>|→)|[,;|] [0-9]+ [0-9])"
)
_SPELLINGS: list[tuple[Form, str]] = [
    ("pairs", rf"{_KEY}\s*+[=:]?\s*+{_N}[\s,;]*+{_KEY}\s*+[=:]?\s*+{_N}(?:\s*+[)\]}}])?"),
    ("names", _NAME),
    ("pairs", rf"[(\[{{<]\s*+{_N}(?:\s*+[,;|]\s*+|\s++|\]\[){_N}\s*+[)\]}}>]"),
    ("pairs", rf"(?<![\w/.])(?<![0-9],){_N}[,/]{_N}(?![\w/]|[,.][0-9])"),
    ("pairs", _LAST_TWO),
    ("pairs", rf"[(\[] *+[0-9]++[ ,;]++{_N}[ ,;]++{_N} *+[)\]]"),
    ("pairs", rf"(?:^|[(\[])[ \t]*+{_N}[ \t,;]++{_N}[ \t,;]++[0-9]++[ \t]*+(?:$|[)\]])"),
    ("pairs", r"(?<![\w.:=-])([0-9]{1,4})[:=-]([0-9]{1,4})(?![\w:=]|[.-][0-9])"),
    ("directions", rf"(?<![a-z])({_WAY})(?:wards?)?(?![a-wyz])"),
    ("directions", r"(?<![a-z])([udlr]++)(?![a-z])"),
    ("directions", r"(?<![a-z])([nsew]++)(?![a-z])"),
    ("directions", r"([←↑→↓]++|(?<![a-z=-])[<>^v]++(?![a-z]))"),
]
"""Where two of them are found in the same words, the earlier is meant."""
_STEPS = {"lw←<": (-1, 0), "re→>": (1, 0), "un↑^": (0, -1), "ds↓v": (0, 1)}
_HEADINGS = {letter: step for letters, step in _STEPS.items() for letter in letters}
_WRAPPED = re.compile(rf"np\.int[0-9]+\(([0-9]+)\)|((?:{_WAY}) )x(?=[0-9])")
"""A number as numpy prints it, or as in `down x3`."""
_FLOAT = re.compile(r"(?<![\w.])(?:[0-9](?:\.[0-9]{1,30})?e\+0[0-3]|[0-9]{1,4}\.0+)(?!\w|\.[0-9])")
_NOISE = re.compile(
    r"(?<=\w)['’]s\b|\b[a-z]++[0-9]-[0-9]+x[0-9]+-\S*|\bdir(?:ection)?s?(?:\.|::)(?=\w)"
    rf"|(?<![\w.])[a-z.]{{4,30}}(?=[(\[{{](?:[a-z]+=|-?[0-9]+,))(?<!path)"
    rf"|(?<!\w)[^\s\d] ?[=:] ?(?:{_WAY})|\bs (?:to|and) e\b"
)
"""A possessive, a share code, the name of a type, or a legend such as `U = up`."""
_WORD = re.compile(r"[^\W\d_]+")
_FILLER = re.compile(
    rf"mov(?:e[ds]?|ing)|step|jumps?|go(?:es)?|slides?|to|then|and|from|knight|at|x|by|of|{_WAY}"
    r"|[udlr]|[nsew]{1,3}|dir(?:ection)?|cell|square|point|pos(?:ition)?"
)
_LABEL = re.compile(
    r"(path|route|solution|tour|answer|moves|directions|result|\bway)"
    r"|visit|explor|queue|stack|frontier|trace|order|neighbo|wall|hole|obstacle|block|backtrack"
    r"|candidate|option|dead|safe|legal|possible|\bpop|\bpush|(?<!mov)(?<!start)(?<!solv)ing\b"
)
_CAPTION = re.compile(
    r"\b(?:(start|begin|initial|origin|from|enter)|end|goal|exit|finish|target|size)"
)
_SLIP = re.compile(r"[\s,;>-]+?([0-9]{1,2}[a-z]|(?!to|at|of|by|[nx]\b)[a-z]{1,2}[!?#]?)[\s,;>-]+")
_NO_SQUARE = marked("{text} is not a square: write a file and a rank, like c2.")
_NO_PAIR = marked("{text} is not a row and a column.")
_HALF_A_PAIR = r"[^\s,;\d]{0,9}[,;] ?[0-9]{1,3}|[0-9]{1,3}[,;] ?[^\s,;\d]{0,9}"
_HALF_A_NAME = r"[a-z][0-9]{1,3}[a-z]+|[0-9][a-z]|[a-z][ .]?[0-9]?"


def with_whole_numbers(text: str) -> str:
    """`7.00` and `7.0e+00`, as numpy and spreadsheets save a 7, become 7."""
    return _FLOAT.sub(lambda found: f"{float(found[0]):g}", text)


def purpose_of(label: str) -> Purpose:
    """`path:` is an answer, and `visited:` is not."""
    labels = _LABEL.findall(label)
    return "" if not labels else "answer" if labels[-1] else "working"


class Item(NamedTuple):
    text: str
    line: TextLine
    value: tuple[int, int]
    """A name's file and rank, a pair's two numbers, or a step right and down."""
    is_break: bool = False
    """Whether it begins a line or a word, as another answer would."""
    is_stray: bool = False
    """Whether a move sets out from here, though the one before ended elsewhere."""
    counts: tuple[int, int] = (1, 1)
    """The numbers before and after a direction, which may say how often to take it."""


@dataclass
class MoveList:
    form: Form
    label: str
    """The words before it."""
    span: range
    lead: str
    """The words that begin each of its lines."""
    items: list[Item] = field(default_factory=list)
    is_short: bool = True
    """Whether its last line has one move, and not a row of them."""
    is_open: bool = True
    """Whether a line with no words would go on with it, as it would not with a caption."""
    is_alone: bool = True
    """Whether it stands clear of other words, after a label or with none."""
    start: Item | None = None
    """From a heading such as `Start: a5`."""
    is_columns_first: bool | None = None
    fault: KnightmazeError | None = None
    doubt: KnightmazeError | None = None
    """What stands next to it may be a mistyped move, or only a remark."""
    spelling: str = ""

    @property
    def purpose(self) -> Purpose:
        return purpose_of(self.label)

    @property
    def is_moves(self) -> bool:
        """Whether nothing says that it is a caption or working."""
        return self.purpose != "working" and not _CAPTION.search(self.lead or self.label)

    @property
    def has_counter(self) -> bool:
        """Whether one number of each pair only counts up, as that of a move would."""
        sides = zip(*(item.value for item in self.items[:99]), strict=True)
        return self.form == "pairs" and any({b - a for a, b in pairwise(x)} == {1} for x in sides)

    @property
    def may_have_size(self) -> bool:
        """Whether its first pair is on a line of its own, as the size of a board would be."""
        return self.form == "pairs" and len(self.items) > 2 and self.items[1].is_break

    def is_walk(self, by_knight: bool) -> bool:
        """Whether most of its steps have the right shape, however its pairs are to be read."""
        places = [item.value for item in self.items[:999]]
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places)]
        others = (x.count(0) == 1 or {*x} <= {-1, 1} for x in steps)
        fitting = sum(map(KNIGHT_STEPS.__contains__, steps) if by_knight else others)
        letters = "".join(sorted({item.text[0] for item in self.items[:999]}))
        is_counted = letters[1:] and re.fullmatch("d?l?r?u?|e?n?s?w?", letters)  # As in R2 D3.
        return self.form == "directions" or (2 * fitting >= len(steps) > 0 and not is_counted)

    def add(self, match: re.Match[str], line: TextLine, is_break: bool) -> None:
        text, found, (first, last) = match.string, match.groups(), match.span()
        if self.form == "directions":
            before = re.search(r"([0-9]{1,3}) ?[x*]? ?$", text[max(first - 6, 0) : first])
            after = re.match(r" ?[x*(]? ?([0-9]{1,3})", text[last : last + 6])
            counts = int(before[1]) if before else 1, int(after[1]) if after else 1
            # Each letter is an item. Those of one word, such as NE, may make one move.
            for at, word in enumerate(
                re.findall(r"up|down|left|right|...th|.[ae]st|[^-_]", found[0])
            ):
                self.items.append(Item(word, line, _HEADINGS[word[0]], not at, counts=counts))
        elif self.form == "names":
            if self.items and (slip := _SLIP.fullmatch(text, self.span.stop, first)):
                self.fault = self.fault or line.fault(tr(_NO_SQUARE, text=quote(slip[1])))
            self.items.append(Item(found[0], line, file_and_rank(found[0].rstrip("u")), is_break))
        else:
            if found[2:] and found[0][0] in "rc":
                self.is_columns_first = found[0][0] == "c"
            one, other = map(int, found[1::2] if found[2:] else found)
            self.items.append(Item(f"({one}, {other})", line, (one, other), is_break))
        self.span = range(self.span.start, last)


def find(lines: Sequence[TextLine], pulse: Pulse) -> Iterator[MoveList]:
    """In each spelling, so that the same words may come as several lists."""
    if sum(len(line.text) for line in lines) > LONGEST:
        raise KnightmazeError(tr("The text is too long to be a list of moves."))
    set_up, lines = pgn.set_up(lines), _with_keys(pgn.moves_only(lines))
    texts = [_WRAPPED.sub(r"\1\2", with_whole_numbers(line.text.lower())) for line in lines]
    texts = [re.sub("['\"]", " ", _NOISE.sub("", text)) for text in paced(texts, pulse)]
    # The N of Na1 is the knight, unless a board is so wide that it is part of a file's name.
    if not re.search(r"\b(?:ks|mz|oa)[0-9]", "\n".join(texts)):
        texts = [re.sub(r"(?<![a-z])(?:n|kt)(?=[a-g]?[a-z][0-9])", "", text) for text in texts]
    starts, text = [0, *accumulate(len(text) + 1 for text in texts)], "\n".join(texts) + "\n"
    for form, pattern in _SPELLINGS if lines else ():
        start = set_up and Item(set_up[1], set_up[2], file_and_rank(set_up[1]))
        found = [*paced(re.finditer(pattern, text, re.M), pulse)]
        for each in _lists(form, found, lines, starts, pulse):
            items, each.start = each.items, start if form == "names" or not set_up else None
            if form == "names" and items[1:] and items[0].value[0] > items[1].value[0] + 40:
                del items[0]  # A title that only looks like a square, such as CS101.
            if (
                form != "directions"
                and items[1:]
                and text.count("<-", each.span.start, each.span.stop) >= len(items) - 1
            ):
                items.reverse()
            each.items = items if form == "directions" else _without_origins(items)
            each.spelling, each.doubt = pattern, _doubt(each, text) if items[2:] else None
            if not items[2:] and any(_CAPTION.findall(each.lead or each.label)):
                start = items[0]
            if form != "directions" or len(items) != 4 or len({x.value for x in items}) < 4:
                yield each


def meant(found: Iterable[MoveList], by_knight: bool) -> Iterator[tuple[MoveList, bool]]:
    """The lists that may be answers, with whether each surely is one and not mere working."""
    lists = [x for x in found if x.is_alone or len(x.items) > (4 if x.form == "directions" else 2)]
    last = max((x.span.start for x in lists if x.purpose == "answer" and x.items[2:]), default=0)
    taken = bytearray(max((each.span.stop for each in lists), default=0))
    doubtful, worked = [], taken.copy()
    for span in (x.span for x in lists if x.purpose == "working"):
        worked[span.start : span.stop] = b"\1" * len(span)  # Its parts fit other spellings too.
    for moves in sorted(lists, key=lambda each: (not each.is_walk(by_knight), each.has_counter)):
        is_sure = moves.purpose == "answer" and (moves.form == "directions" or moves.items[1:])
        if not moves.purpose and moves.span.start >= last and moves.is_walk(by_knight):
            is_long = len(moves.items) > (4 if moves.form == "directions" else 2)
            is_sure = is_long and worked.find(0, moves.span.start, moves.span.stop) >= 0
            is_sure = is_sure and (by_knight or not _is_search(moves, lists[-50:]))
        if not is_sure:
            doubtful.append(moves)
        elif taken.find(1, moves.span.start, moves.span.stop) < 0:
            taken[moves.span.start : moves.span.stop] = b"\1" * len(moves.span)
            yield moves, True
    free = (x for x in doubtful if taken.find(1, x.span.start, x.span.stop) < 0)
    for moves in nlargest(9, free, key=lambda each: len(each.items)):
        yield moves, False
        if moves.purpose == "working" and 1 not in taken:
            yield from ((tail, False) for tail in _tails(moves))


def _tails(working: MoveList) -> list[MoveList]:
    """Working may run over several lines, so an answer with no label may stand at its end."""
    items = working.items
    begins = [at for at in range(1, len(items) - 2) if items[at].line != items[at - 1].line]
    firsts = sorted({*begins[:_MOST_TAILS], *begins[-_MOST_TAILS:]})
    return [replace(working, items=items[at:]) for at in firsts]


def _is_search(moves: MoveList, lists: Sequence[MoveList]) -> bool:
    """Whether a later list is picked out of this one, as a path is from the squares visited."""
    squares = {item.value for item in moves.items if moves.form != "directions"}
    later = (x for x in lists if x.span.start >= moves.span.stop and x.purpose != "working")
    return any(squares > {item.value for item in each.items} for each in later if each.items[2:])


def _with_keys(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Of a table with other columns too, the two that are headed as a row and a column."""
    for index, line in enumerate(lines[:9]):
        heads = re.findall(r"\w+", line.text[:200].lower())
        kept = [at for at, head in enumerate(heads) if head in ("row", "col", "column", "x", "y")]
        if len(kept) == 2 < len(heads) and not re.search("[0-9:?]", line.text):
            keyed = [*lines]
            for at, (number, text) in enumerate(lines[index + 1 :], index + 1):
                if len(row := re.findall(r"[^\s,;|\"]+", text)) == len(heads):
                    keyed[at] = TextLine(number, " ".join(f"{heads[x]}={row[x]}" for x in kept))
            return keyed
    return lines


def _words(text: str) -> str:
    """Those that say more than that a move is made."""
    return " ".join(word for word in _WORD.findall(text[-200:]) if not _FILLER.fullmatch(word))


def _stretches(found: Sequence[re.Match[str]]) -> Iterator[tuple[str, Sequence[re.Match[str]]]]:
    """Moves that stand together on a line, each time with the text since the move before.

    Words part them, unless the same ones come between all.
    """
    ends = [0, *(match.end() for match in found)]
    texts = [match.string[end : match.start(1)] for end, match in zip(ends, found, strict=False)]
    known = {text: _words(text) or ":" * bool(re.match(r"\W*:", text)) for text in {*texts}}
    said, first = [known[text] for text in texts], 0
    for index in range(1, len(found) + 1):
        if index < len(found) and "\n" not in texts[index]:
            near = said[max(index - 2, first + 1) : index] + said[index + 1 : index + 3]
            is_repeated = said[index] in near and not _CAPTION.search(said[index])
            if not said[index] or is_repeated or _SLIP.fullmatch(texts[index]):
                continue
        yield texts[first], found[first:index]
        first = index


def _lists(
    form: Form,
    found: Sequence[re.Match[str]],
    lines: Sequence[TextLine],
    starts: list[int],
    pulse: Pulse,
) -> list[MoveList]:
    """A list goes on over lines that have no words, or that all begin with the same ones."""
    lists: list[MoveList] = []
    plain: MoveList | None = None
    heading = ""
    for before, matches in paced(_stretches(found), pulse):
        above, is_new_line, lead = before.rpartition("\n")
        text, first, is_short = matches[0].string, matches[0].start(1), len(matches) < 3
        row, last_heading = bisect_right(starts, first) - 1, heading
        heading = _words(above.partition("\n")[2])
        is_step = re.search(r"^\W*(?:move|step) ?#?[0-9]|\breached|\barrived", lead)
        key = "move" if is_step else _words(lead) or "move" * bool(_WORD.search(lead))
        # Working may come between the lines of a list.
        recent = plain if key and lists and lists[-1].lead != key else lists[-1] if lists else None
        if last := recent if is_new_line else None:
            is_headed = heading not in ("", last_heading) and (not key or _LABEL.search(heading))
            is_closed = not last.is_short and re.match(r"\s*[\])}]", before)
            is_apart = lines[row].number > last.items[-1].line.number + 1 and form != "directions"
            is_again = text.startswith(text[first : matches[0].end()], last.span.start)
            has_ended = not is_short and (is_closed or (is_apart and is_again and last.is_moves))
            is_alike = last.lead == key and is_short and last.is_short
            last = (
                last
                if (is_alike if key else last.is_open) and not (is_headed or has_ended)
                else None
            )
        if not last:
            *higher, own = text[max(first - 120, 0) : first].split("\n")
            titles = [
                x for x in higher[-2:] if re.search(r"[:=][\s\[{(]*$", x) or len(x.split()) < 3
            ]
            label = next((x for x in (own, *titles[::-1]) if _words(x) or "moves" in x), "")
            lists.append(last := MoveList(form, label, range(first, first), key))
            plain = plain if last.purpose == "working" else last
            last.is_columns_first = bool(re.search(r"\bcol(?:umn)?\W{1,4}row\b", label)) or None
        is_labelled = re.search(r"(?:[:=]|\bis)[\W\d]*$", lead) and not _CAPTION.search(lead)
        goes_on = is_labelled and (form == "directions" or last.purpose == "answer")
        last.is_short, last.is_open = is_short, bool(not key or not is_short or goes_on)
        after = text[matches[-1].end() : matches[-1].end() + 30].partition("\n")[0]
        last.is_alone = bool(is_labelled or not (_words(lead) or "from" in lead)) and not _words(
            after
        )
        for match in paced(matches, pulse):
            last.add(match, lines[row], match is matches[0])
    return lists


def _doubt(moves: MoveList, text: str) -> KnightmazeError | None:
    """A first or last move with a slip in it would be lost, and leave a shorter list."""
    first, last = moves.span.start, moves.span.stop
    slip, sentence = (
        (_HALF_A_NAME, _NO_SQUARE) if moves.form == "names" else (_HALF_A_PAIR, _NO_PAIR)
    )
    before = re.search(
        rf"(?:^|\s)({slip})[\s,;>-][\s,;>(\[.0-9-]*\Z", text[max(first - 24, 0) : first]
    )
    after = re.match(rf"[\s,;>)\].0-9-]*?[\s,;>-]({slip})[\s,;.\])]", text[last : last + 24])
    line = moves.items[0 if before else -1].line
    if before:
        line = TextLine(line.number - before[0][1:].count("\n"), "")
    return line.fault(tr(sentence, text=quote(found[1]))) if (found := before or after) else None


def _without_origins(items: list[Item]) -> list[Item]:
    """`a1-c2 c2-d4` names each square twice."""
    joints = [*zip(items[1::2], items[2::2], items[3::2], strict=False)]
    if len(items) % 2 or 2 * sum(to.value == origin.value for to, origin, _ in joints) <= len(
        joints
    ):
        return items
    kept = items[:2]
    for to, origin, onward in joints:
        kept += [origin._replace(is_stray=True)] * (to.value != origin.value) + [onward]
    return kept
