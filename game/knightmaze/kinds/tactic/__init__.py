"""Tactics: a tour in progress, and one move to find."""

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
    from knightmaze.formats.write.text import Writer
    from knightmaze.terminal import MakeGuide
    from knightmaze.ui import Drills
    from knightmaze.ui.boards.view import BoardView


def _recipes() -> Sequence[type[Recipe]]:
    from knightmaze.kinds.tactic.model.recipe import TacticRecipe

    return [TacticRecipe]


def _painter() -> Painter:
    from knightmaze.kinds.tactic.model.paint import paint

    return Painter(paint)


def _solver() -> Solver:
    from knightmaze.kinds.tactic.model.solve import advise, solve

    return Solver(solve, advise)


def _trainer() -> Trainer:
    from knightmaze.kinds.tactic.model.training import PRACTICE, hint, review

    return Trainer(review, {}, PRACTICE, hint)


def _daily() -> Schedule:
    from knightmaze.kinds.tactic.model.recipe import SCHEDULE

    return SCHEDULE


def _writer() -> type[Writer[Any]]:
    from knightmaze.kinds.tactic.files.text import TacticWriter

    return TacticWriter


def _level_format() -> LevelFormat:
    from knightmaze.kinds.tactic.files.level_format import FORMAT

    return FORMAT


def _judge() -> Judge[Any]:
    from knightmaze.kinds.tactic.files.judge import TacticJudge

    return TacticJudge()


def _sheet() -> Style:
    from knightmaze.kinds.tactic.files.sheet import STYLE

    return STYLE


def _view() -> type[BoardView]:
    from knightmaze.kinds.tactic.window.view import TacticView

    return TacticView


def _drills() -> Drills:
    from knightmaze.kinds.tactic.window.drill_card import DRILLS

    return DRILLS


def _guide() -> MakeGuide:
    from knightmaze.kinds.tactic.terminal.guide import TacticGuide

    return TacticGuide


def _command() -> Command:
    from knightmaze.kinds.tactic.terminal.command import command

    return command


KIND = Kind(
    name="tactic",
    labels=(marked("Tactic"), marked("Tactics")),
    codes=("tactic1", "turn1"),
    all_recipes=_recipes,
    painter=_painter,
    solver=_solver,
    trainer=_trainer,
    daily=_daily,
    writer=_writer,
    level_format=_level_format,
    judge=_judge,
    sheet=_sheet,
    view=_view,
    drills=_drills,
    guide=_guide,
    commands={"tactic": _command},
)
