"""Recipes that go by one name: one command, one first word in codes, one tab for new levels.

The first is the plain one. Each other has options of its own, and setting one of them chooses it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from knightmaze.core.errors import KnightmazeError, check_choice
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Option, Recipe, Value
from knightmaze.core.words import Words
from knightmaze.language import marked, tr


class ClashError(KnightmazeError):
    """No recipe has both options. It names their flags, and `by_labels` is for the window."""

    def __init__(self, option: Option, other: Option) -> None:
        sentence = marked("“{option}” cannot be combined with “{other}”: leave one of them out.")
        super().__init__(tr(sentence, option="--" + option.flag, other="--" + other.flag))
        self.by_labels = tr(sentence, option=tr(option.label), other=tr(other.label))


@dataclass(frozen=True)
class Family:
    recipes: tuple[type[Recipe], ...]

    def options(self) -> list[Option]:
        """What a player may choose, in any of its recipes."""
        return _merged(each for recipe in self.recipes for each in recipe.inputs())

    def coded_options(self) -> list[Option]:
        """What a code may hold."""
        return _merged(each for recipe in self.recipes for each in recipe.options())

    def variant_options(self) -> list[Option]:
        """Those that the plain recipe lacks."""
        return [each for each in self.options() if not _has(self.recipes[0], each)]

    def choose(self, values: Mapping[str, Value]) -> type[Recipe]:
        """The first recipe that has every option which is set."""
        known = _merged(self.options() + self.coded_options())
        asked = [each for each in known if values.get(each.name, each.default) != each.default]
        for option in asked:
            if option.choices:
                check_choice(option.flag, values[option.name], option.choices)
        for recipe in self.recipes:
            if all(_has(recipe, option) for option in asked):
                return recipe
        cause = asked[-1]
        recipe = next(each for each in self.recipes if _has(each, cause))
        other = next(option for option in asked if not _has(recipe, option))
        raise ClashError(cause, other)

    def recipe(self, size: Grid | None, seed: str, /, **values: Value) -> Recipe:
        """With no size, it has the usual one of the recipe that the values choose."""
        chosen = self.choose(values)
        names = values.keys() & _names(chosen)
        return chosen.of(size, seed, {name: values[name] for name in names})

    def from_words(self, grid: Grid, seed: str, words: Words) -> Recipe:
        values = {each.name: each.read(words) for each in self.coded_options()}
        return self.recipe(grid, seed, **values)


def _merged(options: Iterable[Option]) -> list[Option]:
    """An option that several recipes have offers every one's choices."""
    merged: dict[str, Option] = {}
    for each in options:
        if (known := merged.setdefault(each.name, each)).choices != each.choices:
            choices = tuple(dict.fromkeys(known.choices + each.choices))
            merged[each.name] = replace(known, choices=choices)
    return list(merged.values())


@cache
def _names(recipe: type[Recipe]) -> set[str]:
    return {each.name for each in recipe.options() + recipe.inputs()}


def _has(recipe: type[Recipe], option: Option) -> bool:
    return option.name in _names(recipe)
