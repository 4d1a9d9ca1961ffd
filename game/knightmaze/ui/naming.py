"""What the window calls levels and options."""

from knightmaze.core.level import Level
from knightmaze.core.recipe import Value
from knightmaze.kinds.table import title_of

_CHOICE_NAMES = {"dfs": "Depth-first", "lookahead": "Look-ahead"}


def name_and_details(level: Level) -> tuple[str, str]:
    kind, recipe = title_of(level.puzzle), level.recipe
    details = [kind] if level.title else []
    details.append(str(level.puzzle.grid))
    details += ["closed"] * getattr(level.puzzle, "closed", False)
    if recipe and not level.title:
        grade = getattr(recipe, "grade", "any")
        details += [grade] * (grade != "any") + [f"seed {recipe.seed}"]
    return level.title or kind, " · ".join(details)


def choice_name(value: Value) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    text = str(value or "none")
    return _CHOICE_NAMES.get(text, text.capitalize().replace("-", " "))
