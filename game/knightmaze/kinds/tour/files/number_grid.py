"""A tour as a table of move numbers."""

from itertools import pairwise

from knightmaze.core.errors import quote
from knightmaze.core.grid import SIDE_STEPS
from knightmaze.core.level import Level
from knightmaze.formats.judging.drawings import numbered
from knightmaze.formats.judging.rules import Scale
from knightmaze.formats.read.reading import OpenReadingError, Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import BLANK, EMPTY, Table
from knightmaze.formats.read.table_reader import allow, is_symmetrical, table_reader
from knightmaze.kinds.tour.files.text import FOLLOWER, HOLE
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr

HOLES, ENDS = (HOLE, "x"), ("s", "f", "sf", "e")
_UNVISITED = {*EMPTY, "*", "?", "o", "@", "ok", "no"}
_NO_NUMBER = marked("{mark} is not a move number: write . for a square not yet visited.")


def _followers(table: Table) -> set[str]:
    """The marks of the squares that a mirror tour's other knights have visited."""
    return {x for x in table.counts if x.endswith(FOLLOWER) and x[:-1] in table.numbers}


def check_marks(table: Table) -> None:
    known = {*_UNVISITED, *HOLES, *ENDS, *_followers(table)}
    allow(
        table,
        lambda x: table.numbers.get(x, -1) >= 0 or x in known,
        _NO_NUMBER,
    )


def sureness(table: Table, source: Source) -> int | None:
    """Its numbers differ, and do not run side by side. One sort of mark means not yet visited."""
    counts = table.counts
    moves = {number: mark for mark, number in table.numbers.items() if number > 0}
    known = {*table.numbers, *HOLES, *ENDS, " ", *_followers(table)}
    others = [x for x in counts if x not in known]
    strange = sum(counts[mark] for mark in others if mark not in _UNVISITED)
    written = sum(counts[mark] for mark in moves.values())
    if (
        strange > (written + 7) // 8
        or written - len(moves) > max(1, written // 4)
        or table.grid.count > 10**6
    ):
        return None
    if not moves:
        is_blank = len(others) + (counts["0"] > 1) < 2 or table.is_ranked
        return 0 if is_blank and not counts["e"] and not counts["o"] else None
    places = {mark: square for square, mark in enumerate(table.marks)}
    squares = [places[moves[number]] for number in sorted(moves)]
    beside = sum(table.grid.step_between(*move) in SIDE_STEPS for move in pairwise(squares))
    return (
        None
        if 4 * beside > 3 * len(squares) or len({*others} & _UNVISITED) > 1 + table.is_ranked
        else 0
    )


def _read(table: Table, source: Source) -> Reading:
    assumed = []
    if table.counts[" "] and _are_holes(table, source):
        table, assumed = table.renamed(" ", "#"), [tr("Blank squares are taken as holes.")]
    elif table.counts[" "]:
        assumed.append(tr("Blank squares are taken as not yet visited."))
    if table.counts["0"] > 1 and table.counts["-1"]:
        raise OpenReadingError(
            f"Line {table.line(table.marks.index('-1')).number}: both 0 and -1 mark squares: "
            "say which is a hole with --wall=0 or --wall=-1.",
            tr("Which number marks a hole?"),
            {mark: source.hints._replace(wall=mark) for mark in ("-1", "0")},
        )
    if table.squares(*HOLES) and not table.numbers and not table.is_ranked:
        assumed.append(tr("It is taken as a board with holes, not as a maze."))
    if source.hints.is_answer and not source.is_printed:
        holes = [mark for mark in HOLES if table.counts[mark]]
        assumed += (tr("{mark} is taken as a hole.", mark=quote(mark.upper())) for mark in holes)
        return Reading(Level(_board(table))).assuming(*assumed)
    return tour(table).assuming(*assumed)


def _are_holes(table: Table, source: Source) -> bool:
    """Boards are shaped symmetrically. But an answer may have missed squares in any pattern."""
    if source.hints.is_answer or source.hints.wall or table.squares(*HOLES):
        return False
    if table.counts["0"] > 1 or table.squares(".", "-", "_", "-1"):
        return table.layout == "aligned"
    if is_symmetrical(table) and table.counts[" "] < 2 * table.grid.count / 3:
        return True
    if table.layout != "aligned":
        return False
    raise OpenReadingError(
        f"Line {table.line(table.marks.index(' ')).number}: a blank could be a hole or a square "
        f"not yet visited: add --wall {BLANK} for holes, or write . for a square not yet visited.",
        tr("What are the blank squares?"),
        {
            tr("Holes"): source.hints._replace(wall=BLANK),
            tr("Not yet visited"): source.hints._replace(wall="#"),
        },
    )


def _board(table: Table) -> Board:
    check_marks(table)
    start, finish = table.only("s", "sf"), table.only("f", "sf", "e")
    with table.lines[0].blamed():
        knights = 1 + table.counts["1" + FOLLOWER]
        return Board(table.grid, table.squares(*HOLES), False, start, finish, knights)


def tour(table: Table) -> Reading:
    board = _board(table)
    if board.start is not None and table.counts["1"]:
        raise table.line(board.start).fault(
            tr("The start is marked S, but another square is move 1.")
        )
    game, square, assumed = numbered(table, Level(board), Scale(board))
    if game.fault:
        raise game.error(table.line(square))
    return Reading(Level(board, moves=tuple(game.log)), assumed=tuple(assumed))


READER = table_reader(marked("Tour as a grid of move numbers"), sureness, _read)
