"""Shows any lesson's frames, with play, step, speed and a scrubber."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid, Step
from knightmaze.core.level import Level
from knightmaze.core.seeds import USUAL_SEED, random_seed
from knightmaze.core.work import Pulse
from knightmaze.formats.write.atomic import write_atomically
from knightmaze.language import tr
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import USUAL_DELAY_MS, Code, Frame, Lesson, Setup, SetupControl, Topic
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.pictures import draw_fitted
from knightmaze.ui.draw.placement import LABEL_MARGIN, Placement
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.exports import export
from knightmaze.ui.input.keys import Command
from knightmaze.ui.naming import choice_name
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.watching.caption_timer import CaptionTimer
from knightmaze.ui.scenes.watching.charts import code_size, draw_chart, draw_code, draw_column
from knightmaze.ui.scenes.watching.lesson_layout import lay_out
from knightmaze.ui.widgets.control import Control, Tool
from knightmaze.ui.widgets.frames import caption, menu_tool, stage_and_panel
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.transport import Pace, Transport

_BRIEF_SECONDS = 3
_READABLE_SECONDS = 0.3
_WIDE_FOR_CODE, _TALL_FOR_CODE = 1100, 720
"""In a smaller window the code waits to be asked for. Unless it is so wide, it ousts the column."""


def open_view(
    app: App,
    name: str,
    setup: Setup,
    after: "Watch | None" = None,
    *,
    is_rerun: bool = False,
    step: int | None = None,
    lines: str = "",
) -> None:
    """A view that follows another keeps its speed and its focus. At a `step`, it waits."""
    topic = all_topics()[name]

    def prepare(pulse: Pulse) -> tuple[Lesson, str]:
        return topic.build(setup, pulse), codes.encode(Level(setup.puzzle)) if setup.puzzle else ""

    def show(prepared: tuple[Lesson, str]) -> None:
        lesson, code = prepared
        pace = after.transport.pace if after else Pace(setup.delay_ms / 1000)
        watch = Watch(app, topic, setup, lesson, pace, code)
        watch.focus, watch.lines = (after.focus, after.lines) if after else (None, lines)
        # A new view that would be over before its caption was read waits to be started.
        is_brief = lesson.length * pace.seconds_a_step < _BRIEF_SECONDS
        if step is not None:
            watch.transport.go_to(step)
        elif app.animates and (is_rerun or not is_brief):
            watch.transport.toggle()
        app.open(watch)

    app.work(tr("Preparing the view"), prepare, show)


def revisit(app: App, name: str, address: Address) -> None:
    if name not in all_topics():
        raise KnightmazeError(tr("The link is cut short or mistyped: copy all of it again."))
    fields, topic = address.fields, all_topics()[name]

    def read(pulse: Pulse) -> Setup:
        puzzle = address.level(pulse).puzzle if "level" in fields else None
        size = Grid.parse(fields["size"]) if "size" in fields else None
        grid = topic.complete(Setup(size, puzzle=puzzle)).size
        return Setup(
            size,
            fields.get("seed", USUAL_SEED),
            grid.square(fields["start"]) if "start" in fields else None,
            frozenset(grid.squares(fields.get("holes", "").replace("-", " "))),
            "closed" in fields,
            puzzle,
            {c.name: fields[c.name] for c in topic.controls if c.name in fields.keys() - {"size"}},
        )

    step = max(address.number("step") - 1, 0)
    show = partial(open_view, app, name, step=step, lines=fields.get("lines", ""))
    app.work(tr("Preparing the view"), read, show)


class Watch(Scene):
    help_keys = *Transport.KEYS, Command.TAKE_OVER

    def __init__(
        self, app: App, topic: Topic, setup: Setup, lesson: Lesson, pace: Pace, code: str
    ) -> None:
        """`code` is that of the setup's puzzle, if it has one."""
        super().__init__(app)
        self.topic, self.setup, self._code = topic, setup, code
        self.transport = Transport(lesson.length, pace)
        self._reader, self._rewording = CaptionTimer(), self.slot()
        self.placements: list[Placement] = []
        self.lines = ""
        """Whether the code is "on" or "off", once the player has said."""
        self._cursor, self._grid = 0, topic.complete(setup).size
        self._take(lesson)

    @property
    def address(self) -> Address:
        setup, grid = self.setup, self._grid
        return Address.screen(
            "watch",
            self.topic.name,
            level=self._code,
            size=None if setup.puzzle else setup.grid,
            seed=setup.seed != USUAL_SEED and setup.seed,
            start=setup.start is not None and grid.name(setup.start),
            holes="-".join(grid.names(sorted(setup.holes))),
            closed=setup.closed,
            **setup.options,
            lines=self.lines,
            step=self.transport.bookmark + 1,
        )

    def _take(self, lesson: Lesson) -> None:
        self.lesson = lesson
        keys = tr(
            "Step with the arrows, jump to the ends with Home and End, or drag the slider under "
            "the picture."
        )
        self.help_text = "\n".join([tr(self.topic.summary), keys, tr(lesson.click_hint)])

    def reword(self) -> None:
        self._rewording.start(partial(self.topic.build, self.setup), self._take)

    def update(self, seconds: float) -> bool:
        transport, reader = self.transport, self._reader
        # A player who has chosen a speed gets exactly that.
        if not transport.playing or transport.pace.seconds_a_step != USUAL_DELAY_MS / 1000:
            if not transport.step:
                reader.meet(self.lesson.frame(0).caption)
            reader.wait(math.inf)
            return transport.update(seconds)
        if reader.is_reading:
            reader.wait(seconds)
            return not reader.is_reading
        reader.meet(self.lesson.frame(transport.step).caption)
        return reader.is_reading or transport.update(seconds)

    def _caption(self, kit: Kit, frame: Frame) -> tuple[str, Ink]:
        transport = self.transport
        is_quick = transport.playing and transport.pace.seconds_a_step < _READABLE_SECONDS
        if is_quick and not self._reader.is_reading:
            return tr("Pause to read any step."), Ink.MUTED
        return frame.caption, Ink.TEXT

    def _show(self, name: str, setup: Setup) -> None:
        open_view(self.app, name, setup, self, is_rerun=True)

    def _cycle(self, control: SetupControl, by: int) -> None:
        self._show(self.topic.name, self.topic.cycled(self.setup, control, by))

    def _turn(self, by: int) -> None:
        """To the next view. A level that the player brought goes along where it can."""
        names = list(all_topics())
        topic = all_topics()[names[(names.index(self.topic.name) + by) % len(names)]]
        setup = Setup(puzzle=self.setup.puzzle, seed=self.setup.seed)
        try:
            topic.complete(setup)
        except KnightmazeError:
            setup = Setup()
        open_view(self.app, topic.name, setup, self)

    def _click(self, panel: int, cell: int | None) -> None:
        if cell is not None and (view := self.lesson.click(panel, cell)):
            self._show(*view)

    def _play(self) -> None:
        step = self.transport.step
        self.transport.playing = False
        self.app.work(
            tr("Opening the level"),
            lambda _: self.lesson.level(step),
            lambda level: self.app.go.play(level) if level else None,
        )

    def _save_gif(self) -> None:
        from knightmaze.lessons.export import lesson_gif

        topic, setup, palette = self.topic, self.setup, self.app.palette
        step_ms = self.transport.pace.seconds_a_step * 1000

        def write(file: Path, pulse: Pulse) -> None:
            # Its own lesson, since this one is still being drawn.
            lesson = topic.build(setup, pulse)
            write_atomically(file, lesson_gif(lesson, palette, step_ms, pulse))

        export(self.app, topic.name, ".gif", write)

    def _save_step(self) -> None:
        from knightmaze.lessons.export import step_picture

        step, palette, lesson = self.transport.step, self.app.palette, self.lesson
        self.transport.playing = False

        def write(file: Path, pulse: Pulse) -> None:
            write_atomically(file, step_picture(lesson, step, palette, file.suffix, pulse))

        export(self.app, f"{self.topic.name}-{step + 1}", ".png", write)

    def draw(self, kit: Kit) -> None:
        frame = self.lesson.frame(self.transport.step)
        is_wide = kit.canvas.bounds.width >= _WIDE_FOR_CODE and not kit.is_low
        is_roomy = is_wide or kit.canvas.bounds.height >= _TALL_FOR_CODE
        shows_code = self.lines == "on" if self.lines else is_roomy
        code = self.lesson.code(self.transport.step) if shows_code else None
        frame = frame if is_wide or not code else replace(frame, column=None)
        tools, topic = self._tools(shows_code), self.topic
        menu = menu_tool(partial(self.app.go.tool_menu, tools))
        rect, space = stage_and_panel(
            kit, self.app.back, menu, tr(topic.title), tr(topic.chapter), low=124
        )
        stage = Space(rect)
        kit.offer(*tools)
        self.transport.draw_scrubber(kit, stage.bottom(theme.TOUCH, 0).inset(kit.margin, 0))
        caption(kit, stage, *self._caption(kit, frame))
        self._draw_frame(kit, stage.rest.inset(6 if kit.is_for_fingers else 20, 6), frame, code)
        self.transport.draw_buttons(kit, space.top(theme.TOUCH, 8))
        with self.scroll.area(kit, space.rest) as column:
            self._draw_panel(kit, column, frame)

    def _draw_frame(self, kit: Kit, room: Rect, frame: Frame, code: Code | None) -> None:
        # Captions name cells. Only a maze drawn in blocks is on another grid than those names.
        is_labelled = frame.panels[0].picture.grid == self._grid
        size = code_size(kit.canvas, code) if code else None
        layout = lay_out(frame, room, size, is_labelled=is_labelled, is_tall=kit.is_tall)
        if code:
            draw_code(kit.canvas, layout.code, code)
        if frame.column:
            draw_column(kit.canvas, layout.column, frame.column)
        if frame.chart:
            draw_chart(kit.canvas, layout.chart, frame.chart)
        style = theme.SMALL if kit.is_for_fingers else theme.LABEL
        self.placements, self.panels = [], frame.panels
        for index, (panel, (title, board)) in enumerate(
            zip(frame.panels, layout.panels, strict=True)
        ):
            kit.canvas.label(title, panel.title, style, Ink.MUTED, "centre")
            picture = replace(panel.picture, labelled=is_labelled)
            self.placements.append(self._draw_picture(kit, board, index, picture))

    def _draw_picture(self, kit: Kit, rect: Rect, index: int, picture: Picture) -> Placement:
        name, grid = f"Picture {index + 1}", picture.grid
        if self.focus == name:
            cursor = Mark(self._cursor, Icon.FRAME, Ink.BAD, 1)
            picture = replace(picture, marks=[*picture.marks, cursor])
        window = rect.inset(-LABEL_MARGIN if picture.labelled else -4)
        placement = draw_fitted(kit.canvas, picture, window)

        def steer(step: Step) -> None:
            cell = grid.step(self._cursor, step)
            self._cursor = self._cursor if cell is None else cell

        def release(point: Point) -> None:
            self._click(index, placement.cell_at(point))

        if self.lesson.click_hint:
            pick, label = partial(self._click, index, self._cursor), tr(self.lesson.click_hint)
            kit.add(Control(name, placement.board, pick, steer=steer, release=release, label=label))
        return placement

    def _tools(self, shows_code: bool) -> list[Tool]:
        switch = partial(setattr, self, "lines", "off" if shows_code else "on")
        label = tr("Hide the program") if shows_code else tr("Show the program")
        reseed = partial(self._show, self.topic.name, replace(self.setup, seed=random_seed()))
        gif = Tool("gif", tr("Save as a GIF"), self._save_gif, Command.SHARE, Icon.PICTURE)
        return [
            Tool("previous", tr("Previous view"), partial(self._turn, -1), Command.UNDO, Icon.BACK),
            Tool("next", tr("Next view"), partial(self._turn, 1), Command.REDO, Icon.ONWARD),
            *[Tool("New seed", tr("New seed"), reseed, Command.NEW, Icon.RESTART)]
            * self.lesson.uses_seed,
            *[Tool("program", label, switch, Command.COACH, Icon.EYE)] * bool(self.topic.listing),
            Tool(
                "picture",
                tr("Save this step as a picture"),
                self._save_step,
                Command.SAVE,
                Icon.PICTURE,
            ),
            *[gif] * self.app.host.offers.gifs,
        ]

    def _draw_panel(self, kit: Kit, space: Space, frame: Frame) -> None:
        topic, setup, lesson = self.topic, self.setup, self.lesson
        self.transport.pace.draw(kit, space.top(Pace.height(kit)))
        for control in topic.controls:
            value, step = choice_name(topic.value(setup, control)), partial(self._cycle, control)
            kit.stepper(space.top(kit.row, 4), tr(control.label), value, step, name=control.name)
        if label := lesson.play_label:
            play = self._play if lesson.can_play(self.transport.step) else None
            kit.button(space.top(kit.row, 8), tr(label), play, Command.TAKE_OVER, name=label)
        for label, value in frame.facts:
            row = Space(space.top(20, 0))
            box = row.right(min(kit.canvas.width_of(value, theme.LABEL) + 1, 150))
            kit.canvas.label(box, value, theme.LABEL, align="right")
            kit.canvas.label(row.rest, label, theme.LABEL, Ink.MUTED)
        space.top(6, 0)
        kit.note(space, tr(lesson.click_hint), Ink.ACCENT_TEXT)
