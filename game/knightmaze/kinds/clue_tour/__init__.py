"""Clue tours: some move numbers are given, and exactly one knight's tour fits them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from knightmaze.kinds.kind import Kind
from knightmaze.language import marked
from knightmaze.play.kinds import Painter, Solver, Trainer

if TYPE_CHECKING:
    from click import Command

    from knightmaze.core.recipe import Recipe, Schedule
    from knightmaze.formats.judging.rules import Judge
    from knightmaze.formats.level_format import LevelFormat
    from knightmaze.formats.printing.styles import Style
    from knightmaze.formats.read.reading import Reader
    from knightmaze.formats.write.text import Writer
    from knightmaze.play.editor.draft import Draft
    from knightmaze.terminal import MakeGuide
    from knightmaze.ui.boards.view import BoardView


def _recipes() -> Sequence[type[Recipe]]:
    from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe

    return [ClueTourRecipe]


def _painter() -> Painter:
    from knightmaze.kinds.clue_tour.model.paint import paint, paint_won

    return Painter(paint, paint_won)


def _solver() -> Solver:
    from knightmaze.kinds.clue_tour.model.solve import advise, solve

    return Solver(solve, advise)


def _trainer() -> Trainer:
    from knightmaze.kinds.clue_tour.model.hints import hint, review
    from knightmaze.kinds.clue_tour.model.ideas import IDEAS, PRACTICE

    return Trainer(review, IDEAS, PRACTICE, hint)


def _daily() -> Schedule:
    from knightmaze.kinds.clue_tour.model.recipe import SCHEDULE

    return SCHEDULE


def _writer() -> type[Writer[Any]]:
    from knightmaze.kinds.clue_tour.files.text import ClueWriter

    return ClueWriter


def _level_format() -> LevelFormat:
    from knightmaze.kinds.clue_tour.files.readers import FORMAT

    return FORMAT


def _readers() -> Sequence[Reader]:
    from knightmaze.kinds.clue_tour.files.readers import READERS

    return READERS


def _judge() -> Judge[Any]:
    from knightmaze.kinds.clue_tour.files.judge import ClueTourJudge

    return ClueTourJudge()


def _sheet() -> Style:
    from knightmaze.kinds.clue_tour.files.sheet import STYLE

    return STYLE


def _view() -> type[BoardView]:
    from knightmaze.kinds.clue_tour.window.view import ClueView

    return ClueView


def _draft() -> type[Draft]:
    from knightmaze.kinds.clue_tour.window.editor import ClueDraft

    return ClueDraft


def _guide() -> MakeGuide:
    from knightmaze.kinds.clue_tour.terminal.guide import ClueGuide

    return ClueGuide


def _command() -> Command:
    from knightmaze.kinds.clue_tour.terminal.command import command

    return command


KIND = Kind(
    name="clue-tour",
    labels=(marked("Clue tour"), marked("Clue tours")),
    codes=("clue1", "numbers1"),
    all_recipes=_recipes,
    painter=_painter,
    solver=_solver,
    trainer=_trainer,
    daily=_daily,
    writer=_writer,
    level_format=_level_format,
    readers=_readers,
    judge=_judge,
    sheet=_sheet,
    view=_view,
    draft=_draft,
    guide=_guide,
    commands={"clue-tour": _command},
)
