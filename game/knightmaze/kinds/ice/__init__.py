"""Ice: a room with rocks, in which you slide until something stops you."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from knightmaze.kinds.kind import Kind
from knightmaze.language import marked
from knightmaze.play.kinds import Painter

if TYPE_CHECKING:
    from knightmaze.core.recipe import Recipe
    from knightmaze.formats.judging.rules import Judge
    from knightmaze.formats.level_format import LevelFormat
    from knightmaze.formats.printing.styles import Style
    from knightmaze.formats.read.reading import Reader
    from knightmaze.formats.write.text import Writer
    from knightmaze.play.editor.draft import Draft
    from knightmaze.terminal import MakeGuide
    from knightmaze.ui.boards.view import BoardView


def _recipes() -> Sequence[type[Recipe]]:
    from knightmaze.kinds.ice.model.recipe import IceRecipe

    return [IceRecipe]


def _painter() -> Painter:
    from knightmaze.kinds.ice.model.paint import paint, paint_won

    return Painter(paint, paint_won)


def _writer() -> type[Writer[Any]]:
    from knightmaze.kinds.ice.files.text import IceWriter

    return IceWriter


def _level_format() -> LevelFormat:
    from knightmaze.kinds.ice.files.readers import FORMAT

    return FORMAT


def _readers() -> Sequence[Reader]:
    from knightmaze.kinds.ice.files.readers import READERS

    return READERS


def _judge() -> Judge[Any]:
    from knightmaze.kinds.ice.files.judge import IceJudge

    return IceJudge()


def _sheet() -> Style:
    from knightmaze.kinds.ice.files.sheet import STYLE

    return STYLE


def _view() -> type[BoardView]:
    from knightmaze.kinds.ice.window.view import IceView

    return IceView


def _draft() -> type[Draft]:
    from knightmaze.kinds.ice.window.editor import IceDraft

    return IceDraft


def _guide() -> MakeGuide:
    from knightmaze.kinds.ice.terminal.guide import IceGuide

    return IceGuide


KIND = Kind(
    name="ice",
    labels=(marked("Ice maze"), marked("Ice mazes")),
    codes=("ice1",),
    variant_of="maze",
    all_recipes=_recipes,
    painter=_painter,
    writer=_writer,
    level_format=_level_format,
    readers=_readers,
    judge=_judge,
    sheet=_sheet,
    view=_view,
    draft=_draft,
    guide=_guide,
)
