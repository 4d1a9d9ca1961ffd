"""Play a lost tour on, along the few ways that do not fail at once, to where each of them does."""

from collections.abc import Callable
from dataclasses import replace

from knightmaze.core.puzzle import Reason
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.exact.graph import Graph
from knightmaze.language import tr
from knightmaze.language.phrases import joined

Line = tuple[int, ...]

_MOST_LINES = 5


def played_out(graph: Graph, seen: Callable[[Graph], Reason | None], pulse: Pulse) -> Reason | None:
    """None if it takes too many lines. `seen` gives any reason that a position shows by itself."""
    board, ended, waiting = graph.board, dict[Line, Reason](), [Line()]
    while waiting:
        if len(ended) + len(waiting) > _MOST_LINES:
            return None
        line = waiting.pop()
        path = (*graph.path, *line)
        gone = set(board.fold.unfold(path))
        fates = {
            (*line, to): seen(Graph(board, (*path, to), pulse))
            for to in board.jumps[path[-1]]
            if to not in gone
        }
        pulse(None)
        if not fates:
            return None
        if going_on := [onward for onward, reason in fates.items() if not reason]:
            waiting += going_on
        else:
            failures = [(onward, reason) for onward, reason in fates.items() if reason]
            ended.update([min(failures, key=lambda each: len(each[1].jumps))])
    first, *others = lines = sorted(ended, key=len)
    names, reason = board.grid.names, ended[first]
    said = [tr("Suppose the knight goes {line}.", line="-".join(names(first))), reason.sentence]
    if others:
        turns = dict.fromkeys(_turn(line, lines[:index]) for index, line in enumerate(others, 1))
        turns_named = joined(names(turns), "or")
        said.append(tr("It fails too if it turns off to {squares}.", squares=turns_named))
    said.append(tr("Any other move on the way fails at once."))
    return replace(reason, kind="played-out", sentence=" ".join(said), lines=tuple(lines))


def _turn(line: Line, earlier: list[Line]) -> int:
    """Its first move that no earlier line makes."""
    return next(
        to for at, to in enumerate(line, 1) if all(each[:at] != line[:at] for each in earlier)
    )
