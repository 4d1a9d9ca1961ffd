"""A tour in a level file, and in what the commands print."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.level_format import Fields, LevelFormat
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import grids
from knightmaze.kinds.tour.files import number_grid, positions
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import tr


def _values(board: Board) -> dict[str, object]:
    values: dict[str, object] = {"closed": True} if board.closed else {}
    return values | ({"knights": board.knights} if board.knights > 1 else {})


def _read(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    level = number_grid.tour(grids.whole(rows)).level
    board = level.puzzle
    assert isinstance(board, Board)
    ends = {key: fields.square(key, board.grid) for key in ("start", "finish") if key in fields}
    for key, cell in ends.items():
        if getattr(board, key) not in (None, cell):
            raise fields.fault(key, tr("The drawing marks another square as '{key}'.", key=key))
    start, finish = ends.get("start", board.start), ends.get("finish", board.finish)
    rules = fields.get("closed", False), start, finish, fields.get("knights", board.knights)
    board = Board(board.grid, board.holes, *rules)
    return replace(level, puzzle=board)


def _completed(drawn: Board, coded: Board, moves: Sequence[int], exact: bool) -> Board:
    if exact:
        return drawn
    # A move's number hides the mark of the start or the finish.
    hidden = moves if drawn.grid == coded.grid else ()
    start = coded.start if coded.start in hidden[:1] else drawn.start
    hides_finish = drawn.finish is None and coded.finish in coded.fold.unfold(hidden)
    finish = coded.finish if hides_finish else drawn.finish
    return replace(drawn, closed=coded.closed, start=start, finish=finish, knights=coded.knights)


FORMAT = LevelFormat(
    _read,
    ("closed", "start", "finish", "knights"),
    _values,
    from_json=positions.from_json,
    completed=_completed,
    draws_moves=True,
    shown_key="tour",
)
