"""A kind that lives only in the tests, to show that the package needs nothing but its record.

Switch every lamp off. A move flips a whole rank or file, and each may be flipped only once. So it
is no walk, a move is no square, and moves can lose.
"""

from knightmaze.kinds.kind import Kind
from knightmaze.play.kinds import Painter
from tests.kinds.lamps.files.own import FORMAT
from tests.kinds.lamps.paint import paint
from tests.kinds.lamps.recipe import LampsRecipe
from tests.kinds.lamps.sheet import STYLE
from tests.kinds.lamps.terminal.guide import LampsGuide
from tests.kinds.lamps.text import LampsWriter
from tests.kinds.lamps.view import LampsView

KIND = Kind(
    name="lamps",
    labels=("Lamps", "Lamps"),
    codes=("lamps1", "lit1"),
    all_recipes=lambda: [LampsRecipe],
    painter=lambda: Painter(paint),
    writer=lambda: LampsWriter,
    level_format=lambda: FORMAT,
    sheet=lambda: STYLE,
    view=lambda: LampsView,
    guide=lambda: LampsGuide,
)
