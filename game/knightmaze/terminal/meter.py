"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from knightmaze.core.work import Pulse, within
from knightmaze.terminal.options import is_given

PATIENCE = 0.5
"""Work that is over sooner shows nothing."""
_SECONDS_A_REDRAW, _SECONDS_A_LINE = 0.1, 10.0
LEAST_TO_MAKE = 1.0
"""Seconds for making a level under any limit, so that a tiny one still gives an answer about it."""


@contextmanager
def progress(label: str, time_limit: float | None = None) -> Iterator[Pulse]:
    """A pulse that shows itself on standard error once the work has taken a while."""
    with ExitStack() as cleanup:
        pulse = _meter(label, cleanup)
        yield pulse if time_limit is None else within(time_limit, pulse)


@contextmanager
def making(label: str) -> Iterator[Pulse]:
    """`progress` of making or reading a level, which spends the command's --time-limit."""
    context, began = click.get_current_context(), time.monotonic()
    limit = None if is_given("play") or is_given("text") else context.params.get("time_limit")
    with progress(label, None if limit is None else max(limit, LEAST_TO_MAKE)) as pulse:
        yield pulse
    context.meta["spent"] = time.monotonic() - began


def time_left(time_limit: float | None) -> float | None:
    """After `making`."""
    return time_limit and time_limit - click.get_current_context().meta.get("spent", 0)


def _meter(label: str, cleanup: ExitStack) -> Pulse:
    on_terminal = sys.stderr.isatty()
    # A log goes by the work done, so that a busy machine adds no lines to a quick command's.
    clock = time.monotonic if on_terminal else time.process_time
    due = clock() + PATIENCE
    show: Pulse | None = None

    def pulse(share: float | None) -> None:
        nonlocal due, show
        if clock() >= due:
            show = show or (_bar(label, cleanup) if on_terminal else _log(label))
            show(share)
            due = clock() + (_SECONDS_A_REDRAW if on_terminal else _SECONDS_A_LINE)

    return pulse


def _log(label: str) -> Pulse:
    return lambda share: print(
        f"{label}... {share:.0%}" if share else f"{label}...", file=sys.stderr, flush=True
    )


def _bar(label: str, cleanup: ExitStack) -> Pulse:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    if console.is_dumb_terminal:
        _log(label)(None)
    bar = Progress(
        TextColumn("{task.description} (Ctrl+C stops)", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task = cleanup.enter_context(bar).add_task(label, total=None)
    # A bar that reaches its total stops its clock, and work may have further stages.
    return lambda share: bar.update(
        task, total=None if share is None else 1, completed=min(share or 0, 0.99)
    )
