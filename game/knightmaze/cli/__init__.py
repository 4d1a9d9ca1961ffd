"""The command line. Each command is the `command` of its own module, loaded only when asked for."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from knightmaze.core.errors import FileInTheWayError, KnightmazeError, quote
from knightmaze.core.work import Cancelled, OutOfTime
from knightmaze.kinds import ALL_KINDS, register_kinds
from knightmaze.terminal.options import CliCommand, language_option
from knightmaze.terminal.output import BAD_INPUT, STATUSES, complain, did_you_mean
from knightmaze.terminal.playing import open_window

# What a shell reports for a program that Ctrl+C or a closed pipe has ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_OF_KINDS = {name: load for kind in ALL_KINDS for name, load in kind.commands.items()}

register_kinds()
# Python would search every module for garbage on its way out, a twentieth of a short command.
atexit.register(gc.freeze)


def _load(name: str) -> click.Command:
    match name:
        case "play":
            from knightmaze.cli.commands.play import command
        case "show":
            from knightmaze.cli.commands.show import command
        case "check":
            from knightmaze.cli.commands.check import command
        case "try":
            from knightmaze.cli.commands.try_ import command
        case "watch":
            from knightmaze.cli.commands.watch import command
        case "print":
            from knightmaze.cli.commands.print import command
        case "daily":
            from knightmaze.cli.commands.daily import command
        case "levels":
            from knightmaze.cli.commands.levels import command
        case "progress":
            from knightmaze.cli.commands.progress import command
        case _:
            return _OF_KINDS[name]()
    return command


class _Main(CliCommand, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        others = ["watch", "print", "daily", "levels", "progress"]
        return ["play", "show", "check", "try", *_OF_KINDS, *others]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in (names := self.list_commands(ctx)):
            close = did_you_mean(cmd_name, names)
            advice = close or "knightmaze --help lists them."
            if not close and ("." in cmd_name or cmd_name.count("-") > 1):
                advice = "for a code or a file, use knightmaze play or knightmaze show."
            raise KnightmazeError(f"{quote(cmd_name)} is not a command: {advice}")
        command = _load(cmd_name)
        command.name = cmd_name
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _ending_quietly(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with _ending_quietly(ctx):
            super().invoke(ctx)

    def main(self, *args: Any, **extra: Any) -> NoReturn:
        # A program may be started with its streams closed.
        sys.stdin, sys.stdout = (
            sys.stdin or io.TextIOWrapper(io.BytesIO()),
            sys.stdout or io.StringIO(),
        )
        sys.stderr = sys.stderr or io.StringIO()
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Windows would write to a file or a pipe in a code page that lacks most scripts.
                is_ours_to_choose = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
                stream.reconfigure(
                    encoding="utf-8" if is_ours_to_choose else None, errors="replace"
                )
        # On Windows click would expand ~, $NAME and * in every argument, a seed included.
        extra |= {"standalone_mode": False, "windows_expand_args": False}
        try:
            sys.exit(super().main(*args, **extra) or 0)
        except FileInTheWayError as error:
            complain(f"{str(error).rstrip('.')}: add --force to overwrite it.")
        except KnightmazeError as error:
            complain(str(error))
        except click.ClickException as error:
            complain(_one_sentence(error))
        except OutOfTime:
            complain("Not decided in the time given: raise --time-limit.")
            sys.exit(STATUSES["unknown"])
        except click.Abort:
            sys.exit(_INTERRUPTED)
        sys.exit(BAD_INPUT)


@contextmanager
def _ending_quietly(context: click.Context) -> Iterator[None]:
    """Click would print a blank line for Ctrl+C, and exit 1 for a closed pipe."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (KeyboardInterrupt, Cancelled):
        context.exit(_INTERRUPTED)
    except OSError as error:
        is_closed_pipe = error.errno == errno.EPIPE or (
            error.errno == errno.EINVAL and sys.platform == "win32"
        )
        if error.filename or not (is_closed_pipe or error.errno == errno.ENOSPC):
            raise
        _abandon_output()
        if is_closed_pipe:
            context.exit(_PIPE_CLOSED)
        raise KnightmazeError("Cannot write the output: the disk is full.") from None


def _abandon_output() -> None:
    """Keep Python from failing once more as it flushes on the way out."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123 (start-up does without pathlib)
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _flags(command: click.Command) -> list[str]:
    options = (each for each in command.params if isinstance(each, click.Option))
    return [flag for each in options for flag in (*each.opts, *each.secondary_opts)]


def _advice(error: click.NoSuchOption) -> str:
    """A real option of another command is no slip of the fingers."""
    from knightmaze.language.phrases import joined

    assert error.ctx
    commands = {name: main.get_command(error.ctx, name) for name in main.list_commands(error.ctx)}
    owners = [name for name, each in commands.items() if each and error.option_name in _flags(each)]
    if owners:
        return f"it goes with {joined(owners, 'or')}."
    flags = [*_flags(error.ctx.command), "--help"]
    return did_you_mean(error.option_name, flags) or "--help lists them."


def _one_sentence(error: click.ClickException) -> str:
    if isinstance(error, click.NoSuchOption):
        return f"{quote(error.option_name)} is not an option here: {_advice(error)}"
    text = " ".join(error.format_message().split())
    text = text if len(text) <= 300 else f"{text[:150]}...{text[-140:]}"
    return text if text.endswith((".", "?")) else f"{text}."


@click.group(
    "knightmaze",
    cls=_Main,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""
    knightmaze
    knightmaze maze --size 30x20 --seed otter --play
    knightmaze hint --size 5 --moves "c1 b3"
    knightmaze show homework.txt
    """,
)
@click.version_option(package_name="knightmaze", message="knightmaze %(version)s")
@language_option
@click.pass_context
def main(context: click.Context) -> None:
    """Mazes and knight's tours. With no command, the game opens at its menu.

    Exit status: 0 done, 1 the answer is no, 2 bad input, 3 undecided in the time given.
    """
    if context.invoked_subcommand is None:
        open_window()
