"""What is round a maze's drawing: the same maze drawn again, and lines that give its ends."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.judging.lists import ORDERS
from knightmaze.formats.lines import has_word
from knightmaze.formats.read.reading import OpenReadingError, Reading
from knightmaze.formats.read.source import Hints, Source
from knightmaze.formats.read.table import Table
from knightmaze.kinds.maze.files import symbols
from knightmaze.language import tr

_OF_AN_END = re.compile(r"start|begin|entr|source|from|end|exit|goal|finish|target|dest", re.I)
_LINES_AWAY = 6


def last_of(tables: Sequence[Table], source: Source) -> tuple[Table, list[str]]:
    """A program may print its maze and then the same one solved. Any other second is refused.

    Of an answer the first is read, whose ends and walls no path hides.
    """
    first, last = tables[0], tables[-1]
    if fault := first.fault or last.fault:
        raise fault
    if first is last:
        return first, []
    changes = {now for was, now in zip(first.marks, last.marks, strict=False) if was != now}
    was_drawn = first.counts.keys() - ({".", "*"} if first.counts[" "] else set())
    if first.grid != last.grid or not changes or not changes.isdisjoint(was_drawn):
        raise tables[1].lines[0].fault(tr("A second maze begins here: keep one maze to a file."))
    if source.hints.is_answer:
        return first, []
    return last, [tr("The maze is drawn more than once, and the last drawing was read.")]


def with_stated_ends(
    table: Table, source: Source, read: Callable[[Hints], Reading], usual: str = ""
) -> Reading:
    """If the drawing does not show its ends, two pairs of numbers beside it may give them.

    `usual` is the order of a pair in this layout, if it has one.
    """
    hints, grid, pairs = source.hints, table.grid, _pairs_beside(table, source)
    grid = Grid(grid.width // 2, grid.height // 2) if table.layout == "lines" else grid
    if len(pairs) == 3 and sorted(pairs[0]) == sorted((grid.width, grid.height)):
        first, second = pairs.pop(0)  # The size shows whether the columns come first.
        usual = usual if first == second else "columns" if first == grid.width else "rows"
    found = {}
    try:
        return read(hints)
    except OpenReadingError:
        walls = [
            x for x in symbols.common(table)[:2] if x not in "#. " and symbols.is_walled(table, x)
        ]
        for order, first in product(("rows", "columns"), (0, 1)):
            spots = [(a - first, b - first)[:: 1 if order == "columns" else -1] for a, b in pairs]
            if len(spots) == 2 and all(grid.contains(*spot) for spot in spots):
                start, exit_ = (grid.name(grid.cell(*spot)) for spot in spots)
                told = hints._replace(
                    start=start, exit=exit_, wall=hints.wall or min(walls, default=None)
                )
                with suppress(KnightmazeError):
                    found[order, first] = told, read(told)
        if not found or hints.start or hints.exit:
            raise
    likely = {key: each for key, each in found.items() if key[0] == usual} or found
    choices = {
        tr("From {start} to {exit}", start=x.start, exit=x.exit): x for x, _ in likely.values()
    }
    # Cells, unlike a drawing's squares, give no sign of counting from 1.
    if len(choices) > 1 and not (usual and table.layout == "lines"):
        flags = " or --from ".join(f"{x.start} --exit {x.exit}" for x in choices.values())
        raise OpenReadingError(
            f"The numbers beside the maze give its ends in more than one way: add --from {flags}.",
            tr("Where does the maze start and end?"),
            choices,
        )
    (order, first), (_, reading) = next(iter(likely.items()))
    sentence = tr("The start and the exit are taken from the numbers beside the maze.")
    return reading.assuming(sentence, tr(ORDERS[order], first=first))


def _pairs_beside(table: Table, source: Source) -> list[tuple[int, int]]:
    top, bottom = table.lines[0].number, table.lines[-1].number
    pairs: list[tuple[int, int]] = []
    for number, text in source.lines:
        if 0 < max(top - number, number - bottom) <= _LINES_AWAY:
            numbers = [*map(int, re.findall(r"\b[0-9]{1,4}\b", text[:200]))]
            if len(numbers) in (2, 4, 6) and (not has_word(text) or _OF_AN_END.search(text)):
                pairs += zip(numbers[::2], numbers[1::2], strict=True)
    return pairs
