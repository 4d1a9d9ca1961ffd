"""A kind is one record. Each part is a function that imports it, so start-up loads none."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from knightmaze import formats, lessons, terminal, ui
from knightmaze.core.recipe import Schedule
from knightmaze.play import kinds
from knightmaze.play.kinds import BaseKind, Painter, Solver, Trainer

if TYPE_CHECKING:
    from click import Command

    from knightmaze.formats.judging.rules import Judge
    from knightmaze.formats.judging.tasks import Task
    from knightmaze.formats.level_format import LevelFormat
    from knightmaze.formats.printing.styles import Style
    from knightmaze.formats.read.reading import Reader
    from knightmaze.formats.write.text import Writer
    from knightmaze.lessons.model import Topic
    from knightmaze.play.editor.draft import Draft
    from knightmaze.ui.boards.view import BoardView


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Kind(BaseKind):
    """Without a part that may be None, that feature is general or is not offered."""

    # model/
    painter: Callable[[], Painter]
    solver: Callable[[], Solver] | None = None
    trainer: Callable[[], Trainer] | None = None
    daily: Callable[[], Schedule] | None = None
    # files/
    writer: "Callable[[], type[Writer[Any]]] | None" = None
    level_format: "Callable[[], LevelFormat] | None" = None
    readers: "Callable[[], Sequence[Reader]] | None" = None
    judge: "Callable[[], Judge[Any]] | None" = None
    sheet: "Callable[[], Style] | None" = None
    # window/
    view: "Callable[[], type[BoardView]] | None" = None
    draft: "Callable[[], type[Draft]] | None" = None
    drills: "Callable[[], ui.Drills] | None" = None
    # terminal/
    guide: "Callable[[], terminal.MakeGuide] | None" = None
    commands: "Mapping[str, Callable[[], Command]]" = field(default_factory=dict)
    tasks: "Callable[[], Sequence[Task]] | None" = None
    # lessons/
    topics: "Callable[[], Sequence[Topic]] | None" = None

    def register(self) -> None:
        """Hand each part down to the layer that uses it."""
        name = self.name
        kinds.KINDS[name] = self
        kinds.PAINTERS.add(name, self.painter)
        kinds.SOLVERS.add(name, self.solver)
        kinds.TRAINERS.add(name, self.trainer)
        kinds.SCHEDULES.add(name, self.daily)
        kinds.DRAFTS.add(name, self.draft)
        formats.WRITERS.add(name, self.writer)
        formats.LEVEL_FORMATS.add(name, self.level_format)
        formats.READERS.add(name, self.readers)
        formats.JUDGES.add(name, self.judge)
        formats.STYLES.add(name, self.sheet)
        formats.TASKS.add(name, self.tasks)
        lessons.TOPICS.add(name, self.topics)
        ui.VIEWS.add(name, self.view)
        ui.DRILLS.add(name, self.drills)
        terminal.GUIDES.add(name, self.guide)
