"""The editor's window. What a stroke does is decided in `knightmaze.play.editor`."""

from collections.abc import Callable
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import SIDE_STEPS, SIDES, Grid, Step
from knightmaze.core.seeds import random_seed
from knightmaze.core.work import Pulse, within
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.play.editor import assess
from knightmaze.play.editor.draft import Assessment, Draft, DraftTool
from knightmaze.play.editor.strokes import Aim
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.exports import share_code, site_of
from knightmaze.ui.input.keys import DIRECTIONS, PANS, TOOLS, Command, digit_of
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.editing.draft_keeper import DraftKeeper
from knightmaze.ui.stage.stage import Stage
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import caption, menu_tool, stage_and_panel, zoom_tools
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll
from knightmaze.ui.widgets.size_field import SizeField
from knightmaze.ui.widgets.text_field import TextField

_SECONDS_TO_ASSESS, _SECONDS_TO_WARN = 20, 2
_MOST_BLAMED = 200


class Editor(Scene):
    help_text = marked(
        "Choose a tool by its number, then press or drag. The panel says as you draw whether it "
        "can be solved, and how hard it is.\n"
        "With the keyboard, the arrows move a cursor and Enter uses the tool. Shift and an arrow "
        "sets the wall on that side.\n"
        "A draft is kept even if you close the window. Save puts it under My levels."
    )
    help_keys = (
        Command.PICK,
        Command.UNDO,
        Command.REDO,
        Command.TAKE_OVER,
        Command.SAVE,
        Command.COPY,
    )

    def __init__(self, app: App, draft: Draft, keeper: DraftKeeper) -> None:
        super().__init__(app)
        self.draft, self.tool = draft, draft.tools[0]
        self.stage = Stage(draft.grid)
        self.assessment: Assessment | None = None
        self._keeper = keeper
        self._title = TextField(draft.title, 60, self._retitle)
        self._size = SizeField(self._note_size)
        self._size.set(str(draft.grid))
        self._size_is_new = False
        self._cursor: int | None = None
        self._follows_digit = False
        self._verdict = Scroll("verdict")
        self._problem, self._assessed = "", draft.puzzle
        self._assessing = self.slot()
        self._assess()

    @property
    def address(self) -> Address:
        return self._keeper.address

    def _edit(
        self, change: Callable[..., object], *arguments: object, is_quiet: bool = False
    ) -> None:
        self._problem = ""
        try:
            change(*arguments)
        except KnightmazeError as error:
            self._problem = str(error)
            if not is_quiet:
                self.app.sound("refuse")
        if self.draft.grid != self.stage.camera.grid:
            self.stage, self._cursor, self.assessment = Stage(self.draft.grid), None, None
            self._size.set(str(self.draft.grid))
        if self.draft.puzzle is not self._assessed:
            self._assess()
            self._keeper.keep()

    def _assess(self) -> None:
        self._assessed, puzzle = self.draft.puzzle, self.draft.level().puzzle
        self._assessing.start(lambda p: assess(puzzle, within(_SECONDS_TO_ASSESS, p)), self._take)

    def _take(self, assessment: Assessment) -> None:
        self.assessment = assessment

    def save(self) -> None:
        self._keeper.keep_now()

    def reword(self) -> None:
        self._problem = ""
        self._assess()

    def close(self) -> None:
        super().close()
        if self._keeper.is_unsaved:
            self.app.say(tr("Your draft is kept under My levels."))

    def _retitle(self) -> None:
        self.draft.title = self._title.text
        self._keeper.keep()

    def _note_size(self) -> None:
        self._size_is_new = True

    def update(self, seconds: float) -> bool:
        # Resizing crops, so a size that is being typed waits until the focus leaves it.
        if not self._size_is_new or self.focus == "Size":
            return False
        self._size_is_new = False
        self._edit(lambda: self.draft.resize(Grid.parse(self._size.text)))
        return True

    def _fill(self) -> None:
        fill = partial(self.draft.filled, random_seed())
        self.app.work(tr("Making the level"), fill, partial(self._edit, self.draft.adopt))

    def _give_code(self, give: Callable[[str, str], object]) -> None:
        """A level that cannot be solved is given only once the player has been told."""
        level, app = self.draft.level(), self.app
        known = None if self._assessing.job else self.assessment

        def make(pulse: Pulse) -> tuple[str, Assessment]:
            return codes.encode(level), known or assess(
                level.puzzle, within(_SECONDS_TO_WARN, pulse)
            )

        def made(outcome: tuple[str, Assessment]) -> None:
            code, found = outcome
            anyway = partial(give, code, tr("Code copied."))
            if found.solvable is False:
                choices = (tr("Keep drawing"), lambda: None), (tr("Share it anyway"), anyway)
                app.go.notice(tr("This level cannot be solved"), found.sentence, choices)
            else:
                anyway()

        app.work(tr("Making the code"), make, made)

    @property
    def _typed_on(self) -> int | None:
        """While there is such a cell, digits are its number and do not choose tools."""
        return self._cursor if self.tool.takes_digits and not self.focus else None

    def take_key(self, key: str) -> bool:
        cell, digit = self._typed_on, digit_of(key)
        follows_digit, self._follows_digit = self._follows_digit, bool(digit)
        if cell is None:
            return False
        if digit:
            # Quietly: the first digit of 12 may well be a number that is taken.
            self._edit(self.draft.type_digit, cell, digit, is_quiet=True)
        elif key == "Esc":
            self._cursor = None
        elif key in ("Backspace", "Delete"):
            self._edit(self.draft.apply, "erase", cell)
        elif key != "Enter" or not follows_digit:
            return False
        if not digit:
            self.draft.release()
        return True

    def _steer(self, step: Step) -> None:
        self.draft.release()
        cell = 0 if self._cursor is None else self.draft.grid.step(self._cursor, step)
        self._cursor = self._cursor if cell is None else cell
        self.stage.camera.following = True

    def _apply(self, step: Step | None = None) -> None:
        if self._cursor is None:
            self._cursor = 0
        else:
            side = SIDES[SIDE_STEPS.index(step)] if step else None
            self._edit(self.draft.apply, self.tool.name, self._cursor, side)

    def _press(self, point: Point) -> None:
        aim = self._aim(point)
        self._cursor = aim.cell if aim and self.tool.takes_digits else None
        self.stage.camera.following = False
        self._edit(self.draft.press, self.tool.name, *point)

    def _aim(self, point: Point) -> Aim | None:
        return self.draft.aim(self.tool.name, *point)

    def _choose(self, tool: DraftTool) -> None:
        self.tool, self._problem = tool, ""

    def draw(self, kit: Kit) -> None:
        tools = self._the_rest()
        menu = menu_tool(partial(self.app.go.tool_menu, tools))
        title = tr("Draw a level") if kit.is_tall else ""
        rect, space = stage_and_panel(kit, self.app.back, menu, title, low=226)
        stage = Space(rect)
        kit.offer(*tools, *zoom_tools(self.stage.camera.zoom))
        caption(
            kit, stage, self._problem or tr(self.tool.help), Ink.BAD if self._problem else Ink.MUTED
        )
        self._draw_board(kit, stage.rest)
        foot = Space(space.bottom(theme.TOUCH, 6))
        if kit.is_for_fingers:
            history, verdict = foot.left(2 * theme.TOUCH + 4), space.bottom(50, 10)
        else:
            history, verdict = space.bottom(kit.row, 8), space.bottom(96, 10)
        with self.scroll.area(kit, space.rest) as column:
            self._draw_tools(kit, column)
        with self._verdict.area(kit, verdict) as column:
            self._draw_verdict(kit, column)
        self._draw_buttons(kit, history, foot.rest)
        kit.bind(Command.PICK, self._apply)
        for (command, step), shifted in zip(DIRECTIONS.items(), PANS, strict=True):
            kit.bind(command, partial(self._steer, step))
            if self.tool.on_sides:
                kit.bind(shifted, partial(self._apply, step))

    def _draw_board(self, kit: Kit, rect: Rect) -> None:
        picture = self.draft.picture()
        picture.labelled = True
        blamed = self.assessment.cells if self.assessment and not self._assessing.job else ()
        picture.marks += (Mark(cell, Icon.FRAME, Ink.BAD, 0.9) for cell in blamed[:_MOST_BLAMED])
        if self._cursor is not None:
            picture.marks.append(Mark(self._cursor, Icon.FRAME, Ink.TRAIL, 0.9))
        aim = self._aim(self.stage.pointer) if self.stage.pointer else None
        if aim and aim.side is None:
            picture.marks.append(Mark(aim.cell, Icon.FRAME, Ink.TRAIL, 0.9))
        elif aim and aim.side:
            right, down = SIDE_STEPS[SIDES.index(aim.side)]
            picture.marks.append(
                Mark(aim.cell, Icon.DISC, Ink.TRAIL, 0.3, offset=(right / 2, down / 2))
            )
        self.stage.camera.following &= self._cursor is not None
        self.stage.draw(
            kit,
            rect,
            picture,
            subject=self._cursor,
            press=self._press,
            drag=lambda point: self._edit(self.draft.drag, *point),
            release=lambda point: self.draft.release(),
            pointed=self._aim,
            lattice=picture.sides is not None,
        )

    def _the_rest(self) -> list[Tool]:
        camera, fill = self.stage.camera, tr(self.draft.fill_label)
        copy = partial(self._give_code, self.app.copy)
        send = partial(self._give_code, partial(share_code, self.app, title=self.draft.title))
        return [
            Tool("My levels", tr("My levels"), self.app.go.my_levels, icon=Icon.MAP),
            Tool("copy", tr("Copy the code"), copy, Command.COPY, Icon.HASH),
            *[Tool("link", tr("Share a link"), send, icon=Icon.SHARE)] * bool(site_of(self.app)),
            *[Tool("Fill", fill, self._fill, Command.NEW, Icon.BOLT)] * bool(fill),
            *zoom_tools(camera.zoom) * camera.can_zoom,
        ]

    def _draw_tools(self, kit: Kit, space: Space) -> None:
        draft = self.draft
        places = space.grid(len(draft.tools), 3 if kit.is_tall else 2, kit.row, 4)
        for rect, tool, command in zip(places, draft.tools, TOOLS, strict=False):
            look, choose = kit.on(tool is self.tool), partial(self._choose, tool)
            key = command if self._typed_on is None else None
            kit.button(rect, tr(tool.label), choose, key, look, icon=tool.icon)
        space.top(4, 0)
        self._size.draw(kit, space.top(kit.row), draft.puzzle.longest_side)
        for switch in draft.switches:
            flip, is_on = partial(self._edit, draft.toggle, switch.name), draft.is_on(switch.name)
            kit.switch(space.top(kit.row, 2), switch.name, tr(switch.label), is_on, flip)
        kit.field(space.top(kit.row), "Title", self._title, tr("Give it a title"))

    def _draw_buttons(self, kit: Kit, history: Rect, row: Rect) -> None:
        draft, (left, right) = self.draft, history.columns(2, 4)
        for rect, command, icon, change, is_possible in (
            (left, Command.UNDO, Icon.UNDO, draft.undo, draft.can_undo),
            (right, Command.REDO, Icon.REDO, draft.redo, draft.can_redo),
        ):
            action = partial(self._edit, change) if is_possible else None
            tool = Tool(command.name.lower(), tr(command.label), action, command, icon)
            kit.sign_button(rect, tool, "plain")
        left, right = (space := Space(row)).left(row.width * 0.42), space.rest
        kit.button(left, tr("Save"), self._keeper.save_level, Command.SAVE)
        kit.button(right, tr("Test it"), self._test, Command.TAKE_OVER, "primary")

    def _draw_verdict(self, kit: Kit, space: Space) -> None:
        if job := self._assessing.slow:
            kit.waiting(space, tr("Checking the level."), job)
        elif found := self.assessment:
            looks = {
                True: (Ink.GOOD, Icon.CHECK),
                False: (Ink.BAD, Icon.CROSS),
                None: (Ink.TEXT, None),
            }
            kit.note(space, found.sentence, *looks[found.solvable])

    def _test(self) -> None:
        self.app.go.play(self.draft.level(), is_trial=True)
