"""The knight's strategies, in Watch."""

from knightmaze.kinds.tour.lessons import knight, knight_runs, race
from knightmaze.lessons.model import with_listings

TOPICS = with_listings(
    __file__,
    knight.RANDOM,
    knight_runs.THOUSAND,
    knight.WARNSDORFF,
    knight.LOOKAHEAD,
    race.BACKTRACKING,
    knight.EXACT,
    knight_runs.STARTS,
)
