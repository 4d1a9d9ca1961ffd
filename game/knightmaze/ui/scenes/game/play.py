"""The one scene in which every kind of level is played."""

from collections.abc import Callable
from functools import partial

from knightmaze.core.level import Level, Run
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark
from knightmaze.picture.palette import Ink
from knightmaze.ui import VIEWS
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.view import BoardScene
from knightmaze.ui.coaching.autoplay import Autoplay
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.game.play_panel import PlayPanel
from knightmaze.ui.scenes.game.race import draw_race, ghost_share
from knightmaze.ui.scenes.game.win import Win
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.kit import Kit


class Play(BoardScene):
    more_help = marked(
        "The coach says more each time you ask: whether you can still finish, where to look, the "
        "idea, and at last the move. Asking leaves two stars, and being told a move leaves one."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game.app)
        self.game, self.place = game, game.stage.place
        self.view = VIEWS[game.puzzle.kind].of(game)
        self.autoplay = Autoplay(self.view)
        self._panel = PlayPanel(self.view, self.autoplay)
        self._is_offering, self._remark = False, ""
        self.help_text = self.view.help_text
        game.watchers.append(self._celebrate)

    @property
    def address(self) -> Address | None:
        """Once it is won, the card takes its place."""
        is_racing = bool(self.game.level.run) and not self._is_offering
        return None if self.game.position.won else self.game.address(racing=is_racing)

    @property
    def moment(self) -> bool:
        return self.game.position.stuck

    def appear(self) -> None:
        self._is_offering = False

    def greet(self, *, judge: bool, is_racing: bool) -> None:
        game, level = self.game, self.game.level
        if game.position.stuck:
            game.review()
        if game.attempt.held:
            self.slot().start(game.attempt.given_moves_may_lose, game.release_given_moves)
        if level.recipe:
            self.slot().start(partial(level.recipe.shortfall, level.puzzle), self._say)
        if game.position.won:
            self._celebrate()
        elif level.run and not is_racing:
            self._offer(level, level.run)
        elif judge and level.moves and (game.is_trial or not level.title):
            self.view.coach.judge()
        elif game.attempt.seconds and game.attempt.moves:
            self._say(tr("You go on where you left off."))

    def _say(self, remark: str) -> None:
        """It is true of this game alone, so it goes when the game does."""
        self._remark = remark or self._remark
        self.app.say(remark)

    def close(self) -> None:
        if self.app.toast == self._remark:
            self.app.toast = ""
        super().close()

    def _offer(self, level: Level, run: Run) -> None:
        def watch() -> None:
            self.game.use("solver")
            self.app.go.replay(level, run.path, marked("A friend's run"))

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
        choices: list[tuple[str, Action]] = [(tr("Race the ghost"), self.game.restart)]
        if self.game.attempt.seconds and self.game.attempt.can_undo:
            sentence = takes
            go_on = tr("Go on with your game"), lambda: None
            choices = [go_on, (tr("Race from the start"), self.game.restart)]
        choices.append((tr("Watch it (counts as help)"), watch))
        self._is_offering = True
        self.app.go.notice(tr("A run to beat"), sentence, choices)

    def _celebrate(self) -> None:
        if self.game.position.won:
            self.app.open(Win(self.app, self.view))

    def update(self, seconds: float) -> bool:
        ghost = ghost_share(self.game.attempt)
        changed = self.game.stage.update(seconds)
        self.game.tick(seconds)
        changed |= self.autoplay.update(seconds)
        return changed or ghost != ghost_share(self.game.attempt)

    @property
    def clock(self) -> int:
        return int(self.game.attempt.seconds)

    def take_key(self, key: str) -> bool:
        return self.view.take_key(key)

    def draw(self, kit: Kit) -> None:
        stage, draw_panel = self._panel.lay_out(kit)
        self._draw_board(kit, stage)
        draw_panel()
        kit.bind(Command.COPY, partial(self.app.copy, self.game.code, tr("Code copied.")))
        for command, step in DIRECTIONS.items():
            kit.bind(command, partial(self._act, self.view.steer, step))
        kit.bind(Command.PICK, partial(self._act, self.view.pick))

    def _act(self, deed: Callable[..., object], *where: object) -> None:
        """On the board that is shown: if that is an earlier one, the game goes back to it."""
        if self.view.coach.earlier:
            self.view.coach.carry_out()
        deed(*where)

    def _draw_board(self, kit: Kit, rect: Rect) -> None:
        game, space = self.game, Space(rect)
        draw_race(kit, space, game.attempt)
        self.view.draw_aside(kit, space)
        picture = self.view.picture()
        if game.refused_cell is not None:
            picture.marks.append(Mark(game.refused_cell, Icon.CROSS, Ink.BAD, 0.5))
        game.stage.draw(
            kit,
            space.rest,
            picture,
            surround=kit.canvas.bounds,
            path=game.puzzle.way((self.view.coach.earlier or game.position).log),
            subject=self.view.subject,
            press=partial(self._act, self.view.press),
            drag=self.view.drag,
            release=self.view.release,
            pointed=self.view.pointed,
        )

    def save(self) -> None:
        self.game.save()
