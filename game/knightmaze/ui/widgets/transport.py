"""Play, pause, step and scrub through numbered steps, at a speed of the player's choice."""

import math
from functools import partial

from knightmaze.language import is_right_to_left, marked, tr, trc
from knightmaze.language.phrases import numeral, out_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit

SLOWEST, FASTEST = 1.0, 0.0001
"""Seconds a step."""
_SECONDS_A_BOOKMARK = 0.5


class Pace:
    def __init__(self, seconds_a_step: float) -> None:
        self.seconds_a_step = min(max(seconds_a_step, FASTEST), SLOWEST)
        self._owed = 0.0

    def steps_due(self, seconds: float) -> int:
        steps, self._owed = divmod(self._owed + min(seconds, 0.1) / self.seconds_a_step, 1)
        return int(steps)

    @staticmethod
    def height(kit: Kit) -> float:
        return theme.TOUCH if kit.is_for_fingers else 28

    def draw(self, kit: Kit, rect: Rect) -> None:
        share, space = math.log(self.seconds_a_step / SLOWEST, FASTEST / SLOWEST), Space(rect)
        words = Space(space.left(104 if kit.is_tall else 120, 2).at_most(120, 30))
        kit.canvas.label(words.top(15, 0), tr("Speed"), theme.SMALL)
        milliseconds = self.seconds_a_step * 1000
        time = numeral(milliseconds, ".1f" if milliseconds < 3 else ".0f")
        value = tr("{time} ms a step", time=time)
        kit.canvas.text(words.rest, value, theme.SMALL, Ink.MUTED)
        kit.slider(space.rest, "Speed", share, self._set, 0.05)
        kit.bind(Command.ZOOM_IN, partial(self._set, min(share + 0.05, 1)))
        kit.bind(Command.ZOOM_OUT, partial(self._set, max(share - 0.05, 0)))

    def _set(self, share: float) -> None:
        self.seconds_a_step = SLOWEST * (FASTEST / SLOWEST) ** share


class Transport:
    KEYS = Command.SOLVE, Command.FIRST, Command.LAST, Command.ZOOM_IN, Command.ZOOM_OUT

    def __init__(self, length: int, pace: Pace) -> None:
        self.last, self.pace = length - 1, pace
        self.step, self.playing = 0, False
        self._marked, self._unmarked_seconds = 0, 0.0

    @property
    def bookmark(self) -> int:
        """The step for an address, which is too costly to change at every frame."""
        return self._marked if self.playing else self.step

    def update(self, seconds: float) -> bool:
        """Whether the step has changed."""
        self._unmarked_seconds += seconds
        if self._unmarked_seconds >= _SECONDS_A_BOOKMARK or not self.playing:
            self._marked, self._unmarked_seconds = self.step, 0
        due = self.pace.steps_due(seconds) if self.playing else 0
        if due:
            self.step = min(self.step + due, self.last)
            self.playing = self.step < self.last
        return bool(due)

    def go_to(self, step: int) -> None:
        self.step, self.playing = min(max(step, 0), self.last), False

    def toggle(self) -> None:
        if not self.playing and self.step == self.last:
            self.step = 0
        self.playing = not self.playing and self.last > 0

    def draw_buttons(self, kit: Kit, rect: Rect) -> None:
        row = Space(rect)
        back = partial(self.go_to, self.step - 1) if self.step else None
        forward = partial(self.go_to, self.step + 1) if self.step < self.last else None
        # The keys follow the slider, which runs the way that the language reads.
        earlier, later = (Command.LEFT, Command.RIGHT)[:: -1 if is_right_to_left() else 1]
        for place, tool in (
            (row.left(52), Tool("Step back", tr("Step back"), back, earlier, Icon.LEFT)),
            (row.right(52), Tool("Step forward", tr("Step forward"), forward, later, Icon.RIGHT)),
        ):
            kit.sign_button(place, tool, "plain")
        label, icon = (
            (tr("Pause"), Icon.PAUSE) if self.playing else (trc("playback", "Play"), Icon.PLAY)
        )
        kit.tool(
            row.rest, Tool("Play or pause", label, self.toggle, Command.SOLVE, icon), "primary"
        )
        kit.bind(Command.PICK, self.toggle)
        kit.bind(Command.FIRST, partial(self.go_to, 0))
        kit.bind(Command.LAST, partial(self.go_to, self.last))

    def draw_scrubber(self, kit: Kit, rect: Rect, flagged: int | None = None) -> None:
        space, last = Space(rect), max(self.last, 1)
        widest = kit.canvas.width_of(out_of(self.last + 1, self.last + 1), theme.SMALL)
        count = out_of(self.step + 1, self.last + 1)
        kit.canvas.text(space.right(widest + 4), count, theme.SMALL, Ink.MUTED, "right")
        if flagged is not None:
            at = space.rest.inset(8, 0).part(flagged / last, flagged / last).centre
            kit.canvas.box(Rect.around(at, 4, 22), Ink.BAD, 2)
        share, notch = self.step / last, max(1 / last, 0.02)
        kit.slider(space.rest, marked("Step"), share, lambda s: self.go_to(round(s * last)), notch)
