"""What commands are built from, and typed play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from knightmaze.language import marked
from knightmaze.play.kinds import Part

if TYPE_CHECKING:
    from knightmaze.play.attempt import Attempt
    from knightmaze.terminal.typed.guide import Guide

MakeGuide = Callable[["Attempt"], "Guide[Any]"]

GUIDES: Part[MakeGuide] = Part(marked("{kind} cannot be played in the terminal."))
