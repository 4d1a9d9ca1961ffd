"""A clue tour in the terminal."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from knightmaze.formats.write.text import draw_squares
from knightmaze.kinds.clue_tour.model.clashes import clashes
from knightmaze.kinds.clue_tour.model.rules import Filling
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.clue_tour.model.turns import turn
from knightmaze.kinds.tour.files.text import board_marks
from knightmaze.terminal.typed.guide import Guide, Room


class ClueGuide(Guide[Filling]):
    how_to_move = "Type c3=12 for a number, c3=. to erase, a1-b3 for a link, a1xb3 to unlink"
    legend = "Your own numbers are in brackets."
    can_guess = True

    def view(self, room: Room) -> list[str]:
        puzzle, cells = self.position.puzzle, range(self.grid.count)
        written = {square: f"({number})" for square, number in self.position.numbers.items()}
        written |= {square: f"{number} " for square, number in puzzle.clues}
        shown = board_marks(puzzle.board, written)
        wide = len(str(puzzle.last)) + 2
        padded = [(shown[at] if at in written else f"{shown[at]} ").rjust(wide) for at in cells]
        *rows, files = draw_squares(self.grid, padded)
        return [*map(str.rstrip, rows), files[1:]]

    def status(self) -> list[str]:
        filling, name = self.position, self.grid.name
        groups = groupby(enumerate(filling.missing), lambda each: each[1] - each[0])
        runs = ([number for _, number in group] for _, group in groups)
        missing = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        loose = sorted(link for link in filling.links if not filling.numbers.keys() >= {*link})
        lines = [f"Missing: {missing or 'nothing'}."]
        if loose:
            lines.append(f"Links: {' '.join(f'{name(one)}-{name(to)}' for one, to in loose)}.")
        return lines + [clash.sentence for clash in clashes(filling.notes())]

    def words(self, line: str) -> list[str]:
        return re.findall(r"[^\s,;]+", re.sub(r"\s*([=-])\s*(?=[\w.])", r"\1", line))

    def moves_in(self, word: str) -> list[str]:
        if re.fullmatch(r"[a-z]\d+(-[a-z]\d+){2,}", word):
            return ["-".join(pair) for pair in pairwise(word.split("-"))]
        return [word] if re.match(r"[a-z]\d|\d", word) else []

    def turn(self, move: str) -> list[int]:
        return turn(self.position, [Stroke.from_word(move, self.grid)])

    def played(self, moves: Sequence[int]) -> list[str]:
        return ["The solver filled in the rest."]
