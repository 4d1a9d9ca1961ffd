"""The options that commands share, and the rules for which of them go together."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import click

from knightmaze.core.errors import KnightmazeError, check_choice, quote
from knightmaze.core.grid import Grid

TIME_LIMIT = 60.0

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class CliCommand(click.Command):
    """A command whose `epilog` is its examples, one to a line."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for example in (self.epilog or "").strip().splitlines():
                formatter.write(f"  {example.strip()}\n")


def command_with_examples(examples: str) -> Callable[[Callable[..., Any]], click.Command]:
    return click.command(cls=CliCommand, epilog=examples)


def stacked(*decorators: Decorator) -> Decorator:
    """Options as one decorator, in the order in which --help lists them."""
    return lambda function: reduce(lambda inner, each: each(inner), decorators[::-1], function)


def size_option(help: str, name: str = "grid") -> Decorator:
    """`--size`, which reaches the command as `name`."""
    return click.option(
        "--size",
        name,
        metavar="WxH",
        callback=lambda context, option, text: None if text is None else Grid.parse(text),
        help=help,
    )


def choice_option(flag: str, choices: Sequence[str], help: str) -> Decorator:
    """An option whose default is its first choice."""

    def chosen(context: click.Context, option: click.Parameter, text: str | None) -> str:
        value = choices[0] if text is None else text.strip().lower()
        check_choice(flag, value, choices)
        return value

    help = f"{help} One of {', '.join(choices)}.  [default: {choices[0]}]"
    return click.option(flag, metavar="NAME", callback=chosen, help=help)


def seconds_option(help: str, default: float) -> Decorator:
    """`--time-limit`."""
    settings: dict[str, Any] = {"default": f"{default:g}", "show_default": True, "help": help}
    return click.option("--time-limit", metavar="SECONDS", callback=_seconds, **settings)


def _seconds(context: click.Context, option: click.Parameter, text: str) -> float:
    try:
        seconds = float(text.removesuffix("s"))
    except ValueError:
        seconds = -1
    if not seconds >= 0:
        raise KnightmazeError(f"{quote(text)} is not a time limit: give seconds, like 2.5.")
    return seconds


def _keep_language(context: click.Context, option: click.Parameter, tag: str | None) -> None:
    if tag is not None:
        from knightmaze.core.languages import named

        context.meta["language"] = named(tag)


def language_given() -> str | None:
    """What --language says, before or after the command's name."""
    return click.get_current_context().meta.get("language")


json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
solve_option = click.option("--solve", is_flag=True, help="Show the way to finish it.")
language_option = click.option(
    "--language",
    metavar="CODE",
    expose_value=False,
    callback=_keep_language,
    help="The language of the window or worksheet, such as en, uk or ar.",
)
play_option = stacked(
    click.option("--play", is_flag=True, help="Play it in the window."), language_option
)
text_option = click.option("--text", is_flag=True, help="Play it in the terminal, by typed moves.")
show_or_play_options = stacked(solve_option, play_option, text_option, json_option)
time_limit_option = seconds_option(
    "Give up making the level and searching after this long.", TIME_LIMIT
)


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
