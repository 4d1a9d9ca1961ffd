"""A kind that lives only in the tests, to show that the package needs nothing but its line.

Switch every lamp off. A move flips a whole rank or file, and each may be flipped only once. So it
is no walk, a move is no square, and moves can lose.
"""

from knightmaze.kinds.table import Kind

KIND = Kind("lamps", ("Lamps", "Lamps"), ("lamps1", "lit1"), package=__name__)
