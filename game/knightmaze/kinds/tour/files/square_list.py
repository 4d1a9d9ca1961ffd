"""A tour written as a list of squares, by their names or as pairs of numbers."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import islice

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.judging import lists
from knightmaze.formats.read import move_lists, pgn
from knightmaze.formats.read.move_lists import MoveList
from knightmaze.formats.read.reading import Claim, Fit, Reader, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr

_SIZE = re.compile(r"(?<![\w.])([0-9]{1,3}) ?(?:[x×]|by) ?([0-9]{1,3})(?!\w)", re.I)
_SIDE = re.compile(r"\b(?:size|n) ?[:=] ?([0-9]{1,3})(?! ?[0-9,x×])", re.I)


def _claim(source: Source) -> Claim | None:
    table = source.table
    if len(source.text) > move_lists.LONGEST or (table and table.grid.count > 200_000):
        return None
    # Two or three numbers on every line look like a narrow board too.
    is_wide = table and table.grid.width > 4
    drawn = {line.number for line in table.lines} if table and table.numbers else set()
    lines = [line for line in source.lines if not (is_wide and line.number in drawn)]
    found = source.lists_in(lines)
    # One square among other things is no game, nor a whole tour of itself.
    fewest = 1 + (len(source.text) > 99 or source.hints.is_answer)
    tours = [
        (is_sure, moves)
        for moves, is_sure in move_lists.meant(found, by_knight=True)
        if moves.form != "directions" and (is_sure or not is_wide)
        if moves.is_walk(True) or (len(moves.items) >= fewest and _are_bare_names(moves))
    ]
    if not tours:
        return None if table else _way_through_a_maze(found)
    _, moves = max(tours, key=lambda each: (each[0], len(each[1].items)))
    rows = {item.line for item in (*moves.items, *filter(None, [moves.start]))}
    read = partial(_read, moves, found, source)
    if table and not is_wide and moves.form == "pairs" and len(rows) + 2 >= len(drawn) > 2:
        return Claim(Fit.DRAWN, read, sorted({*rows, *table.lines}), 4)
    return Claim(Fit.LISTED, read, sorted(rows))


def _are_bare_names(moves: MoveList) -> bool:
    """Such a list is a tour however bad its moves are, unless they are those of a maze."""
    is_a_way = moves.items[2:] and moves.is_walk(False)
    return moves.form == "names" and moves.is_alone and not is_a_way


def _way_through_a_maze(found: Sequence[MoveList]) -> Claim | None:
    def refuse() -> Reading:
        cause = tr("This is a way through a maze, which can be checked only against that maze.")
        raise ways[0].items[0].line.fault(cause)

    longest = max((len(each.items) for each in found), default=0)
    ways = [x for x, sure in move_lists.meant(found, False) if sure and 2 * len(x.items) > longest]
    return Claim(Fit.NEARLY, refuse) if ways else None


def _read(moves: MoveList, found: Sequence[MoveList], source: Source) -> Reading:
    places, hints = [item.value for item in moves.items], source.hints
    first = int(moves.form == "names" or min(map(min, places)) > 0)
    if moves.may_have_size and max(places[0]) > max(map(max, places[1:])):
        del places[0]
    headed = [moves.start.value] if moves.start and moves.form == "names" else []
    sides = [max(1, max(each) + 1 - first) for each in zip(*places, *headed, strict=True)]
    least = Grid(*(sides if moves.form == "names" or moves.is_columns_first else sides[::-1]))
    given = hints.size or _stated_size(least, len(places), source)
    grid, assumed = given or least, []
    if given and not hints.size:
        assumed.append(tr("The board is taken to be {size}, as the text says.", size=grid))
    elif not given and len(places) < grid.count:
        assumed.append(tr("The board is the smallest that holds these squares."))
    with moves.items[0].line.blamed():
        board = Board(grid, closed=len(places) == grid.count + 1 > 2 and places[0] == places[-1])
    reading = Reading(Level(board), is_size_guessed=not given, assumed=tuple(assumed))
    if hints.is_answer:
        return reading
    # Part of a tour with no 0 in it may still count from 0: its first square shows which.
    begun = Level(board, moves=(grid.square(hints.start),) if hints.start else ())
    finding, *more = islice(lists.findings(moves, begun, source), 2)
    if not finding.level or finding.result not in ("correct", "unfinished"):
        raise IllegalMoveError(finding.reason)
    # What looks like more of the list, or another, must not be passed over.
    others = (x for x in found if x is not moves and x.spelling == moves.spelling and x.is_moves)
    if other := next((x for x in others if x.items[2:] or finding.result != "correct"), None):
        cause = tr("The list of squares breaks off, and goes on or begins again here.")
        raise max(other.items[0].line, moves.items[0].line).fault(cause)
    if more:
        raise KnightmazeError(tr("There is more than one tour: keep one to a file."))
    if finding.result != "correct" and moves.doubt:
        raise moves.doubt
    return reading._replace(level=finding.level).assuming(*finding.assumed)


def _stated_size(least: Grid, count: int, source: Source) -> Grid | None:
    if set_up := pgn.set_up(source.lines):
        return set_up[0]
    for line in source.lines[:10] if count < least.count else ():
        if match := _SIZE.search(line.text[:200]) or _SIDE.search(line.text[:200]):
            sides = int(match[1]), int(match.groups()[-1])
            # Some write the rows first.
            fitting = (Grid(*each) for each in (sides, sides[::-1]))
            return next((g for g in fitting if g.contains(least.width - 1, least.height - 1)), None)
    return None


READER = Reader(marked("Tour as a list of squares"), _claim, ("start",))
