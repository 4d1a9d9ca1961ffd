"""A hint in stages for a tour: any mistake first, or else why the most tempting error loses."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.advice import Advice
from knightmaze.core.hints import HintStage, Idea, StagedHint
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
        return _mistake(board, path, advice, pulse)
    if not advice.safe:
        return StagedHint((HintStage("move", advice.sentence),))
    move = min(advice.safe, key=lambda square: (advice.counts[square], square))
    last = _the_move(board, path, move, len(advice.safe))
    if not path:
        return StagedHint((HintStage("where", advice.sentence), last), (move,))
    if not advice.losing:
        calm = HintStage("where", tr("No mistakes so far, and no move from here loses."))
        return StagedHint((calm, last), (move,))
    found = objections(board, path, advice.losing, pulse)
    why = next((each for each in found if each.idea), found[0])
    idea = replace(why.stage, text=named(why))
    return StagedHint((_where(why), idea, last), (move,), idea=_idea(why))


def _idea(why: Objection) -> Idea | None:
    return IDEAS.get(why.idea)


def named(why: Objection) -> str:
    """Its sentence, after the name of its idea."""
    idea = _idea(why)
    return tr("{idea}. {why}", idea=tr(idea.label), why=why.sentence) if idea else why.sentence


def _where(why: Objection) -> HintStage:
    if not why.squares:
        return HintStage("where", tr("No mistakes so far, but not every move from here is safe."))
    names = name_squares(why.board.grid, why.board.grid.by_name(why.squares))
    text = tr("No mistakes so far. Before you move, think about {squares}.", squares=names)
    return HintStage("where", text, why.squares, keeps_colours=why.stage.keeps_colours)


def _the_move(board: Board, path: Sequence[int], move: int, safe: int) -> HintStage:
    name = board.grid.name(move)
    if not path:
        return HintStage("move", tr("Start on {square}.", square=name), (move,))
    text = (
        tr("Play {square}. No other move keeps the tour alive.", square=name)
        if safe == 1
        else tr("Play {square}. No safe move has a lower count.", square=name)
    )
    return HintStage("move", text, (move,), jumps=((path[-1], move),))


def _mistake(board: Board, path: Sequence[int], advice: Advice, pulse: Pulse) -> StagedHint:
    until = advice.winnable_until or 0
    if not advice.safe_instead:
        return StagedHint((HintStage("mistake", advice.sentence),))
    first = HintStage("mistake", tr("This tour can no longer be finished."))
    where = HintStage("where", advice.sentence, wrong=(path[until],))
    if not until:
        return StagedHint((first, where, HintStage("move", tr("Choose another start."))), back_to=0)
    why = object_to(board, path[:until], path[until], pulse)
    idea = replace(why.stage, text=named(why))
    # Later moves have used up some of the jumps, so only the squares are shown.
    idea = idea if until + 1 == len(path) else replace(idea, jumps=(), wrong_jumps=())
    back = tr(
        "Go back to move {number}, {square}.", number=until, square=board.grid.name(path[until - 1])
    )
    stages = first, where, idea, HintStage("move", back, (path[until - 1],))
    return StagedHint(stages, back_to=until, idea=_idea(why))
