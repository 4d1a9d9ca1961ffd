"""What a worksheet can hold. Apart from `printing`, so that --help need not load its libraries."""

MOST_LEVELS = 200
LONGEST_SIDE = 500
"""At this many cells, a corridor is a third of a millimetre wide."""
PER_PAGE = 1, 2, 4, 6
PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792), "a5": (419.53, 595.28), "6x9": (432, 648)}
"""In points."""
