"""Mazes: their rules, generators and solvers."""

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
    from knightmaze.kinds.maze.model.recipe import MazeRecipe
    from knightmaze.kinds.maze.model.shapes.recipe import ShapedRecipe

    return [MazeRecipe, ShapedRecipe]


def _painter() -> Painter:
    from knightmaze.kinds.maze.model.paint import paint, paint_won

    return Painter(paint, paint_won)


def _solver() -> Solver:
    from knightmaze.kinds.maze.model.solve import solve

    return Solver(solve)


def _daily() -> Schedule:
    from knightmaze.kinds.maze.model.recipe import SCHEDULE

    return SCHEDULE


def _writer() -> type[Writer[Any]]:
    from knightmaze.kinds.maze.files.text import MazeWriter

    return MazeWriter


def _level_format() -> LevelFormat:
    from knightmaze.kinds.maze.files.level_format import FORMAT

    return FORMAT


def _readers() -> Sequence[Reader]:
    from knightmaze.kinds.maze.files import block_maze, line_maze, moving_ai, picture, wall_digits

    return picture.READER, moving_ai.READER, line_maze.READER, wall_digits.READER, block_maze.READER


def _judge() -> Judge[Any]:
    from knightmaze.kinds.maze.files.judge import MazeJudge

    return MazeJudge()


def _sheet() -> Style:
    from knightmaze.kinds.maze.files.sheet import STYLE

    return STYLE


def _view() -> type[BoardView]:
    from knightmaze.kinds.maze.window.view import MazeView

    return MazeView


def _draft() -> type[Draft]:
    from knightmaze.kinds.maze.window.editor import MazeDraft

    return MazeDraft


def _guide() -> MakeGuide:
    from knightmaze.kinds.maze.terminal.guide import MazeGuide

    return MazeGuide


def _command() -> Command:
    from knightmaze.kinds.maze.terminal.command import command

    return command


def _tasks() -> Sequence[Task]:
    from knightmaze.kinds.maze.terminal.tasks import TASKS

    return TASKS


def _topics() -> Sequence[Topic]:
    from knightmaze.kinds.maze.lessons import TOPICS

    return TOPICS


def _tiled_recipes() -> Sequence[type[Recipe]]:
    from knightmaze.kinds.maze.model.recipe import TiledRecipe

    return [TiledRecipe]


def _tiled_level_format() -> LevelFormat:
    from knightmaze.kinds.maze.files.tiled_format import FORMAT

    return FORMAT


def _tiled_view() -> type[BoardView]:
    from knightmaze.kinds.maze.window.view import TiledView

    return TiledView


def _tiled_guide() -> MakeGuide:
    from knightmaze.kinds.maze.terminal.guide import TiledGuide

    return TiledGuide


KIND = Kind(
    name="maze",
    labels=(marked("Maze"), marked("Mazes")),
    codes=("maze1", "walls1"),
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
    tasks=_tasks,
    topics=_topics,
    commands={"maze": _command},
)
# Keys, saves and level files call a maze this when it is not of plain squares.
TILED_KIND = Kind(
    name="tiled-maze",
    labels=(marked("Tiled maze"), marked("Mazes")),
    codes=("tiles1",),
    variant_of="maze",
    all_recipes=_tiled_recipes,
    painter=_painter,
    solver=_solver,
    writer=_writer,
    level_format=_tiled_level_format,
    judge=_judge,
    sheet=_sheet,
    view=_tiled_view,
    guide=_tiled_guide,
)
