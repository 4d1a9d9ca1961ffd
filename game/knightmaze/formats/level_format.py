"""How one kind's levels are read back from our own level files, text and JSON."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.lines import TextLine


@dataclass(frozen=True)
class LevelFormat:
    read: Callable[[list[TextLine], Fields, Pulse], Level]
    """From a level file's drawing and its other keys."""
    keys: tuple[str, ...] = ()
    """For what the drawing cannot show."""
    values: Callable[[Any], dict[str, object]] = lambda puzzle: {}
    draw: Callable[[Any], Iterable[str]] | None = None
    """What stands for the drawing, where text cannot draw the puzzle."""
    from_json: Callable[[Fields, Pulse], Level | None] = lambda fields, pulse: None
    """The level that the keys spell out, or None if they are not its keys."""
    completed: Callable[[Level, Any, bool], Puzzle] = lambda drawn, coded, exact: drawn.puzzle
    """The drawn puzzle, with what only the coded one can say. JSON is `exact`."""
    draws_moves: bool = False
    """Whether its drawing shows the moves in their order."""
    shown_key: str = ""
    """The JSON key under which a solver's or a heuristic's moves are printed, if any."""
