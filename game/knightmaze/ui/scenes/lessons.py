"""The list of Watch views, a column for each chapter."""

from functools import partial
from itertools import groupby

from knightmaze.lessons import LESSONS, Setup
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit


class Lessons(Scene):
    help_text = (
        "Each view replays the very code that the game runs, one step at a time, with a line that "
        "says what the step did and why.\n"
        "To give a lesson, take a column from top to bottom."
    )

    def draw(self, kit: Kit) -> None:
        canvas, space = kit.canvas, page(kit, "Watch the algorithms", self.app.back)
        chapters = [
            (c, list(topics)) for c, topics in groupby(LESSONS.values(), lambda t: t.chapter)
        ]
        longest = max(len(topics) for _, topics in chapters)
        for rect, (chapter, topics) in zip(
            space.rest.columns(len(chapters), 10), chapters, strict=True
        ):
            column = Space(rect)
            canvas.paragraph(column.top(20), chapter, theme.STRONG, Ink.ACCENT_TEXT)
            for box, topic in zip(column.rest.rows(longest), topics, strict=False):
                kit.surface(box, topic.name, radius=theme.RADIUS)
                kit.add(Control(topic.name, box, partial(self.app.go.watch, topic.name, Setup())))
                inside = Space(box.inset(10, 5 if box.height < 90 else 12))
                canvas.text(inside.top(18, 1), topic.title, theme.LABEL._replace(bold=True))
                canvas.paragraph(inside.rest, topic.summary, theme.SMALL, Ink.MUTED)
