"""A clue tour in a level file, and in the JSON that the commands print."""

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_format import LevelFormat
from knightmaze.formats.lines import Line
from knightmaze.formats.read import grids
from knightmaze.kinds.clue_tour.files.readers import clue_tour
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.language import tr


def _read(rows: list[Line], fields: Fields, pulse: Pulse) -> Level:
    return Level(clue_tour(grids.whole(rows)))


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    if "clues" not in fields:
        return None
    listed: dict[str, object] = fields.get("clues", {})
    if "size" not in fields or any(type(number) is not int for number in listed.values()):
        raise KnightmazeError(
            tr("A clue tour needs a 'size', and a whole number for each square of 'clues'.")
        )
    grid = fields.size(Grid(0, 0))
    ClueTour.check_size(grid)
    clues = tuple((grid.square(name), int(str(number))) for name, number in listed.items())
    puzzle = ClueTour(grid, frozenset(fields.squares("holes", grid)), clues)
    return Level(puzzle, moves=fields.moves("moves", puzzle))


FORMAT = LevelFormat(_read, from_json=_from_json, draws_moves=True)
