"""Why a losing move loses, in the player's words and with the squares that show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from knightmaze.core.hints import HintStage, Jump
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.tour.exact import sentences, solve
from knightmaze.kinds.tour.flaws import Flaw, Remainder, Sort
from knightmaze.kinds.tour.refutation import refute
from knightmaze.kinds.tour.rules import Board
from knightmaze.language import marked, tr
from knightmaze.language.phrases import joined

_MOST_LINKED = 12
_REASONS: dict[Sort, str] = {
    "early-finish": marked("The tour must end on {square}, which was visited too soon."),
    "no-way-home": marked("No square is left from which to jump back to the start, {square}."),
    "stranded": marked("No free square leads to {square} any more."),
    "cut-off": marked("{square} is cut off: go there and be stuck, or never reach it."),
    "stuck": marked("The knight has no move from {square}."),
    "two-last": marked("{square} would both have to be last: each has a way in but no way out."),
    "last-not-finish": sentences.LAST_BUT_NOT_THE_FINISH,
    "last-not-home": sentences.LAST_BUT_FAR_FROM_HOME,
    "split": marked("No jump joins {square} to the other free squares."),
    "pocket-and-last": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But {other} has no way out and must be last."
    ),
    "two-pockets": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But {other} are a second pocket with one way in."
    ),
    "pocket-not-finish": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But it must end on {other}."
    ),
    "pocket-not-home": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But none of them is a jump from the start, {other}."
    ),
}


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
    reason: str
    squares: tuple[int, ...]
    others: tuple[int, ...]
    jumps: tuple[Jump, ...]
    """Those that are left to `squares`."""

    @property
    def sentence(self) -> str:
        names = self.board.grid.names
        moves = joined(names(self.board.grid.by_name(self.moves)), "or")
        if not self.line:
            return tr("After {moves}: {reason}", moves=moves, reason=self.reason)
        return tr(
            "After {moves} must come {line}, as any other move fails at once. {reason}",
            moves=moves,
            line="-".join(names(self.line)),
            reason=self.reason,
        )

    @property
    def evidence(self) -> HintStage:
        """To light up on the board at the end of the line."""
        stage = HintStage("idea", self.sentence, self.squares, self.others, jumps=self.jumps)
        return replace(stage, keeps_colours=self.idea == "colour")

    @property
    def stage(self) -> HintStage:
        """To light up on the board as it stood before the move."""
        way = pairwise((self.moves[0], *self.line))
        wrong_jumps = (*((self.origin, move) for move in self.moves), *way)
        return replace(self.evidence, wrong=self.moves, wrong_jumps=wrong_jumps)


def object_to(board: Board, path: Sequence[int], move: int, pulse: Pulse = unwatched) -> Objection:
    """`move` must be one that loses."""
    rest = Remainder(board, path)
    refutation = refute(rest, move, pulse=pulse)
    line, idea = (refutation.line, refutation.idea) if refutation else ((), "")
    for square in (move, *line):
        rest.push(square)
    if refutation:
        flaw = refutation.flaw
        reason, squares = _reason(rest, flaw), flaw.squares
        others = flaw.others if flaw.door is None else (flaw.door, *flaw.others)
    elif proof := solve(board, rest.path, pulse).reason:
        reason, squares, others = proof.sentence, proof.cells, proof.others
    else:
        raise OutOfTime
    linked = [at for at in squares if at in rest.free and len(squares) <= _MOST_LINKED]
    jumps = tuple((at, to) for at in linked for to in rest.around(at))
    return Objection(board, path[-1], (move,), line, idea, reason, squares, others, jumps)


def objections(
    board: Board, path: Sequence[int], losing: Iterable[int], pulse: Pulse = unwatched
) -> list[Objection]:
    """One for each way in which these moves lose, the most tempting move's first."""
    found: dict[object, Objection] = {}
    for move in filter(set(losing).__contains__, Remainder(board, path).moves()):
        new = object_to(board, path, move, pulse)
        alike = new.line, new.reason, new.jumps
        old = found.get(alike)
        found[alike] = replace(old, moves=(*old.moves, move)) if old else new
    return list(found.values())


def _reason(rest: Remainder, flaw: Flaw) -> str:
    grid = rest.board.grid
    return tr(
        _REASONS.get(flaw.sort) or sentences.LAST_BUT_MUST_END_ON[rest.ends_on_dark],
        square=joined(grid.names(grid.by_name(flaw.squares)), "and"),
        other=joined(grid.names(grid.by_name(flaw.others)), "and") if flaw.others else "",
        door="" if flaw.door is None else grid.name(flaw.door),
    )
