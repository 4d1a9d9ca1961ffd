"""What a worksheet can hold. Apart from `printing`, so that --help need not load its libraries."""

MOST_LEVELS = 200
LONGEST_SIDE = 500
"""At this many cells, a corridor is a third of a millimetre wide."""
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""For each number of puzzles to a page, the columns and rows."""
