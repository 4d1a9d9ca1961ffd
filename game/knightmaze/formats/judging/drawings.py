"""A grid read in the light of its puzzle: the numbers of its moves, or a path drawn in it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import compress, islice, pairwise

from knightmaze.core.errors import quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.states import StatePuzzle
from knightmaze.formats.judging.playing import Misnumbered, Played, finding_of, judge_of, play
from knightmaze.formats.judging.rules import Finding, Scale
from knightmaze.formats.judging.tracing import Trace
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import EMPTY, Table
from knightmaze.language import marked, tr

_PATHS = frozenset("*@+o<>^v←↑→↓")
_NOT_ONE_PATH = marked("Its marks spread or branch, and so show no one path.")


def findings(table: Table, level: Level, source: Source) -> Iterator[tuple[Finding, bool]]:
    """One for each board in the table, with whether that had the puzzle's size as it stood."""
    rules = judge_of(level.puzzle.kind)
    for scale in rules.scales(rules.board(level).puzzle, source.hints):
        placed = [[*each.restored(scale.size)] for each in boards(table, scale.size)]
        is_exact = (
            table.grid.width == scale.size.width and not table.grid.height % scale.size.height
        )
        if table.fault and is_exact:
            yield Finding("unreadable", str(table.fault), level), True
        for placings in placed if placed[0] and not table.fault else ():
            found = [_finding(each, scale, level, source) for each in placings]
            best = max(found, key=lambda x: (x.result != "wrong-puzzle", x.result == "correct"))
            yield replace(best, assumed=(*table.assumed, *best.assumed)), is_exact
        if placed[0]:
            return


def boards(table: Table, size: Grid, widest: int = 3) -> list[Table]:
    """Boards may stand one upon another, and a square may be up to `widest` characters wide."""
    wide, left_over = divmod(table.grid.width, size.width)
    if table.layout == "bare" and 1 < wide <= widest and not left_over:
        table = table.narrowed(wide)
    count, left_over = divmod(table.grid.height, size.height)
    is_one = count < 2 or len(table.numbers) > size.count + 2  # A taller board has more numbers.
    if is_one or left_over or table.grid.width != size.width:
        return [table]
    parts = [slice(top, top + size.height) for top in range(0, table.grid.height, size.height)]
    return [replace(table, rows=table.rows[x], lines=table.lines[x]) for x in parts]


def _finding(table: Table, scale: Scale, level: Level, source: Source) -> Finding:
    rules, pulse = judge_of(level.puzzle.kind), source.pulse
    if finding := rules.drawn(table, level, pulse):
        return finding
    board = rules.board(level)
    blocked = scale.walls(rules.blocked(board.puzzle))
    things = {scale.square(cell) for cell in rules.furnished(board.puzzle)}
    # What is written where the puzzle has its walls, and where it has bare floor.
    walls = Counter(compress(table.marks, blocked))
    floors = table.counts - walls - Counter(table.marks[square] for square in things)
    wall = max(walls, key=walls.__getitem__, default="")
    numbers = [count for mark, count in floors.items() if table.numbers.get(mark, 0) > 0]
    repeated = len(numbers) - numbers.count(1)
    # With one character to a square, a path's numbers begin again after 9, and are only marks.
    is_last_digits = table.layout == "bare" and table.counts["9"] and not rules.turns
    if rules.turns or ((numbers.count(1) > 1 or len(numbers) > 5) and not is_last_digits):
        if repeated > max(1, rules.turns * len(numbers) // 2):
            return Finding("unfinished", tr(_NOT_ONE_PATH), level)  # Distances, or counts.
        unused = table.squares(wall) if walls[wall] > 1 or wall in EMPTY else frozenset()
        game, square, assumed = numbered(table, board, scale, {at for at in unused if blocked[at]})
        return replace(finding_of(game, level, pulse, table.line(square)), assumed=assumed)

    usual = (
        " " if source.is_printed and not rules.ground and walls["#"] else (*rules.ground, *EMPTY)
    )
    known = [mark for mark in (*usual, *"1" * (wall == "0")) if mark in floors][:1]
    floor = [*known, *(mark for mark, _ in floors.most_common() if mark not in _PATHS), " "][0]
    # A grid of noughts and ones may show the path and nothing else.
    if not (wall == floor and known) and (floors[wall] or _is_inside(floor, table, blocked, scale)):
        return Finding("wrong-puzzle", tr("Its walls are not those of the maze that was set."))
    if floors["s"] == 1 and table.marks[scale.square(board.log[0])] != "s":
        return Finding("wrong-puzzle", tr("Its start is not that of the maze that was set."))
    assert isinstance(board.puzzle, StatePuzzle)
    # All the marks together are the path, or else one sort is, and the rest show a search.
    others = [x for x in floors | walls if x not in (wall, *known, *rules.ground) and x not in "se"]
    sorts = [[x for x in others if x != floor], *([x] for x in others if floors[x] and others[1:])]
    shown, found = {at for at in things if table.marks[at] not in (wall, floor)}, []
    for path in islice(sorts, 6):
        trace = Trace(
            board.puzzle, scale, table.squares(*path), shown, table.layout != "lines", pulse
        )
        traced = trace.game()
        found.append(
            finding_of(traced, level, pulse)
            if traced
            else Finding("unfinished", tr(_NOT_ONE_PATH), level)
        )
        if found[-1].result == "correct":
            return found[-1]
    return found[0]


def _is_inside(floor: str, table: Table, blocked: bytes, scale: Scale) -> bool:
    """Whether floor is drawn where the puzzle has a wall. An outer wall may have gaps."""
    rim, width = scale.has_passages, table.grid.width
    return any(
        floor in compress(row[rim : width - rim], blocked[at * width + rim : (at + 1) * width])
        for at, row in enumerate(table.rows[rim : len(table.rows) - rim], rim)
    )


def numbered(
    table: Table, board: Level, scale: Scale, unused: Collection[int] = ()
) -> tuple[Played, int, list[str]]:
    """The game that the numbers give, the square of its bad move, and what was assumed."""
    values = ((table.numbers.get(mark, -1), at) for at, mark in enumerate(table.marks))
    moves = sorted(each for each in values if each[0] >= 0 and each[1] not in unused)
    zeros = sum(number == 0 for number, _ in moves)
    # One 0 among numbers and nothing else may be the start, or the only square left.
    is_full = len({*unused, *table.squares("#", "x")}) + len(moves) == table.grid.count > 1
    head, tried = [*table.squares("s")][:1], []
    tail = [] if judge_of(board.puzzle.kind).turns else [*table.squares(*"egf")][:1]
    for first in [1] if zeros != 1 else [0, 1] if is_full else [0]:
        own = moves[zeros * first :]
        squares = [*head, *(square for _, square in own), *tail]
        cells = [*scale.cells(map(scale.size.locate, squares), next(iter(board.log), None))]
        lowest = 2 if head and own and own[0][0] == 2 else first
        for index, fault in islice(_misnumbered(own, lowest, scale.size), 1):
            cells[len(head) + index] = Misnumbered(fault)
        game = play(board, cells)
        if tail and game.used == len(squares) - 1:
            game = game._replace(fault="")  # It stops short of the exit.
        elif game.fault and not first and not isinstance(game.fault, Misnumbered):
            sentence = marked("Move {number} (numbered {written}) is illegal: {cause}")
            numbers = {"number": len(game.log) + 1, "written": len(game.log), "cause": game.fault}
            game = game._replace(fault=Misnumbered(tr(sentence, **numbers)))
        blanks = [mark for mark in ("-1", "0")[: 1 + first] if mark in table.counts]
        assumed = [tr("The moves are counted from 0.")] * (not first)
        assumed += (tr("{mark} is taken as not yet visited.", mark=quote(x)) for x in blanks)
        tried.append((game, [*squares, 0][game.used], assumed))
    return max(tried, key=lambda each: (each[0].has_start, len(each[0].log)))


def _misnumbered(
    moves: Sequence[tuple[int, int]], first: int, grid: Grid
) -> Iterator[tuple[int, str]]:
    for index, ((number, square), (later, twin)) in enumerate(pairwise([*moves, (-1, 0)])):
        if number != first + index:
            sentence = marked("There is a move {number} but no move {missing}.")
            yield index, tr(sentence, number=number, missing=first + index)
        elif number == later:
            sentence = marked("Move {number} is written twice, on {one} and {other}.")
            yield index, tr(sentence, number=number, one=grid.name(square), other=grid.name(twin))
