"""What the commands share: options, output, progress and the way to the window.

A command raises `KnightmazeError` for bad input, and `main` turns that into a sentence on
standard error and status 2.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import click

from knightmaze.errors import KnightmazeError, quote
from knightmaze.grid import Grid
from knightmaze.work import Pulse, unwatched, within

if TYPE_CHECKING:
    from knightmaze.formats.printed import Reading
    from knightmaze.lessons import Setup
    from knightmaze.level import Level

BAD_INPUT = 2
STATUSES = {"winnable": 0, "lost": 1, "stuck": 1, "unknown": 3}
TIME_LIMIT = 60.0
_PATIENCE = 0.5

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class Command(click.Command):
    """A command whose `epilog` is its examples, one to a line."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for example in (self.epilog or "").strip().splitlines():
                formatter.write(f"  {example.strip()}\n")


def size_option(help: str, default: Grid | None = None) -> Decorator:
    """`--size`, which reaches the command as `grid`."""
    return click.option(
        "--size",
        "grid",
        metavar="WxH",
        callback=lambda context, option, text: default if text is None else Grid.parse(text),
        help=f"{help}  [default: {default}]" if default else help,
    )


def _seconds(context: click.Context, option: click.Parameter, text: str | None) -> float:
    try:
        seconds = TIME_LIMIT if text is None else float(text.removesuffix("s"))
    except ValueError:
        seconds = -1
    if not seconds >= 0:
        raise KnightmazeError(f"{quote(text or '')} is not a time limit: give seconds, like 2.5.")
    return seconds


json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
play_option = click.option("--play", is_flag=True, help="Play it in the window.")
time_limit_option = click.option(
    "--time-limit",
    metavar="SECONDS",
    callback=_seconds,
    help=f"Give up a search after this long.  [default: {TIME_LIMIT:g}]",
)


def say(*lines: str) -> None:
    """Print results."""
    sys.stdout.write("\n".join(lines) + "\n")


def say_json(value: object) -> None:
    say(json.dumps(value))


def complain(sentence: str) -> None:
    """Print an error or a warning, with nothing in it that a terminal would obey."""
    print("".join(c if c.isprintable() else " " for c in sentence), file=sys.stderr)


def finish(verdict: str) -> NoReturn:
    """End the command with the status that goes with a verdict."""
    raise click.exceptions.Exit(STATUSES[verdict])


def is_given(name: str) -> bool:
    """Whether the user typed the option that reaches the command as `name`."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE


def refuse_with(name: str, *others: str) -> None:
    """If the option `name` was typed, refuse any of `others`, which it would silently overrule."""
    flags = {each.name: each.opts[0] for each in click.get_current_context().command.params}
    for other in others:
        if is_given(name) and is_given(other):
            raise KnightmazeError(f"{flags[name]} and {flags[other]} cannot be used together.")


@contextmanager
def progress(label: str, time_limit: float | None = None) -> Iterator[Pulse]:
    """A pulse that shows a bar on a terminal's standard error once the work has taken a while."""
    with ExitStack() as cleanup:
        pulse = _bar(label, cleanup) if sys.stderr.isatty() else unwatched
        yield pulse if time_limit is None else within(time_limit, pulse)


def _bar(label: str, cleanup: ExitStack) -> Pulse:
    due = time.monotonic() + _PATIENCE
    show: Pulse | None = None

    def pulse(share: float | None) -> None:
        nonlocal due, show
        if time.monotonic() >= due:
            show = show or _start_bar(label, cleanup)
            show(share)
            due = time.monotonic() + 0.1

    return pulse


def _start_bar(label: str, cleanup: ExitStack) -> Pulse:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    bar = Progress(
        TextColumn("{task.description} (Ctrl+C stops)", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = cleanup.enter_context(bar).add_task(label, total=None)
    # A bar that reaches its total stops its clock, and work may have further stages.
    return lambda share: bar.update(
        task, total=None if share is None else 1, completed=min(share or 0, 0.99)
    )


def load(source: str, size: Grid | None = None) -> "Reading":
    """What a CODE|FILE|- argument holds."""
    from knightmaze.formats import read

    text = read.text_of(source, sys.stdin.buffer)
    with progress("Reading the level") as pulse:
        return read.examine(text, size=size, pulse=pulse)


def load_level(source: str, size: Grid | None = None) -> "Level":
    return load(source, size).level


def open_window(
    level: "Level | None" = None,
    *,
    lesson: "tuple[str, Setup] | None" = None,
    instead: str = "play in the terminal with knightmaze play --text",
) -> None:
    """Open the game. Where there can be no window, say so and say what to do `instead`."""
    from knightmaze.ui import launch

    try:
        launch.open_window(level, lesson=lesson)
    except launch.NoWindowError as error:
        if "--text" in str(error):
            raise
        raise KnightmazeError(f"{str(error).rstrip('.')}; or {instead}.") from None
