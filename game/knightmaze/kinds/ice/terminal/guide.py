"""Ice in the terminal."""

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import Step
from knightmaze.formats.write.text import DIRECTIONS
from knightmaze.kinds.ice.model.rules import Skate
from knightmaze.terminal.typed.guide import SteeredGuide


class IceGuide(SteeredGuide[Skate]):
    how_to_move = "Type left, right, up or down (or a, d, w, s) to slide"

    def steer(self, step: Step) -> list[int]:
        if slide := self.position.puzzle.slide(self.position.path[-1], step):
            return [slide[-1]]
        raise IllegalMoveError(f"You cannot go {DIRECTIONS[step]}: the way is blocked.")
