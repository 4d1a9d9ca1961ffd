"""The coach's rungs in a clue tour: the player's mistakes, or else the simplest thing to find."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.hints import HintStage, Miss, StagedHint, hopeless
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Move
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.clue_tour.model import explain
from knightmaze.kinds.clue_tour.model.ideas import IDEAS
from knightmaze.kinds.clue_tour.model.logic.exact import tours
from knightmaze.kinds.clue_tour.model.logic.techniques import Find
from knightmaze.kinds.clue_tour.model.mistakes import blame, check, undoing
from knightmaze.kinds.clue_tour.model.rules import ClueTour, Filling
from knightmaze.kinds.clue_tour.model.solve import (
    TRIAL,
    decide,
    next_find,
    steps,
    strokes_of,
    trial,
    why_none,
)
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.clue_tour.model.turns import turn
from knightmaze.language import marked, tr, trn

_BAND = 3


def hint(puzzle: ClueTour, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> StagedHint:
    filling = puzzle.replay(log)
    if filling.won:
        return StagedHint((HintStage("verdict", tr("The tour is already finished.")),))
    if (checked := check(filling, pulse)) is None:
        return hopeless(why_none(puzzle).sentence)
    tour, wrong = checked.tour, checked.wrong
    if wrong:
        return _mistakes(filling, wrong)
    verdict = HintStage("verdict", tr("No mistakes so far."))
    notes = filling.notes()
    near = next((stroke.square for stroke in puzzle.strokes(log[-1:])), None)
    if find := next_find(notes, near):
        idea = IDEAS[find.technique]
        where, why, move = explain.stages(notes, find)
        why = replace(why, text=tr("{idea}: {why}", idea=tr(idea.label), why=why.text))
        return StagedHint((verdict, where, why, move), _moves(filling, find), idea=idea)
    find = trial(notes, tour)
    text = (
        marked("None of the named ideas helps here. Try each square for {number} in turn.")
        if len(tours(notes, pulse)) == 1
        else marked("More than one tour fits, so you must choose. Try placing {number}.")
    )
    where = HintStage("where", tr(text, number=find.number))
    return StagedHint((verdict, where, explain.conclusion(notes, find)), _moves(filling, find))


def _moves(filling: Filling, find: Find) -> tuple[Move, ...]:
    return tuple(turn(filling, strokes_of(find)))


def _mistakes(filling: Filling, wrong: list[Stroke]) -> StagedHint:
    puzzle, grid = filling.puzzle, filling.puzzle.grid
    count = trn("One of your marks is wrong.", "{count} of your marks are wrong.", len(wrong))
    # The ranks are taken in threes, so that the band says nothing of which of them it is.
    top = max(min(grid.locate(wrong[0].square)[1] // _BAND * _BAND, grid.height - _BAND), 0)
    band = range(top * grid.width, min((top + _BAND) * grid.width, grid.count))
    ranks = {"low": max(grid.height - top - _BAND + 1, 1), "high": grid.height - top}
    look = tr("Look again at what you marked in ranks {low} to {high}.", **ranks)
    mend = trn(
        "Erase it. Everything else is right.",
        "Erase these {count} marks. Everything else is right.",
        len(wrong),
    )
    stages = (
        HintStage("verdict", count),
        HintStage("where", look, evidence=tuple(at for at in band if at not in puzzle.holes)),
        HintStage(
            "move",
            f"{blame(puzzle, wrong[0]).sentence} {mend}",
            wrong=tuple(square for verb, square, _ in wrong if verb == "write"),
            wrong_jumps=tuple((square, other) for verb, square, other in wrong if verb == "link"),
        ),
    )
    return StagedHint(stages, tuple(map(puzzle.move, undoing(wrong))), is_lost=True)


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    """Which idea would have saved the player from their first wrong mark."""
    puzzle = level.puzzle
    assert isinstance(puzzle, ClueTour)
    checked = check(puzzle.replay(log), pulse)
    if not checked or not checked.wrong:
        return None
    square = checked.wrong[0].square
    for step in steps(puzzle, decide(puzzle, pulse)):
        if square in step.squares and step.technique != TRIAL:
            return Miss(level.moves, step.technique)
    return None
