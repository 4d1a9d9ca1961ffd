"""Many different levels from one seed.

A teacher may print the answers years after the sheets, so every choice here is fixed for good.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.family import Family
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import ALL_GRADES, Recipe, Value
from knightmaze.core.rng import LONGEST_SEED
from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.formats.printing.job import check_count, check_size
from knightmaze.language import tr

_MOST_REPEATS = 50
"""After this many in a row, there is probably no new puzzle left to find."""
_DIGITS = 3


def plan_pack(
    families: Sequence[Family],
    count: int,
    size: Grid | None,
    seed: str,
    values: Mapping[str, Value],
) -> list[Recipe]:
    """The kinds take turns. If the grade is "rising", each goes evenly through all that it has."""
    check_count(count)
    turns = [families[index % len(families)] for index in range(count)]
    if values.get("grade") != "rising":
        recipes = {family: family.recipe(size, seed, **values) for family in families}
        return [recipes[family] for family in turns]
    rising = []
    for index, family in enumerate(turns):
        chosen = family.choose({**values, "grade": "easy"})
        choices = next(each.choices for each in chosen.options() if each.name == "grade")
        grades = [grade for grade in ALL_GRADES if grade in choices]
        # From the first grade to the last, even if there are too few puzzles for all between.
        done, last = turns[:index].count(family), turns.count(family) - 1
        if not last:
            done, last = index, max(count - 1, 1)
        step = min(done * len(grades) // last, len(grades) - 1)
        own = {**values, "grade": grades[step]}
        rising.append(family.recipe(size or chosen.rising_size(own), seed, **own))
    return sorted(rising, key=lambda recipe: ALL_GRADES.index(recipe.asked_grade))


def make_pack(recipes: Sequence[Recipe], pulse: Pulse = unwatched) -> list[Level]:
    """Each kind has the seeds otter001, otter002 and so on, skipping any puzzle seen before."""
    for recipe in recipes:
        check_size(recipe.grid)
    levels: dict[Puzzle, Level] = {}
    numbers: Counter[str | None] = Counter()
    for recipe in recipes:
        share = portion(pulse, len(levels), len(recipes))
        for _ in range(_MOST_REPEATS):
            share(0)
            numbers[recipe.code_name] += 1
            suffix = f"{numbers[recipe.code_name]:0{_DIGITS}}"
            seed = recipe.seed[: LONGEST_SEED - len(suffix)] + suffix
            level = Level.make(replace(recipe, seed=seed), share)
            if levels.setdefault(level.puzzle, level) is level:
                break
        else:
            raise KnightmazeError(
                tr(
                    "Only {count} of the {other_count} different puzzles could be found at {size}: "
                    "ask for fewer, or for a bigger size.",
                    count=len(levels),
                    other_count=len(recipes),
                    size=recipe.grid,
                )
            )
    return list(levels.values())
