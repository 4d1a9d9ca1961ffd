"""The player's own levels and drafts, to play, edit, rename or delete."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from knightmaze.campaign import mine
from knightmaze.campaign.journey import kind_name
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats import level_file
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.codes import level_key
from knightmaze.play.codes.links import LONGEST_TITLE
from knightmaze.play.kinds import DRAFTS
from knightmaze.play.store.drafts import StoredDraft
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.places.level_place import first_picture
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.editing.drafts import edit_draft, edit_file
from knightmaze.ui.widgets.control import Action, Control, Tool
from knightmaze.ui.widgets.frames import page, sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.level_card import card_height, draw_card, draw_result
from knightmaze.ui.widgets.text_field import TextField


class Rename(Scene):
    is_dialog = True

    def __init__(self, app: App, title: str, rename: Callable[[str], object]) -> None:
        super().__init__(app)
        self._field, self._rename, self.focus = TextField(title, LONGEST_TITLE), rename, "Title"
        self._field.edit("all")

    def draw(self, kit: Kit) -> None:
        with sheet(kit, self.scroll, tr("Rename"), 460, self.app.back) as space:
            kit.field(space.top(theme.TOUCH, 10), "Title", self._field, tr("Give it a title"))
            action = self._done if self._field.text.strip() else None
            kit.button(space.top(theme.TOUCH), tr("Rename"), action, Command.PICK, "primary")

    def _done(self) -> None:
        self.app.back()
        self._rename(" ".join(self._field.text.split()))


_LEAST_CARD, _GAP = 160, 12


class Card(NamedTuple):
    source: mine.MyLevel | StoredDraft
    level: Level | None = None
    shown: Picture | Icon = Icon.CROSS
    key: str = ""

    @property
    def title(self) -> str:
        if level := self.level:
            return level.title or f"{kind_name(level.puzzle.kind)} {level.puzzle.grid}"
        return tr("Draft") if isinstance(self.source, StoredDraft) else self.source.path.name


class Change(NamedTuple):
    card: Card
    is_deletion: bool
    undo: Action


class MyLevels(Scene):
    address = Address.screen("mine")
    help_keys = Command.NEW, Command.UNDO

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards: list[Card] = []
        self._changes: list[Change] = []
        self._is_stale = True
        self._home, self._loading = app.host.files.home(), self.slot()

    def appear(self) -> None:
        self._take(self._cards)
        self._is_stale = True

    def update(self, seconds: float) -> bool:
        # Not in `appear`: a dialog that closes may be about to change a file, and Windows cannot
        # delete or replace one that is being read.
        if self._is_stale:
            self._is_stale = False
            self._loading.start(self._read, self._take)
        return False

    def _read(self, pulse: Pulse) -> list[Card]:
        cards = []
        for draft in self.app.store.drafts.all():
            cards.append(Card(draft))
            with suppress(KnightmazeError):
                level = level_file.loads(draft.text, pulse)
                cards[-1] = Card(draft, level, first_picture(level))
        for file in mine.my_levels(self._home, pulse):
            own = file.level
            cards.append(Card(file, own, first_picture(own), level_key(own)) if own else Card(file))
        return cards

    def _take(self, cards: list[Card]) -> None:
        self._cards, keys = cards, [card.key for card in cards]
        self._stars, self._seen = self.app.store.stars(keys), self.app.store.seen(keys)

    def _open(self, card: Card) -> None:
        if isinstance(card.source, StoredDraft):
            edit_draft(self.app, card.source)
        elif card.level:
            self.app.go.play(card.level)
        else:
            self.app.go.notice(tr("This file cannot be opened"), card.source.problem)

    def _change(self, card: Card, title: str | None) -> None:
        """Give it another title or, with None, delete it."""
        source, drafts = card.source, self.app.store.drafts

        def change_draft(draft: StoredDraft) -> Action:
            drafts.forget(draft)
            renamed = None
            if title and card.level:
                text = level_file.dumps(replace(card.level, title=title))
                renamed = drafts.keep(text, draft, draft.file, draft.file_version)
            return partial(drafts.put, draft, renamed)

        def change_file(path: Path) -> Action:
            content = mine.content_of(path)
            if title is None:
                mine.delete_my_level(path)
                return partial(mine.restore_my_level, path, content)
            renamed = mine.rename_my_level(self._home, path, title)
            return partial(mine.restore_my_level, path, content, renamed, mine.version_of(renamed))

        def change() -> Change:
            undo = (
                change_draft(source)
                if isinstance(source, StoredDraft)
                else change_file(source.path)
            )
            return Change(card, title is None, undo)

        self._work(lambda: self._changes.append(change()))

    def _undo(self) -> None:
        self._work(lambda: (self._changes[-1].undo(), self._changes.pop()))

    def _work(self, deed: Callable[[], object]) -> None:
        """Its job takes no pulse, at which a browser might begin it again."""
        self._loading.cancel()
        self.app.toast, self._is_stale = "", False
        self.app.work(tr("Saving"), lambda _: deed(), lambda _: self.appear())

    def draw(self, kit: Kit) -> None:
        space = page(kit, tr("My levels"), self.app.back)
        self._draw_foot(kit, Space(space.bottom(theme.TOUCH, 12)))
        if job := self._loading.slow:
            kit.waiting(space, tr("Reading your levels."), job)
        elif self._cards:
            self._draw_cards(kit, space.rest)
        elif not (self._is_stale or self._loading.job):
            sentence = tr("Levels that you draw and save in the editor are kept here.")
            kit.note(Space(space.rest.at_most(320, 80)), sentence, Ink.MUTED)

    def _draw_foot(self, kit: Kit, row: Space) -> None:
        draw = Tool("new", tr("Draw a level"), self.app.go.edit, Command.NEW, Icon.PLUS)
        if not self._changes:
            kit.tool(row.rest.at_most(360, theme.TOUCH), draw, "primary")
            return
        row = Space(row.rest.at_most(620, theme.TOUCH))
        kit.sign_button(row.right(theme.TOUCH, 8), draw, "primary")
        kit.tool(row.right(112, 10), Tool("undo", tr("Undo"), self._undo, Command.UNDO, Icon.UNDO))
        card, is_deletion, _ = self._changes[-1]
        said = marked("Deleted “{title}”.") if is_deletion else marked("Renamed “{title}”.")
        kit.canvas.label(row.rest, tr(said, title=card.title[:30]), theme.LABEL)

    def _draw_cards(self, kit: Kit, window: Rect) -> None:
        across = int(window.width // _LEAST_CARD)
        height = card_height(window.columns(across, _GAP)[0].width) + kit.row + 4
        with self.scroll.area(kit, window) as space:
            cells = space.grid(len(self._cards), across, height, _GAP)
            for number, (cell, card) in enumerate(zip(cells, self._cards, strict=True), 1):
                self._draw_card(kit, Space(cell), f"Level {number}", card)

    def _draw_card(self, kit: Kit, cell: Space, name: str, card: Card) -> None:
        row, source = Space(cell.bottom(kit.row, 4)), card.source
        if kit.shows(cell.rest):
            foot = draw_card(kit, cell.rest, name, card.title, card.shown)
            if isinstance(source, StoredDraft):
                label = tr("Unsaved changes") if source.file else tr("Draft")
                kit.canvas.label(foot, label, theme.SMALL, Ink.ACCENT_TEXT, "centre")
            elif card.level:
                stars = self._stars.get(card.key, 0)
                draw_result(kit, foot, stars, is_seen=card.key in self._seen)
        kit.add(Control(name, cell.rest, partial(self._open, card), label=card.title))
        more = Tool(
            f"More {name}", tr("Rename or delete"), partial(self._more, card), icon=Icon.MENU
        )
        kit.sign_button(row.right(theme.TOUCH, 4), more, "quiet")
        if card.level and DRAFTS.get(card.level.puzzle.kind):
            edit = partial(self._open, card)
            if isinstance(source, mine.MyLevel):
                edit = partial(edit_file, self.app, source.path.name)
            kit.button(row.rest, tr("Edit"), edit, look="quiet", name=f"Edit {name}")

    def _more(self, card: Card) -> None:
        def rename() -> None:
            title = card.level.title if card.level else ""
            self.app.open(Rename(self.app, title, partial(self._change, card)))

        tools = (
            Tool("Rename", tr("Rename"), rename if card.level else None, icon=Icon.PENCIL),
            Tool("Delete", tr("Delete"), partial(self._change, card, None), icon=Icon.CROSS),
        )
        self.app.go.tool_menu(tools, tr("Rename or delete"))
