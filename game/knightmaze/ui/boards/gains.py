"""What a win has added to the streak and to the gallery, for the win card."""

from datetime import date

from knightmaze.core.puzzle import Position
from knightmaze.language import tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import daily
from knightmaze.play.gallery import FIGURES
from knightmaze.play.store import Store
from knightmaze.ui.framing import honours
from knightmaze.ui.widgets.kit import Note


def gains(store: Store, won: Position, day: date | None) -> list[Note]:
    """`day` is that of the daily that this is, if any."""
    notes, kind = [], won.puzzle.kind
    if day:
        in_time = store.dailies()
        streak = daily.streak({each for each, _ in in_time}, day)
        sentence = (
            trn("{count}-day streak", "{count}-day streak", streak)
            if (day, kind) in in_time
            else tr("A past day can be played, but mends no streak.")
        )
        notes.append(Note(sentence, Ink.TEXT, Icon.CALENDAR))
    if (figure_of := FIGURES.get(kind)) and (figure := figure_of(won)).strokes:
        notes += (each.note for each in honours(figure.is_closed, figure.symmetry))
        notes.append(Note(tr("It is in your gallery."), Ink.MUTED, Icon.PICTURE))
    return notes
