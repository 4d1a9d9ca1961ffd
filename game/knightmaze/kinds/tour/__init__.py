"""The knight's tour: its rules, its heuristics, the exact solver and the coach."""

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
    from knightmaze.formats.judging.tasks import Task
    from knightmaze.formats.level_format import LevelFormat
    from knightmaze.formats.printing.styles import Style
    from knightmaze.formats.read.reading import Reader
    from knightmaze.formats.write.text import Writer
    from knightmaze.lessons.model import Topic
    from knightmaze.play.editor.draft import Draft
    from knightmaze.terminal import MakeGuide
    from knightmaze.ui.boards.view import BoardView


def _recipes() -> Sequence[type[Recipe]]:
    from knightmaze.kinds.tour.model import recipe

    return recipe.PlainRecipe, recipe.BoardRecipe, recipe.MirrorRecipe, recipe.MirrorBoardRecipe


def _painter() -> Painter:
    from knightmaze.kinds.tour.model.paint import paint, paint_won

    return Painter(paint, paint_won)


def _solver() -> Solver:
    from knightmaze.kinds.tour.model.coach import advise
    from knightmaze.kinds.tour.model.exact import solve

    return Solver(solve, advise)


def _trainer() -> Trainer:
    from knightmaze.kinds.tour.model.hints import hint
    from knightmaze.kinds.tour.model.ideas import IDEAS, review

    return Trainer(review, IDEAS, {}, hint)


def _daily() -> Schedule:
    from knightmaze.kinds.tour.model.recipe import SCHEDULE

    return SCHEDULE


def _writer() -> type[Writer[Any]]:
    from knightmaze.kinds.tour.files.text import TourWriter

    return TourWriter


def _level_format() -> LevelFormat:
    from knightmaze.kinds.tour.files.level_format import FORMAT

    return FORMAT


def _readers() -> Sequence[Reader]:
    from knightmaze.kinds.tour.files import number_grid, square_list

    return number_grid.READER, square_list.READER


def _judge() -> Judge[Any]:
    from knightmaze.kinds.tour.files.judge import TourJudge

    return TourJudge()


def _sheet() -> Style:
    from knightmaze.kinds.tour.files.sheet import STYLE

    return STYLE


def _view() -> type[BoardView]:
    from knightmaze.kinds.tour.window.view import TourView

    return TourView


def _draft() -> type[Draft]:
    from knightmaze.kinds.tour.window.editor import BoardDraft

    return BoardDraft


def _guide() -> MakeGuide:
    from knightmaze.kinds.tour.terminal.guide import TourGuide

    return TourGuide


def _tour_command() -> Command:
    from knightmaze.kinds.tour.terminal.command import command

    return command


def _hint_command() -> Command:
    from knightmaze.kinds.tour.terminal.hint_command import command

    return command


def _tasks() -> Sequence[Task]:
    from knightmaze.kinds.tour.terminal.tasks import TASKS

    return TASKS


def _topics() -> Sequence[Topic]:
    from knightmaze.kinds.tour.lessons import TOPICS

    return TOPICS


KIND = Kind(
    name="tour",
    labels=(marked("Knight's tour"), marked("Knight's tours")),
    codes=("tour1", "board1"),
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
    tasks=_tasks,
    topics=_topics,
    commands={"tour": _tour_command, "hint": _hint_command},
)
