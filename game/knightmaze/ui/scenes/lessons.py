"""The list of Watch views, a column for each chapter."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.lessons.model import Setup, Topic
from knightmaze.lessons.topics import LESSONS
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.pictures import draw_preview
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

_WIDTH_FOR_A_PICTURE = 260
_pictures: dict[str, Picture] = {}


def _thumbnail(topic: Topic, pulse: Pulse) -> Picture:
    lesson = topic.build(Setup(), pulse)
    return replace(lesson.frame(lesson.length // 2).panels[-1].picture, numbers=None, marks=[])


class Lessons(Scene):
    help_text = marked(
        "Each view replays the very code that the game runs, one step at a time, with a line that "
        "says what the step did and why.\n"
        "To give a lesson, take a column from top to bottom."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._making = Slot(app.meanwhile)

    def appear(self) -> None:
        """Make the thumbnails that are missing, one after another."""
        if topic := next((t for t in LESSONS.values() if t.name not in _pictures), None):
            self._making.start(partial(_thumbnail, topic), partial(self._take, topic.name))

    def _take(self, name: str, picture: Picture) -> None:
        _pictures[name] = picture
        self.appear()

    def close(self) -> None:
        self._making.cancel()

    def draw(self, kit: Kit) -> None:
        canvas, space = kit.canvas, page(kit, tr("Watch the algorithms"), self.app.back)
        chapters = [
            (c, list(topics)) for c, topics in groupby(LESSONS.values(), lambda t: t.chapter)
        ]
        longest = max(len(topics) for _, topics in chapters)
        for rect, (chapter, topics) in zip(
            space.rest.columns(len(chapters), 10), chapters, strict=True
        ):
            column = Space(rect)
            canvas.paragraph(column.top(20), tr(chapter), theme.STRONG, Ink.ACCENT_TEXT)
            for box, topic in zip(column.rest.rows(longest), topics, strict=False):
                self._draw_card(kit, box, topic)

    def _draw_card(self, kit: Kit, rect: Rect, topic: Topic) -> None:
        kit.surface(rect, topic.name, radius=theme.RADIUS)
        kit.add(Control(topic.name, rect, partial(self.app.go.watch, topic.name, Setup())))
        space = Space(rect.inset(10, 5 if rect.height < 90 else 9))
        if rect.width >= _WIDTH_FOR_A_PICTURE and rect.height >= 84:
            box = space.left(84, 10)
            if picture := _pictures.get(topic.name):
                draw_preview(kit.canvas, picture, box.inset(-4))
        kit.canvas.text(space.top(18, 1), tr(topic.title), theme.LABEL._replace(bold=True))
        kit.canvas.paragraph(space.rest, tr(topic.summary), theme.SMALL, Ink.MUTED)
