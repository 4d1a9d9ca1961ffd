"""Play the rest: the solver goes on from the player's own path, until the player takes over."""

import math
from functools import partial

from knightmaze.core.puzzle import GAVE_UP, Answer
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.play import kinds
from knightmaze.ui import theme
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.transport import Pace

_LONGEST_SHOW = 40
"""Seconds. A longer way starts at a higher speed."""
_MOST_MOVES_A_FRAME = 600
_QUICKEST_HEARD = 0.06


class Autoplay:
    def __init__(self, view: BoardView) -> None:
        self._view, self._game = view, view.game
        self._search = view.game.slot()
        self._route: tuple[int, ...] = ()
        self._pace = Pace(view.solver_seconds)
        self._credit = 0
        """Moves that are due. Below 0 while the piece is still gliding along the last turn."""
        self._is_my_move = False
        # First, so that it has stopped by the time the coach hears of the player's move.
        self._game.watchers.insert(0, self._give_way)

    @property
    def is_engaged(self) -> bool:
        return bool(self._route or self._search.slow)

    def toggle(self) -> None:
        game = self._game
        if self._route:
            self._run(not self._view.solver_is_playing)
        elif self._search.slow:
            self.stop()
        elif game.is_yet_to_be_won and "solver" not in game.attempt.help_used:
            sentence = tr("You will see the answer, and the solver's finish earns no star.")
            game.app.go.notice(tr("Play the rest"), sentence, [(tr("Show me"), self._look)])
        else:
            self._look()

    def _look(self) -> None:
        game = self._game
        self._search.start(partial(kinds.solve, game.puzzle, (*game.position.log,)), self._begin)

    def stop(self) -> None:
        self._search.cancel()
        self._route = ()
        self._view.solver_is_playing = False

    def _take_over(self) -> None:
        self.stop()
        self._run(False)

    def _run(self, running: bool) -> None:
        self._view.solver_is_playing, self._credit = running, 1
        self._report([], 0)

    def _give_way(self) -> None:
        if not self._is_my_move:
            self.stop()

    def _begin(self, answer: Answer) -> None:
        if answer.verdict == "unknown":
            self._game.refuse(tr(GAVE_UP))
            return
        if answer.verdict != "winnable":
            self._view.coach.tell("move")
            return
        self._game.use("solver")
        self._route = answer.path
        left = max(len(answer.path) - len(self._game.position.log), 1)
        self._pace = Pace(min(self._pace.seconds_a_step, _LONGEST_SHOW / left))
        self._run(True)

    def update(self, seconds: float) -> bool:
        if not self._view.solver_is_playing:
            return False
        position = self._game.position
        self._credit = min(self._credit + self._pace.steps_due(seconds), _MOST_MOVES_A_FRAME)
        before = len(position.log)
        # The trail is laid a turn at a time, and must not run far ahead of the piece.
        longest = math.ceil(theme.MOVE_SECONDS / self._pace.seconds_a_step)
        while self._credit > 0 and not position.won:
            done = len(position.log)
            turn = position.stretch(self._route[done : done + longest], 0)
            self._game.attempt.play(turn, by_solver=True)
            self._credit -= len(turn)
        if moves := len(position.log) - before:
            self._report(position.log[max(before - 1, 0) :], moves * self._pace.seconds_a_step)
        if position.won:
            self.stop()
        return bool(moves)

    def _report(self, way: list[int], seconds: float) -> None:
        # One slow move is eased like the player's own; the rest flow into each other.
        steady = None if len(way) == 2 and seconds > theme.MOVE_SECONDS else seconds
        self._is_my_move = True
        self._game.moved(way, "step" if seconds > _QUICKEST_HEARD else None, steady)
        self._is_my_move = False

    def tool(self) -> Tool:
        """Once the solver is at work, its key belongs to one of the `buttons`."""
        start = None if self.is_engaged else self.toggle
        return Tool("Play the rest", tr("Play the rest"), start, Command.SOLVE, Icon.FAST)

    def buttons(self) -> list[Tool]:
        """While it is engaged."""
        if not self._route:
            return [Tool("Pause", tr("Stop looking"), self.toggle, Command.SOLVE, Icon.PAUSE)]
        is_playing = self._view.solver_is_playing
        label, icon = (tr("Pause"), Icon.PAUSE) if is_playing else (tr("Go on"), Icon.PLAY)
        return [
            Tool("Take over", tr("Take over"), self._take_over, Command.TAKE_OVER, Icon.KNIGHT),
            Tool("Pause", label, self.toggle, Command.SOLVE, icon, is_on=True),
        ]

    def draw_notes(self, kit: Kit, space: Space) -> None:
        if job := self._search.slow:
            kit.waiting(space, tr("The solver is looking for a finish."), job)
        else:
            self._pace.draw(kit, space.top(Pace.height(kit)))
            kit.note(space, tr("The solver plays on from your moves. Take over to earn a star."))
