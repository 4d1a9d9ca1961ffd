"""A tactic in a level file and in JSON, where it is written as its tour's position."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.level_format import Fields, LevelFormat
from knightmaze.formats.lines import TextLine
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.files import level_format, positions
from knightmaze.kinds.tour.model.rules import Board


def _tactic(position: Level) -> Tactic:
    board = position.puzzle
    assert isinstance(board, Board)
    return Tactic.at(board, position.log)


def _read(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    return Level(_tactic(level_format.FORMAT.read(rows, fields, pulse)))


def _values(tactic: Tactic) -> dict[str, object]:
    # A move's number would hide the mark of a finish that was visited too soon.
    finish = tactic.finish
    hidden = {"finish": tactic.grid.name(finish)} if finish in tactic.path else {}
    return level_format.FORMAT.values(tactic.board) | hidden


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    if not (position := positions.from_json(fields, pulse)):
        return None
    tactic = _tactic(position)
    return Level(tactic, moves=(*tactic.path, *fields.squares("played", tactic.grid)))


FORMAT = LevelFormat(_read, ("closed", "finish"), _values, from_json=_from_json, draws_moves=True)
