"""The stars of a finished game, the figures that add up to them, and what else it has won."""

from datetime import date

from knightmaze.core.figures import figure_of
from knightmaze.core.level import Run
from knightmaze.core.puzzle import Position
from knightmaze.language import tr, trn
from knightmaze.language.phrases import clock_text, numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import finishing
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import MOST_STARS, Assistance, Result
from knightmaze.play.store import Record, Store
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.scenes.progress.finished_tours import honours
from knightmaze.ui.widgets.kit import Kit, Note

_SECONDS_A_STAR = 0.25


def draw_stars(kit: Kit, rect: Rect, stars: int, age: float | None) -> None:
    """They grow one after another, unless `age` is None."""
    whole = rect.at_most(rect.height * MOST_STARS * 1.05, rect.height)
    for index, box in enumerate(whole.columns(MOST_STARS, 0)):
        size = box.width * 0.9
        kit.canvas.icon(Icon.STAR, box.centre, size * 0.64, Ink.FADED)
        grown = 1 if age is None else theme.eased(age / _SECONDS_A_STAR - index)
        if index < stars and grown:
            size *= 0.64 + round(grown * 6) * 0.06
            kit.canvas.icon(Icon.STAR, box.centre, size, Ink.ACCENT, grown)


def figures(attempt: Attempt, moves_label: str, fewest: int) -> list[tuple[str, str]]:
    figures = [(tr("Time"), clock_text(attempt.seconds))]
    if not moves_label:
        return figures
    figures.append((moves_label, numeral(attempt.moves)))
    if attempt.steps_undone:
        figures.append((tr("Undone"), numeral(attempt.steps_undone)))
    if attempt.level.puzzle.spare_percent:
        figures.append((tr("Shortest"), numeral(fewest)))
    return figures


def reasons(attempt: Attempt, result: Result, fewest: int) -> list[Note]:
    """One for each star: a tick if it was earned, and if not, a cross and why."""
    if result.seen:
        return [Note(tr("The solver finished this one. Finish it yourself to earn its stars."))]
    if result.assisted == Assistance.TOLD:
        is_solver = "solver" in attempt.help_used
        second = tr("You saw the answer") if is_solver else tr("You were told a move")
        third = tr("No third star with help")
    else:
        second, third = tr("No move was given away"), _third_star(attempt, result, fewest)
    notes = [
        Note(line, Ink.GOOD, Icon.CHECK)
        if index < result.stars
        else Note(line, Ink.MUTED, Icon.CROSS)
        for index, line in enumerate((tr("Finished"), second, third))
    ]
    is_compared = attempt.moves > fewest and attempt.level.puzzle.way(attempt.position.log)
    return notes + [Note(tr("The dotted line is the shortest way."), Ink.MUTED)] * bool(is_compared)


def _third_star(attempt: Attempt, result: Result, fewest: int) -> str:
    allowed, counted = attempt.moves_allowed(fewest), attempt.moves + attempt.steps_undone
    if result.assisted:
        is_missed = "miss" in attempt.help_used
        return tr("Not at the first try") if is_missed else tr("You asked the coach")
    if not attempt.level.puzzle.spare_percent:
        return tr("No help beyond the tips") if attempt.free else tr("Without the coach")
    if result.tidy:
        return tr("Near the shortest way")
    if counted > attempt.moves:
        return trn(
            "{count:,} move with the undone ones, and {allowed:,} allowed",
            "{count:,} moves with the undone ones, and {allowed:,} allowed",
            counted,
            allowed=allowed,
        )
    return trn(
        "{count:,} move, and {allowed:,} allowed",
        "{count:,} moves, and {allowed:,} allowed",
        counted,
        allowed=allowed,
    )


def standing(run: Run | None, record: Record, result: Result) -> str:
    """Against the ghost, or else against the player's own best."""
    if run:
        lead = run.seconds - result.seconds
        by = tr("{seconds:.1f} s", seconds=abs(lead)) if abs(lead) < 60 else clock_text(abs(lead))
        if lead > 0:
            return tr("You beat the ghost by {time}.", time=by)
        return tr("The ghost was {time} quicker.", time=by)
    best = record.best_assisted if result.assisted else record.best
    if record.finishes < 2 or not best:
        return ""
    if record.is_best(result):
        return (
            tr("A new personal best with help!") if result.assisted else tr("A new personal best!")
        )
    if result.assisted:
        return tr("Your best with help is {time}.", time=clock_text(best.seconds))
    return tr("Your best is {time}.", time=clock_text(best.seconds))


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
        sentence = (
            trn("{count}-day streak", "{count}-day streak", store.streak(day))
            if (day, kind) in store.dailies(day, day)
            else tr("A past day can be played, but mends no streak.")
        )
        notes.append(Note(sentence, Ink.TEXT, Icon.CALENDAR))
    if figure := figure_of(won):
        notes += (each.note for each in honours(figure.is_closed, figure.symmetry, figure.joins_up))
        notes.append(Note(tr("It is in your gallery."), Ink.MUTED, Icon.PICTURE))
    return notes
