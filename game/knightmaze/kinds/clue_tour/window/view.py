"""The board of a clue tour, with its strip of numbers and its few buttons."""

from functools import partial

from knightmaze.core.grid import Step
from knightmaze.core.puzzle import Reason
from knightmaze.kinds.clue_tour.model.clashes import clashes
from knightmaze.kinds.clue_tour.model.logic.notes import Notes
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.clue_tour.window import overlay
from knightmaze.kinds.clue_tour.window.pencil import Pencil
from knightmaze.kinds.clue_tour.window.strip import Strip
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import joined
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import wrong_mark
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.guess import guess_tools, guessed, mark_guess
from knightmaze.ui.boards.view import BoardView, Commentary
from knightmaze.ui.draw.rect import Point, Space
from knightmaze.ui.input.keys import Command, digit_of
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit

_CAPTIONS = {
    "write": marked("{number} goes on {square}."),
    "erase": marked("{square} is erased."),
    "link": marked("{square} is linked to {other}."),
    "unlink": marked("The link from {square} to {other} is erased."),
}


class ClueCommentary(Commentary):
    _puzzle: ClueTour

    @property
    def _stroke(self) -> Stroke:
        return self._puzzle.strokes([self._path[self._step]])[0]

    def caption(self) -> str:
        (verb, square, value), name = self._stroke, self._puzzle.grid.name
        return tr(_CAPTIONS[verb], square=name(square), number=value, other=name(value))

    def decorate(self, picture: Picture) -> None:
        picture.fills = picture.ground()
        picture.fills[self._stroke.square] = Ink.WASH_LOOK


class ClueView(BoardView):
    moves_label = marked("Written")
    when_valid = marked("A finished clue tour")
    commentary_type = ClueCommentary
    room_below = 190
    by_keys = marked("With a keyboard, you can also type a square's number.")
    help_text = marked(
        "Fill in the missing numbers, each a knight's jump from the next. Reasoning is enough.\n"
        "Pick a number, then a lit square, to count on; pick it again to count down. Or pick a "
        "square, then its number in the strip. A keyboard can type it too.\n"
        "Sure of a jump but not of its numbers? Drag between the squares to link them, and again "
        "to unlink. Grey squares have all their links."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.pencil = Pencil(game)
        self.coach.clear_board = self.pencil.put_down
        self.cursor: int | None = None
        self.shows_counts = False
        self._follows_digit = False
        self._strip = Strip(self.pencil)
        self._drag: tuple[int | None, int | None] = None, None

    @property
    def subject(self) -> int | None:
        return self.cursor

    @property
    def _aimed(self) -> int | None:
        """The square that a typed number or Erase is meant for."""
        return self.pencil.square if self.cursor is None else self.cursor

    def steer(self, step: Step) -> None:
        self.pencil.finish_typing()
        grid, origin = self.game.puzzle.grid, self._aimed
        if origin is None:
            self.cursor = grid.cell(grid.width // 2, grid.height // 2)
        elif (to := grid.step(origin, step)) is not None:
            self.cursor = to
        self.game.stage.camera.following = True

    def pick(self) -> None:
        # A number may be written at its last digit, but fingers add Enter all the same.
        follows_digit, self._follows_digit = self._follows_digit, False
        if self.pencil.typed or follows_digit:
            self.pencil.finish_typing()
        elif self._aimed is None:
            self.steer((0, 0))
        else:
            self.pencil.tap(self._aimed)

    def take_key(self, key: str) -> bool:
        digit, pencil = digit_of(key), self.pencil
        self._follows_digit = bool(digit) or (self._follows_digit and key == "Enter")
        is_holding = (pencil.square, pencil.number) != (None, None)
        if digit:
            if self._aimed is None:
                self.game.refuse(tr("Pick a square first, then type its number."))
            else:
                self.cursor = square = self._aimed
                pencil.type_digit(square, digit)
        elif key == "Backspace" and pencil.typed:
            pencil.typed = pencil.typed[:-1]
        elif key == "Esc" and is_holding and not self.app.scene.focus:
            pencil.put_down()
        else:
            return False
        return True

    def press(self, point: Point) -> None:
        self.cursor, square = None, self.game.stage.cell_at(point)
        self._drag = square, square

    def drag(self, point: Point) -> None:
        self._drag = self._drag[0], self.game.stage.cell_at(point)

    def release(self, point: Point) -> None:
        """A drag crosses other squares, so only where it ends counts."""
        origin, square = self._drag[0], self.game.stage.cell_at(point)
        self._drag = None, None
        if origin == square:
            self.pencil.tap(square)
        elif origin is not None and square is not None:
            self.pencil.join(origin, square)

    def pointed(self, point: Point | None) -> int | None:
        return self.game.stage.cell_at(point)

    def _clashes(self, notes: Notes) -> list[Reason]:
        return list(clashes(notes)) if self.app.settings["clashes"] else []

    def decorate(self, picture: Picture) -> None:
        if self.solver_is_playing:
            return
        notes, (origin, over) = self.pencil.filling.notes(), self._drag
        self._mark_guess(picture)
        overlay.mark_pencil(picture, notes, self.pencil)
        overlay.stand_knight(picture, notes, self.pencil)
        picture.fills = fills = picture.ground()
        for square in sorted({square for clash in self._clashes(notes) for square in clash.cells}):
            fills[square] = Ink.WASH_WRONG
            picture.marks.append(wrong_mark(square))
        if self.shows_counts:
            overlay.mark_counts(picture, notes)
        looked_at = (origin, self.cursor, self.pointed(self.game.stage.pointer))
        aim = next((each for each in looked_at if each is not None), None)
        if aim is not None and aim != self.pencil.square and not self.coach.stage:
            overlay.mark_jumps(picture, notes, aim)
        if origin is not None and over is not None and notes.jumps[origin] >> over & 1:
            picture.lines.append(Line.between([(origin, over)], Ink.VISITED_LIGHT, 0.07))
        if self.cursor is not None:
            picture.marks.append(Mark(self.cursor, Icon.FRAME, Ink.VISITED_LIGHT, 0.84))

    def _mark_guess(self, picture: Picture) -> None:
        filling = self.pencil.filling
        strokes = filling.puzzle.strokes(guessed(self.game))
        written = [
            at for verb, at, n in strokes if verb == "write" and filling.numbers.get(at) == n
        ]
        links = {(at, to) for verb, at, to in strokes if verb == "link"} & filling.links
        loose = [link for link in links if not filling.numbers.keys() >= {*link}]
        mark_guess(picture, [] if self.coach.stage else written, loose)

    def draw_aside(self, kit: Kit, space: Space) -> None:
        counts = overlay.loose_counts(self.pencil.filling.notes(), self.pencil.square)
        square = self._aimed
        can_erase = square is not None and self.pencil.can_erase(square)
        action = partial(self.pencil.erase, square or 0) if can_erase else None
        erase = Tool("erase", tr("Erase"), action, Command.ERASE, Icon.ERASER)
        kit.offer(erase._replace(command=Command.FLAG))  # A pad has no button of its own for it.
        self._strip.draw(kit, space, {number for count in counts for number in count}, erase)

    def figures(self) -> list[tuple[str, str]]:
        return [(tr("To find"), str(len(self.pencil.filling.missing)))]

    def buttons(self) -> list[Tool]:
        return guess_tools(self.game)

    def tools(self) -> list[Tool]:
        label, about = tr("Count the ways"), tr("Each square shows how many jumps it still has.")
        toggle = self._toggle_counts
        return [Tool("counts", label, toggle, Command.COUNT, Icon.HASH, self.shows_counts, about)]

    def _toggle_counts(self) -> None:
        self.shows_counts = not self.shows_counts

    def draw_notes(self, kit: Kit, space: Space) -> None:
        notes = self.pencil.filling.notes()
        if found := self._clashes(notes):
            kit.note(space, found[0].sentence, Ink.BAD, Icon.CROSS)
        elif not notes.empty:
            kit.note(space, tr("Every square has a number, but they do not make a tour yet."))
        else:
            kit.note(space, self._status(notes), Ink.ACCENT_TEXT)
            super().draw_notes(kit, space)

    def _status(self, notes: Notes) -> str:
        square, number = self.pencil.square, self.pencil.number
        if counts := overlay.loose_counts(notes, square):
            spans = sorted({(min(count), max(count)) for count in counts})
            if len(spans) > 4:
                return tr("This chain could take the lit numbers.")
            ranges = joined([f"{low}–{high}" for low, high in spans], "or")
            return tr("This chain could be {spans}.", spans=ranges)
        if square is None or not number:
            return ""
        here = notes.number[square]
        if not (goal := overlay.next_placed(notes, here, number - here)):
            return ""
        return trn(
            "From {here} to {goal} is {count} jump.",
            "From {here} to {goal} is {count} jumps.",
            abs(goal - here),
            here=here,
            goal=goal,
        )

    def goal(self) -> str:
        square, number, filling = self.pencil.square, self.pencil.number, self.pencil.filling
        if self.pencil.typed:
            return tr("Type another digit, or press Enter.")
        if square is not None and number in self.pencil.onward(square)[:-1]:
            return tr(
                "Pick the square for {number}, or {here} again to count down.",
                number=number,
                here=filling.numbers[square],
            )
        if number:
            return tr("Pick the square for {number}.", number=number)
        if square is not None and square not in filling.numbers:
            if not self.pencil.targets():
                return tr("Take its number from the strip.")
            return tr("Take its number from the strip, or pick a marked square to link to.")
        return tr(
            "Each number is a knight's jump from the next. Pick a number to count from, "
            "or drag between two squares to link them."
        )
