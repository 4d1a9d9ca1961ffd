"""Keeping each tour that the player finishes."""

import hashlib
from datetime import datetime

from knightmaze.core.figures import TourFigure
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Position
from knightmaze.play import codes
from knightmaze.play.attempt import Attempt
from knightmaze.play.store import Store
from knightmaze.play.store.history import Exhibit


def figure_of(won: Position) -> TourFigure | None:
    return TourFigure(won.puzzle.grid, won.toured) if len(won.toured) > 1 else None


def hang(store: Store, attempt: Attempt) -> None:
    """If this finished game draws a figure."""
    level, figure = attempt.level, figure_of(attempt.position)
    if not figure:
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
