"""A kind that lives only in the tests, to show that the package needs nothing but its record.

Switch every lamp off. A move flips a whole rank or file, and each may be flipped only once. So it
is no walk, a move is no square, and moves can lose.
"""

from knightmaze.kinds.kind import Kind
from knightmaze.play.kinds import Painter
from tests.kinds.lamps.files.level_format import FORMAT
from tests.kinds.lamps.files.sheet import STYLE
from tests.kinds.lamps.files.text import LampsWriter
from tests.kinds.lamps.model.paint import paint
from tests.kinds.lamps.model.recipe import LampsRecipe
from tests.kinds.lamps.terminal.guide import LampsGuide
from tests.kinds.lamps.window.view import LampsView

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
