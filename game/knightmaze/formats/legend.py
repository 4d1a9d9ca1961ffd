"""The labels and marks that every kind's text shares, for writers and readers alike.

A kind has the rest of its legend at the top of its `text.py`.
"""

TITLE_LABEL, PATH_LABEL, CODE_LABEL = "Title:", "Squares:", "Code:"
START, EXIT, TARGET, PATH, PLAYER, BARE = "S", "E", "T", "*", "@", "."
