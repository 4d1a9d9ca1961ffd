"""Level files: TOML with the puzzle drawn in it. docs/files.md is the reference."""

import math
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, get_args

import tomli_w

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.level import Deed, Level, Run, Tip
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.words import unreadable
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats import LEVEL_FORMATS
from knightmaze.formats.level_format import Fields
from knightmaze.formats.lines import TextLine, after_colon, split_lines, unix_lines
from knightmaze.formats.write.report import draw_path
from knightmaze.language import tr
from knightmaze.play import codes
from knightmaze.play.codes import pace
from knightmaze.play.kinds import KINDS

FORMAT = 1
_SHARED_KEYS = ("format", "kind", "title", "code", "drawing", "moves", "run", "tips")
_MOVES_A_LINE = 16
_ENTRY_WITH_ODD_SPACES = re.compile(r"^(?=.{,40}\xa0)[ \xa0]*+(\w++)[ \xa0]*+=[ \xa0]*+", re.M)
_FIRST_ENTRY = re.compile(r"^[ \t]*(?:[\w\"'-]+[ \t]*=|\[)", re.M)


def dumps(level: Level) -> str:
    puzzle, run = level.puzzle, level.run
    layout = LEVEL_FORMATS[puzzle.kind]
    values, drawing = layout.values(puzzle), (layout.draw or draw_path)(puzzle)
    head: dict[str, object] = {"format": FORMAT, "kind": puzzle.kind, "title": level.title}
    if level.recipe:
        head["code"] = codes.encode(Level(puzzle, level.recipe))
    parts = [tomli_w.dumps(head | values), _block("drawing", drawing)]
    if level.moves:
        parts.append(_log(puzzle, level.moves))
    if run:
        about: dict[str, object] = {"seconds": float(run.seconds), "assisted": run.assisted}
        about |= {"pace": pace.to_word(run.pace, pace.PARTS[0])} if len(run.pace) > 1 else {}
        parts += ["\n[run]\n", tomli_w.dumps(about), _log(puzzle, run.path)]
    for tip in level.tips:
        parts += ["\n[[tips]]\n", tomli_w.dumps({"text": tip.text, "until": tip.until})]
    return "".join(parts)


def _block(key: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{key} = '''", *lines, "'''\n"])


def _log(puzzle: Puzzle, log: tuple[int, ...]) -> str:
    words = puzzle.spell(log)
    starts = range(0, len(words), _MOVES_A_LINE)
    lines = [" ".join(words[first : first + _MOVES_A_LINE]) for first in starts]
    return f'moves = "{lines[0]}"\n' if len(lines) == 1 else _block("moves", lines)


def loads(source: str, pulse: Pulse = unwatched) -> Level:
    source = _ENTRY_WITH_ODD_SPACES.sub(r"\1 = ", unix_lines(source.lstrip("\ufeff")))
    fields = Fields(_parse(source), lambda key: _line_of(key, source))
    version = fields.get("format", 0)
    if version > FORMAT:
        raise KnightmazeError(
            tr("The level file comes from a newer knightmaze: upgrade to open it.")
        )
    kind = fields.get("kind", "").lower()
    layouts = [LEVEL_FORMATS[kind]] if kind in KINDS else LEVEL_FORMATS.values()
    fields.allow((*_SHARED_KEYS, *(key for layout in layouts for key in layout.keys)))
    if version != FORMAT:
        raise fields.fault("format", tr("A level file must say format = {n}.", n=FORMAT))
    if kind not in KINDS:
        names = {"kind": quote(kind), "kinds": ", ".join(KINDS)}
        raise fields.fault("kind", tr("{kind} is not a kind: use {kinds}.", **names))
    # The first row of a multi-line string is on the line after its key.
    rows = split_lines(fields.get("drawing", ""), (fields.line_of("drawing") or 0) + 1)
    rows = [row for row in rows if row.text.strip()]
    if not rows:
        raise fields.fault("drawing", tr("The level file has no drawing."))
    drawn = LEVEL_FORMATS[kind].read(rows, fields, pulse)
    puzzle = drawn.puzzle
    moves = fields.moves("moves", puzzle)
    if moves and drawn.moves and moves != drawn.moves:
        raise fields.fault(
            "moves", tr("'moves' and the numbers in the drawing are different games.")
        )
    return Level(
        puzzle,
        _recipe(fields.get("code", ""), puzzle, pulse),
        fields.get("title", ""),
        moves or drawn.moves,
        _run(fields, puzzle),
        _tips(fields),
    )


def _parse(source: str) -> dict[str, Any]:
    # Whatever stands above the first entry is a heading. Its lines stay, for the line numbers.
    entry = _FIRST_ENTRY.search(source)
    start = entry.start() if entry else 0
    body = "\n" * source.count("\n", 0, start) + source[start:]
    try:
        return tomllib.loads(body)
    except (ValueError, RecursionError) as error:
        place = re.fullmatch(r"(.*) \(at line ([0-9]+).*", str(error), re.S)
        if not place:
            raise KnightmazeError(tr("The level file ends too soon or is not TOML.")) from None
        line = TextLine(int(place[2]), body.split("\n")[int(place[2]) - 1])
        fault = {"text": quote(line.text.strip()), "cause": after_colon(place[1][:80])}
        raise line.fault(tr("{text} is not valid TOML ({cause}).", **fault)) from None


def _line_of(key: str, source: str) -> int | None:
    entry = re.search(rf"^[ \t]*\[*{re.escape(key)}[ \t]*[=\]]", source, re.I | re.M)
    return source.count("\n", 0, entry.start()) + 1 if entry else None


def _recipe(code: str, puzzle: Puzzle, pulse: Pulse) -> Recipe | None:
    """The code's recipe, unless the drawing has been changed since: the drawing is the level."""
    with suppress(KnightmazeError):
        if code and (coded := codes.decode(code, pulse)).puzzle == puzzle:
            return coded.recipe
    return None


def _run(fields: Fields, puzzle: Puzzle) -> Run | None:
    if "run" not in fields:
        return None
    run = Fields(fields.get("run", {}), lambda key: fields.line_of("run"))
    run.allow(("moves", "seconds", "assisted", "pace"))
    seconds = run.get("seconds", 0.0)
    if not 0 <= seconds < math.inf:
        raise fields.fault("seconds", tr("'seconds' must be 0 or more."))
    word = run.get("pace", "")
    if word and not word.startswith(pace.PREFIX):
        raise fields.fault("pace", str(unreadable(word)))
    times = pace.from_word(word) if word else ()
    return Run(run.moves("moves", puzzle), seconds, run.get("assisted", False), times)


def _tips(fields: Fields) -> tuple[Tip, ...]:
    tips = []
    entry: Any
    for entry in fields.get("tips", []):
        tip = Fields(entry if isinstance(entry, dict) else {"text": entry}, fields.line_of)
        tip.allow(("text", "until"))
        until: Any = tip.get("until", "move").lower()
        if until not in get_args(Deed):
            names = {"deed": quote(until), "deeds": ", ".join(get_args(Deed))}
            raise KnightmazeError(tr("A tip cannot wait for {deed}: use one of {deeds}.", **names))
        tips.append(Tip(tip.get("text", ""), until))
    return tuple(tips)
