"""Knight mazes: stepping stones crossed by knight's jumps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from knightmaze.kinds.kind import Kind
from knightmaze.language import marked
from knightmaze.play.kinds import Painter, Solver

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
    from knightmaze.kinds.knight_maze.model.planned import PlannedRecipe
    from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe

    return KnightMazeRecipe, PlannedRecipe


def _painter() -> Painter:
    from knightmaze.kinds.knight_maze.model.paint import paint, paint_won

    return Painter(paint, paint_won)


def _solver() -> Solver:
    from knightmaze.kinds.knight_maze.model.solve import solve

    return Solver(solve)


def _daily() -> Schedule:
    from knightmaze.kinds.knight_maze.model.recipe import SCHEDULE

    return SCHEDULE


def _writer() -> type[Writer[Any]]:
    from knightmaze.kinds.knight_maze.files.text import StonesWriter

    return StonesWriter


def _level_format() -> LevelFormat:
    from knightmaze.kinds.knight_maze.files.readers import FORMAT

    return FORMAT


def _readers() -> Sequence[Reader]:
    from knightmaze.kinds.knight_maze.files.readers import READERS

    return READERS


def _judge() -> Judge[Any]:
    from knightmaze.kinds.knight_maze.files.judge import StonesJudge

    return StonesJudge()


def _sheet() -> Style:
    from knightmaze.kinds.knight_maze.files.sheet import STYLE

    return STYLE


def _view() -> type[BoardView]:
    from knightmaze.kinds.knight_maze.window.view import StonesView

    return StonesView


def _draft() -> type[Draft]:
    from knightmaze.kinds.knight_maze.window.editor import StonesDraft

    return StonesDraft


def _guide() -> MakeGuide:
    from knightmaze.terminal.typed.guide import WalkGuide

    return WalkGuide


def _command() -> Command:
    from knightmaze.kinds.knight_maze.terminal.command import command

    return command


KIND = Kind(
    name="knight-maze",
    labels=(marked("Knight maze"), marked("Knight mazes")),
    codes=("knight1", "stones1"),
    all_recipes=_recipes,
    painter=_painter,
    solver=_solver,
    daily=_daily,
    writer=_writer,
    level_format=_level_format,
    readers=_readers,
    judge=_judge,
    sheet=_sheet,
    view=_view,
    draft=_draft,
    guide=_guide,
    commands={"knight-maze": _command},
)
