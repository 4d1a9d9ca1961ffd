"""The card before a drill and after it: the rules, the score, the best, and a seed to share."""

from collections.abc import Callable
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.rng import LONGEST_SEED, normalise_seed
from knightmaze.core.seeds import random_seed
from knightmaze.kinds.tactic.window.drill_play import Drilling, prepared
from knightmaze.kinds.tactic.window.drills import RUSH_PENALTY, Climb, Drill, Mistakes, Rush
from knightmaze.language import tr, trc, trn
from knightmaze.language.phrases import out_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.text_field import TextField


def _run(app: App, drill: Drill) -> None:
    def show(first: Level | None) -> None:
        if first:
            app.open(
                Drilling(app, drill, first, lambda: app.open(DrillCard(app, type(drill), drill)))
            )

    app.work(tr("Making the level"), partial(prepared, drill, drill.number), show)


class DrillCard(Scene):
    is_dialog = True

    def __init__(self, app: App, sort: type[Drill], last: Drill | None) -> None:
        """`last` is a run whose score it shows. If that is not over, it can be taken up again."""
        super().__init__(app)
        self._sort, self._last = sort, last
        self._scores = app.store.training.scores(sort.mode)
        self._waiting = app.store.training.mistakes()
        self.field = TextField("", LONGEST_SEED)

    @property
    def address(self) -> Address:
        return Address.screen("practise", self._sort.mode, score=bool(self._last))

    def _start(self) -> None:
        try:
            seed = normalise_seed(self.field.text.strip() or random_seed())
        except KnightmazeError as error:
            self.app.say(str(error))
            return
        best = max(self._scores.values(), default=None)
        _run(self.app, self._sort(seed, counts=seed not in self._scores, to_beat=best))

    def draw(self, kit: Kit) -> None:
        with sheet(kit, self.scroll, tr(self._sort.title), 420, self.app.back) as space:
            if self._sort is Mistakes:
                self._draw_mistakes(kit, space)
            else:
                self._draw_run(kit, space)

    def _draw_mistakes(self, kit: Kit, space: Space) -> None:
        last, left = self._last, len(self._waiting)
        if last and last.answers:
            score = out_of(last.score, len(last.answers))
            kit.canvas.text(space.top(56, 0), score, theme.HERO, align="centre")
        if left:
            kit.note(
                space,
                trn("{count} position will come back.", "{count} positions will come back.", left),
            )
            again = partial(_run, self.app, Mistakes(waiting=self._waiting))
            kit.tool(space.top(52), Tool("Start", tr("Try again"), again, Command.PICK), "primary")
            return
        kit.bind(Command.PICK, self.app.back)
        about = tr("When you lose a tour, the move that lost it comes back here as a puzzle.")
        kit.note(space, tr("You have put every mistake right.") if last else about)

    def _draw_run(self, kit: Kit, space: Space) -> None:
        last, label = self._last, trc("button", "Start")
        if last:
            self._draw_score(kit, space, last)
            label = tr("Play again") if last.is_over else tr("Start another")
        else:
            kit.note(space, tr(self._sort.summary, seconds=RUSH_PENALTY))
        if self._scores:
            kit.note(space, self._news(), Ink.ACCENT_TEXT, Icon.STAR)
        start = Tool("Start", label, self._start, Command.PICK)
        if last and not last.is_over:
            go_on = Tool("Go on", tr("Go on"), partial(_run, self.app, last), Command.PICK)
            kit.tool(space.top(52, 8), go_on, "primary")
            if self.focus == "seed":
                kit.offer(start)
            kit.tool(space.top(kit.row, 12), start._replace(command=None))
        else:
            kit.tool(space.top(52, 12), start, "primary")
        kit.field(space.top(kit.row), "seed", self.field, tr("A friend's seed, if you have one"))

    def _news(self) -> str:
        last = self._last
        if last and not last.counts:
            return tr("You had played this seed before, so it does not count for your best.")
        if last and last.to_beat is not None and last.score > last.to_beat:
            return tr("A new personal best!")
        return tr("Your best is {score}.", score=max(self._scores.values()))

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
        if drill.is_over:
            copy = partial(self.app.copy, f"knightmaze | {line}", tr("Result copied."))
            tool = Tool("Copy", tr("Copy the result"), copy, Command.COPY)
            kit.tool(space.top(kit.row, 10), tool)


def _open(sort: type[Drill], app: App, address: Address) -> None:
    """At its card or, where the address says so, in the middle of its last run."""
    training, is_run = app.store.training, address.names[2:] == ["run"]
    last, wants_score = sort.last(training), is_run or "score" in address.fields
    if is_run and last and (not last.is_over or last.on_show is not None):
        _run(app, last)
    elif sort is Mistakes and not wants_score and (waiting := training.mistakes()):
        _run(app, Mistakes(waiting=waiting))
    else:
        is_paused = last and last.answers and not last.is_over and sort is not Mistakes
        app.open(DrillCard(app, sort, last if wants_score or is_paused else None))


DRILLS: dict[str, Callable[[App, Address], None]] = {
    sort.mode: partial(_open, sort) for sort in (Climb, Rush, Mistakes)
}
