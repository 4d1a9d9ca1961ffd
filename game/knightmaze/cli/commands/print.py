"""`knightmaze print`: worksheets, class sets, books and answer keys."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import ALL_GRADES, Value
from knightmaze.core.seeds import random_seed
from knightmaze.formats.printing.limits import MOST_LEVELS, PAPERS, PER_PAGE
from knightmaze.play.codes.links import site_address
from knightmaze.play.kinds import family_of, main_kinds
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import (
    command_with_examples,
    is_given,
    language_given,
    language_option,
    refuse_with,
    size_option,
    stacked,
)
from knightmaze.terminal.output import complain, say_paths
from knightmaze.terminal.seeded import options_of, recipe_option
from knightmaze.terminal.sources import load, with_patterns_filled

if TYPE_CHECKING:
    from knightmaze.core.level import Level


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


_FAMILIES = {
    name: family_of(next(each for each in kind.recipes if each.code_name))
    for name, kind in main_kinds().items()
}
_OPTIONS = {
    option.name: (kind, option)
    for kind, family in _FAMILIES.items()
    for option in options_of(family)
    if option.name != "grade"
}
"""Those of one kind of pack, each with that kind."""


@command_with_examples("""
    knightmaze print homework.txt -o homework.pdf --answers
    knightmaze maze --seed otter | knightmaze print - -o otter.svg
    knightmaze print --pack maze --count 24 --grade hard --seed 7b --title "Class 7B" -o 7b.pdf
    knightmaze print --pack knight-maze --grade gentle --count 12 --colour -o gentle.pdf
    knightmaze print --pack maze --pack clue-tour --grade rising --book --paper a5 -o book.pdf
    knightmaze print --pack maze --word Anna --count 6 --book --booklet -o anna.pdf
    knightmaze print --pack maze --outline heart --count 4 -o hearts.pdf
    knightmaze print --pack tour --count 12 --size 6x6 --paper letter -o tours.pdf
    knightmaze tour --knights 4 --closed --run-seed otter | knightmaze print - --figure -o line.svg
    """)
@click.argument("sources", metavar="[CODE|FILE]...", nargs=-1)
@click.option("-o", "--output", metavar="FILE", help="The .pdf, .svg or .png file to write.")
@click.option(
    "--answers/--no-answers",
    default=None,
    help="Add answer keys, on pages of their own.  [default: with --pack or --book]",
)
@click.option(
    "--paper", type=_choice(*PAPERS), help="The size of a page.  [default: a4; a5 with --booklet]"
)
@click.option("--colour", "--color", is_flag=True, help="Use the game's own art, in colour.")
@click.option("--book", is_flag=True, help="A cover, rules, no codes, and the answers at the back.")
@click.option("--booklet", is_flag=True, help="Two pages a side, in the order for folding.")
@click.option("--figure", is_flag=True, help="Only the line that each tour draws, a page to each.")
@click.option("--title", default="", help="The heading of every page, or a book's title.")
@language_option
@click.option("--site", default="", metavar="URL", help="The published game: each QR links to it.")
@click.option(
    "--per-page",
    type=int,
    metavar="|".join(map(str, PER_PAGE)),
    help="[default: as many as suit a pencil]",
)
@click.option("--force", is_flag=True, help="Overwrite files that exist.")
@click.option(
    "--pack",
    "packs",
    type=_choice(*main_kinds()),
    multiple=True,
    help="Make a set of different puzzles. Repeat it to mix kinds.",
)
@click.option(
    "--count",
    type=int,
    default=24,
    show_default=True,
    help=f"Puzzles in all, up to {MOST_LEVELS}.",
)
@click.option(
    "--grade",
    type=_choice("any", *ALL_GRADES, "rising"),
    default="any",
    help="Of a pack's puzzles. rising goes from the gentlest to hard.",
)
@stacked(*(recipe_option(replace(o, help=f"({kind}) {o.help}")) for kind, o in _OPTIONS.values()))
@click.option("--seed", help="Any word. The same options make the same pack.  [default: random]")
@size_option("Of a pack's puzzles, or of the board for a list of squares.")
def command(
    sources: Sequence[str],
    output: str | None,
    answers: bool | None,
    paper: str | None,
    colour: bool,
    book: bool,
    booklet: bool,
    figure: bool,
    title: str,
    site: str,
    per_page: int | None,
    force: bool,
    packs: Sequence[str],
    count: int,
    grade: str,
    seed: str | None,
    grid: Grid | None,
    **options: Value,
) -> None:
    """Print puzzles, a class set or a book, with their answers.

    A PDF holds every page. An SVG or a PNG holds one, so out.svg may be followed by out-2.svg and
    out-answers.svg. The names of the files written are printed.
    """
    # Imported here, so that `knightmaze --help` does not wait for reportlab and numpy.
    from knightmaze.formats.printing.job import check_job, print_figures, print_levels

    sources, site = with_patterns_filled(sources), site_address(site)
    _check_choices(sources, packs, count)
    refuse_with("site", "book")
    refuse_with("figure", "answers", "book", "booklet", "title", "site", "per_page")
    paper = paper or ("a5" if booklet else "a4")
    if not output:
        raise KnightmazeError("Say where to print with -o, such as -o puzzles.pdf.")
    path = Path(output).expanduser() if output.startswith(("~/", "~\\")) else Path(output)
    total = count if packs else len(sources)
    check_job(path, total, per_page, booklet=booklet, overwrite=force)
    values = {name: value for name, value in options.items() if is_given(name)}
    values["grade"] = grade
    levels = _make_pack(packs, count, grid, seed, values) if packs else _load(sources, grid, figure)
    with progress("Printing") as pulse:
        if figure:
            printed = print_figures(levels, path, paper, colour, force, pulse)
        else:
            printed = print_levels(
                levels,
                path,
                answers=bool(packs or book) if answers is None else answers,
                paper=paper,
                title=title,
                per_page=per_page,
                language=language_given(),
                site=site,
                colour=colour,
                book=book,
                booklet=booklet,
                overwrite=force,
                pulse=pulse,
            )
    for warning in printed.warnings:
        complain(f"Warning: {warning}")
    say_paths(*printed.paths)


def _check_choices(sources: Sequence[str], packs: Sequence[str], count: int) -> None:
    if sources and packs:
        raise KnightmazeError("Give codes and files or --pack, but not both.")
    if not sources and not packs:
        raise KnightmazeError("There is nothing to print: give a code, a file or --pack.")
    if 0 < count < len(packs):
        raise KnightmazeError(f"--count is the total, so {len(packs)} packs need at least as many.")
    for name in ("count", "grade", "seed"):
        if is_given(name) and not packs:
            raise KnightmazeError(f"--{name} goes with --pack.")
    for kind, option in _OPTIONS.values():
        if is_given(option.name) and kind not in packs:
            raise KnightmazeError(f"--{option.flag} goes with --pack {kind}.")


def _load(sources: Sequence[str], grid: Grid | None, as_solved: bool) -> "list[Level]":
    """`as_solved` keeps a solution that was printed with a level, as its moves."""
    levels = []
    for number, source in enumerate(sources, 1):
        try:
            reading = load(source, grid)
            shown = reading.solution if as_solved else ()
            levels.append(replace(reading.level, moves=shown) if shown else reading.level)
        except KnightmazeError as error:
            if len(sources) == 1:
                raise
            raise KnightmazeError(f"Puzzle {number} of {len(sources)}: {error}") from None
    return levels


def _make_pack(
    kinds: Sequence[str], count: int, grid: Grid | None, seed: str | None, values: dict[str, Value]
) -> "list[Level]":
    from knightmaze.formats.printing.pack import make_pack, plan_pack

    asked = {name: value for name, value in values.items() if value != "any"}
    families = [_FAMILIES[kind] for kind in kinds]
    recipes = plan_pack(families, count, grid, random_seed() if seed is None else seed, asked)
    with progress("Making the puzzles") as pulse:
        levels = make_pack(recipes, pulse)
        for number, (recipe, level) in enumerate(zip(recipes, levels, strict=True), 1):
            if shortfall := recipe.shortfall(level.puzzle, lambda _: pulse(None)):
                complain(f"Puzzle {number} of {count}: {shortfall}")
    if seed is None:
        complain(f"To make this pack again, add --seed {recipes[0].seed}")
    return levels
