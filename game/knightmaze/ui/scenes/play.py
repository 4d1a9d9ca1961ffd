"""The one scene in which every kind of level is played."""

from functools import partial

from knightmaze.core.level import Level, Run
from knightmaze.kinds.table import paint
from knightmaze.language import tr, trn
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.boards.autoplay import Autoplay
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.stakes import draw_helped, draw_stake
from knightmaze.ui.boards.view import VIEWS
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.keys import DIRECTIONS, Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.code_bar import draw_code_bar
from knightmaze.ui.widgets.frames import caption, heading, stage_and_panel
from knightmaze.ui.widgets.kit import Kit


class Play(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game.app)
        self.game = game
        self.view = VIEWS[game.puzzle.kind].of(game)
        self.autoplay = Autoplay(self.view)
        self.help_text = self.view.help_text
        game.watchers.append(self._celebrate)
        self._checks = Slot(self.app.meanwhile), Slot(self.app.meanwhile)

    def greet(self, *, judge: bool) -> None:
        game, level = self.game, self.game.level
        if game.attempt.held:
            self._checks[0].start(game.attempt.given_moves_may_lose, game.release_given_moves)
        if level.recipe:
            self._checks[1].start(partial(level.recipe.shortfall, level.puzzle), self._mention)
        if game.position.won:
            self._celebrate()
        elif level.run:
            self._offer(level, level.run)
        elif judge and level.moves:
            self.view.judge()
        elif game.attempt.seconds and game.attempt.moves:
            self.app.say(tr("You go on where you left off."))

    def _mention(self, sentence: str) -> None:
        if sentence:
            self.app.say(sentence)

    def _offer(self, level: Level, run: Run) -> None:
        def watch() -> None:
            self.game.use("solver")
            self.app.go.replay(level, run.path, tr("A friend's run"))

        moves, time = level.puzzle.length(run.path), clock_text(run.seconds)
        takes = (
            trn(
                "It takes {count:,} move and {time}, with help.",
                "It takes {count:,} moves and {time}, with help.",
                moves,
                time=time,
            )
            if run.assisted
            else trn(
                "It takes {count:,} move and {time}.",
                "It takes {count:,} moves and {time}.",
                moves,
                time=time,
            )
        )
        sentence = " ".join([takes, tr("The ghost sets off with your first move.")])
        choices = (
            (tr("Race the ghost"), self.game.restart),
            (tr("Watch it (counts as help)"), watch),
        )
        self.app.go.notice(tr("A run to beat"), sentence, choices)

    def _celebrate(self) -> None:
        if self.game.position.won:
            self.app.go.win(self.view)

    @property
    def _ghost(self) -> int | None:
        run, seconds = self.game.level.run, self.game.attempt.seconds
        if not run or not seconds:
            return None
        way = self.game.puzzle.way(run.path)
        return way[int(min(seconds / max(run.seconds, 0.1), 1) * (len(way) - 1))] if way else None

    def update(self, seconds: float) -> bool:
        ghost = self._ghost
        changed = self.game.stage.glide.update(seconds)
        changed |= self.game.tick(seconds)
        changed |= self.autoplay.update(seconds)
        return changed or ghost != self._ghost

    def take_key(self, key: str) -> bool:
        return self.view.take_key(key)

    def draw(self, kit: Kit) -> None:
        stage, panel = stage_and_panel(kit, self.app.back, self.app.go.help)
        self._draw_board(kit, stage)
        self._draw_panel(kit, panel)
        if self.game.attempt.help_used:
            draw_helped(kit, stage)
        for command, step in DIRECTIONS.items():
            kit.bind(command, partial(self.view.steer, step))
        kit.bind(Command.PICK, self.view.pick)

    def _draw_board(self, kit: Kit, rect: Rect) -> None:
        game, space = self.game, Space(rect)
        if game.level.tips:
            caption(
                kit, space, game.tip.shown(kit.keymap.by_command()) if game.tip else "", is_tip=True
            )
        self.view.draw_aside(kit, space)
        picture = paint(game.position)
        self.view.decorate(picture)
        if game.refused_cell is not None:
            picture.marks.append(Mark(game.refused_cell, Icon.CROSS, Ink.BAD, 0.5))
        game.stage.draw(
            kit,
            space.rest,
            picture,
            path=game.puzzle.way(game.position.log),
            subject=self.view.subject,
            ghost=self._ghost,
            press=self.view.press,
            drag=self.view.drag,
            release=self.view.release,
            pointed=self.view.pointed,
        )

    def _draw_panel(self, kit: Kit, space: Space) -> None:
        game, attempt, go = self.game, self.game.attempt, self.app.go
        heading(kit, space, *name_and_details(game.level))
        clock = tr("Time") if self.app.has_focus else tr("Paused"), clock_text(attempt.seconds)
        ghost = [(tr("Ghost"), clock_text(game.level.run.seconds))] if game.level.run else []
        kit.figures(space.top(40, 10), [clock, *self.view.figures(), *ghost])
        self.view.draw_tools(kit, space.top(theme.ROW))
        left, right = space.top(theme.ROW).columns(2)
        undo, look = game.undo if attempt.can_undo else None, kit.on(game.position.stuck)
        kit.button(left, tr("Undo"), undo, Command.UNDO, look, name="Undo")
        kit.bind(Command.UNDO, game.undo)
        if undo:
            draw_stake(kit, left, attempt, "undo")
        redo = game.redo if attempt.can_redo else None
        kit.button(right, tr("Redo"), redo, Command.REDO, name="Redo")
        if not self.view.draw_offer(kit, solver := space.top(theme.ROW)):
            self.autoplay.draw_button(kit, solver)
        self.view.draw_extras(kit, space)
        game.stage.draw_zoom(kit, space, keys=not self.autoplay.is_engaged)

        draw_code_bar(kit, space, self.app, game.code)
        row = Space(space.bottom(theme.SMALL_ROW, 8))
        kit.button(
            row.left(82, 5), tr("Restart"), game.restart, Command.RESTART, "quiet", name="Restart"
        )
        new, share = partial(go.new_level, game.level), partial(go.share, game)
        kit.button(row.left(70, 5), tr("New"), new, Command.NEW, "quiet", name="New")
        kit.button(row.rest, tr("Share"), share, Command.SHARE, "quiet", name="Share")

        space.top(4, 0)
        if game.refusal:
            stuck = [tr("You are stuck: undo, or go back.")] * game.position.stuck
            kit.note(space, " ".join([game.refusal, *stuck]), Ink.BAD, Icon.CROSS)
        if self.autoplay.is_engaged:
            self.autoplay.draw_notes(kit, space)
        elif not game.refusal:
            self.view.draw_notes(kit, space)

    def save(self) -> None:
        self.game.save()

    def close(self) -> None:
        for check in self._checks:
            check.cancel()
        self.autoplay.stop()
        self.view.close()
        self.save()
