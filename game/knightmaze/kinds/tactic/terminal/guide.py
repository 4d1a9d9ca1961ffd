"""A tactic in the terminal."""

from knightmaze.cli.typed.guide import Room, WalkGuide
from knightmaze.kinds.tactic.rules import Choice


class TacticGuide(WalkGuide[Choice]):
    def view(self, room: Room) -> list[str]:
        return super().view(room)


GUIDE = TacticGuide
