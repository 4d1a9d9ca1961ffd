"""Playing a tactic: aids to reading it, and a wrong move played out for whoever asks why."""

from dataclasses import dataclass
from typing import cast

from knightmaze.kinds.tactic.model.paint import played_out
from knightmaze.kinds.tactic.model.rules import Tactic, TacticPosition
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.objections import Objection
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.draw.rect import Point, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit, Note

_SECONDS_A_FORCED_MOVE = 0.45
_MOST_LINKED = 26
"""Among more free squares than this, a line for each jump is a tangle."""


@dataclass
class Aids:
    jumps: bool
    counts: bool = False


class TacticView(JumpView):
    position: TacticPosition
    moves_label = ""
    praise = marked("Right!")
    when_valid = marked("The right move")
    when_stuck = marked("That move loses.")
    help_text = marked(
        "The knight must still visit every free square once. The lines are its jumps. Find the "
        "move that lets it.\n"
        "Look for squares with few ways in. One with no way out must be last, only one square can "
        "be last, and it must have the right colour.\n"
        "A wrong answer counts as asking the coach whether you are right."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.tactic = cast(Tactic, game.puzzle)
        self._rest = Remainder(self.tactic.board, self.tactic.path)
        self.aids = Aids(jumps=len(self._rest.free) <= _MOST_LINKED)
        self._touched: int | None = None
        """The square whose jumps a finger asked for."""
        game.watchers.append(self._answered)

    @property
    def objection(self) -> Objection | None:
        """To the move that has been made."""
        return self.tactic.objection(self.position.path[-1]) if self.position.stuck else None

    def _answered(self) -> None:
        self._touched = None
        if self.position.stuck:
            self.game.use("miss")

    def play_out(self) -> None:
        if why := self.objection:
            way = (why.origin, *why.moves, *why.line)
            self.game.stage.move(way, _SECONDS_A_FORCED_MOVE * (len(way) - 1))

    def picture(self) -> Picture:
        stage, move = self.coach.stage, self.position.move
        is_explained = move is not None and stage and stage.name == "idea"
        return played_out(self.tactic, move or 0) if is_explained else super().picture()

    def press(self, point: Point) -> None:
        square = self.game.stage.cell_at(point)
        if self.position.stuck:
            self.game.undo()
        elif square in self._rest.free and square not in self.position.legal_moves():
            self._touched = None if square == self._touched else square
        else:
            super().press(point)

    def pick(self) -> None:
        if self.position.stuck:
            self.game.undo()
        else:
            super().pick()

    def pointed(self, point: Point | None) -> int | None:
        square = self.game.stage.cell_at(point)
        return square if square in self._rest.free and self.position.move is None else None

    def decorate(self, picture: Picture) -> None:
        if self.position.move is not None:
            return
        rest, stage = self._rest, self.game.stage
        looked_at = (self.cursor, self.pointed(stage.pointer), self._touched)
        aim = [each for each in looked_at if each is not None][:1]
        told = self.coach.stage
        if self.aids.jumps and not (told and told.name == "move"):
            self._draw_lines(picture)
        if self.aids.counts and picture.numbers is not None:
            picture.numbers[list(rest.free)] = [rest.counts[square] for square in rest.free]
        if not (told and told.way):
            picture.lines.append(self._jumps(aim, Ink.ACCENT, 0.06))
        # Not the usual line for the last move, which would pass for a jump that is left.
        self._mark_moves(picture)
        picture.marks += (Mark(square, Icon.FRAME, Ink.PIECE, 0.94) for square in aim)

    def _draw_lines(self, picture: Picture) -> None:
        """Edged, to show on any square, and knotted, since two jumps can lie in a straight line."""
        rest = self._rest
        for ink, width in ((Ink.PIECE, 0.055), (Ink.PATH, 0.025)):
            picture.lines.append(self._jumps([rest.path[-1], *rest.free], ink, width))
            for square in () if self.aids.counts else rest.free:
                picture.marks.append(Mark(square, Icon.DISC, ink, 0.12 + width))

    def _jumps(self, squares: list[int], ink: Ink, width: float) -> Line:
        jumps = {(min(at, to), max(at, to)) for at in squares for to in self._rest.around(at)}
        return Line.between(jumps, ink, width)

    def _mark_moves(self, picture: Picture) -> None:
        for move in self.position.legal_moves():
            size, count = (0.5, str(self._rest.counts[move])) if self.aids.counts else (0.38, "")
            picture.marks.append(Mark(move, Icon.DISC, Ink.PIECE, size, count))

    def goal(self) -> str:
        tactic, name = self.tactic, self.tactic.grid.name
        ends = [tr("Which big dot lets the knight go on to visit every free square?")]
        if tactic.finish is not None:
            ends.append(tr("It must end on {square}.", square=name(tactic.finish)))
        if tactic.closed:
            ends.append(tr("It must end a jump from {square}.", square=name(tactic.path[0])))
        if not ends[1:]:
            ends.append(
                tr("It will not end on the colour that it stands on.")
                if len(self._rest.free) % 2
                else tr("It will end on the colour that it stands on.")
            )
        return " ".join(ends)

    def figures(self) -> list[tuple[str, str]]:
        return [(tr("Squares left"), str(len(self._rest.free)))]

    def _toggle_counts(self) -> None:
        self.aids.counts = not self.aids.counts
        self.game.did("hint")

    def _toggle_jumps(self) -> None:
        self.aids.jumps = not self.aids.jumps

    def buttons(self) -> list[Tool]:
        toggle, is_on = self._toggle_counts, self.aids.counts
        counts = Tool("Hint", tr("Hint"), toggle, Command.HINT, Icon.BULB, is_on)
        return [counts] * (self.position.move is None)

    def tools(self) -> list[Tool]:
        about = tr("Draw every jump that is left.")
        toggle, is_on = self._toggle_jumps, self.aids.jumps
        return [Tool("Lines", tr("Lines"), toggle, Command.COUNT, Icon.EYE, is_on, about)]

    def draw_notes(self, kit: Kit, space: Space) -> None:
        super().draw_notes(kit, space)
        if not self.game.is_trial and self.game.attempt.cost_of("miss"):
            kit.note(space, tr("The third star is for the first try."), Ink.MUTED)

    def epilogue(self) -> list[Note]:
        if why := next((each for each in self.tactic.objections if each.idea), None):
            square, idea = self.tactic.grid.name(why.moves[0]), tr(IDEAS[why.idea].label)
            return [Note(tr("{square} loses: {idea}.", square=square, idea=idea))]
        return [Note(tr("The numbers show one way on."))]
