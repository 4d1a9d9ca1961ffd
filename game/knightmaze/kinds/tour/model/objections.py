"""Why a losing move loses, in the player's words and with the squares that show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from knightmaze.core.hints import HintStage, Jump
from knightmaze.core.puzzle import Reason
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.exact.graph import name_squares
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.reasons import Flaw
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import tr
from knightmaze.language.phrases import joined

LONGEST_LINE = 8


class Refutation(NamedTuple):
    line: tuple[int, ...]
    """The moves after the losing one. At each of them, any other would leave a plain flaw."""
    flaw: Flaw
    """At the end of the line."""


def refute(
    rest: Remainder, move: int, longest: int = LONGEST_LINE, pulse: Pulse = unwatched
) -> Refutation | None:
    """None proves nothing: the move may be safe, or lose for a deeper reason."""
    before = len(rest.path)
    rest.push(move)
    while not (flaw := rest.flaw()) and rest.free and len(rest.path) <= before + longest:
        pulse(None)
        moves = rest.moves()
        sound = [each for each in moves if not _fails_at_once(rest, each)]
        if len(sound) > 1:
            break
        rest.push((sound or moves)[0])
    line = tuple(rest.path[before + 1 :])
    while len(rest.path) > before:
        rest.pop()
    return flaw and Refutation(line, flaw)


def _fails_at_once(rest: Remainder, move: int) -> bool:
    rest.push(move)
    flaw = rest.plain_flaw()
    rest.pop()
    return flaw is not None


_MOST_LINKED = 12


@dataclass(frozen=True)
class Objection:
    board: Board
    origin: int
    moves: tuple[int, ...]
    """Those that lose in this same way."""
    line: tuple[int, ...]
    """The forced moves that follow. The rest is of the position at their end."""
    idea: str
    """Empty if only the solver can tell why."""
    reason: Reason
    jumps: tuple[Jump, ...]
    """Those that the reason says are forced, or else those that are left to its squares."""

    @property
    def gist(self) -> HintStage:
        """What goes wrong, without the move after which it does."""
        if self.reason.lines:
            return HintStage("idea", tr("It takes a few moves to show, but every way on fails."))
        if self.reason.jumps:
            text = tr("Squares with no way to spare force jumps that cannot all be made.")
            return HintStage("idea", text, self.reason.cells, self.reason.others)
        return replace(self.evidence, text=self.reason.sentence)

    @property
    def sentence(self) -> str:
        names = self.board.grid.names
        moves = joined(names(self.board.grid.by_name(self.moves)), "or")
        if not self.line:
            return tr("After {moves}: {reason}", moves=moves, reason=self.reason.sentence)
        return tr(
            "After {moves} must come {line}, as any other move fails at once. {reason}",
            moves=moves,
            line="-".join(names(self.line)),
            reason=self.reason.sentence,
        )

    @property
    def evidence(self) -> HintStage:
        """To light up on the board at the end of the line."""
        why, supposed = self.reason, self.reason.supposed(self.moves[0])
        stage = HintStage("idea", self.sentence, why.cells, why.others, jumps=self.jumps)
        return replace(stage, wrong_jumps=supposed, keeps_colours=self.idea == "colour")

    @property
    def stage(self) -> HintStage:
        """To light up on the board as it stood before the move."""
        way = pairwise((self.moves[0], *self.line))
        wrong_jumps = (*((self.origin, move) for move in self.moves), *way)
        wrong_jumps += self.evidence.wrong_jumps
        return replace(self.evidence, wrong=self.moves, wrong_jumps=wrong_jumps)


def object_to(board: Board, path: Sequence[int], move: int, pulse: Pulse = unwatched) -> Objection:
    """`move` must be one that loses."""
    rest = Remainder(board, path)
    refutation = refute(rest, move, pulse=pulse)
    line, idea = (refutation.line, refutation.flaw.idea) if refutation else ((), "")
    for square in (move, *line):
        rest.push(square)
    grid = board.grid

    def names(cells: Sequence[int]) -> str:
        # Any other flaw is true of each twin by itself.
        if board.knights > 1 and idea == "pocket":
            return name_squares(grid, grid.by_name(board.fold.unfold(cells)))
        return joined(grid.names(grid.by_name(cells)), "and")

    if refutation:
        why = board.with_twins(refutation.flaw.reason(idea, names))
    elif proof := solve(board, rest.path, pulse).reason:
        why = proof
    else:
        raise OutOfTime
    few = why.cells if len(why.cells) <= _MOST_LINKED else ()
    linked = [at for at in few if board.fold.node[at] in rest.free]
    jumps = why.jumps or tuple((at, to) for at in linked for to in rest.around(at))
    return Objection(board, path[-1], (move,), line, idea, why, jumps)


def objections(
    board: Board, path: Sequence[int], losing: Iterable[int], pulse: Pulse = unwatched
) -> list[Objection]:
    """One for each way in which these moves lose, the most tempting move's first."""
    found: dict[object, Objection] = {}
    for move in filter(set(losing).__contains__, Remainder(board, path).moves()):
        new = object_to(board, path, move, pulse)
        alike = new.line, new.reason.sentence, new.jumps
        old = found.get(alike)
        found[alike] = replace(old, moves=(*old.moves, move)) if old else new
    return list(found.values())
