"""Scenes, widgets and the frame as plain data. It knows no platform: see `host` and `shell`."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from knightmaze.language import marked
from knightmaze.play.kinds import Part

if TYPE_CHECKING:
    from knightmaze.ui.app import App
    from knightmaze.ui.boards.view import BoardView
    from knightmaze.ui.routing.address import Address

Drills = Mapping[str, Callable[["App", "Address"], None]]
"""Runs of puzzles, such as Climb: what opens each, by its name in an address."""

VIEWS: "Part[type[BoardView]]" = Part(marked("{kind} cannot be played in the window."))
DRILLS: Part[Drills] = Part()
