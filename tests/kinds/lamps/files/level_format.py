from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.level_format import LevelFormat
from tests.kinds.lamps.model.rules import Lamps


def _read(rows, fields, pulse):
    marks = "".join(row.text.strip() for row in rows)
    lit = frozenset(cell for cell, mark in enumerate(marks) if mark == "*")
    return Level(Lamps(Grid(len(marks) // len(rows), len(rows)), lit))


FORMAT = LevelFormat(_read)
