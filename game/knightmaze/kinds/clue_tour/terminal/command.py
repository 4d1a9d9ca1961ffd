"""`knightmaze clue-tour`."""

from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.terminal.seeded import seeded_command

command = seeded_command(
    ClueTourRecipe,
    """Make a knight's tour to work out from a few of its numbers.

    Exactly one tour fits, and reasoning finds it with no guessing. --solve explains each step.
    """,
    """
    knightmaze clue-tour
    knightmaze clue-tour --grade medium --seed otter --solve
    knightmaze clue-tour --size 8 --grade hard --shaped --play
    """,
)
