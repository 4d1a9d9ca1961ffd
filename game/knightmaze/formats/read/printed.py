"""Reading back what the command line prints: a drawing, with its code in the caption.

The code knows what a drawing cannot show, such as the seed or the fog. Where the two disagree,
somebody has edited the drawing, and the drawing wins.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.formats import LEVEL_FORMATS
from knightmaze.formats.legend import CODE_LABEL, PATH_LABEL, TITLE_LABEL
from knightmaze.formats.lines import TextLine, plain
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.write.report import draw_path
from knightmaze.play import codes

_HEADING = re.compile(r"[A-Z][a-z' ]+ [0-9]+x[0-9]+[,.]")
_SOLUTION = re.compile(r'"(?:solution|tour)":\s*\[[^\]]*+\]')


def with_caption(reading: Reading, source: Source) -> Reading:
    drawn = reading.level
    with suppress(KnightmazeError):
        coded = codes.decode(source.labelled(CODE_LABEL), source.pulse)
        listed = coded.puzzle.read_moves(source.labelled(PATH_LABEL)) if drawn.moves else []
        known = reconcile(drawn, coded, listed)
        reading = reading._replace(level=known.level, shown=known.shown, assumed=())
        if known.level.recipe or known.level.moves:  # It is the code that was asked for.
            reading = reading._replace(remarks=known.remarks)
    return reading.titled(plain(source.labelled(TITLE_LABEL)))


def without_caption(source: Source) -> list[TextLine]:
    """Of our own output, only the solution is an answer, though the rest names many squares."""
    if '"code":' in source.text and codes.looks_like_code(source.text[:10_000]):
        return [TextLine(0, found) for found in _SOLUTION.findall(source.text)]
    lines = source.lines
    last = max((x.number for x in lines if x.text.startswith(CODE_LABEL)), default=0)
    headings = (x.number for x in lines if x.number < last and _HEADING.match(x.text))
    caption = range(max(headings, default=last), last)
    return [x for x in lines if x.number not in caption or x.text.startswith(PATH_LABEL)]


def reconcile(drawn: Level, coded: Level, listed: Sequence[int], *, exact: bool = False) -> Reading:
    """`listed` is the path that was printed. An `exact` drawing leaves nothing to the code."""
    if type(drawn.puzzle) is not type(coded.puzzle):
        # One kind may be drawn as a position of another.
        shown = _continuing(coded, listed) if listed[: len(drawn.moves)] == [*drawn.moves] else ()
        is_same = draw_path(drawn.puzzle, drawn.moves) == draw_path(
            coded.puzzle, shown or coded.moves
        )
        return Reading(coded, shown) if is_same else Reading(drawn)
    rules = LEVEL_FORMATS[drawn.puzzle.kind]
    puzzle = rules.completed(drawn.puzzle, coded.puzzle, drawn.moves, exact)
    moves = Level(puzzle, moves=drawn.moves).moves
    if puzzle != coded.puzzle:
        return Reading(Level(puzzle, moves=moves))
    if moves == coded.moves or not (exact or rules.draws_moves):
        return Reading(coded, _continuing(coded, listed) if exact else ())
    if moves == tuple(listed):
        return Reading(coded, moves)
    return Reading(replace(coded, moves=moves))


def _continuing(level: Level, path: Sequence[int]) -> tuple[int, ...]:
    """`path`, checked, if it goes on from the level's moves."""
    continues = tuple(path[: len(level.moves)]) == level.moves
    return replace(level, moves=tuple(path)).moves if continues else ()
