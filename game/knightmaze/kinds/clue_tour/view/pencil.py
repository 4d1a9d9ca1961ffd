"""What a tap, a drag or a typed number does. The mouse, the keys and the pad all come here."""

from knightmaze.core.errors import KnightmazeError
from knightmaze.kinds.clue_tour.logic.notes import NOWHERE, members
from knightmaze.kinds.clue_tour.rules import Filling
from knightmaze.kinds.clue_tour.strokes import Stroke
from knightmaze.kinds.clue_tour.turns import turn
from knightmaze.ui.boards.game import Game


class Pencil:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.square: int | None = None
        """The one that is picked."""
        self.number: int | None = None
        """What the next tap writes: on a jump from the picked square or, with none, anywhere."""
        self.typed = ""
        """The digits so far of a number for the picked square."""
        game.watchers.append(self.put_down)

    @property
    def filling(self) -> Filling:
        filling = self._game.position
        assert isinstance(filling, Filling)
        return filling

    def put_down(self) -> None:
        self.square, self.number, self.typed = None, None, ""

    def onward(self, square: int) -> list[int]:
        """The missing numbers that follow or precede the one on this square, upwards first."""
        number, missing = self.filling.numbers.get(square), self.filling.missing
        return [each for each in (number + 1, number - 1) if each in missing] if number else []

    def pick_up(self, square: int) -> None:
        self.square, self.number, self.typed = square, next(iter(self.onward(square)), None), ""

    def targets(self) -> list[int]:
        """Where a tap would write the number or draw a link."""
        if self.square is None:
            return []
        notes = self.filling.notes()
        if not notes.number[self.square]:
            return list(members(notes.usable(self.square)))
        return list(members(notes.ways(self.square) & notes.empty)) if self.number else []

    def tap(self, square: int | None) -> None:
        self.finish_typing()
        picked, number = self.square, self.number
        self._game.refusal, self._game.refused_cell = "", None
        if square is None or square in self.filling.puzzle.holes:
            self.put_down()
        elif square == picked:
            if number in self.onward(square)[:-1]:
                self.number = self.onward(square)[-1]
            else:
                self.put_down()
        elif number and picked is None and square not in self.filling.numbers:
            self.write(square, number)
        elif picked is None or square not in self.targets():
            self.pick_up(square)
        elif number:
            self.write(square, number)
        elif (
            self._play(Stroke("link", picked, square)) and self.filling.notes().lacking(picked) > 0
        ):
            self.pick_up(picked)

    def choose(self, number: int) -> None:
        """A number from the strip goes on the picked square if that is empty, or else waits."""
        if self.square is not None and self.square not in self.filling.numbers:
            self.write(self.square, number)
        else:
            self.hold(None if (self.square, self.number) == (None, number) else number)

    def hold(self, number: int | None) -> None:
        self.square, self.number, self.typed = None, number, ""

    def write(self, square: int, number: int) -> None:
        """Then go on counting, from wherever the links have carried the number."""
        before = set(self.filling.numbers.values())
        by = -1 if number + 1 in before else 1
        if self._play(Stroke("write", square, number)):
            place = self.filling.notes().square
            while place[number + by] != NOWHERE and number + by not in before:
                number += by
            self.pick_up(place[number])

    def join(self, one: int, other: int) -> None:
        """Draw a link, or rub it out if it is there."""
        is_drawn = (min(one, other), max(one, other)) in self.filling.links
        self._play(Stroke("unlink" if is_drawn else "link", one, other))

    def can_erase(self, square: int | None) -> bool:
        filling = self.filling
        is_own = square in filling.numbers and square not in filling.puzzle.given
        return square is not None and (is_own or bool(filling.links_at(square)))

    def erase(self, square: int) -> None:
        self._play(Stroke("erase", square))

    def type_digit(self, square: int, digit: str) -> None:
        """The number is written as soon as no further digit could belong to it."""
        self.square, self.number = square, None
        self.typed = (self.typed + digit).lstrip("0")
        if int(self.typed or 0) * 10 > self.filling.puzzle.last:
            self.finish_typing()

    def finish_typing(self) -> None:
        typed, square, self.typed = self.typed, self.square, ""
        if typed and square is not None and self.filling.numbers.get(square) != int(typed):
            self.write(square, int(typed))

    def _play(self, stroke: Stroke) -> bool:
        try:
            moves = turn(self.filling, [stroke])
        except KnightmazeError as error:
            self._game.refuse(str(error))
            return False
        self._game.play(moves, "undo" if stroke.verb in ("erase", "unlink") else "jump")
        return True
