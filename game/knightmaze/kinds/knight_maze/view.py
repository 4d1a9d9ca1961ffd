"""Playing a knight maze."""

from knightmaze.language import marked, tr
from knightmaze.ui.boards.jumps import JumpView


class StonesView(JumpView):
    help_text = marked(
        "Jump from stone to stone to the chequered flag. A knight goes two squares one way and one "
        "to the side, over anything in between.\n"
        "Dots show where you can jump. Click one, or choose it with the arrows and press Enter.\n"
        "Some ways are dead ends. You may jump back, and drop a flag to mark a place."
    )

    def goal(self) -> str:
        return tr("Jump to the exit. Click a dot, or use the arrows and Enter.")


VIEW = StonesView
