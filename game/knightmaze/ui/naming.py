"""What the window calls a level."""

from knightmaze.kinds import KINDS
from knightmaze.level import Level


def name_and_details(level: Level) -> tuple[str, str]:
    kind, recipe = KINDS[level.puzzle.kind].title, level.recipe
    details = [kind] if level.title else []
    details.append(str(level.puzzle.grid))
    if recipe and not level.title:
        grade = getattr(recipe, "grade", "any")
        details += [grade] * (grade != "any") + [f"seed {recipe.seed}"]
    return level.title or kind, " · ".join(details)
