"""The hint for the player's own position: any mistake first, or else the simplest thing to find."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.hints import HintStage, Miss, StagedHint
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


def hint(puzzle: ClueTour, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> StagedHint:
    filling = puzzle.replay(log)
    if filling.won:
        return StagedHint((HintStage("move", tr("The tour is already finished.")),))
    if (checked := check(filling, pulse)) is None:
        reason = why_none(puzzle)
        return StagedHint((HintStage("mistake", reason.sentence, wrong=reason.cells),))
    tour, wrong = checked.tour, checked.wrong
    if wrong:
        return _mistakes(puzzle, wrong)
    notes = filling.notes()
    near = next((stroke.square for stroke in puzzle.strokes(log[-1:])), None)
    if find := next_find(notes, near):
        idea = IDEAS[find.technique]
        where, why, move = explain.stages(notes, find)
        why = replace(why, text=tr("{idea}: {why}", idea=tr(idea.label), why=why.text))
        if log:
            where = replace(where, text=tr("No mistakes so far. {where}", where=where.text))
        return StagedHint((where, why, move), _moves(filling, find), idea=idea)
    find = trial(notes, tour)
    text = (
        marked("None of the named ideas helps here. Try each square for {number} in turn.")
        if len(tours(notes, pulse)) == 1
        else marked("More than one tour fits, so you must choose. Try placing {number}.")
    )
    where = HintStage("where", tr(text, number=find.number))
    return StagedHint((where, explain.conclusion(notes, find)), _moves(filling, find))


def _moves(filling: Filling, find: Find) -> tuple[Move, ...]:
    return tuple(turn(filling, strokes_of(find)))


def _mistakes(puzzle: ClueTour, wrong: list[Stroke]) -> StagedHint:
    count = trn("One of your marks is wrong.", "{count} of your marks are wrong.", len(wrong))
    mend = trn(
        "Erase it. Everything else is right.",
        "Erase these {count} marks. Everything else is right.",
        len(wrong),
    )
    stages = (
        HintStage("mistake", count),
        _crossing(HintStage("where", blame(puzzle, wrong[0]).sentence), wrong[:1]),
        _crossing(HintStage("move", mend), wrong),
    )
    return StagedHint(stages, tuple(map(puzzle.move, undoing(wrong))))


def _crossing(stage: HintStage, marks: list[Stroke]) -> HintStage:
    return replace(
        stage,
        wrong=tuple(square for verb, square, _ in marks if verb == "write"),
        wrong_jumps=tuple((square, other) for verb, square, other in marks if verb == "link"),
    )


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
