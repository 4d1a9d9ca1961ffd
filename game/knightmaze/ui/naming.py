"""What the window calls levels and options."""

from knightmaze.campaign.journey import shown_title
from knightmaze.core.level import Level
from knightmaze.core.recipe import ALL_GRADES, Value, grade_name
from knightmaze.language import marked, tr
from knightmaze.language.phrases import dotted
from knightmaze.play.kinds import title_of

_CHOICE_NAMES: dict[Value, str] = {
    "on": marked("On"),
    "off": marked("Off"),
    "any": marked("Any"),
    "dfs": marked("Depth-first"),
    "prim": marked("Prim"),
    "kruskal": marked("Kruskal"),
    "wilson": marked("Wilson"),
    "hunt-and-kill": marked("Hunt and kill"),
    "division": marked("Division"),
    "random": marked("Random"),
    "fixed": marked("Fixed"),
    "rectangle": marked("Rectangle"),
    "circle": marked("Circle"),
    "ring": marked("Ring"),
    "heart": marked("Heart"),
    "diamond": marked("Diamond"),
    "cross": marked("Cross"),
    "square": marked("Squares"),
    "hex": marked("Hexagons"),
    "triangle": marked("Triangles"),
    "round": marked("Round"),
    "weave": marked("Bridges"),
    "hex-weave": marked("Hex bridges"),
    "blocks": marked("Blocks"),
    "lines": marked("Lines"),
    "warnsdorff": marked("Warnsdorff"),
    "lookahead": marked("Look-ahead"),
    "first": marked("First"),
    "last": marked("Last"),
    "stranded-square": marked("Stranded square"),
    "two-last-squares": marked("Two last squares"),
    "colour": marked("Colour"),
    "pocket": marked("Pocket"),
    "way-home": marked("Way home"),
}


def own_title(level: Level) -> str:
    """In the player's language, unless the player gave it. A lesson's goes as its tips do."""
    return tr(level.title) if level.tips else shown_title(level.title)


def name_and_details(level: Level) -> tuple[str, str]:
    kind, recipe = title_of(level.puzzle), level.recipe
    details = [kind] if level.title else []
    details.append(str(level.puzzle.grid))
    details += [tr("Closed")] * level.puzzle.must_close
    if not level.title and level.grade:
        details.append(grade_name(level.grade))
    if recipe and not level.title:
        details.append(tr("seed {seed}", seed=recipe.seed))
    return own_title(level) or kind, dotted(details)


def choice_name(value: Value) -> str:
    """A number or a size stands for itself."""
    if isinstance(value, bool):
        value = "on" if value else "off"
    if value in ALL_GRADES:
        return grade_name(str(value))
    if value in _CHOICE_NAMES:
        return tr(_CHOICE_NAMES[value])
    return str(value or tr("None"))
