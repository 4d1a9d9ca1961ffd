"""A list of moves read in the light of its puzzle: each way is tried, and the best is taken."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise, product

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid, Step
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.walk import WalkPuzzle
from knightmaze.core.work import paced
from knightmaze.formats.judging.playing import finding_of, judge_of, play
from knightmaze.formats.judging.rules import Cell, Finding, Scale
from knightmaze.formats.read.move_lists import Item, MoveList
from knightmaze.formats.read.source import Source, Spot
from knightmaze.language import marked, tr

ORDERS = {
    "rows": marked("Each pair is the row from the top, then the column, counted from {first}."),
    "columns": marked("Each pair is the column, then the row from the top, counted from {first}."),
    "ranks": marked("Each pair is the column, then the row from the bottom, counted from {first}."),
}
Way = tuple[Sequence[Item], Iterable[Cell], list[str]]
"""A way to read a list: its items, what each comes to, and what that assumes."""


def is_by_knight(puzzle: Puzzle) -> bool:
    return isinstance(puzzle, WalkPuzzle) and puzzle.steps == KNIGHT_STEPS


def findings(moves: MoveList, level: Level, source: Source) -> Iterator[Finding]:
    """One for each answer in the list. Another may begin where one has won."""
    if moves.fault:
        yield Finding("unreadable", str(moves.fault))
        return
    rules = judge_of(level.puzzle.kind)
    board = rules.board(level)
    scales = rules.scales(board.puzzle, source.hints)
    while moves.items and (board.log or moves.form != "directions"):
        tried = []
        for items, cells, assumed in _ways(moves, board, scales):
            source.pulse(None)
            ends = partial(_may_end, items, moves.form != "directions", rules.turns)
            game = play(board, paced(_with_strays(items, cells), source.pulse), ends)
            last = items[min(game.used, len(items) - 1)]
            finding = replace(finding_of(game, level, source.pulse, last.line), assumed=assumed)
            is_right, goes_on = finding.result == "correct", not game.fault and items[game.used :]
            rank: tuple[int, ...] = (
                is_right,
                is_right and not goes_on,
                finding.result != "wrong-puzzle",
            )
            # A start that is left unsaid can be fitted to a move or two by chance.
            is_begun = game.has_start or moves.form == "directions" or len(game.log) > 3
            is_as_set = any(x.is_as_set and x.sentence in assumed for x in scales)
            reach = len(game.log) if moves.form == "directions" else game.used
            rank += (is_begun, is_begun * reach, is_as_set, is_begun * len(game.log))
            tried.append((rank, finding, goes_on and last))
            if is_right and game.has_start and (rules.turns or not goes_on):
                break
        _, finding, following = max(tried, key=lambda each: each[0])
        other = finding.result != "correct" and rules.turns and _other_board(moves, board)
        yield Finding("wrong-puzzle", other) if other else finding
        at = next((at for at, item in enumerate(moves.items) if item is following), 0)
        moves = replace(moves, items=moves.items[at:] if at else [], start=None)


def _may_end(items: Sequence[Item], are_squares: bool, is_tour: bool, at: int) -> bool:
    """Whether another answer may begin here. What is too short for one is a move too many."""
    if len(items) - at < 2 + are_squares:
        return False
    this, following = items[at : at + 2]
    is_closing = this.value == following.value or this.is_break < following.is_break
    is_again = is_tour or this.value == items[0].value
    return (this.is_break or is_again) and not is_closing if are_squares else this.is_break


def _with_strays(items: Sequence[Item], cells: Iterable[Cell]) -> Iterator[Cell]:
    cause = marked("It sets out from {origin}, where the move before did not end.")
    for index, (item, cell) in enumerate(zip(items, cells, strict=False)):
        yield tr(cause, origin=item.text) if item.is_stray and index else cell


def _other_board(moves: MoveList, board: Level) -> str:
    """A list shows no board, unless it names every square of one."""
    places = {item.value for item in moves.items[:50_000]}
    found = Grid(*(max(each) - min(each) + 1 for each in zip(*places, strict=True)))
    puzzle, grid = board.puzzle, board.puzzle.grid
    if moves.form == "directions" or not 12 <= len(places) == found.count:
        return ""
    found = grid if found == Grid(grid.height, grid.width) and moves.form == "pairs" else found
    if found == grid:
        return judge_of(puzzle.kind).difference(puzzle, type(puzzle)(grid))
    return tr("The board is {found}, not {wanted}.", found=found, wanted=grid)


def _spot(order: str, first: int, size: Grid, item: Item) -> Spot:
    one, other = item.value[0] - first, item.value[1] - first
    return (
        (other, one)
        if order == "rows"
        else (one, other if order == "columns" else size.height - 1 - other)
    )


def _named(grid: Grid, item: Item) -> Cell:
    try:
        return grid.square(item.text)
    except KnightmazeError as error:
        return str(error)


def _ways(moves: MoveList, board: Level, scales: Sequence[Scale]) -> Iterator[Way]:
    """The likeliest first."""
    grid, items, start = board.puzzle.grid, moves.items, board.log[-1] if board.log else None
    if moves.form == "directions":
        yield from _by_directions(items, board, scales)
        return
    lists: list[tuple[list[Item], list[str]]] = [(items, [])]
    if moves.start and all(moves.start.value != item.value for item in items[:-1] or items):
        taken = {"square": moves.start.text, "line": moves.start.line.number}
        sentence = tr("The first square, {square}, is taken from line {line}.", **taken)
        lists.insert(bool(board.log), ([moves.start, *items], [sentence]))
    if moves.may_have_size and any(
        {*items[0].value} == {x.size.width, x.size.height} for x in scales
    ):
        lists.append((items[1:], [tr("The first pair is taken as the size.")]))
    orders = {None: ["rows", "columns"], False: ["rows"], True: ["columns"]}[moves.is_columns_first]
    # Upside down, a tour from one corner would pass for one from another.
    orders += ["ranks"] * ("columns" in orders and not judge_of(board.puzzle.kind).turns)
    firsts = (0, 1) if any(0 in item.value for item in items[:9999]) else (1, 0)
    for (written, said), scale in product(lists, scales):
        said = [*said, *filter(None, [scale.sentence])]
        if moves.form == "names" and scale is scales[0]:
            yield written, map(partial(_named, grid), written), said
        elif moves.form == "names":
            spots = map(partial(_spot, "ranks", 1, scale.size), written)
            yield written, scale.cells(spots, start), said
        for order, first in product(orders, firsts) if moves.form == "pairs" else ():
            spots = map(partial(_spot, order, first, scale.size), written)
            yield written, scale.cells(spots, start), [tr(ORDERS[order], first=first), *said]
    if board.log and any(min(item.value) < 0 for item in items[:99]):
        for order in ("rows", "columns"):
            cells = _stepped(map(partial(_spot, order, 0, grid), items), board)
            yield items, cells, [tr("Each pair is taken as a step from the square before.")]


def _by_directions(items: Sequence[Item], board: Level, scales: Sequence[Scale]) -> Iterator[Way]:
    puzzle, start = board.puzzle, board.log[-1]
    counted = [[item.counts[side] for item in items] for side in (0, 1)]
    counted = [x for x in counted if min(x) > 0 and len(x) < sum(x) < 4 * puzzle.grid.count]
    for counts in [[1] * len(items), *counted]:
        said = [tr("A number says how often a direction is taken.")] * (counts in counted)
        letters = [
            item._replace(is_break=False) if at else item
            for item, count in zip(items, counts, strict=True)
            for at in range(count)
        ]
        # A knight's move is three letters, and one on hexagons may be a word of two.
        groupings = [] if is_by_knight(puzzle) else [[*range(len(letters))]]
        if is_by_knight(puzzle) or type(puzzle.grid) is not Grid:
            words = [at for at, item in enumerate(letters) if item.is_break or not at]
            groupings.append([*range(0, len(letters), 3)] if is_by_knight(puzzle) else words)
        for firsts in groupings:
            groups = (letters[a:b] for a, b in pairwise([*firsts, len(letters)]))
            steps = (_added(*(item.value for item in group)) for group in groups)
            yield [letters[at] for at in firsts], _stepped(steps, board), said
        for scale in scales[1:]:
            for origin in scale.origins(start):
                spots = accumulate((item.value for item in letters), _added, initial=origin)
                yield [letters[0], *letters], scale.cells(spots, start), [*said, scale.sentence]


def _added(*steps: Step) -> Step:
    return sum(step[0] for step in steps), sum(step[1] for step in steps)


def _stepped(steps: Iterable[Step], board: Level) -> Iterator[Cell]:
    """The steps of a board's opening are not repeated."""
    puzzle, here, move = board.puzzle, board.log[-1], judge_of(board.puzzle.kind).move
    for step in steps:
        if (onward := move(puzzle, here, step)) is None:
            yield tr(
                "There is no way on in that direction from {here}.", here=puzzle.grid.name(here)
            )
            return
        yield (here := onward)
