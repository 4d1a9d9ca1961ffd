"""`knightmaze tactic`."""

from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.formats.write.report import describe_answer
from knightmaze.formats.write.text import Report
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.terminal.seeded import seeded_command


def _as_a_tour(level: Level) -> Report:
    """The keys that `tour --json` has, with nothing in them that gives the answer away."""
    return describe_answer(level.puzzle, Answer("winnable"), solve=False) | {"tour": None}


command = seeded_command(
    TacticRecipe,
    """Make a tour in progress that exactly one move keeps alive.

    Easy: that move alone has the lowest count. Medium: it ties with a losing move. Hard: the
    lowest count loses. --solve gives the answer, and why each other move loses.
    """,
    """
    knightmaze tactic
    knightmaze tactic --grade hard --seed otter --solve
    knightmaze tactic --grade medium --idea pocket --play
    """,
    _as_a_tour,
)
