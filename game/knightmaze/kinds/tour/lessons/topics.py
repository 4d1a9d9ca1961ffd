"""In teaching order."""

from knightmaze.kinds.tour.lessons import knight, knight_runs

TOPICS = (
    knight.RANDOM,
    knight_runs.THOUSAND,
    knight.WARNSDORFF,
    knight.LOOKAHEAD,
    knight.EXACT,
    knight_runs.STARTS,
)
