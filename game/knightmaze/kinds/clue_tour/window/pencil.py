"""What a tap, a drag or a typed number does. The mouse, the keys and the pad all come here."""

from contextlib import suppress

from knightmaze.core.errors import KnightmazeError
from knightmaze.kinds.clue_tour.model.logic.notes import NOWHERE
from knightmaze.kinds.clue_tour.model.rules import Filling
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.clue_tour.model.turns import turn
from knightmaze.kinds.shared.masks import cells_of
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
        self.tip: int | None = None
        """What was just linked to the picked square. A tap may carry the chain on from either."""
        self._was_carried = False
        """Whether the count ran on to the picked square by itself, so that a tap only agrees."""
        self._foreseen: dict[int, int] | None = None
        game.watchers.append(self.put_down)

    @property
    def filling(self) -> Filling:
        filling = self._game.position
        assert isinstance(filling, Filling)
        return filling

    def put_down(self) -> None:
        self.hold(None)

    def onward(self, square: int) -> list[int]:
        """The missing numbers that follow or precede the one on this square, upwards first."""
        number, missing = self.filling.numbers.get(square), self.filling.missing
        return [each for each in (number + 1, number - 1) if each in missing] if number else []

    def pick_up(self, square: int) -> None:
        self.hold(next(iter(self.onward(square)), None))
        self.square = square

    def targets(self) -> list[int]:
        """Where a tap would write the number or draw a link."""
        if self.square is None:
            return []
        notes = self.filling.notes()
        if not notes.number[self.square]:
            beyond = 0 if self.tip is None else notes.usable(self.tip)
            return list(cells_of(notes.usable(self.square) | beyond))
        return list(cells_of(notes.ways(self.square) & notes.empty)) if self.number else []

    def tap(self, square: int | None) -> None:
        self.finish_typing()
        picked, number = self.square, self.number
        self._game.drop_refusal()
        if square is None or square in self.filling.puzzle.holes:
            self.put_down()
        elif square == picked and self._was_carried:
            self._was_carried = False
        elif square == picked:
            if number in self.onward(square)[:-1]:
                self.number = self.onward(square)[-1]
            else:
                self.put_down()
        elif number and picked is None and square not in self.filling.numbers:
            self._write(square, number)
        elif picked is None or square not in self.targets():
            self.pick_up(square)
        elif number:
            self._count_on(picked, square, number)
        else:
            self._link(picked, square)

    def _origin(self, picked: int, square: int) -> int:
        """The picked square and the tip differ in colour, so no square is a jump from both."""
        is_near = square in self.filling.puzzle.board.jumps[picked]
        return picked if is_near or self.tip is None else self.tip

    def foreseen(self) -> dict[int, int]:
        """For each target where a tap would write, the number. A link may set off a count."""
        picked, filling = self.square, self.filling
        if picked is None or self.number:
            return dict.fromkeys(self.targets(), self.number or 0)
        if self._foreseen is None:
            self._foreseen = {}
            for square in self.targets():
                with suppress(KnightmazeError):
                    moves = turn(filling, [Stroke("link", self._origin(picked, square), square)])
                    written = {s.square: s.value for s in filling.puzzle.strokes(moves[1:])}
                    if written:
                        first = next(iter(written.values()))
                        self._foreseen[square] = written.get(square) or written.get(picked, first)
        return self._foreseen

    def _link(self, picked: int, square: int) -> None:
        """Taps may fan out from one square, as from a corner, or follow the knight's way."""
        tip, origin = self.tip, self._origin(picked, square)
        if not self._play(Stroke("link", origin, square)):
            return
        notes = self.filling.notes()
        if notes.lacking(origin) > 0:
            self.pick_up(origin)
            self.tip = None if notes.number[origin] else square
        elif (tip is None or origin == tip) and notes.lacking(square) > 0:
            self.pick_up(square)
            self._was_carried = True

    def choose(self, number: int) -> None:
        """A number from the strip goes on the picked square if that is empty, or else waits."""
        if self.square is not None and self.square not in self.filling.numbers:
            self._write(self.square, number)
        else:
            self.hold(None if (self.square, self.number) == (None, number) else number)

    def hold(self, number: int | None) -> None:
        self.square, self.number, self.typed = None, number, ""
        self.tip, self._was_carried, self._foreseen = None, False, None

    def _write(self, square: int, number: int) -> bool:
        """The pencil is then put down, so that the next tap picks a square and writes nothing."""
        return self._play(Stroke("write", square, number))

    def _count_on(self, picked: int, square: int, number: int) -> None:
        """Write the number, and go on from the end of the run of numbers that it has joined."""
        is_down = self.filling.numbers[picked] > number
        if not self._write(square, number):
            return
        notes, by, end = self.filling.notes(), -1 if is_down else 1, square
        while (to := notes.square[number + by]) != NOWHERE and notes.jumps[end] >> to & 1:
            number, end = number + by, to
        self.pick_up(end if self.onward(end) else square)
        self._was_carried = self.square != square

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
        self.square, self.number, self._foreseen = square, None, None
        self.typed = (self.typed + digit).lstrip("0")
        if int(self.typed or 0) * 10 > self.filling.puzzle.last:
            self.finish_typing()

    def finish_typing(self) -> None:
        typed, square, self.typed = self.typed, self.square, ""
        if typed and square is not None and self.filling.numbers.get(square) != int(typed):
            self._write(square, int(typed))

    def _play(self, stroke: Stroke) -> bool:
        try:
            moves = turn(self.filling, [stroke])
        except KnightmazeError as error:
            self._game.refuse(str(error))
            return False
        self._game.play(moves, "undo" if stroke.verb in ("erase", "unlink") else "jump")
        return True
