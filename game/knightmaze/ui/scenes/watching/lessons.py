"""The list of Watch views, chapter by chapter."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup, Topic
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.pictures import draw_preview
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page_in
from knightmaze.ui.widgets.kit import Kit

_CARD_WIDTH = 316
_pictures: dict[str, Picture] = {}


def _thumbnail(topic: Topic, pulse: Pulse) -> Picture:
    lesson = topic.build(Setup(), pulse)
    return replace(lesson.frame(lesson.length // 2).panels[-1].picture, numbers=None, marks=[])


class Lessons(Scene):
    address = Address.screen("lessons")
    help_text = marked(
        "Each view replays the very code that the game runs, one step at a time, with a line that "
        "says what the step did and why.\n"
        "To give a lesson, take a chapter in order."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._making = self.slot()

    def appear(self) -> None:
        """Make the thumbnails that are missing, one after another."""
        if topic := next((t for t in all_topics().values() if t.name not in _pictures), None):
            self._making.start(partial(_thumbnail, topic), partial(self._take, topic.name))

    def _take(self, name: str, picture: Picture) -> None:
        _pictures[name] = picture
        self.appear()

    def draw(self, kit: Kit) -> None:
        window = page_in(Place.STUDY, kit, tr("Watch the algorithms"), self.app.back).rest
        across = max(int(window.width // _CARD_WIDTH), 1)
        with self.scroll.area(kit, window) as space:
            for chapter, group in groupby(all_topics().values(), lambda topic: topic.chapter):
                topics = list(group)
                kit.canvas.text(space.top(28, 4), tr(chapter), theme.STRONG, Ink.ACCENT_TEXT)
                for rect, topic in zip(
                    space.grid(len(topics), across, 104, 10), topics, strict=True
                ):
                    self._draw_card(kit, rect, topic)

    def _draw_card(self, kit: Kit, rect: Rect, topic: Topic) -> None:
        kit.surface(rect, topic.name)
        watch = partial(self.app.go.watch, topic.name, Setup())
        kit.add(Control(topic.name, rect, watch, label=tr(topic.title)))
        space = Space(rect.inset(10))
        box = space.left(84, 12)
        if (picture := _pictures.get(topic.name)) and kit.shows(box):
            draw_preview(kit.canvas, picture, box.inset(-4))
        kit.canvas.label(space.top(20, 2), tr(topic.title), theme.STRONG)
        kit.canvas.paragraph(space.rest.inset(0, -2), tr(topic.summary), theme.SMALL, Ink.MUTED)
