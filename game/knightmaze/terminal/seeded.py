"""The command that makes a level from a seed. Its flags are the options of its recipe."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.family import Family
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import ALL_GRADES, Option, Recipe, Value
from knightmaze.core.seeds import random_seed
from knightmaze.formats.write.text import Report
from knightmaze.language.numerals import in_western_digits
from knightmaze.language.phrases import joined
from knightmaze.play.kinds import family_of
from knightmaze.terminal import reply
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import (
    CliCommand,
    Decorator,
    is_for_play,
    show_or_play_options,
    size_option,
    stacked,
)
from knightmaze.terminal.output import complain
from knightmaze.terminal.playing import play
from knightmaze.terminal.reply import ask


def recipe_option(option: Option) -> Decorator:
    """The recipe checks the value, so that every way in gives the same sentence."""
    names = f"--{option.flag}", option.name
    if option.default is False:
        return click.option(*names, is_flag=True, help=option.help)
    spellings = {str(choice): choice for choice in option.choices}

    def value(context: click.Context, parameter: click.Parameter, text: str | None) -> Value:
        if text is None:
            return option.default
        if option.holds == "TEXT" and not text:
            raise KnightmazeError(f"--{option.flag} is empty: give a letter or more.")
        if option.holds == "FILE":
            from knightmaze.formats.read.bitmap import silhouette

            return silhouette(text)
        return spellings.get(in_western_digits(text).strip().lower(), text)

    if not option.choices:
        metavar, help = str(option.holds), option.help
    elif isinstance(option.default, int):
        metavar, help = f"{option.choices[0]}-{option.choices[-1]}", option.help
    else:
        metavar = "NAME"
        help = f"{option.help} One of {', '.join(spellings)}.  [default: {option.default}]"
    return click.option(*names, metavar=metavar, callback=value, help=help)


def options_of(family: Family) -> list[Option]:
    """Each one's help gives the lower limit that a variant sets on it."""
    options = {each.name: each for each in family.options()}
    for variant in family.recipes[1:]:
        for own in variant.inputs():
            merged = options[own.name]
            if isinstance(own.default, int) and own.choices != merged.choices:
                help = f"{merged.help} Up to {own.choices[-1]} {_with(family, variant)}."
                options[own.name] = replace(merged, help=help)
    return list(options.values())


def _with(family: Family, variant: type[Recipe]) -> str:
    """The flags that lead to it."""
    flags = [f"--{each.flag}" for each in variant.inputs() if each in family.variant_options()]
    return f"with {joined(flags, 'or')}"


def _size_help(family: Family) -> str:
    plain, *variants = family.recipes
    limits = [plain.size_limit(), *(f"{v.size_limit()} {_with(family, v)}" for v in variants)]
    sizes = {each.usual_size({"grade": grade}) for each in family.recipes for grade in ALL_GRADES}
    default = f"{plain.usual_grid}{', or to suit the options' * (len(sizes) > 1)}"
    return f"Width and height in cells, {'; '.join(limits)}.  [default: {default}]"


def seeded_command(
    recipe_type: type[Recipe],
    help: str,
    examples: str,
    more_keys: Callable[[Level], Report] = lambda level: {},
) -> click.Command:
    """`more_keys` adds to the JSON."""
    family = family_of(recipe_type)

    def make(grid: Grid | None, seed: str | None, solve: bool, **given: Any) -> None:
        for_play = is_for_play("solve", "as_json")
        options = {each.name: given[each.name] for each in family.options()}
        recipe = family.recipe(grid, random_seed() if seed is None else seed, **options)
        with progress(f"Making the {recipe.puzzle_type.noun}") as pulse:
            level = Level.make(recipe, pulse)
            shortfall = recipe.shortfall(level.puzzle, pulse)
        if shortfall:
            complain(shortfall)
        if for_play:
            play(level)
        else:
            ask(reply.solved if solve else reply.as_it_is, level, more_keys=more_keys)

    decorators = [
        size_option(_size_help(family)),
        click.option("--seed", metavar="TEXT", help="Any word.  [default: a random one]"),
        *map(recipe_option, options_of(family)),
        show_or_play_options,
    ]
    return click.command(cls=CliCommand, help=help, epilog=examples)(stacked(*decorators)(make))
