"""Decide a clue tour, explain it step by step, and finish it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from knightmaze.core import advice
from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Answer, Move, Reason
from knightmaze.core.recipe import grade_name
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.clue_tour.model import explain
from knightmaze.kinds.clue_tour.model.clashes import clashes
from knightmaze.kinds.clue_tour.model.ideas import IDEAS
from knightmaze.kinds.clue_tour.model.logic.exact import Tour, tours
from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE, Notes
from knightmaze.kinds.clue_tour.model.logic.techniques import Find, easiest_finds, grade_of
from knightmaze.kinds.clue_tour.model.mistakes import (
    CheckedMarks,
    agrees,
    blame,
    check,
    undoing,
    winnable_until,
)
from knightmaze.kinds.clue_tour.model.rules import ClueTour, Filling
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.language import tr

TRIAL = "trial"
"""Stands for a technique where none applies, which only a puzzle made elsewhere can cause."""


@dataclass(frozen=True)
class Decision:
    tours: tuple[Tour, ...]
    """None, the only one, or two of several."""
    grade: str | None
    """None if the techniques do not finish it."""

    @property
    def sentence(self) -> str:
        if not self.tours:
            return tr("No tour fits these numbers.")
        if len(self.tours) > 1:
            return tr("Several tours fit these numbers.")
        if self.grade is None:
            return tr("Exactly one tour fits, but it takes trial and error to find.")
        return tr("Exactly one tour fits. Grade: {grade}.", grade=grade_name(self.grade))


class Step(NamedTuple):
    technique: str
    squares: tuple[int, ...]
    """The square that gets a number or links, then those that it is linked to."""
    text: str


def decide(puzzle: ClueTour, pulse: Pulse = unwatched) -> Decision:
    found = tours(puzzle.notes(), pulse)
    return Decision(tuple(found), grade_of(puzzle.notes()) if len(found) == 1 else None)


def why_none(puzzle: ClueTour) -> Reason:
    sentence = Decision((), None).sentence
    if clash := next(clashes(puzzle.notes()), None):
        return replace(clash, sentence=f"{sentence} {clash.sentence}")
    return Reason("no-tour", sentence)


def next_find(notes: Notes, near: int | None) -> Find | None:
    """Of the simplest finds, the one closest to where the eye already is."""
    finds = easiest_finds(notes)
    if near is not None:
        finds.sort(key=lambda find: notes.board.grid.distance(near, find.square))
    return next(iter(finds), None)


def trial(notes: Notes, tour: Tour) -> Find:
    """A number from the tour, beside one that is placed if any is."""
    place = notes.square
    missing = [number for number in range(1, notes.last + 1) if place[number] == NOWHERE]
    number = next((n for n in missing if place[n - 1] != place[n + 1]), missing[0])
    return Find(TRIAL, tour[number - 1], number)


def steps(puzzle: ClueTour, decision: Decision) -> Iterator[Step]:
    """The reasoning from the clues to the tour or, among several tours, as far as it goes."""
    notes, near = puzzle.notes(), None
    while decision.tours and notes.empty:
        if find := next_find(notes, near):
            _, idea, move = explain.stages(notes, find)
            label, why = tr(IDEAS[find.technique].label), idea.text
        elif len(decision.tours) == 1:
            find = trial(notes, decision.tours[0])
            move = explain.conclusion(notes, find)
            label, why = tr("Trial"), tr("No technique applies, but every other square fails.")
        else:
            return
        text = tr("{idea}: {why} {move}", idea=label, why=why, move=move.text)
        yield Step(find.technique, (find.square, *find.partners), text)
        find.write_on(notes)
        near = find.square


def solve(puzzle: ClueTour, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> Answer:
    """Write the missing numbers in order. With a wrong mark it is lost, until that is erased."""
    filling = puzzle.replay(log)
    if filling.won:
        return Answer("winnable", tuple(log))
    try:
        return _answer(filling, check(filling, pulse))
    except OutOfTime:
        return Answer("unknown")


def _answer(filling: Filling, checked: CheckedMarks | None) -> Answer:
    puzzle = filling.puzzle
    if checked is None:
        return Answer("lost", reason=why_none(puzzle))
    if checked.wrong:
        return Answer("lost", reason=blame(puzzle, checked.wrong[0]))
    strokes = [Stroke("write", square, number) for number, square in enumerate(checked.tour, 1)]
    missing = [puzzle.move(stroke) for stroke in strokes if stroke.square not in filling.numbers]
    return Answer("winnable", (*filling.log, *missing))


def advise(puzzle: ClueTour, log: Sequence[Move], pulse: Pulse) -> Advice:
    """There are thousands of legal moves, but where one tour fits, each need only agree with it."""
    filling = puzzle.replay(log)
    try:
        checked = None if filling.won else check(filling, pulse)
        if checked and checked.wrong:
            # Unlike a walk, a lost clue tour is won back by erasing.
            best = tuple(map(puzzle.move, undoing(checked.wrong)))
            until = winnable_until(puzzle, log, checked, pulse)
            return Advice(_answer(filling, checked), best=best, winnable_until=until)
    except OutOfTime:
        return Advice(Answer("unknown"))
    if not checked or not checked.is_only_tour:
        return advice.advise(solve, puzzle, log, pulse)
    answer, legal = _answer(filling, checked), filling.legal_moves()
    fits = {
        move: agrees(stroke, checked.tour)
        for move, stroke in zip(legal, puzzle.strokes(legal), strict=True)
    }
    safe, losing = (
        tuple(move for move in legal if fits[move] is wanted) for wanted in (True, False)
    )
    find = next_find(filling.notes(), None)
    best = tuple(map(puzzle.move, strokes_of(find))) if find else answer.path[len(log) :][:1]
    return Advice(answer, {}, best, safe, losing, (), len(log))


def strokes_of(find: Find) -> list[Stroke]:
    links = [Stroke("link", find.square, partner) for partner in find.partners]
    return links or [Stroke("write", find.square, find.number)]
