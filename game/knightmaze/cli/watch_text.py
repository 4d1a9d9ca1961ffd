"""A lesson in the terminal: animated where someone is watching, and plain down a pipe."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import zip_longest

from rich.console import Console
from rich.live import Live
from rich.text import Text

from knightmaze.lessons.model import Chart, Frame, Lesson
from knightmaze.picture.palette import PALETTES
from knightmaze.picture.terminal import draw
from knightmaze.terminal.output import say

_GAP, _COLUMN_WIDTH, _BAR_WIDTH = 3, 26, 16
_LINES_OF_WORDS = 7
_FEWEST_ROWS = 9
_STYLES = {"muted": "dim", "plain": "", "strong": "bold"}
_KEYS = "Space pauses, Left and Right step, + and - change the speed, Q quits."
_STEPS = {"\x1b[D": -1, "\x1b[C": 1, "\x1bOD": -1, "\x1bOC": 1, "àK": -1, "àM": 1, ",": -1, ".": 1}


def show(lesson: Lesson, delay_ms: int, only: int | None = None) -> None:
    console = Console(highlight=False)
    # In colour, a big maze is drawn with half blocks, which only Unicode has.
    coloured = bool(console.color_system) and not console.no_color and "utf" in console.encoding
    if not sys.stdout.isatty() or console.is_dumb_terminal:
        for step in range(lesson.length) if only is None else [only]:
            say(*(line.plain.rstrip() for line in _page(lesson, step, False, None)))
            if only is None:
                say("")
    elif only is None:
        _animate(lesson, delay_ms / 1000, console, coloured)
    else:
        console.print(Text("\n").join(_page(lesson, only, coloured, (console.width, 1 << 20))))


def _animate(lesson: Lesson, delay: float, console: Console, coloured: bool) -> None:
    place, playing, last = 0, True, lesson.length - 1
    with _keyboard() as wait_for_key, Live(console=console, auto_refresh=False) as live:
        while True:
            began = time.monotonic()
            finished = playing and place >= last
            room = console.width, console.height - _LINES_OF_WORDS
            lines = _page(lesson, place, coloured, room)
            if sys.stdin.isatty() and not finished:
                lines.append(Text(_KEYS, "dim"))
            live.update(Text("\n").join(lines), refresh=True)
            if finished:
                return
            key = wait_for_key(max(began + delay - time.monotonic(), 0) if playing else 3600)
            if key in ("q", "Q", "\x1b"):
                return
            if key == " ":
                playing = not playing
            elif key in _STEPS:
                place, playing = place + _STEPS[key], False
            elif key in ("+", "=", "-"):
                delay = min(max(delay * (2 if key == "-" else 0.5), 1e-5), 10)
            elif playing:
                # Where drawing is slower than the pace, steps are skipped to keep to it.
                place += max(int((time.monotonic() - began) / delay), 1)
            place = min(max(place, 0), last)


@contextmanager
def _keyboard() -> Iterator[Callable[[float], str]]:
    """A function that waits up to so many seconds for a key, and gives "" if none came."""

    def nobody(seconds: float) -> str:
        time.sleep(seconds)
        return ""

    if not sys.stdin.isatty():
        yield nobody
    elif sys.platform == "win32":
        import msvcrt

        def poll(seconds: float) -> str:
            due = time.monotonic() + seconds
            while not msvcrt.kbhit():
                if time.monotonic() >= due:
                    return ""
                time.sleep(0.005)
            key = msvcrt.getwch()
            return key + msvcrt.getwch() if key == "à" else key

        yield poll
    else:
        import select
        import termios
        import tty

        terminal = sys.stdin.fileno()

        def read(seconds: float) -> str:
            key = b""
            while key in (b"", b"\x1b", b"\x1b[", b"\x1bO"):
                if not select.select([terminal], [], [], 0.02 if key else seconds)[0]:
                    break
                key += os.read(terminal, 1) or b"q"
            return key.decode(errors="replace")

        before = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            yield read
        finally:
            termios.tcsetattr(terminal, termios.TCSADRAIN, before)


def _page(lesson: Lesson, step: int, coloured: bool, room: tuple[int, int] | None) -> list[Text]:
    """`room` is the columns and lines that the pictures may take."""
    frame = lesson.frame(step)
    count = len(frame.panels)
    share = room and ((room[0] - _GAP * (count - 1)) // count, max(room[1], 2))
    blocks = []
    for title, picture in frame.panels:
        # A wall takes a whole tile here, and light walls would outshine the search.
        palette = PALETTES["dark" if picture.labelled else "light"]
        lines = draw(picture, palette if coloured else None, share)
        blocks.append([Text(title[: share[0]] if share else title, "bold"), *lines])
    height = max(_FEWEST_ROWS, *map(len, blocks))
    if aside := _aside(frame, room[1] if room and frame.chart else height - 1):
        # The width does not depend on the rows, so the column does not come and go.
        needed = sum(_width(block) + _GAP for block in blocks) + _COLUMN_WIDTH
        if room is None or needed <= room[0]:
            blocks.append(aside)
    if code := lesson.code(step):
        marks = [(">", "bold") if n == code.lit else (" ", "") for n in range(len(code.lines))]
        listing = [
            Text(f"{x} {line}", style) for (x, style), line in zip(marks, code.lines, strict=True)
        ]
        needed = sum(_width(block) + _GAP for block in blocks[:count]) + _width(listing)
        needed += (_COLUMN_WIDTH + _GAP) * (len(blocks) - count)
        if room is None or (needed <= room[0] and len(listing) <= room[1]):
            # On a screen it goes before the column, whose width changes from step to step.
            blocks.insert(count if room else len(blocks), listing)
    caption = Text(f"Step {step + 1:,} of {lesson.length:,}. {frame.caption}")
    return [*_side_by_side(blocks), caption, *_facts(frame, room[0] if room else None)]


def _facts(frame: Frame, width: int | None) -> list[Text]:
    """As many to a line as fit, so that none is broken in two."""
    lines: list[str] = []
    for label, value in frame.facts:
        fact = f"{label}: {value}"
        if lines and (width is None or len(lines[-1]) + _GAP + len(fact) <= width):
            lines[-1] += " " * _GAP + fact
        else:
            lines.append(fact)
    return [Text(line, "dim") for line in lines]


def _aside(frame: Frame, most: int) -> list[Text]:
    if frame.chart:
        return _chart(frame.chart, max(min(most, 16), 1))
    if frame.column is None:
        return []
    rows = (Text(row.text, _STYLES[row.emphasis]) for row in frame.column.rows[:most])
    return [Text(frame.column.title, "bold"), *rows]


def _chart(chart: Chart, most: int) -> list[Text]:
    """Neighbouring bars are added up until they fit."""
    together = -(-len(chart.bars) // most)
    groups = [chart.bars[i : i + together] for i in range(0, len(chart.bars), together)]
    totals = [sum(bar.value for bar in group) for group in groups]
    lines = [Text(chart.title, "bold")]
    for group, total in zip(groups, totals, strict=True):
        length = -(-total * _BAR_WIDTH // max(1, *totals))
        lines.append(Text(f"{group[-1].label:>4} {'=' * length:{_BAR_WIDTH}} {total:>4}"))
    return lines


def _width(block: list[Text]) -> int:
    return max(map(len, block))


def _side_by_side(blocks: list[list[Text]]) -> list[Text]:
    widths = [_width(block) + _GAP for block in blocks[:-1]] + [0]
    lines = []
    for parts in zip_longest(*blocks, fillvalue=Text()):
        lines.append(line := Text(no_wrap=True, overflow="crop"))
        for part, width in zip(parts, widths, strict=True):
            line.append_text(part).append(" " * (width - len(part)))
    return lines
