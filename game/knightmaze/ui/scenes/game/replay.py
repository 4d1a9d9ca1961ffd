"""Steps through a game: the review of one's own, or a friend's run."""

from dataclasses import replace
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.play import codes
from knightmaze.play.kinds import paint
from knightmaze.ui import VIEWS, theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import save_game_as_gif, share_code, site_of
from knightmaze.ui.input.keys import Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.places.level_place import level_place
from knightmaze.ui.routing.address import Address, packed
from knightmaze.ui.stage.stage import Stage
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import caption, foot, menu_tool, stage_and_panel, zoom_tools
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.transport import Pace, Transport

_MOST_MOVES_A_FRAME = 2000
_SECONDS_IN_ALL, _SLOWEST = 25, 0.4


def open_replay(
    app: App, level: Level, path: tuple[int, ...], heading: str, step: int | None
) -> None:
    """At a `step`, it waits. The last is -1."""

    def prepare(pulse: Pulse) -> tuple[str, str]:
        return codes.encode(replace(level, run=None)), packed(level, path)

    def show(prepared: tuple[str, str]) -> None:
        replay = Replay(app, level, path, *prepared, heading)
        if step is None:
            replay.transport.toggle()
        else:
            replay.transport.go_to(replay.transport.last if step < 0 else step)
        app.open(replay)

    app.work(tr("Opening the level"), prepare, show)


def revisit(app: App, address: Address) -> None:
    def load(pulse: Pulse) -> tuple[Level, tuple[int, ...]]:
        level = address.level(pulse)
        if not (path := address.path("path", level, pulse)):
            raise KnightmazeError(tr("The link is cut short or mistyped: copy all of it again."))
        return level, path

    heading, step = address.fields.get("_heading", marked("Review")), address.number("step")
    app.work(tr("Opening the level"), load, lambda game: open_replay(app, *game, heading, step))


class Replay(Scene):
    needs_game = True
    help_keys = *Transport.KEYS, Command.GO_BACK
    help_text = marked(
        "Step through the game with the arrows, or drag the slider under the board.\n"
        "In a tour, ticks and crosses mark the safe and the losing moves at each step, and ! marks "
        "the turning point: the move after which no finish was left."
    )

    def __init__(
        self, app: App, level: Level, path: tuple[int, ...], code: str, packed_path: str, title: str
    ) -> None:
        super().__init__(app)
        self._level, self._path, self._title = level, path, title
        self._code, self._packed_path = code, packed_path
        self.position = level.puzzle.replay(path[:1])
        self._first = len(self.position.log) - 1
        """The moves that a level opens with are no steps."""
        steps = len(path) - self._first
        pace = Pace(min(_SECONDS_IN_ALL / steps, _SLOWEST))
        self.transport = Transport(steps, pace)
        self._stage = Stage(level.puzzle.grid, level_place(level), lambda: app.animates)
        self.place = self._stage.place
        self.reword()

    @property
    def address(self) -> Address:
        return Address.screen(
            "replay",
            level=self._code,
            title=self._level.title,
            path=self._packed_path,
            step=self.transport.bookmark,
            _heading=self._title,
        )

    def reword(self) -> None:
        self.app.jobs.cancel_all(self)
        puzzle = self._level.puzzle
        self.commentary = VIEWS[puzzle.kind].commentary_type(self, puzzle, self._path)
        self.commentary.show(len(self.position.log) - 1)

    def update(self, seconds: float) -> bool:
        changed = self._stage.update(seconds) | self.transport.update(seconds)
        position, before = self.position, len(self.position.log) - 1
        by = self._first + self.transport.step - before
        by = min(max(by, -_MOST_MOVES_A_FRAME), _MOST_MOVES_A_FRAME)
        if not by:
            return changed
        for cell in self._path[before + 1 : before + by + 1]:
            position.push(cell)
        for _ in range(-by):
            position.pop()
        way = position.puzzle.way
        self._stage.move(way((self._path[before], position.log[-1])) if abs(by) == 1 else ())
        self.commentary.show(before + by)
        return True

    def _tools(self) -> list[Tool]:
        app, camera = self.app, self._stage.camera
        gif = partial(save_game_as_gif, app, self._level, self._path)
        copy = partial(app.copy, self._code, tr("Code copied."))
        send = partial(share_code, app, self._code, "", self._level.title)
        return [
            *[Tool("link", tr("Share a link"), send, icon=Icon.SHARE)] * bool(site_of(app)),
            Tool("copy", tr("Copy the code"), copy, Command.COPY, Icon.HASH),
            *[Tool("gif", tr("Save as a GIF"), gif, Command.SHARE, Icon.PICTURE)]
            * app.host.offers.gifs,
            # Here + and - change the speed.
            *(tool._replace(command=None) for tool in zoom_tools(camera.zoom) if camera.can_zoom),
        ]

    def draw(self, kit: Kit) -> None:
        tools, turn = self._tools(), self.commentary.turning_step
        turn = None if turn is None else max(turn - self._first, 0)
        menu = menu_tool(partial(self.app.go.tool_menu, tools))
        name, high = name_and_details(self._level)[0], max(self.scroll.height, 150) + 168
        rect, space = stage_and_panel(
            kit, self.app.back, menu, tr(self._title), name, low=150, high=high
        )
        stage = Space(rect)
        kit.offer(*tools)
        words = foot(kit, stage, 104)
        self.transport.draw_scrubber(kit, words.bottom(theme.TOUCH, 0).inset(theme.PAD, 0), turn)
        caption(kit, words, self.commentary.caption())
        # Captions name squares, which a maze otherwise leaves unlabelled.
        picture = replace(paint(self.position), labelled=True)
        self.commentary.decorate(picture)
        way = self._level.puzzle.way(self.position.log)
        self._stage.draw(kit, stage.rest, picture, path=way, surround=kit.canvas.bounds)
        self.transport.draw_buttons(kit, space.top(theme.TOUCH, 10))
        with self.scroll.area(kit, space.rest) as column:
            self.commentary.draw_notes(kit, column)
            if turn is not None:
                label, go = tr("Go to the turning point"), partial(self.transport.go_to, turn)
                kit.button(column.top(kit.row), label, go, Command.GO_BACK)
            self.transport.pace.draw(kit, column.top(Pace.height(kit)))
