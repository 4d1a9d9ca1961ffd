"""`knightmaze watch`: the algorithms at work, in the window, the terminal or a GIF."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.seeds import USUAL_SEED
from knightmaze.core.tilings import TILINGS, tiling_of
from knightmaze.formats.write.atomic import check_suffix, check_writable, write_atomically
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import (
    LONGEST_SIDE,
    USUAL_DELAY_MS,
    Lesson,
    Setup,
    SetupControl,
    Topic,
)
from knightmaze.picture.palette import PALETTES
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import (
    CliCommand,
    Decorator,
    is_given,
    language_option,
    refuse_with,
    size_option,
    stacked,
)
from knightmaze.terminal.output import did_you_mean, say_paths
from knightmaze.terminal.playing import open_window
from knightmaze.terminal.sources import load

_CONTROLS = {
    control.name: control
    for topic in all_topics().values()
    if not topic.stands_in_for
    for control in topic.controls
    if control.name != "size"
}
_HELP = {
    "diagonals": "Give the open grid diagonal links.",
    "grid": "The cells of the maze to be made or solved.",
    "look": "How carve draws its walls.",
    "outline": "The shape that a generator fills.",
    "generator": "What makes the maze to be solved.",
    "loops": "Give the maze to be solved loops.",
    "strategy": "The knight's strategy, in thousand and starts.",
    "ties": "Which of the tied moves the knight takes.",
}


class _Watch(CliCommand):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for chapter in dict.fromkeys(topic.chapter for topic in all_topics().values()):
            with formatter.section(f"Views. {chapter}"):
                topics = (topic for topic in all_topics().values() if topic.chapter == chapter)
                formatter.write_dl([(topic.name.ljust(13), topic.summary) for topic in topics])
        super().format_epilog(ctx, formatter)


def _control_option(control: SetupControl) -> Decorator:
    name, help = control.name, _HELP[control.name]
    if "on" in control.choices:
        return click.option(f"--{name}", flag_value="on", default=None, help=help)
    help = f"{help[:-1]}: {', '.join(control.choices)}."
    return click.option(
        f"--{name}", "tiling" if name == "grid" else name, metavar="NAME", help=help
    )


@click.command(
    cls=_Watch,
    epilog="""
    knightmaze watch
    knightmaze watch carve --size 20x15 --seed otter
    knightmaze watch warnsdorff --from c5 --ties first --text --delay 300
    knightmaze watch starts --strategy lookahead --text --step last
    knightmaze watch a-star my-maze.txt --gif a-star.gif
    """,
)
@click.argument("view", required=False)
@click.argument("source", metavar="[CODE|FILE]", required=False)
@size_option(f"Width and height, up to {LONGEST_SIDE}. Each view has its usual one.")
@click.option("--seed", metavar="TEXT", default=USUAL_SEED, show_default=True, help="Any word.")
@click.option("--from", "start", metavar="SQUARE", help="Where to start.")
@click.option("--holes", metavar="SQUARES", default="", help='Squares to leave out, like "d4 e5".')
@click.option("--closed", is_flag=True, help="The tour must end a knight's move from its start.")
@stacked(*map(_control_option, _CONTROLS.values()))
@click.option(
    "--delay",
    metavar="MS",
    type=click.IntRange(1, 10_000),
    default=USUAL_DELAY_MS,
    show_default=True,
    help="Milliseconds to a step.",
)
@click.option("--text", is_flag=True, help="Animate it in the terminal, or print it down a pipe.")
@language_option
@click.option("--step", metavar="N|last", help="Print only this step, as text beside its code.")
@click.option("--gif", metavar="FILE", help="Save it as an animated GIF.")
@click.option(
    "--picture", metavar="FILE", help="Save --step, or else the last, as a PNG or an SVG."
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(
    view: str | None,
    source: str | None,
    delay: int,
    text: bool,
    step: str | None,
    gif: str | None,
    picture: str | None,
    force: bool,
    **settings: Any,
) -> None:
    """Watch the algorithms work.

    With no VIEW, the window opens at the list of views. A CODE or FILE gives the board for a
    knight's view, or the maze to be solved.
    """
    if view is None:
        if any(map(is_given, ("text", "step", "gif", "picture", "delay", "force", *settings))):
            raise KnightmazeError(f"Name the view to watch: one of {', '.join(all_topics())}.")
        open_window(lesson=("", Setup()), instead="try knightmaze watch carve --text")
        return
    refuse_with("gif", "text", "step")
    refuse_with("picture", "text", "gif")
    file = gif if picture is None else picture
    if force and file is None:
        raise KnightmazeError("--force goes with --gif or --picture.")
    topic = _topic(view)
    for other in (each for each in all_topics().values() if topic.name in each.stands_in_for):
        if settings["tiling"] == "square":
            settings["tiling"] = None
        elif settings["tiling"]:
            settings |= other.stands_in_for[topic.name]
            topic = other
    setup = replace(_setup(topic, source, **settings), delay_ms=delay)
    if not text and file is None and step is None:
        # The window reports what only building finds; the rest belongs on standard error.
        topic.complete(setup)
        instead = f"watch it in the terminal with knightmaze watch {topic.name} --text"
        open_window(lesson=(topic.name, setup), instead=instead)
        return
    if file is not None:
        _save(topic, setup, Path(file), None if picture is None else step or "last", force)
        return
    from knightmaze.cli.watch_text import show

    lesson = _build(topic, setup)
    show(lesson, delay, None if step is None else _step(step, lesson.length))


def _build(topic: Topic, setup: Setup) -> Lesson:
    with progress("Preparing the view") as pulse:
        return topic.build(setup, pulse)


def _save(topic: Topic, setup: Setup, path: Path, step: str | None, force: bool) -> None:
    """One step, or with none the whole as a GIF."""
    from knightmaze.lessons.export import lesson_gif, step_picture

    check_suffix(path, *(".png", ".svg") if step else (".gif",))
    check_writable(path, overwrite=force)
    lesson, palette, delay = _build(topic, setup), PALETTES["dark"], setup.delay_ms
    with progress("Saving the picture" if step else "Saving the GIF") as pulse:
        if step:
            data = step_picture(lesson, _step(step, lesson.length), palette, path.suffix, pulse)
        else:
            data = lesson_gif(lesson, palette, delay, pulse)
    write_atomically(path, data, overwrite=force)
    say_paths(path)


def _topic(view: str) -> Topic:
    name = view.strip().lower()
    if name not in all_topics():
        advice = did_you_mean(name, all_topics()) or "knightmaze watch --help lists them."
        raise KnightmazeError(f"{quote(view)} is not a view: {advice}")
    return all_topics()[name]


def _setup(
    topic: Topic,
    source: str | None,
    *,
    grid: Grid | None,
    seed: str,
    start: str | None,
    holes: str,
    closed: bool,
    tiling: str | None,
    **controls: str | None,
) -> Setup:
    if is_given("seed") and not topic.seeded:
        raise KnightmazeError(f"The {topic.name} view leaves nothing to chance, so it has no seed.")
    puzzle = None
    if source is not None:
        for name in ("holes", "closed", "generator", "loops"):
            if is_given(name):
                raise KnightmazeError(f"--{name} cannot change a level given by its code or file.")
        puzzle = load(source, grid).level.puzzle
    if tiling and puzzle:
        raise KnightmazeError("--grid cannot change a level given by its code or file.")
    controls["grid"] = tiling
    options = {name: value.strip().lower() for name, value in controls.items() if value is not None}
    setup = Setup(grid, seed, closed=closed, puzzle=puzzle, options=options)
    size = topic.complete(setup).size
    if options.get("grid") in TILINGS:
        size = tiling_of(options["grid"], size)
    cell = None if start is None else size.square(start)
    return replace(setup, start=cell, holes=frozenset(size.squares(holes)))


def _step(text: str, length: int) -> int:
    if text.lower() == "last":
        return length - 1
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= length):
        raise KnightmazeError(f"{quote(text)} is not a step: give 1 to {length}, or last.")
    return int(text) - 1
