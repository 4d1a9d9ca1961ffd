"""Playing a tour: the accessibility counts, the coach and the count of finishes."""

from collections.abc import Callable
from functools import partial
from typing import cast

import numpy as np

from knightmaze.core.hints import StagedHint
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.count import MOST_SQUARES_COUNTED, count_finishes
from knightmaze.kinds.tour.model.hints import hint
from knightmaze.kinds.tour.model.rules import Tour
from knightmaze.kinds.tour.window.analyst import TourAnalyst
from knightmaze.kinds.tour.window.commentary import TourCommentary
from knightmaze.language import marked, tr
from knightmaze.language.phrases import numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Mark, Picture, view
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.coaching.coach import Coach
from knightmaze.ui.coaching.staged_hint import HintSteps
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.kit import Kit

HIDDEN, ON_MOVES, WHOLE_BOARD = range(3)
_HINT_LABELS = marked("Hint"), marked("All squares"), marked("Hide hint")
_HINT_NOTES = {
    ON_MOVES: marked(
        "Each number counts the free squares a jump away. Warnsdorff's rule takes a ringed one: "
        "the lowest."
    ),
    WHOLE_BOARD: marked(
        "Every free square shows how many free squares are a jump away. Visit the low ones early. "
        "A red 0 has no way on."
    ),
}
_GOALS = {
    (False, False): marked("Visit every square once."),
    (True, False): marked("Visit every square once, ending on {finish}."),
    (False, True): marked("Visit every square once, and stop a jump from the start."),
    (True, True): marked(
        "Visit every square once, ending on {finish}, and stop a jump from the start."
    ),
}
"""By whether the finish is fixed, and whether the tour is closed."""
_MOST_RINGS = 400


class TourView(JumpView):
    commentary_type = TourCommentary
    moves_label = marked("Moves")
    praise = marked("Tour complete!")
    when_valid = marked("A valid tour")
    help_text = marked(
        "Visit every square once with the knight. Pick a marked square, or use the arrows and "
        "Enter. A closed tour ends a jump from its start.\n"
        "Hint counts the free squares around each move. Taking the lowest is Warnsdorff's rule: "
        "often right, but not always. The counts cost no star.\n"
        "The coach is never wrong. It says whether you can still finish and, if not, which move "
        "lost the tour and why. Nudge leads you to the next move by stages. Both are in the menu."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.coach = Coach(game, TourAnalyst(game.puzzle), is_reticent=True)
        self.hints = HintSteps(game, self._asking, "nudge")
        self.hint = HIDDEN
        self.finishes: dict[int, int] | None = None
        self._is_counting, self._count = False, Slot(self.app.meanwhile)
        game.watchers.append(self._follow)
        self._follow()

    @property
    def _tour(self) -> Tour:
        return cast(Tour, self.game.position)

    def _follow(self) -> None:
        tour = self._tour
        self.finishes = None
        self._count.cancel()
        if self.solver_is_playing:
            self.coach.hush()
            return
        self.coach.follow()
        self._is_counting &= tour.squares_left <= MOST_SQUARES_COUNTED
        if self._is_counting:
            self._count.start(partial(count_finishes, tour.puzzle, (*tour.path,)), self._counted)

    def _asking(self) -> Callable[[Pulse], StagedHint]:
        return partial(hint, self._tour.puzzle, (*self._tour.path,))

    def _counted(self, finishes: dict[int, int]) -> None:
        self.finishes = finishes
        if not any(finishes.values()):
            self.game.review()

    def _toggle_count(self) -> None:
        if self._tour.squares_left > MOST_SQUARES_COUNTED:
            self.game.refuse(
                tr("Counting needs {most} or fewer squares left.", most=MOST_SQUARES_COUNTED)
            )
            return
        self._is_counting = not self._is_counting
        self.game.use("coach")
        self._follow()

    def _next_hint(self) -> None:
        self.hint = (self.hint + 1) % len(_HINT_LABELS)
        self.game.use("reading")
        self.game.did("hint")
        if self._is_counting:
            self._toggle_count()

    def goal(self) -> str:
        tour, board = self._tour, self._tour.puzzle
        finish = "" if board.finish is None else board.grid.name(board.finish)
        begin = [] if tour.path else [tr("Pick a square to start on.")]
        goal = tr(_GOALS[bool(finish), board.closed], finish=finish)
        return " ".join([*begin, goal])

    def figures(self) -> list[tuple[str, str]]:
        return [(tr("Squares left"), numeral(self._tour.squares_left))]

    def decorate(self, picture: Picture) -> None:
        self.hints.decorate(picture)
        super().decorate(picture)
        # A count of finishes already says which moves are safe, and needs the room.
        if not (self.hints.stage or (self.finishes and any(self.finishes.values()))):
            self.coach.decorate(picture)

    def _mark_moves(self, picture: Picture) -> None:
        if self.finishes is not None and picture.numbers is not None:
            picture.numbers[list(self.finishes)] = list(self.finishes.values())
        elif self.hint and not self._is_counting:
            self._mark_counts(picture)
        else:
            super()._mark_moves(picture)

    def _mark_counts(self, picture: Picture) -> None:
        tour, counts = self._tour, view(self._tour.accessibility)
        free = view(tour.visited) == 0
        free[list(tour.puzzle.holes)] = False
        if picture.numbers is not None and (self.hint == WHOLE_BOARD or not tour.path):
            # Nothing but counts may be read as counts.
            picture.numbers[:] = NO_NUMBER
            picture.numbers[free] = counts[free]
            dead_ends = np.flatnonzero(free & (counts == 0)) if tour.squares_left > 1 else ()
            picture.marks += [
                Mark(int(cell), Icon.DISC, Ink.BAD, 0.56, "0") for cell in dead_ends[:_MOST_RINGS]
            ]
        moves = np.array(tour.legal_moves(), int) if tour.path else np.flatnonzero(free)
        best = moves[counts[moves] == counts[moves].min(initial=8)].tolist()
        for cell in moves.tolist() if tour.path else best[:_MOST_RINGS]:
            ink = Ink.ACCENT if cell in best else Ink.PIECE
            if not counts[cell] and tour.squares_left > 1:
                ink = Ink.BAD
            if cell in best:
                picture.marks.append(Mark(cell, Icon.RING, Ink.PIECE, 0.74))
            picture.marks.append(Mark(cell, Icon.DISC, ink, 0.5, str(counts[cell])))

    def hint_tool(self) -> Tool:
        label = tr(_HINT_LABELS[self.hint])
        return Tool("Hint", label, self._next_hint, Command.HINT, Icon.BULB, bool(self.hint))

    def tools(self) -> list[Tool]:
        stake = self.game.attempt.stars_at_stake("coach")
        can_count = self._tour.squares_left <= MOST_SQUARES_COUNTED
        # Whoever has asked for the counts, or heard that all is well, may want more.
        coach = self.coach
        wants_more = coach.is_holding_back if coach.is_speaking else bool(self.hint)
        wants_more &= not self.hints.stage
        return [
            self.hints.tool()._replace(is_wanted=wants_more),
            coach.tool()._replace(is_wanted=wants_more),
            Tool(
                "Count",
                tr("Ways to finish"),
                self._toggle_count,
                Command.COUNT,
                Icon.HASH,
                self._is_counting,
                stake * can_count,
                tr("Near the end, how many tours each move leaves."),
            ),
            Tool(
                "Review",
                tr("Review"),
                self._review if self._tour.path[1:] else None,
                Command.REVIEW,
                Icon.EYE,
                stake=stake,
                about=tr("Step through your moves with the coach."),
            ),
        ]

    def _review(self) -> None:
        self.game.use("coach")
        self.game.review()
        self.app.go.replay(self.game.level, self._tour.path, marked("Review"))

    @property
    def is_explaining(self) -> bool:
        return bool(self.hints.stage)

    def draw_aside(self, kit: Kit, stage: Space) -> None:
        self.coach.draw_aside(kit, stage)

    def draw_offer(self, kit: Kit, row: Rect) -> bool:
        return self.hints.draw_offer(kit, row) or self.coach.draw_offer(kit, row)

    def draw_notes(self, kit: Kit, space: Space) -> None:
        if self.hints.draw_notes(kit, space):
            return
        count = ""
        if job := self._count.slow:
            kit.progress(space.top(8), job)
            count = tr("Counting the ways to finish.")
        elif self.finishes is not None:
            total = sum(self.finishes.values())
            count = tr("Each move shows its ways to finish: {total:,} in all.", total=total)
            count = count if total else tr("There is no way to finish.")
        if self.coach.is_speaking:
            self.coach.draw_notes(kit, space, count)
        elif self._is_counting:
            kit.note(space, count)
        elif self.hint:
            kit.note(space, tr(_HINT_NOTES[self.hint]))
        else:
            self.draw_goal(kit, space)

    def explain(self, answer: Answer) -> None:
        self.coach.speak()

    def judge(self) -> None:
        self.coach.toggle()

    def fewest_moves(self, pulse: Pulse) -> int:
        return self._tour.puzzle.square_count - 1

    def reword(self) -> None:
        self.coach.reword()
        self.hints.reword()

    def close(self) -> None:
        self._count.cancel()
        self.hints.stop()
        self.coach.hush()
