"""Playing a tactic."""

from typing import cast

from knightmaze.kinds.tactic.rules import Choice
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.widgets.kit import Kit


class TacticView(JumpView):
    praise = marked("Right!")
    help_text = marked("Find the one move after which the knight can still visit every square.")

    def goal(self) -> str:
        return tr("Find the move that keeps the tour alive.")

    def draw_notes(self, kit: Kit, space: Space) -> None:
        choice = cast(Choice, self.game.position)
        if choice.move is None or choice.won:
            super().draw_notes(kit, space)
        else:
            kit.note(space, choice.puzzle.objection(choice.move).sentence, Ink.BAD, Icon.CROSS)
