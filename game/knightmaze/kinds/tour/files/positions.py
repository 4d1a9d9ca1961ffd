"""A tour's position as a JSON object: what `--json` prints, and what `--batch` reads."""

from difflib import get_close_matches
from functools import lru_cache

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.level_format import Fields
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes

CHESSBOARD = Grid(8, 8)
BOARD_KEYS = ("size", "holes", "closed", "start", "finish", "knights", "moves")
_NOT_MISSPELT = ("starts", "finishes", "finished", "started", "side", "knight")


def from_json(fields: Fields, pulse: Pulse) -> Level | None:
    if "rows" in fields or not any(key in fields for key in BOARD_KEYS):
        return None
    grid = fields.size(CHESSBOARD)
    Board.check_size(grid)
    board = Board(
        grid,
        frozenset(fields.squares("holes", grid)),
        fields.get("closed", False),
        fields.square("start", grid),
        fields.square("finish", grid),
        fields.get("knights", 1),
    )
    return Level(board, moves=tuple(fields.squares("moves", grid)))


def read_position(values: object, pulse: Pulse) -> tuple[object, Level]:
    """The id and the tour in one entry of a batch."""
    if not isinstance(values, dict):
        raise KnightmazeError('The JSON must be an object, like {"size": "8x8", "moves": ["a1"]}.')
    fields = Fields(values)
    for key in map(str.lower, values):
        if meant := _misspelling_of(key):
            raise KnightmazeError(f"{quote(key)} is not a key of a position: use '{meant}'.")
    if (level := from_json(fields, pulse)) is None:
        if "code" not in fields:
            raise KnightmazeError("There is no position: give a size, moves or a code.")
        level = codes.decode(fields.get("code", ""), pulse)
        whole, log = level.puzzle.within(level.moves)
        level = level if whole is level.puzzle else Level(whole, moves=(*log,))
    if not isinstance(level.puzzle, Board):
        raise KnightmazeError(f"This is a {level.puzzle.noun}, not a tour.")
    return fields.raw("id"), level


@lru_cache(maxsize=256)
def _misspelling_of(key: str) -> str | None:
    """Other keys are passed over, but ignoring `hole` would answer for another board."""
    if key in BOARD_KEYS or key in _NOT_MISSPELT:
        return None
    return next(iter(get_close_matches(key[:40], BOARD_KEYS, 1, 0.75)), None)
