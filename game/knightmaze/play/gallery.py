"""Keeping each tour that the player finishes."""

import hashlib
from collections.abc import Callable
from datetime import datetime

from knightmaze.core.figures import TourFigure
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Position
from knightmaze.kinds.table import Part
from knightmaze.play import codes
from knightmaze.play.attempt import Attempt
from knightmaze.play.store import Store
from knightmaze.play.store.history import Exhibit

FIGURES = Part[Callable[[Position], TourFigure]]("figure", "figure_of")


def hang(store: Store, attempt: Attempt) -> None:
    """If this finished game draws a figure."""
    level, figure_of = attempt.level, FIGURES.get(attempt.level.puzzle.kind)
    if not figure_of or not (figure := figure_of(attempt.position)).strokes:
        return
    store.history.hang(
        Exhibit(
            hashlib.sha256(repr(sorted(figure.strokes)).encode()).hexdigest()[:20],
            codes.level_key(level),
            bool(attempt.help_used),
            datetime.now(),
            level.title,
            # Without the recipe, so that showing it never waits for a generator.
            codes.encode(Level(level.puzzle, moves=tuple(attempt.position.log))),
            figure.is_closed,
            figure.symmetry,
        )
    )
