"""Find a seeded board: draw patterns of holes and try starts on them until one has the grade.

Share codes depend on every draw and every limit here. The exact solver is asked only whether a
tour exists, which no change to the solver can alter.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.boards import shapes
from knightmaze.kinds.tour.model.boards.grade import (
    endings,
    extra_dark,
    is_win,
    likely_starts,
    passes,
)
from knightmaze.kinds.tour.model.boards.lace import Loom
from knightmaze.kinds.tour.model.exact import tour_from
from knightmaze.kinds.tour.model.fold import fold_of
from knightmaze.kinds.tour.model.rules import Board

Holes = frozenset[int]

_SCATTERED_ONE_IN = 12
_TRIES = 2000
_STARTS_TRIED = 8


@dataclass(frozen=True)
class Wanted:
    grid: Grid
    grade: str
    closed: bool
    finish: bool
    knights: int

    def turned(self, holes: Iterable[int]) -> Holes:
        """These holes, and those that a mirror tour needs with them."""
        fold = fold_of(self.grid, self.knights)
        return fold.centre.union(fold.unfold(holes))

    @property
    def rule_must_win(self) -> bool:
        return self.grade in ("easy", "medium")


def find_board(wanted: Wanted, stream: Stream, pulse: Pulse) -> Board | None:
    place_ends = _ends_by_rule if wanted.rule_must_win else _ends_by_solver
    for holes in _patterns(wanted, stream, pulse):
        bare = Board(wanted.grid, holes, wanted.closed, knights=wanted.knights)
        if board := place_ends(wanted, bare, stream, pulse):
            return board
    return None


def _patterns(wanted: Wanted, stream: Stream, pulse: Pulse) -> Iterator[Holes]:
    """The best-looking first. A small or narrow board may have to take what it can get."""
    grid = wanted.grid
    scattered = not stream.below(_SCATTERED_ONE_IN)
    symmetries: Sequence[shapes.Symmetry] = (
        [shapes.lopsided] if scattered else shapes.symmetries(grid, wanted.knights)
    )
    bold = min(grid.count // 10, min(grid.width, grid.height) ** 2 // 8) or 1
    yield from _shaped(wanted, symmetries, bold, _solid_tries(wanted), stream, pulse)
    if wanted.rule_must_win:
        yield from _laced(wanted, stream, pulse)
    yield from _shaped(wanted, [shapes.lopsided], 1, _TRIES, stream, pulse)
    yield from _sprinkled(wanted, stream, pulse)


def _solid_tries(wanted: Wanted) -> int:
    if not wanted.rule_must_win:
        return _TRIES
    if not (wanted.closed or wanted.finish):
        return _TRIES // 4
    # Solid boards that the rule brings home are rare, and all but unknown beyond 9x9.
    hopeless = wanted.grid.count > 81 or (wanted.finish and wanted.grade == "easy")
    return 0 if hopeless else _TRIES // 10


def _shaped(
    wanted: Wanted,
    symmetries: Sequence[shapes.Symmetry],
    fewest: int,
    tries: int,
    stream: Stream,
    pulse: Pulse,
) -> Iterator[Holes]:
    grid = wanted.grid
    seen = set()
    for _ in range(tries):
        pulse(None)
        holes = wanted.turned(shapes.draw_holes(grid, stream.choice(symmetries), stream))
        if (
            fewest <= len(holes) <= grid.count * 2 // 5
            and holes not in seen
            and _may_do(wanted, holes)
            and shapes.is_one_piece(grid, holes, pulse)
        ):
            seen.add(holes)
            yield holes


def _sprinkled(wanted: Wanted, stream: Stream, pulse: Pulse) -> Iterator[Holes]:
    grid = wanted.grid
    for _ in range(5 * _TRIES):
        pulse(None)
        count = 1 + stream.below(min(grid.count // (3 * wanted.knights), 16) or 1)
        holes = wanted.turned(stream.below(grid.count) for _ in range(count))
        if _may_do(wanted, holes):
            yield holes


def _may_do(wanted: Wanted, holes: Holes) -> bool:
    spare = 0 if wanted.closed else wanted.knights
    colours_allow_a_tour = abs(extra_dark(wanted.grid, holes)) <= spare
    return colours_allow_a_tour and shapes.fills_its_size(wanted.grid, holes)


def _laced(wanted: Wanted, stream: Stream, pulse: Pulse) -> Iterator[Holes]:
    """Dense lace first, then thinner and thinner, until the rule can follow it."""
    grid = wanted.grid
    loom, cells = Loom(grid, wanted.knights), frozenset(range(grid.count))
    seen = set()
    for attempt in range(80 * grid.count):
        pulse(None)
        percent = max(80 - grid.count // 6 - attempt // 30, 45)
        squares = loom.loop(grid.count * percent // 100, stream)
        if 100 * len(squares) < grid.count * (percent - 12):
            continue
        if wanted.grade == "easy" and wanted.finish:
            del squares[0]  # The rule keeps only a dead end for last, and a gap makes one.
        holes = wanted.turned(cells.difference(squares))
        if holes not in seen and shapes.fills_its_size(grid, holes):
            seen.add(holes)
            yield holes


def _ends_by_rule(wanted: Wanted, board: Board, stream: Stream, pulse: Pulse) -> Board | None:
    """A run that wins is a tour, so these grades need no solver."""
    starts, jumps = likely_starts(board), board.links
    stream.shuffle(starts)
    if wanted.closed:
        starts.sort(key=lambda cell: -len(jumps[cell]))  # The more ways home the better.
    elif wanted.finish:
        starts.sort(key=lambda cell: len(jumps[cell]) > 1)  # A dead end must be an end.
    stuck = 0
    for start in starts[:_STARTS_TRIED]:
        lasts = endings(board, start, stream, pulse)
        last = next(lasts)
        if last is None:
            stuck += 1
            if stuck == 3:
                break
        elif board.may_end(start, last):
            finish = last if wanted.finish else None
            wins = (finish in (None, end) and is_win(board, start, end) for end in lasts)
            if passes(wanted.grade, wins):
                return replace(board, start=start, finish=finish)
    return None


def _ends_by_solver(wanted: Wanted, board: Board, stream: Stream, pulse: Pulse) -> Board | None:
    grid = board.grid
    start = stream.choice(likely_starts(board))
    home = [cell for cell in grid.around(start, KNIGHT_STEPS) if cell not in board.holes]
    finish = None
    if wanted.finish:
        # Played backwards, a tour with this finish starts where ours may end.
        backwards = home if wanted.closed else likely_starts(replace(board, finish=start))
        if not (places := [cell for cell in backwards if cell not in board.fold.twins[start]]):
            return None
        finish = stream.choice(places)
    board = replace(board, start=start, finish=finish)
    # A player knows to keep the finish for last, and a hard board must be hard even so.
    lasts = endings(board, start, stream, pulse, saving=finish)
    wins = (is_win(board, start, last) for last in lasts)
    # One run turns away most boards that are not hard, for less than the solver would cost.
    if wanted.grade == "hard" and next(wins):
        return None
    fits = tour_from(board, (start,), pulse) and (wanted.grade == "any" or passes("hard", wins))
    return board if fits else None
