"""What the player has done: streaks, times by kind and grade, and the ideas that they miss."""

from datetime import date
from functools import partial
from itertools import pairwise

from knightmaze.campaign.tally import CAMPAIGN, Tally, TallyRow, tally
from knightmaze.core.hints import Idea
from knightmaze.core.level import Level
from knightmaze.core.recipe import ALL_GRADES, grade_name
from knightmaze.core.seeds import random_seed
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import clock_text, numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.play import daily
from knightmaze.play.kinds import KINDS
from knightmaze.play.misses import Missed, missed_ideas, practice
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.places.level_place import first_picture
from knightmaze.ui.places.scenery import draw_backdrop, draw_thumbnail
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.scenes.menu import drill_tools
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import heading, page
from knightmaze.ui.widgets.kit import Kit

_GAP, _PAD, _HEAD, _LINE, _IDEA = 10, 12, 56, 26, 52
_MOST_IDEAS = 5
_COLUMNS = 0, 0.3, 0.47, 0.79, 1


def _emblems(pulse: Pulse) -> dict[str, Picture]:
    """A Monday's puzzles are small enough to stand for their kinds."""
    return {kind: first_picture(daily.level(date.min, kind, pulse)) for kind in daily.kinds()}


class RecordPage(Scene):
    address = Address.screen("record")
    help_text = marked(
        "Times are of finishes without help. Usual is the middle one, once there are three.\n"
        "An idea counts as missed once for each position in which overlooking it lost a game."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._figures: list[tuple[Icon, int, str]] = []
        self._tally = Tally({}, 0)
        self._missed: list[Missed] = []
        self._climb = self._rush = self._mistakes = 0
        self._emblems: dict[str, Picture] = {}
        self.slot().start(_emblems, self._emblems.update)

    def appear(self) -> None:
        store = self.app.store
        self._tally, self._missed = tally(store), missed_ideas(store)[:_MOST_IDEAS]
        self._climb, self._rush = store.training.best("climb"), store.training.best("rush")
        self._mistakes = len(store.training.mistakes())
        self._figures = [
            (Icon.CALENDAR, store.streak(date.today()), marked("Daily streak")),
            (Icon.FLAG, daily.longest_streak(store.days_in_streaks()), marked("Longest streak")),
            (Icon.CHECK, self._tally.levels, marked("Levels won")),
            (Icon.STAR, JourneyProgress.of(store).stars(), marked("Campaign stars")),
        ]

    def draw(self, kit: Kit) -> None:
        window = page(kit, tr("Record"), self.app.back, 1040).rest
        with self.scroll.area(kit, window) as space:
            self._draw_banner(kit, space.top(168 if kit.is_tall else 124, _GAP + 4))
            if kit.is_tall:
                self._draw_training(kit, space)
                self._draw_kinds(kit, space)
                return
            both = Space(space.rest)
            training, kinds = Space(both.right(both.rest.width * 0.44, _GAP + 4)), both
            self._draw_kinds(kit, kinds)
            self._draw_training(kit, training)
            space.top(max(kinds.rest.y, training.rest.y) - space.rest.y - _GAP)

    def _draw_banner(self, kit: Kit, rect: Rect) -> None:
        canvas, across = kit.canvas, 2 if kit.is_tall else 4
        if kit.shows(rect):
            draw_backdrop(canvas, Place.KEEP, rect, radius=theme.CARD_RADIUS)
        room = Space(rect.inset(16).at_most(720, 136 if kit.is_tall else 64))
        tiles = room.grid(len(self._figures), across, 64, 8)
        for tile, (icon, number, label) in zip(tiles, self._figures, strict=True):
            kit.surface(tile)
            space = Space(tile.inset(12, 6))
            row = Space(space.top(32, 0))
            canvas.icon(icon, row.left(22, 8).centre, 21, Ink.ACCENT_TEXT)
            canvas.label(row.rest, numeral(number), theme.TITLE)
            canvas.label(space.rest, tr(label), theme.SMALL, Ink.MUTED)

    def _draw_kinds(self, kit: Kit, space: Space) -> None:
        for kind, lines in self._tally.lines.items():
            table = _LINE * (len(lines) + 1) + 4 if lines else 0
            card = space.top(2 * _PAD + _HEAD + table, _GAP)
            kit.surface(card, radius=theme.CARD_RADIUS)
            inside = Space(card.inset(_PAD))
            self._draw_head(kit, Space(inside.top(_HEAD, 4)), kind, lines)
            if lines:
                names = "", tr("Won"), tr("Best"), tr("Usual")
                for box, name in zip(_cells(inside.top(_LINE, 0)), names, strict=True):
                    kit.canvas.label(box, name, theme.SMALL, Ink.MUTED)
            for line in lines:
                _draw_line(kit, inside.top(_LINE, 0), line)
        if unsorted := self._tally.unsorted:
            sentence = trn(
                "{count:,} more level was won before the game kept kinds and grades.",
                "{count:,} more levels were won before the game kept kinds and grades.",
                unsorted,
            )
            kit.note(space, sentence, Ink.MUTED)

    def _draw_head(self, kit: Kit, row: Space, kind: str, lines: list[TallyRow]) -> None:
        emblem, won = row.left(_HEAD * 1.25, 12), sum(line.levels for line in lines)
        if kind in self._emblems and kit.shows(emblem):
            draw_thumbnail(kit.canvas, self._emblems[kind], emblem, radius=theme.RADIUS)
        play = partial(self.app.go.new_level, KINDS[kind].recipes[-1])
        button = row.right(theme.TOUCH).at_most(theme.TOUCH, theme.TOUCH)
        kit.sign_button(button, Tool(kind, tr("New level"), play, icon=Icon.PLAY), "quiet")
        about = trn("{count:,} level won", "{count:,} levels won", won)
        heading(kit, row.rest, KINDS[kind].plural, about if won else tr("None on record yet"))

    def _draw_training(self, kit: Kit, space: Space) -> None:
        self._draw_ideas(kit, space)
        climb, rush = (
            tr("Your best is {score:,}.", score=best) if best else tr("Set your first score.")
            for best in (self._climb, self._rush)
        )
        waiting = trn(
            "{count:,} position to put right.", "{count:,} positions to put right.", self._mistakes
        )
        tours = tr("The tours that you have made.")
        drills = drill_tools(self.app, climb, rush, waiting if self._mistakes else "")
        gallery = Tool(
            "gallery", tr("Gallery"), self.app.go.gallery, icon=Icon.PICTURE, about=tours
        )
        for tool in (*drills, gallery):
            kit.explained(space.top(60, _GAP), tool)

    def _draw_ideas(self, kit: Kit, space: Space) -> None:
        canvas, missed = kit.canvas, self._missed
        card = space.top(2 * _PAD + 30 + (_IDEA * len(missed) or 64), _GAP)
        kit.surface(card, radius=theme.CARD_RADIUS)
        inside = Space(card.inset(_PAD + 2, _PAD))
        canvas.label(inside.top(26, 4), tr("Ideas you miss most"), theme.HEADING)
        if not missed:
            sentence = tr("None so far. When an idea trips you up, you can practise it here.")
            canvas.icon(Icon.BULB, inside.left(30, 12).centre, 28, Ink.ACCENT_TEXT)
            canvas.label(inside.rest, sentence, theme.LABEL, Ink.MUTED)
        for each in missed:
            self._draw_idea(kit, Space(inside.top(_IDEA, 0).inset(0, 4)), each, missed[0].times)

    def _draw_idea(self, kit: Kit, row: Space, missed: Missed, most: int) -> None:
        canvas, go, (idea, times) = kit.canvas, self.app.go, missed
        practise = Tool(f"Practise {idea.name}", tr("Practise"), partial(self._practise, idea))
        kit.tool(row.right(88, 4).at_most(88, kit.row), practise)
        button = row.right(kit.row, 8).at_most(kit.row, kit.row)
        if lesson := idea.lesson:
            name, label = f"Learn {idea.name}", tr("Learn this idea")
            kit.sign_button(
                button, Tool(name, label, lambda: go.lesson(lesson()), icon=Icon.BULB), "quiet"
            )
        bar = Space(row.bottom(14, 0))
        canvas.label(row.rest, tr(idea.label), theme.LABEL._replace(bold=True))
        canvas.text(bar.right(28), numeral(times), theme.SMALL, Ink.MUTED)
        canvas.box(bar.rest.inset(0, 4).part(0, max(times / most, 0.06)), Ink.ACCENT)

    def _practise(self, idea: Idea) -> None:
        making = partial(Level.make, practice(idea, random_seed()))
        self.app.work(tr("Making the level"), making, self.app.go.play)


def _cells(row: Rect) -> list[Rect]:
    return [row.part(first, last) for first, last in pairwise(_COLUMNS)]


def _draw_line(kit: Kit, row: Rect, line: TallyRow) -> None:
    canvas, (name, won, best, usual) = kit.canvas, _cells(row)
    canvas.box(row._replace(height=1), Ink.BORDER, 0, alpha=0.6)
    other = tr("Campaign") if line.group == CAMPAIGN else tr("No grade")
    canvas.label(name, grade_name(line.group) if line.group in ALL_GRADES else other, theme.LABEL)
    canvas.text(won, numeral(line.levels), theme.LABEL)
    canvas.text(usual, _time(line.median), theme.LABEL)
    space, time = Space(best), _time(line.best)
    canvas.text(space.left(canvas.width_of(time, theme.STRONG)), time, theme.STRONG)
    canvas.text(space.rest, line.best_size, theme.KEY._replace(bold=False), Ink.MUTED)


def _time(seconds: float | None) -> str:
    return "–" if seconds is None else clock_text(seconds)
