"""The campaign by chapter, and the player's own levels. Nothing is ever locked."""

import math
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from knightmaze.campaign import journey
from knightmaze.campaign.mine import my_levels
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.table import paint
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.codes import level_key
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.pictures import draw_preview
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.keys import Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

MY_LEVELS = marked("My levels")
_LEAST_CARD = 122, 150


@dataclass(frozen=True)
class Card:
    title: str
    level: Level | None = None
    key: str = ""
    picture: Picture | None = None
    file: Path | None = None
    problem: str = ""


def _card(level: Level, file: Path | None = None) -> Card:
    return Card(level.title, level, level_key(level), paint(level.puzzle.replay(level.moves)), file)


def _my_cards(home: Path, pulse: Pulse) -> list[Card]:
    return [
        _card(mine.level, mine.path) if mine.level else Card(mine.path.name, problem=mine.problem)
        for mine in my_levels(home, pulse)
    ]


class Levels(Scene):
    help_text = marked(
        "Every level is open from the start, so a hard one never blocks the rest.\n"
        "The first star is for finishing, the second for doing it without help. The third is for "
        "staying near the shortest way or, in a tour, for never undoing. A level that the "
        "solver finished earns none, and is marked as seen.\n"
        "My levels holds what you save in the editor."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chapters = {chapter.title: chapter for chapter in journey.stops()}
        self._keys = {t: [e.key for e in c.entries] for t, c in self._chapters.items()}
        self._shown, self._page = next(iter(self._chapters), MY_LEVELS), 0
        self._cards: list[Card] = []
        self._stars: dict[str, int] = {}
        self._seen: set[str] = set()
        self._loading = Slot(app.meanwhile)

    def appear(self) -> None:
        self._stars, self._seen = self.app.store.stars(), self.app.store.seen()
        self._show(self._shown, self._page)

    def _show(self, title: str, page: int = 0) -> None:
        self._shown, self._page = title, page
        self._loading.cancel()
        if title in self._chapters:
            self._take([_card(each.load()) for each in self._chapters[title].entries])
        else:
            self._take([])
            self._loading.start(partial(_my_cards, self.app.host.files.home()), self._take)

    def _take(self, cards: list[Card]) -> None:
        self._cards = cards

    def draw(self, kit: Kit) -> None:
        space = page(kit, tr("Levels"), self.app.back)
        self._draw_chapters(kit, Space(space.left(204, 18)))
        if job := self._loading.slow:
            kit.waiting(space, tr("Reading your levels."), job)
        elif self._cards:
            self._draw_cards(kit, space)
        elif not self._loading.job:
            empty = Space(space.rest.at_most(320, 120))
            kit.note(
                empty, tr("Levels that you draw and save in the editor are kept here."), Ink.MUTED
            )
            kit.button(
                empty.top(38),
                tr("Open the editor"),
                self.app.go.edit,
                Command.NEW,
                "primary",
                name="Open the editor",
            )

    def _draw_chapters(self, kit: Kit, space: Space) -> None:
        gaps = 10
        height = min((space.rest.height - gaps) / (len(self._chapters) + 1) - 3, 36)
        for title, chapter in self._chapters.items():
            done = sum(key in self._stars for key in self._keys[title])
            self._draw_tab(kit, space.top(height, 3), title, f"{done}/{len(chapter.entries)}")
        space.top(10, 0)
        self._draw_tab(kit, space.top(height), MY_LEVELS, " ")

    def _draw_tab(self, kit: Kit, rect: Rect, title: str, count: str) -> None:
        look = kit.on(title == self._shown, "quiet")
        kit.button(rect, tr(title), partial(self._show, title), look=look, key=count, name=title)

    def _draw_cards(self, kit: Kit, space: Space) -> None:
        count = len(self._cards)
        most_columns = int(space.rest.width // _LEAST_CARD[0])
        if count > most_columns * int(space.rest.height // _LEAST_CARD[1]):
            pager = space.bottom(theme.SMALL_ROW, 10)
            rows = int(space.rest.height // _LEAST_CARD[1])
            columns = most_columns
            self._draw_pager(kit, pager, math.ceil(count / (rows * columns)))
        else:
            self._page = 0
            columns = max(
                range(3, most_columns + 1),
                key=lambda n: min(
                    space.rest.width / n, space.rest.height / math.ceil(count / n) - 40
                ),
            )
            rows = max(math.ceil(count / columns), 2)
        places = [rect for row in space.rest.rows(rows, 10) for rect in row.columns(columns, 10)]
        first = self._page * len(places)
        for index, (rect, card) in enumerate(zip(places, self._cards[first:], strict=False)):
            self._draw_card(kit, rect, f"Level {first + index + 1}", card)

    def _draw_pager(self, kit: Kit, rect: Rect, pages: int) -> None:
        self._page %= pages

        def turn(by: int) -> None:
            self._page = (self._page + by) % pages

        kit.stepper(
            rect.at_most(240, 99),
            tr("Page"),
            tr("{page} of {pages}", page=self._page + 1, pages=pages),
            turn,
            name="Page",
        )

    def _draw_card(self, kit: Kit, rect: Rect, name: str, card: Card) -> None:
        kit.surface(rect, name)
        kit.add(Control(name, rect, partial(self._open, card)))
        space = Space(rect.inset(8))
        foot = Space(space.bottom(22, 0))
        title = space.bottom(2 * theme.LABEL.line_height if rect.width < 170 else 22, 4)
        kit.canvas.paragraph(title, card.title, theme.LABEL, align="centre")
        if not (card.level and card.picture):
            kit.canvas.icon(Icon.CROSS, space.rest.centre, 28, Ink.BAD)
            return
        kit.canvas.box(space.rest, Ink.BACKGROUND, 6)
        draw_preview(kit.canvas, card.picture, space.rest)
        if card.file:
            edit = partial(self.app.go.edit, card.level, card.file)
            kit.button(foot.right(46), tr("Edit"), edit, look="quiet", name=f"Edit {name}")
        if card.key in self._seen and card.key not in self._stars:
            kit.canvas.text(foot.rest, tr("Seen"), theme.SMALL, Ink.MUTED, "centre")
        else:
            kit.stars(foot.rest.centre, self._stars.get(card.key, 0), 16)

    def _open(self, card: Card) -> None:
        if card.level:
            self.app.go.play(card.level)
        else:
            self.app.go.notice(tr("This file cannot be opened"), card.problem)

    def close(self) -> None:
        self._loading.cancel()
