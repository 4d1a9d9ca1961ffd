"""What the coach says on each rung, in a kind that has no ideas of its own to teach."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.advice import Advice
from knightmaze.core.hints import HintStage, StagedHint, all_is_well, hopeless, lost_at
from knightmaze.core.puzzle import Puzzle, Reason
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.language import tr
from knightmaze.language.phrases import listed
from knightmaze.play.kinds import TRAINERS, advise, solve

_FURTHEST_LANDMARK, _SHORTEST_LINE = 12, 4


def hint(puzzle: Puzzle, log: Sequence[int] = (), pulse: Pulse = unwatched) -> StagedHint:
    """In any kind. Raises OutOfTime rather than say anything that has not been proved."""
    log = tuple(log) or puzzle.opening
    if (trainer := TRAINERS.get(puzzle.kind)) and trainer.hint:
        return trainer.hint(puzzle, log, pulse)
    if not puzzle.is_coached and (way := solve(puzzle, log, pulse).decided().path):
        return _onward(puzzle, log, way, _bearing(puzzle, log, way, pulse))
    advice = advise(puzzle, log, pulse)
    if advice.is_cut_short or advice.answer.verdict == "unknown":
        raise OutOfTime
    if advice.answer.reason:
        return _loss(puzzle, log, advice, advice.turning_reason or advice.answer.reason)
    reasons = (solve(puzzle, (*log, move), pulse).reason for move in advice.losing)
    return _onward(puzzle, log, advice.answer.path, all_is_well(), next(reasons, None))


def _bearing(puzzle: Puzzle, log: Sequence[int], way: Sequence[int], pulse: Pulse) -> HintStage:
    """Where no move can lose, being right so far is getting nearer."""
    if len(log) == len(puzzle.opening):
        return all_is_well()
    if len(solve(puzzle, log[:-1], pulse).decided().path) == len(way):
        return HintStage("verdict", tr("You are going the right way."))
    return HintStage("verdict", tr("You can still finish, but your last move took you no nearer."))


def _onward(
    puzzle: Puzzle,
    log: Sequence[int],
    way: Sequence[int],
    verdict: HintStage,
    trap: Reason | None = None,
) -> StagedHint:
    here, position = len(log), puzzle.replay(log)
    turn, left = tuple(position.stretch(way, here)), len(way) - here
    where = HintStage("where", tr("Moves still needed: {count:,}.", count=left))
    # Beyond the next move, which it would otherwise give away.
    ahead = max(min(left // 2, _FURTHEST_LANDMARK), len(turn) + 1)
    if landmark := tuple(puzzle.way(way[here + ahead - 1 : -1][:1])):
        text = tr(
            "A shortest way is on {square} after {count:,} of its {all:,} moves.",
            square=puzzle.grid.name(landmark[0]),
            count=ahead,
            all=left,
        )
        where = HintStage("where", text, way=landmark)
    stages = [verdict, where]
    if trap:
        stages.append(_lit(trap, tr("One move from here leads to this: {why}", why=trap.sentence)))
    end = here + len(turn)
    while not puzzle.is_coached and end < min(here + _SHORTEST_LINE, len(way)):
        end += len(position.stretch(way, end))
    line = tuple(puzzle.way(way[max(here - 1, 0) : end]))
    text = tr("The shortest way goes on with {move}.", move=listed(puzzle.spell(turn[-1:])))
    stages.append(HintStage("move", tr("Follow the line.") if line else text, way=line))
    return StagedHint(tuple(stages), turn)


def _lit(reason: Reason, text: str) -> HintStage:
    return HintStage("idea", text, reason.cells, reason.others, keeps_colours=True)


def _loss(puzzle: Puzzle, log: Sequence[int], advice: Advice, why: Reason) -> StagedHint:
    if (until := advice.winnable_until) is None:
        raise OutOfTime
    if not advice.safe_instead:
        return hopeless(advice.sentence, _lit(why, why.sentence))
    idea = _lit(why, tr("The losing move led to this: {why}", why=why.sentence))
    way = tuple(puzzle.way(log[max(until - 1, 0) : until + 1]))
    move = replace(idea, text=f"{advice.sentence} {why.sentence}", wrong=way[1:])
    if way[1:]:
        move = replace(move, wrong_jumps=((way[0], way[1]),))
    return lost_at(puzzle, log, until, idea, move)
