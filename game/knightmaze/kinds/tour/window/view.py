"""Playing a tour: the accessibility counts, a guess, and the count of finishes."""

from functools import partial
from itertools import pairwise

import numpy as np

from knightmaze.formats.write.text import listed
from knightmaze.kinds.tour.model.count import MOST_SQUARES_COUNTED, count_finishes
from knightmaze.kinds.tour.model.paint import keep_in_step, landings
from knightmaze.kinds.tour.model.rules import COPYING, Tour
from knightmaze.kinds.tour.window.commentary import TourCommentary
from knightmaze.language import marked, tr
from knightmaze.language.phrases import numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Mark, Picture, view
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.guess import guess_tools, guessed, mark_guess
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool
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
    position: Tour
    commentary_type = TourCommentary
    moves_label = marked("Moves")
    praise = marked("Tour complete!")
    when_valid = marked("A valid tour")
    shows_solver = True
    help_text = marked(
        "Visit every square once with the knight. Pick a marked square, or use the arrows and "
        "Enter. A closed tour ends a jump from its start.\n"
        "Hint counts the free squares around each move. Taking the lowest is Warnsdorff's rule: "
        "often right, but not always.\n"
        "Guess, in the menu, lets you try a line and then keep it or drop it."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hint = HIDDEN
        self.finishes: dict[int, int] | None = None
        self._is_counting, self._count = False, game.slot()
        self._has_gone_back = False
        if self.position.puzzle.knights > 1:
            self.previews = True
            self.by_touch = marked(
                "Hold a square to see where the others land. Lift to jump, or slide off."
            )
        game.watchers.append(self._follow)
        self._follow()

    def _follow(self) -> None:
        tour = self.position
        self.finishes = None
        self._count.cancel()
        self._has_gone_back |= self.game.attempt.can_redo
        if self.solver_is_playing:
            return
        self._is_counting &= tour.moves_left <= MOST_SQUARES_COUNTED
        if self._is_counting:
            count = partial(count_finishes, tour.puzzle, (*tour.path,))
            self._count.start(count, self._counted, self._not_counted)

    def _not_counted(self, why: str) -> None:
        self._is_counting = False
        self.game.refuse(why)

    def _counted(self, finishes: dict[int, int]) -> None:
        self.game.use("move")
        self.finishes = finishes
        if not any(finishes.values()):
            self.game.review()

    def _toggle_count(self) -> None:
        if self.position.moves_left > MOST_SQUARES_COUNTED:
            self.game.refuse(
                tr(
                    "Counting needs {most} or fewer squares left.",
                    most=MOST_SQUARES_COUNTED * self.position.puzzle.knights,
                )
            )
        else:
            # It is paid for when it arrives, since it may yet be refused.
            self.game.if_agreed("move", tr("Ways to finish"), self._switch_count)

    def _switch_count(self) -> None:
        self._is_counting = not self._is_counting
        self._follow()

    def _next_hint(self) -> None:
        self.hint = (self.hint + 1) % len(_HINT_LABELS)
        self.game.drop_refusal()
        self.game.did("hint")
        if self._is_counting:
            self._switch_count()

    def goal(self) -> str:
        tour, board = self.position, self.position.puzzle
        ends = () if board.finish is None else board.fold.twins[board.finish]
        finish = listed(board.grid, ends, "or") if ends else ""
        begin = [] if tour.path else [tr("Pick a square to start on.")]
        goal = tr(_GOALS[bool(finish), board.closed], finish=finish)
        copying = [tr(COPYING[board.knights])] if board.knights > 1 else []
        any_start = [tr("Any knight’s start will do.")] if copying and board.closed else []
        return " ".join([*begin, goal, *any_start, *copying])

    def figures(self) -> list[tuple[str, str]]:
        return [(tr("Squares left"), numeral(self.position.squares_left))]

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        for cell in {self.cursor, self.pointed(self.game.stage.pointer)}:
            if cell is not None and not self.solver_is_playing:
                picture.marks += landings(self.position.puzzle, cell)
        if picture.piece and (at := self.game.stage.piece.held_at or self.game.stage.glide.point):
            keep_in_step(picture, self.position.puzzle, at)
        if line := guessed(self.game):
            squares = [] if self.coach.stage else self.position.puzzle.fold.unfold(line[:-1])
            mark_guess(picture, squares, pairwise(self.position.path[-len(line) - 1 :]))

    def _mark_moves(self, picture: Picture) -> None:
        if self.finishes is not None and picture.numbers is not None:
            picture.numbers[list(self.finishes)] = list(self.finishes.values())
        elif self.hint and not self._is_counting:
            self._mark_counts(picture)
        else:
            super()._mark_moves(picture)

    def _mark_counts(self, picture: Picture) -> None:
        tour, counts = self.position, view(self.position.accessibility)
        free = view(tour.visited) == 0
        free[list(tour.puzzle.holes)] = False
        if picture.numbers is not None and (self.hint == WHOLE_BOARD or not tour.path):
            # Nothing but counts may be read as counts.
            picture.numbers[:] = NO_NUMBER
            picture.numbers[free] = counts[free]
            dead_ends = np.flatnonzero(free & (counts == 0)) if tour.moves_left > 1 else ()
            picture.marks += [
                Mark(int(cell), Icon.DISC, Ink.BAD, 0.56, "0") for cell in dead_ends[:_MOST_RINGS]
            ]
        moves = np.array(tour.legal_moves(), int) if tour.path else np.flatnonzero(free)
        best = moves[counts[moves] == counts[moves].min(initial=8)].tolist()
        for cell in moves.tolist() if tour.path else best[:_MOST_RINGS]:
            ink = Ink.ACCENT if cell in best else Ink.PIECE
            if not counts[cell] and tour.moves_left > 1:
                ink = Ink.BAD
            if cell in best:
                picture.marks.append(Mark(cell, Icon.RING, Ink.PIECE, 0.74))
            picture.marks.append(Mark(cell, Icon.DISC, ink, 0.5, str(counts[cell])))

    def buttons(self) -> list[Tool]:
        label = tr(_HINT_LABELS[self.hint])
        hint = Tool("Hint", label, self._next_hint, Command.HINT, Icon.BULB, bool(self.hint))
        if self.game.attempt.guess is not None:
            return [*guess_tools(self.game), hint]
        # Whoever takes a move back is trying lines, and finds Guess at hand from then on.
        return [hint, *guess_tools(self.game) * (self._has_gone_back and not self.position.stuck)]

    def tools(self) -> list[Tool]:
        review = partial(self.game.use_if_agreed, "move", tr("Review"), self._review)
        return [
            *guess_tools(self.game) * (len(self.buttons()) == 1),
            Tool(
                "Count",
                tr("Ways to finish"),
                self._toggle_count,
                Command.COUNT,
                Icon.HASH,
                self._is_counting,
                tr("Near the end, how many tours each move leaves."),
            ),
            Tool(
                "Review",
                tr("Review"),
                review if self.position.path[1:] else None,
                Command.REVIEW,
                Icon.EYE,
                about=tr("Step through your moves with the coach."),
            ),
        ]

    def _review(self) -> None:
        self.game.review()
        self.app.go.replay(self.game.level, self.position.path, marked("Review"))

    def draw_notes(self, kit: Kit, space: Space) -> None:
        count = ""
        if job := self._count.slow:
            kit.progress(space.top(8), job)
            count = tr("Counting the ways to finish.")
        elif self.finishes is not None:
            total = sum(self.finishes.values())
            count = tr("Each move shows its ways to finish: {total:,} in all.", total=total)
            count = count if total else tr("There is no way to finish.")
        if self._is_counting:
            kit.note(space, count)
        elif self.hint:
            twins = [tr("Squares that the knights take together count as one.")]
            notes = [tr(_HINT_NOTES[self.hint]), *twins * (self.position.puzzle.knights > 1)]
            kit.note(space, " ".join(notes))
        else:
            super().draw_notes(kit, space)
