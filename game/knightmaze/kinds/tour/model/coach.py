"""The coach: can this tour still be finished, by which moves, and if not, where was it lost?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from knightmaze.core.advice import Advice, noting_cuts, turning_reason
from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.puzzle import Answer, Reason
from knightmaze.core.rng import Stream
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.tour.model.exact import solve, tour_from
from knightmaze.kinds.tour.model.exact.graph import Graph, checked_path, name_squares
from knightmaze.kinds.tour.model.exact.search import find_finish
from knightmaze.kinds.tour.model.exact.starts import starts_like
from knightmaze.kinds.tour.model.fold import empty_jumps
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr, trn

_NO_TOUR_STARTS = {
    False: marked("The tour was lost at move 1: no tour starts on {square}."),
    True: marked("The tour was lost at move 1: no closed tour starts on {square}."),
}
_NO_TOUR_FROM = {
    False: marked("This board has no tour from {square}."),
    True: marked("This board has no closed tour from {square}."),
}
_SQUARES_FOR_LOTS, _FEWEST_LOTS = 64 * 64, 10
"""Each lot costs a search of the board, so only a chessboard or less has one for every move."""


class TurningPoint(NamedTuple):
    winnable_until: int | None
    """As in `Advice`. The move that lost the tour, if any, is `path[winnable_until]`."""
    safe_instead: tuple[int, ...] = ()
    reason: Reason | None = None
    """That which held just after the losing move."""


def advise(
    board: Board, path: Sequence[int], pulse: Pulse = unwatched, known: Sequence[int] = ()
) -> Advice:
    """Judge a position. `known` is a whole tour found earlier, which saves work where it fits.

    If time runs out, the advice holds what was settled by then.
    """
    look = partial(_advise, board, checked_path(board, path), _if_a_tour(board, known))
    return noting_cuts(look, pulse)


def _advise(board: Board, path: tuple[int, ...], known: tuple[int, ...], pulse: Pulse) -> Advice:
    counts = _counts(board, path)
    lowest = min(counts.values(), default=0)
    best = tuple(cell for cell, count in counts.items() if count == lowest)
    fits = known and known[: len(path)] == path
    answer = Answer("winnable", known) if fits else solve(board, path, pulse)
    advice = Advice(answer, counts, best, sentence=tr("Not decided yet."))

    if answer.verdict == "unknown":
        return replace(advice, undecided=tuple(counts))
    if answer.verdict == "lost":
        turn = _find_turn(board, path, known, answer, pulse)
        return replace(
            advice,
            losing=tuple(counts),
            winnable_until=turn.winnable_until,
            safe_instead=turn.safe_instead,
            turning_reason=turn.reason,
            sentence=_lost_sentence(board, path, turn),
        )
    safe, losing, undecided = _sort_moves(board, path, list(counts), answer.path, pulse)
    return replace(
        advice,
        safe=safe,
        losing=losing,
        undecided=undecided,
        winnable_until=len(path),
        remark=_remark(board, best, losing),
        sentence=_winnable_sentence(path, len(safe), len(counts), bool(undecided)),
    )


def turning_point(board: Board, path: Sequence[int], pulse: Pulse = unwatched) -> TurningPoint:
    """Where a game was lost, and what was safe there. A game not lost is winnable to its end."""
    path = checked_path(board, path)
    answer = solve(board, path, pulse)
    if answer.verdict != "lost":
        return TurningPoint(len(path) if answer.verdict == "winnable" else None)
    return _find_turn(board, path, (), answer, pulse)


def solve_by_chance(board: Board, path: Sequence[int], seed: str, pulse: Pulse) -> Answer:
    """As `solve`, but each move is drawn by lot from the safe ones: on a big board, the first."""
    answer, stream = solve(board, path, pulse), Stream("exact", seed)
    tour, made = answer.path, len(checked_path(board, path))
    drawn = max(_SQUARES_FOR_LOTS // board.squares_each, _FEWEST_LOTS)
    try:
        for number in range(made, min(made + drawn, len(tour))):
            before = tour[:number]
            stream.shuffle(moves := list(_counts(board, before)))
            tours = (
                tour if move == tour[number] else tour_from(board, (*before, move), pulse)
                for move in moves
            )
            tour = next(filter(None, tours))
    except OutOfTime:
        return Answer("unknown")
    return replace(answer, path=tour)


def _if_a_tour(board: Board, cells: Sequence[int]) -> tuple[int, ...]:
    """`cells` if they win on this board, else nothing."""
    if len(cells) == board.squares_each:
        with suppress(IllegalMoveError):
            return tour_from(board, checked_path(board, cells), unwatched)
    return ()


def _counts(board: Board, path: Sequence[int]) -> dict[int, int]:
    links, gone = board.fold.links, board.holes.union(board.fold.unfold(path))
    moves = empty_jumps(board.grid)[path[-1]] if path else range(len(links))
    return {
        cell: len(links[cell]) - len(gone.intersection(links[cell]))
        for cell in moves
        if cell not in gone
    }


def _sort_moves(
    board: Board, path: tuple[int, ...], moves: list[int], tour: Sequence[int], pulse: Pulse
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """The safe, losing and undecided ones among `moves`, given one tour that begins with `path`.

    Each search asks for a finish by any move not yet known to be safe, so a single failure
    condemns all the rest.
    """
    fold = board.fold
    safe = set(fold.nodes(tour[len(path) : len(path) + 1]))
    finish: Sequence[int] | None = tour[len(path) :]
    in_time = True
    try:
        graph = Graph(board, path, pulse)
        while finish:
            safe.add(fold.node[finish[0]])
            if not path:
                starts_like(graph, fold.nodes(finish), safe, pulse)
            rest = [node for node in fold.nodes(moves) if node not in safe]
            finish = find_finish(graph, pulse, rest) if rest else None
    except OutOfTime:
        in_time = False
    good = tuple(cell for cell in moves if fold.node[cell] in safe)
    others = tuple(cell for cell in moves if fold.node[cell] not in safe)
    return (good, others, ()) if in_time else (good, (), others)


def _find_turn(
    board: Board, path: tuple[int, ...], tour: tuple[int, ...], answer: Answer, pulse: Pulse
) -> TurningPoint:
    """Bisect a lost game: once lost, it stays lost."""
    fixed = int(board.start is not None)
    winnable, lost = _shared_moves(path, tour) if tour else fixed - 1, len(path)
    try:
        while lost - winnable > 1:
            middle = (winnable + lost + 1) // 2
            if found := tour_from(board, path[:middle], pulse):
                tour, winnable = found, _shared_moves(path, found)
            else:
                lost = middle
    except OutOfTime:
        return TurningPoint(None)
    reason = turning_reason(solve, board, path, winnable if tour else 0, answer, pulse)
    if not tour:
        return TurningPoint(0, (), reason)
    before = path[:winnable]
    moves = [cell for cell in _counts(board, before) if cell != path[winnable]]
    safe, _, _ = _sort_moves(board, before, moves, tour, pulse)
    return TurningPoint(winnable, safe, reason)


def _shared_moves(path: Sequence[int], tour: Sequence[int]) -> int:
    return next(index for index, cell in enumerate(path) if cell != tour[index])


def _remark(board: Board, best: tuple[int, ...], losing: tuple[int, ...]) -> str | None:
    traps = sorted(set(best).intersection(losing))
    if not traps:
        return None
    return trn(
        "Warnsdorff's rule misleads here: {squares} has the lowest count, but it loses.",
        "Warnsdorff's rule misleads here: {squares} have the lowest count, but they lose.",
        len(traps),
        squares=name_squares(board.grid, traps),
    )


def _winnable_sentence(path: Sequence[int], safe: int, moves: int, more_to_come: bool) -> str:
    if path:
        return tr("You can still finish from here.") if moves else tr("The tour is complete.")
    if safe == moves:
        return tr("There is a tour from every square.")
    if more_to_come:
        return tr(
            "There is a tour from at least {safe} of the {all} squares.", safe=safe, all=moves
        )
    return tr("There is a tour from {safe} of the {all} squares.", safe=safe, all=moves)


def _lost_sentence(board: Board, path: Sequence[int], turn: TurningPoint) -> str:
    until, name = turn.winnable_until, board.grid.name
    if until is None:
        return tr("This tour can no longer be finished.")
    if until:
        return tr(
            "The tour was lost at move {number}, {square}.",
            number=until + 1,
            square=name(path[until]),
        )
    if turn.safe_instead:
        return tr(_NO_TOUR_STARTS[board.closed], square=name(path[0]))
    if board.start is None:
        return (
            tr("This board has no closed tour.") if board.closed else tr("This board has no tour.")
        )
    return tr(_NO_TOUR_FROM[board.closed], square=name(board.start))
