"""Levels in and out of files, text and paper."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from knightmaze.language import marked
from knightmaze.play.kinds import Part

if TYPE_CHECKING:
    from knightmaze.formats.judging.rules import Judge
    from knightmaze.formats.judging.tasks import Task
    from knightmaze.formats.level_format import LevelFormat
    from knightmaze.formats.printing.styles import Style
    from knightmaze.formats.read.reading import Reader
    from knightmaze.formats.write.text import Writer

WRITERS: "Part[type[Writer[Any]]]" = Part(marked("{kind} cannot be shown as text."))
LEVEL_FORMATS: "Part[LevelFormat]" = Part(marked("{kind}: it has no level files."))
READERS: "Part[Sequence[Reader]]" = Part()
JUDGES: "Part[Judge[Any]]" = Part()
TASKS: "Part[Sequence[Task]]" = Part()
STYLES: "Part[Style]" = Part(marked("{kind} cannot be printed."))
