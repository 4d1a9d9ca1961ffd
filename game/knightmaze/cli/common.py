"""What the commands share: options, output, progress and the way to the window.

A command raises `KnightmazeError` for bad input, and `main` turns that into a sentence on
standard error and status 2.
"""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import reduce
from typing import TYPE_CHECKING, Any, NoReturn

import click

from knightmaze.cli.meter import meter
from knightmaze.core.errors import KnightmazeError, check_choice, quote
from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, within

if TYPE_CHECKING:
    from knightmaze.core.level import Level
    from knightmaze.formats.read.printed import Reading
    from knightmaze.lessons import Setup

BAD_INPUT = 2
STATUSES = {"winnable": 0, "lost": 1, "stuck": 1, "unknown": 3}
TIME_LIMIT = 60.0

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class Command(click.Command):
    """A command whose `epilog` is its examples, one to a line."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for example in (self.epilog or "").strip().splitlines():
                formatter.write(f"  {example.strip()}\n")


def stacked(*decorators: Decorator) -> Decorator:
    """Options as one decorator, in the order in which --help lists them."""
    return lambda function: reduce(lambda inner, each: each(inner), decorators[::-1], function)


def size_option(help: str, default: Grid | None = None) -> Decorator:
    """`--size`, which reaches the command as `grid`."""
    return click.option(
        "--size",
        "grid",
        metavar="WxH",
        callback=lambda context, option, text: default if text is None else Grid.parse(text),
        help=f"{help}  [default: {default}]" if default else help,
    )


def choice_option(flag: str, choices: Sequence[str], help: str) -> Decorator:
    """An option whose default is its first choice."""

    def chosen(context: click.Context, option: click.Parameter, text: str | None) -> str:
        value = choices[0] if text is None else text.strip().lower()
        check_choice(flag, value, choices)
        return value

    help = f"{help} One of {', '.join(choices)}.  [default: {choices[0]}]"
    return click.option(flag, metavar="NAME", callback=chosen, help=help)


def _seconds(context: click.Context, option: click.Parameter, text: str | None) -> float:
    try:
        seconds = TIME_LIMIT if text is None else float(text.removesuffix("s"))
    except ValueError:
        seconds = -1
    if not seconds >= 0:
        raise KnightmazeError(f"{quote(text or '')} is not a time limit: give seconds, like 2.5.")
    return seconds


json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
solve_option = click.option("--solve", is_flag=True, help="Show the way to finish it.")
play_option = click.option("--play", is_flag=True, help="Play it in the window.")
text_option = click.option("--text", is_flag=True, help="Play it in the terminal, by typed moves.")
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
    sys.stdout.flush()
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
    for other in others:
        if is_given(name) and is_given(other):
            raise KnightmazeError(f"{_flag(name)} cannot be used with {_flag(other).lower()}.")


def _flag(name: str) -> str:
    (found,) = (each for each in click.get_current_context().command.params if each.name == name)
    return found.opts[0] if isinstance(found, click.Option) else "A code or a file"


def is_for_play(*overruled: str) -> bool:
    """Whether --play or --text was typed, which go with none of the `overruled` options."""
    refuse_with("play", *overruled)
    refuse_with("text", *overruled)
    return is_given("play") or is_given("text")


@contextmanager
def progress(label: str, time_limit: float | None = None) -> Iterator[Pulse]:
    """A pulse that shows itself on standard error once the work has taken a while."""
    with ExitStack() as cleanup:
        pulse = meter(label, cleanup)
        yield pulse if time_limit is None else within(time_limit, pulse)


def listen_to_keyboard() -> None:
    """Take typed moves from the terminal, after the level has come down a pipe."""
    keyboard = "CON" if sys.platform == "win32" else "/dev/tty"
    try:
        if not sys.stdout.isatty():
            raise OSError
        sys.stdin = open(keyboard, errors="replace")  # noqa: PTH123, SIM115
    except OSError:
        raise KnightmazeError(
            "The level and the moves cannot both come from standard input: give a code or a file."
        ) from None


def load(source: str, size: Grid | None = None) -> "Reading":
    """What a CODE|FILE|- argument holds."""
    from knightmaze.formats import read

    if source == "-" and sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        complain(f"Paste the maze or the tour, then press {end} on a new line.")
    text = read.text_of(source, sys.stdin.buffer)
    with progress("Reading the level") as pulse:
        return read.examine(text, size=size, pulse=pulse)


def load_level(source: str, size: Grid | None = None) -> "Level":
    return load(source, size).level


def play(level: "Level | None") -> None:
    """Play in the window or, if --text was typed, in the terminal. None opens the menu."""
    if is_given("text"):
        from knightmaze.cli.typed import play_typed

        play_typed(level)
    elif level:
        open_window(level, instead="add --text to play in the terminal")
    else:
        open_window()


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
        joint = ", or" if ":" in str(error) else ":"
        raise KnightmazeError(f"{str(error).rstrip('.')}{joint} {instead}.") from None
