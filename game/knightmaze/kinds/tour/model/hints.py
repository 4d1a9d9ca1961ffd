"""The coach's rungs in a tour: why the most tempting move loses or, if one has lost, why it did."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.advice import Advice
from knightmaze.core.hints import HintStage, StagedHint, all_is_well, hopeless, lost_at
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.exact.graph import checked_path, name_squares
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.objections import Objection, object_to, objections
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import tr


def hint(board: Board, path: Sequence[int] = (), pulse: Pulse = unwatched) -> StagedHint:
    """Raises OutOfTime rather than say anything that has not been proved."""
    path = checked_path(board, path)
    advice = advise(board, path, pulse)
    if advice.is_cut_short:
        raise OutOfTime
    if advice.answer.verdict == "lost":
        return _loss(board, path, advice, pulse)
    verdict = HintStage("verdict", advice.sentence)
    if not advice.safe:
        return StagedHint((verdict,))
    move = min(advice.safe, key=lambda square: (advice.counts[square], square))
    last = _the_move(board, path, move, len(advice.safe))
    if not path:
        return StagedHint((verdict, last), (move,))
    if not advice.losing:
        calm = HintStage("where", tr("No move from here loses."))
        return StagedHint((all_is_well(), calm, last), (move,))
    found = objections(board, path, advice.losing, pulse)
    why = next((each for each in found if each.idea), found[0])
    text = named(why, tr("One move from here leads to this: {why}", why=why.gist.text))
    trap = why.stage
    if why.idea:
        # Its evidence has been seen, and would now only hide the move.
        trap = HintStage("move", "", wrong=trap.wrong, wrong_jumps=trap.wrong_jumps)
    last = replace(trap, name="move", text=f"{last.text} {why.sentence}", way=last.way)
    stages = all_is_well(), where(why), replace(why.gist, text=text), last
    return StagedHint(stages, (move,), idea=IDEAS.get(why.idea))


def named(why: Objection, sentence: str = "") -> str:
    """Its own sentence or another, after the name of its idea."""
    idea, sentence = IDEAS.get(why.idea), sentence or why.sentence
    return tr("{idea}. {why}", idea=tr(idea.label), why=sentence) if idea else sentence


def where(why: Objection) -> HintStage:
    if not (squares := why.gist.squares):
        return HintStage("where", tr("Not every move from here is safe."))
    names = name_squares(why.board.grid, why.board.grid.by_name(squares))
    text = tr("Think about {squares}.", squares=names)
    return HintStage("where", text, squares, keeps_colours=why.stage.keeps_colours)


def _the_move(board: Board, path: Sequence[int], move: int, safe: int) -> HintStage:
    name = board.grid.name(move)
    if not path:
        text = tr("Start on {square}.", square=name)
    elif safe == 1:
        text = tr("Play {square}. No other move keeps the tour alive.", square=name)
    else:
        text = tr("Play {square}. No safe move has a lower count.", square=name)
    return HintStage("move", text, way=(*path[-1:], move))


def _loss(board: Board, path: Sequence[int], advice: Advice, pulse: Pulse) -> StagedHint:
    until, reason = advice.winnable_until or 0, advice.turning_reason or advice.answer.reason
    assert reason
    if not (advice.safe_instead and until):
        idea = HintStage("idea", reason.sentence, reason.cells, reason.others, jumps=reason.jumps)
        idea = replace(idea, wrong_jumps=reason.supposed(path[0]) if path else ())
        if not advice.safe_instead:
            return hopeless(advice.sentence, idea)
        idea = replace(idea, text=tr("The losing move led to this: {why}", why=idea.text))
        return lost_at(board, path, 0, idea, HintStage("move", advice.sentence, wrong=(path[0],)))
    why = object_to(board, path[:until], path[until], pulse)
    text = named(why, tr("The losing move led to this: {why}", why=why.gist.text))
    idea = replace(why.gist, text=text)
    if until + 1 < len(path):
        # Later moves have used up some of the jumps, so only the squares are shown.
        idea = HintStage("idea", text, idea.squares, idea.evidence, keeps_colours=True)
    move = replace(why.stage, text=f"{advice.sentence} {why.sentence}")
    return replace(lost_at(board, path, until, idea, move), idea=IDEAS.get(why.idea))
