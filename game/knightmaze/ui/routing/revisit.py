"""From an address back to its scene: after a reload or a kill, by Back or Forward, or by a link."""

from collections.abc import Callable, Sequence

from knightmaze.campaign import journey
from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr
from knightmaze.ui import DRILLS
from knightmaze.ui.app import App, Scene
from knightmaze.ui.routing.address import DIALOG, Address
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.kit import Kit

_OPENED_AT_ONCE = {"map", "stop", "mine", "games", "record", "settings", "lessons", "daily"}
"""Pages that are cheap to make. Others wait beneath the top until the player comes back to them."""


def follow_trail(app: App, trail: Sequence[Address]) -> None:
    wanted, kept = [each for each in trail if each.head != DIALOG], 1
    for index, scene in enumerate(app.scenes[1:], 2):
        if here := scene.address:
            if not wanted or wanted[0].head != here.head:
                break
            wanted, kept = wanted[1:], index
    leaving = app.scenes[kept:]
    app.drop(lambda scene: scene in leaving)
    if not wanted:
        app.scene.appear()
    for address in wanted:
        if address is wanted[-1] or {*address.head.split("/")[1:2]} & _OPENED_AT_ONCE:
            open_address(app, address)
        else:
            app.push(Unopened(app, address))


class Unopened(Scene):
    is_waiting = True

    def __init__(self, app: App, address: Address) -> None:
        super().__init__(app)
        self._address = address
        self.needs_game = "/" not in address.head or address.head.endswith("/replay")

    @property
    def address(self) -> Address:
        return self._address

    def update(self, seconds: float) -> bool:
        self.app.drop(lambda scene: scene is self)
        open_address(self.app, self._address)
        return True

    def draw(self, kit: Kit) -> None:
        pass


def open_address(app: App, address: Address) -> None:
    try:
        if names := address.names:
            _open_screen(app, address, *names)
        elif address.head.strip():
            from knightmaze.ui.scenes.game.starting import revisit

            revisit(app, address)
    except KnightmazeError as error:
        app.go.notice(tr("This link cannot be opened"), str(error))


def _open_screen(app: App, address: Address, name: str, detail: str = "", *_: str) -> None:
    go = app.go
    pages: dict[str, Action] = {
        "map": go.levels, "mine": go.my_levels, "games": go.unfinished, "record": go.record,
        "settings": go.settings, "progress": go.export, "lessons": go.lessons,
    }  # fmt: skip
    stop = next((each for each in journey.stops() if str(each.id) == detail), None)
    match name:
        case _ if name in pages:
            pages[name]()
        case "stop" if stop:
            go.stop(stop)
        case "ending" if stop:
            go.ending(stop)
        case "practise" if drill := _drill(detail):
            drill(app, address)
        case "daily":
            go.daily(address.fields.get("date", ""))
        case "gallery":
            go.gallery(address.fields.get("wall", ""))
        case "figure":
            from knightmaze.ui.scenes.progress import exhibit

            exhibit.revisit(app, detail)
        case "new":
            from knightmaze.ui.scenes import new_level

            new_level.revisit(app, address)
        case "watch":
            from knightmaze.ui.scenes.watching import watch

            watch.revisit(app, detail, address)
        case "replay":
            from knightmaze.ui.scenes.game import replay

            replay.revisit(app, address)
        case "edit":
            from knightmaze.ui.scenes.editing import drafts

            drafts.revisit(app, address)
        case "checked":
            from knightmaze.ui.scenes import checked

            checked.revisit(app, address)
        case _:
            raise KnightmazeError(tr("The link is cut short or mistyped: copy all of it again."))


def _drill(mode: str) -> Callable[[App, Address], None] | None:
    return next((each[mode] for each in DRILLS.values() if mode in each), None)
