"""What a coach knows of a position, and how any solver can find it out."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from knightmaze.core.puzzle import Answer, Move, Puzzle, Reason, Verdict
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.language import tr

P = TypeVar("P", bound=Puzzle)
Solver = Callable[[P, Sequence[Move], Pulse], Answer]


@dataclass(frozen=True)
class Advice:
    """Where a walk has no fixed start, the first moves to choose from are the starts."""

    answer: Answer
    counts: dict[Move, int] = field(default_factory=dict)
    """The accessibility of each legal move, where that means anything."""
    best: tuple[Move, ...] = ()
    """What a hint would choose: the moves with the lowest count, or the next of a shortest way."""
    safe: tuple[Move, ...] = ()
    losing: tuple[Move, ...] = ()
    undecided: tuple[Move, ...] = ()
    winnable_until: int | None = None
    """The most leading moves that can be completed, the start being move 1. None if undecided."""
    safe_instead: tuple[Move, ...] = ()
    """The moves that were safe in place of the one that lost."""
    remark: str | None = None
    """Set when the hint's choice is a losing one."""
    sentence: str = ""
    turning_reason: Reason | None = None
    """Why it was lost just after the losing move. `answer.reason` speaks of the present."""
    is_cut_short: bool = False
    """Time ran out. All that it says is proved, but moves may be missing, or a better reason."""


def noting_cuts(look: Callable[[Pulse], Advice], pulse: Pulse) -> Advice:
    """What `look` finds, with `is_cut_short` set: a solver catches `OutOfTime` and goes on."""
    ran_out = False

    def witness(share: float | None) -> None:
        nonlocal ran_out
        try:
            pulse(share)
        except OutOfTime:
            ran_out = True
            raise

    advice = look(witness)
    return replace(advice, is_cut_short=True) if ran_out else advice


def advise(solve: Solver[P], puzzle: P, log: Sequence[Move], pulse: Pulse) -> Advice:
    """Judge a position by solving on from each legal move."""
    log = tuple(log) or puzzle.opening
    answer = solve(puzzle, log, pulse)
    moves = tuple(puzzle.replay(log).legal_moves())

    def fates(before: tuple[Move, ...], win: tuple[Move, ...]) -> dict[Verdict, tuple[Move, ...]]:
        found: dict[Verdict, tuple[Move, ...]] = {"winnable": (), "lost": (), "unknown": ()}
        for move in puzzle.replay(before).legal_moves():
            is_known = win[: len(before) + 1] == (*before, move)
            verdict = "winnable" if is_known else solve(puzzle, (*before, move), pulse).verdict
            found[verdict] += (move,)
        return found

    if answer.verdict == "unknown":
        return Advice(answer, undecided=moves, sentence=tr("Not decided yet."))
    if answer.verdict == "winnable":
        best = answer.path[len(log) : len(log) + 1]
        safe, losing, undecided = fates(log, answer.path).values()
        sentence = tr("You can still finish from here.") if best else tr("It is finished.")
        return Advice(answer, {}, best, safe, losing, undecided, len(log), sentence=sentence)
    until, win = _winnable_until(solve, puzzle, log, pulse)
    advice = Advice(answer, losing=moves, winnable_until=until, sentence=_loss(puzzle, log, until))
    if until is None:
        return advice
    advice = replace(
        advice, turning_reason=turning_reason(solve, puzzle, log, until, answer, pulse)
    )
    if until < len(puzzle.opening) or not log:
        return advice
    return replace(advice, safe_instead=fates(log[:until], win)["winnable"])


def _loss(puzzle: Puzzle, log: Sequence[Move], until: int | None) -> str:
    if until is None:
        return tr("This can no longer be finished.")
    if not until:
        return tr("This level cannot be finished.")
    number, (square,) = puzzle.length(log[: until + 1]), puzzle.spell(log[until : until + 1])
    return tr("It was lost at move {number}, {square}.", number=number, square=square)


def turning_reason(
    solve: Solver[P], puzzle: P, log: Sequence[Move], until: int, present: Answer, pulse: Pulse
) -> Reason | None:
    """The reason that held after move `until + 1` of a lost game. None if time runs out."""
    return (present if until + 1 >= len(log) else solve(puzzle, log[: until + 1], pulse)).reason


def _winnable_until(
    solve: Solver[P], puzzle: P, log: Sequence[Move], pulse: Pulse
) -> tuple[int | None, tuple[Move, ...]]:
    """Bisect a lost game: once lost, it stays lost. The log of a win from there comes too."""
    answers: dict[int, Answer] = {}

    def is_lost(length: int) -> bool:
        answers[length] = solve(puzzle, log[:length], pulse)
        return answers[length].verdict != "winnable"

    until = bisect_left(range(len(log)), True, len(puzzle.opening), key=is_lost) - 1
    if any(each.verdict == "unknown" for each in answers.values()):
        return None, ()
    return (until, answers[until].path) if until in answers else (0, ())
