"""The coach: can this tour still be finished, by which moves, and if not, where was it lost?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from knightmaze.core.advice import Advice
from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.tour.exact import solve
from knightmaze.kinds.tour.exact.explanation import plain_reason
from knightmaze.kinds.tour.exact.graph import Graph, checked_path, name_squares
from knightmaze.kinds.tour.exact.search import find_finish
from knightmaze.kinds.tour.exact.starts import starts_like
from knightmaze.kinds.tour.rules import Board, empty_jumps


class TurningPoint(NamedTuple):
    winnable_until: int | None
    """As in `Advice`. The move that lost the tour, if any, is `path[winnable_until]`."""
    safe_instead: tuple[int, ...] = ()


def advise(
    board: Board, path: Sequence[int], pulse: Pulse = unwatched, known: Sequence[int] = ()
) -> Advice:
    """Judge a position. `known` is a whole tour found earlier, which saves work where it fits.

    If time runs out, the advice holds what was settled by then.
    """
    path = checked_path(board, path)
    known = _if_a_tour(board, known)
    counts = _counts(board, path)
    lowest = min(counts.values(), default=0)
    best = tuple(cell for cell, count in counts.items() if count == lowest)
    fits = known and known[: len(path)] == path
    answer = Answer("winnable", known) if fits else solve(board, path, pulse)
    advice = Advice(answer, counts, best, sentence="Not decided yet.")

    if answer.verdict == "unknown":
        return replace(advice, undecided=tuple(counts))
    if answer.verdict == "lost":
        turn = _find_turn(board, path, known, pulse)
        return replace(
            advice,
            losing=tuple(counts),
            winnable_until=turn.winnable_until,
            safe_instead=turn.safe_instead,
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
    try:
        if _tour_from(board, path, pulse):
            return TurningPoint(len(path))
    except OutOfTime:
        return TurningPoint(None)
    return _find_turn(board, path, (), pulse)


def _if_a_tour(board: Board, cells: Sequence[int]) -> tuple[int, ...]:
    """`cells` if they win on this board, else nothing."""
    if len(cells) == board.square_count:
        with suppress(IllegalMoveError):
            return _tour_from(board, checked_path(board, cells), unwatched)
    return ()


def _counts(board: Board, path: Sequence[int]) -> dict[int, int]:
    jumps, gone = empty_jumps(board.grid), board.holes.union(path)
    moves = jumps[path[-1]] if path else range(len(jumps))
    return {
        cell: len(jumps[cell]) - len(gone.intersection(jumps[cell]))
        for cell in moves
        if cell not in gone
    }


def _tour_from(board: Board, path: tuple[int, ...], pulse: Pulse) -> tuple[int, ...]:
    """A whole tour that begins with `path`, or nothing."""
    graph = Graph(board, path, pulse)
    finish = None if plain_reason(graph) else find_finish(graph, pulse)
    return () if finish is None else (*path, *finish)


def _sort_moves(
    board: Board, path: tuple[int, ...], moves: list[int], tour: Sequence[int], pulse: Pulse
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """The safe, losing and undecided ones among `moves`, given one tour that begins with `path`.

    Each search asks for a finish by any move not yet known to be safe, so a single failure
    condemns all the rest.
    """
    safe = set(tour[len(path) : len(path) + 1])
    finish: Sequence[int] | None = tour[len(path) :]
    in_time = True
    try:
        graph = Graph(board, path, pulse)
        while finish:
            safe.add(finish[0])
            if not path:
                starts_like(graph, finish, safe, pulse)
            rest = [cell for cell in moves if cell not in safe]
            finish = find_finish(graph, pulse, rest) if rest else None
    except OutOfTime:
        in_time = False
    good = tuple(cell for cell in moves if cell in safe)
    others = tuple(cell for cell in moves if cell not in safe)
    return (good, others, ()) if in_time else (good, (), others)


def _find_turn(
    board: Board, path: tuple[int, ...], tour: tuple[int, ...], pulse: Pulse
) -> TurningPoint:
    """Bisect a lost game: once lost, it stays lost."""
    fixed = int(board.start is not None)
    winnable, lost = _shared_moves(path, tour) if tour else fixed - 1, len(path)
    try:
        while lost - winnable > 1:
            middle = (winnable + lost + 1) // 2
            if found := _tour_from(board, path[:middle], pulse):
                tour, winnable = found, _shared_moves(path, found)
            else:
                lost = middle
    except OutOfTime:
        return TurningPoint(None)
    if not tour:
        return TurningPoint(0)
    before = path[:winnable]
    moves = [cell for cell in _counts(board, before) if cell != path[winnable]]
    safe, _, _ = _sort_moves(board, before, moves, tour, pulse)
    return TurningPoint(winnable, safe)


def _shared_moves(path: Sequence[int], tour: Sequence[int]) -> int:
    return next(index for index, cell in enumerate(path) if cell != tour[index])


def _remark(board: Board, best: tuple[int, ...], losing: tuple[int, ...]) -> str | None:
    traps = sorted(set(best).intersection(losing))
    if not traps:
        return None
    names = name_squares(board.grid, traps)
    has, loses = ("has", "it loses") if len(traps) == 1 else ("have", "they lose")
    return f"Warnsdorff's rule misleads here: {names} {has} the lowest count, but {loses}."


def _winnable_sentence(path: Sequence[int], safe: int, moves: int, more_to_come: bool) -> str:
    if path:
        return "You can still finish from here." if moves else "The tour is complete."
    if safe == moves:
        return "There is a tour from every square."
    share = f"at least {safe}" if more_to_come else safe
    return f"There is a tour from {share} of the {moves} squares."


def _lost_sentence(board: Board, path: Sequence[int], turn: TurningPoint) -> str:
    until = turn.winnable_until
    if until is None:
        return "This tour can no longer be finished."
    tour = "closed tour" if board.closed else "tour"
    if until:
        return f"The tour was lost at move {until + 1}, {board.grid.name(path[until])}."
    if turn.safe_instead:
        return f"The tour was lost at move 1: no {tour} starts on {board.grid.name(path[0])}."
    start = "" if board.start is None else f" from {board.grid.name(board.start)}"
    return f"This board has no {tour}{start}."
