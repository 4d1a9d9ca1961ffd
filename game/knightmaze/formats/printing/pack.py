"""A class set: many different levels from one seed."""

from dataclasses import replace

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.rng import LONGEST_SEED
from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.formats.printing.job import check_count, check_size
from knightmaze.language import tr

_MOST_REPEATS = 50
"""After this many in a row, there is probably no new puzzle left to find."""
_DIGITS = 3


def make_pack(recipe: Recipe, count: int, pulse: Pulse = unwatched) -> list[Level]:
    """The levels of the seeds otter001, otter002 and so on, skipping any puzzle seen before.

    A teacher may print the answers years after the sheets, so this choice is fixed for good.
    """
    check_count(count)
    check_size(recipe.grid)
    levels: dict[Puzzle, Level] = {}
    number = repeats = 0
    while len(levels) < count:
        number += 1
        suffix = f"{number:0{_DIGITS}}"
        seed = recipe.seed[: LONGEST_SEED - len(suffix)] + suffix
        share = portion(pulse, len(levels), count)
        share(0)
        level = Level.make(replace(recipe, seed=seed), share)
        repeats = repeats + 1 if level.puzzle in levels else 0
        if repeats == _MOST_REPEATS:
            raise KnightmazeError(
                tr(
                    "Only {count} of the {other_count} different puzzles could be found at {size}: "
                    "ask for fewer, or for a bigger size.",
                    count=len(levels),
                    other_count=count,
                    size=recipe.grid,
                )
            )
        levels.setdefault(level.puzzle, level)
    return list(levels.values())
