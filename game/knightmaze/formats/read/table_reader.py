"""The reader of any kind that is drawn as a board of marks."""

from collections.abc import Callable, Collection
from math import isqrt

from knightmaze.core.errors import quote
from knightmaze.core.grid import Grid
from knightmaze.formats.read.reading import Claim, Fit, OpenReadingError, Reader, Reading
from knightmaze.formats.read.source import Hints, Source
from knightmaze.formats.read.table import BLANK, Table
from knightmaze.language import marked, tr

NOT_A_MARK = marked("{mark} is not a mark: use one of these ({marks}).")


def table_reader(
    name: str,
    sureness: Callable[[Table, Source], int | None],
    read: Callable[[Table, Source], Reading],
) -> Reader:
    """`sureness` is None of a table that is not its own. Told the kind, it reads that too."""

    def claim(source: Source) -> Claim | None:
        if not (found := source.table) or found.layout == "bare":
            return None
        hints, table = source.hints, found
        if hints.wall is not None:
            table = table.renamed(hints.wall.lower().strip().replace(BLANK, "") or " ", "#")
        if (sure := sureness(table, source)) is None and not hints.kind:
            return None

        def reading() -> Reading:
            if table.fault:
                raise table.fault
            boards = [x for x in source.tables if x is found or _is_board(x, source, sureness)]
            if boards[1:] and not (hints.is_answer or source.is_printed):
                cause = tr("A second board begins here: keep one board to a file.")
                raise boards[1].lines[0].fault(cause)
            board, *assumed = _with_edges(table, hints)
            return read(board, source).assuming(*table.assumed, *assumed)

        fit = Fit.NEARLY if sure is None else Fit.DRAWN
        return Claim(fit, reading, sorted([*table.lines, *table.labels]), sure or 0)

    return Reader(name, claim, ("wall",))


def _is_board(
    table: Table, source: Source, sureness: Callable[[Table, Source], int | None]
) -> bool:
    return table.grid.count > 8 and table.grid.width > 2 and sureness(table, source) is not None


def is_mostly(table: Table, marks: Collection[str]) -> bool:
    """But for a slip, which is to be reported."""
    return sum(count for mark, count in table.counts.items() if mark not in marks) < 2


def allow(table: Table, is_known: Callable[[str], object], sentence: str, **names: object) -> None:
    """Refuse the first mark that is none of the kind's. `sentence` calls it {mark}."""
    if strange := table.squares(*(mark for mark in table.counts if not is_known(mark))):
        mark = quote(table.marks[min(strange)])
        raise table.line(min(strange)).fault(tr(sentence, mark=mark, **names))


def _with_edges(table: Table, hints: Hints) -> tuple[Table] | tuple[Table, str]:
    """Where squares are empty cells, an empty row or column at an edge may be part of the board."""
    if " " not in table.counts:
        return (table,)
    if hints.size:
        return (next(table.restored(hints.size), table),)
    least, seen = table.grid, table.padded(table.blank).grid
    squares = max(table.numbers.values(), default=0) + table.counts["#"] + table.counts["x"]
    side = max(seen.width, seen.height, isqrt(squares))
    square = Grid(side, side)
    sizes = [seen, Grid(seen.width - 1, seen.height)][: 1 + bool(table.blank.right)]
    sizes = [*dict.fromkeys([*sizes, least, square])]
    # The last number shows how many squares there are. Failing that, text shows its own edges
    # if it has no empty ones or is square, and a shaped board shows its outline.
    is_shown = table.layout != "sheet" and seen in (least, square)
    is_shaped = is_symmetrical(table) and 2 * table.counts[" "] < least.count
    is_sparse = is_shown and not table.blank.right and 2 * table.counts[" "] > least.count
    sure = [size for size in sizes if size.count == squares and not is_sparse]
    sure += [seen] if is_shown else [least] * is_shaped
    if sure and (board := next(table.restored(sure[0]), None)):
        sentence = tr("With its empty edges, the board is taken to be {size}.", size=board.grid)
        return (board,) if seen == least == board.grid else (board, sentence)
    raise OpenReadingError(
        f"Line {table.lines[0].number}: an empty row or column at the edge may be part of the "
        "board: give its --size, or write . for each square not yet visited.",
        tr("How big is the board?"),
        {str(size): hints._replace(size=size) for size in sizes},
    )


def is_symmetrical(table: Table) -> bool:
    """Whether its blanks mirror each other, as those of a shaped board do."""
    blanks = [[mark == " " for mark in row] for row in table.rows]
    mirrors = (blanks == blanks[::-1]) + (blanks == [row[::-1] for row in blanks])
    return table.counts[" "] > (table.grid.count, 3, 1)[mirrors]
