"""What a win has added to the streak and to the gallery, for the win card."""

from datetime import date

from knightmaze.core.puzzle import Position
from knightmaze.language import tr, trn
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import daily, finishing
from knightmaze.play.gallery import figure_of
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store
from knightmaze.ui.scenes.progress.finished_tours import honours
from knightmaze.ui.widgets.kit import Note


def gains(store: Store, won: Position, result: Result, day: date | None) -> list[Note]:
    """`day` is that of the daily that this is, if any."""
    notes, kind = [], won.puzzle.kind
    if day and (first := finishing.daily_result(store, day, kind)) and first != result:
        sentence = trn(
            "That was practice. The day's result stands: {count}/3 stars in {time}.",
            "That was practice. The day's result stands: {count}/3 stars in {time}.",
            first.stars,
            time=clock_text(first.seconds),
        )
        notes.append(Note(sentence, Ink.TEXT, Icon.CALENDAR))
    elif day:
        in_time = store.dailies()
        streak = daily.streak({each for each, _ in in_time}, day)
        sentence = (
            trn("{count}-day streak", "{count}-day streak", streak)
            if (day, kind) in in_time
            else tr("A past day can be played, but mends no streak.")
        )
        notes.append(Note(sentence, Ink.TEXT, Icon.CALENDAR))
    if figure := figure_of(won):
        notes += (each.note for each in honours(figure.is_closed, figure.symmetry))
        notes.append(Note(tr("It is in your gallery."), Ink.MUTED, Icon.PICTURE))
    return notes
