"""The card before a drill and after it: the rules, the score, the best, and a seed to share."""

from collections.abc import Callable
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.rng import LONGEST_SEED, normalise_seed
from knightmaze.core.seeds import random_seed
from knightmaze.kinds.tactic.drills import RUSH_PENALTY, Climb, Drill, Rush
from knightmaze.kinds.tactic.view.drilling import Drilling, prepared
from knightmaze.kinds.tactic.view.mistakes import Mistakes
from knightmaze.language import tr, trc, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.keys import Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.text_field import TextField

_DEAF_SECONDS = 0.8
"""When the clock runs out, the Enter that was meant for a move must not begin another run."""


def _begin(app: App, drill: Drill, ended: Callable[[], object]) -> None:
    def show(first: Level | None) -> None:
        if first:
            app.open(Drilling(app, drill, first, ended))

    app.work(tr("Making the level"), partial(prepared, drill, 0), show)


class DrillCard(Scene):
    is_dialog = True

    def __init__(self, app: App, sort: type[Drill], last: Drill | None = None, news: str = ""):
        super().__init__(app)
        self._sort, self._last, self._news = sort, last, news
        self._scores = app.store.training.scores(sort.mode)
        self.field = TextField("", LONGEST_SEED)
        self._deaf = _DEAF_SECONDS if last else 0.0

    def update(self, seconds: float) -> bool:
        self._deaf -= seconds
        return False

    def _start(self) -> None:
        if self._deaf > 0:
            return
        try:
            seed = normalise_seed(self.field.text.strip() or random_seed())
        except KnightmazeError as error:
            self.app.say(str(error))
            return
        drill = self._sort(seed)
        _begin(self.app, drill, partial(self._show_score, drill))

    def _show_score(self, drill: Drill) -> None:
        news = ""
        if drill.seed in self._scores:
            news = tr("You had played this seed before, so it does not count for your best.")
        elif drill.score > max(self._scores.values(), default=drill.score):
            news = tr("A new personal best!")
        self.app.open(DrillCard(self.app, self._sort, drill, news))

    def draw(self, kit: Kit) -> None:
        with sheet(kit, self.scroll, tr(self._sort.title), 420, self.app.back) as space:
            if self._last:
                self._draw_score(kit, space, self._last)
            else:
                kit.note(space, tr(self._sort.summary, seconds=RUSH_PENALTY))
            if self._scores:
                best = tr("Your best is {score}.", score=max(self._scores.values()))
                kit.note(space, self._news or best, Ink.ACCENT_TEXT, Icon.STAR)
            label = tr("Play again") if self._last else trc("button", "Start")
            kit.tool(space.top(52, 12), Tool("Start", label, self._start, Command.PICK), "primary")
            kit.field(
                space.top(kit.row), "seed", self.field, tr("A friend's seed, if you have one")
            )

    def _draw_score(self, kit: Kit, space: Space, drill: Drill) -> None:
        kit.canvas.text(space.top(56, 0), str(drill.score), theme.HERO, align="centre")
        line = trn(
            "{drill}: {count} right with the seed {seed}.",
            "{drill}: {count} right with the seed {seed}.",
            drill.score,
            drill=tr(drill.title),
            seed=drill.seed,
        )
        kit.note(space, line, Ink.MUTED)
        copy = partial(self.app.copy, f"knightmaze | {line}", tr("Result copied."))
        kit.tool(space.top(kit.row, 10), Tool("Copy", tr("Copy the result"), copy, Command.COPY))


def _open_card(sort: type[Drill], app: App) -> None:
    app.open(DrillCard(app, sort))


def _open_mistakes(app: App) -> None:
    title = tr(Mistakes.title)
    if not (waiting := app.store.training.mistakes()):
        about = tr("When you lose a tour, the move that lost it comes back here as a puzzle.")
        app.go.notice(title, about)
        return

    def ended() -> None:
        if left := len(app.store.training.mistakes()):
            about = trn(
                "{count} position will come back.", "{count} positions will come back.", left
            )
            app.go.notice(title, about, [(tr("Try again"), app.go.mistakes)])
        else:
            app.go.notice(title, tr("You have put every mistake right."))

    _begin(app, Mistakes(waiting=waiting), ended)


DRILLS: dict[str, Callable[[App], None]] = {
    Climb.mode: partial(_open_card, Climb),
    Rush.mode: partial(_open_card, Rush),
    Mistakes.mode: _open_mistakes,
}
