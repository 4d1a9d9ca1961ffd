"""Playing a knight maze."""

from functools import partial

from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, SINKING, attacks_by_guard
from knightmaze.kinds.knight_maze.model.rules import Crossing
from knightmaze.kinds.shared.masks import cells_of
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.input.keys import Command
from knightmaze.ui.sounds import Sound
from knightmaze.ui.widgets.control import Tool


class StonesView(JumpView):
    help_text = marked(
        "Jump from stone to stone to the chequered exit. A knight goes two squares one way and one "
        "to the side, over anything in between.\n"
        "The stones that you can jump to are marked. Pick one, or use the arrows and Enter.\n"
        "Some ways are dead ends. You may jump back, and drop a flag to mark a place."
    )

    @classmethod
    def of(cls, game: Game) -> JumpView:
        return PlannedView(game) if game.puzzle.is_coached else cls(game)

    def goal(self) -> str:
        return tr("Jump from stone to stone to the exit.")


class PlannedView(JumpView):
    position: Crossing
    help_text = marked(
        "Jump from stone to stone to the chequered exit. Pick a marked stone, or use the arrows "
        "and Enter.\n"
        "Guards attack as in chess, across water too, and pawns attack downwards. Point at one to "
        "see its squares. You may capture a guard that no other defends.\n"
        "On sinking stones there is no way back, and the exit waits for the last treasure."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.shows_attacks = self.position.shows_attacks
        self._touched: int | None = None
        """A stone out of reach, whose own jumps are shown."""
        game.watchers.append(self._show_attacks)

    def _show_attacks(self) -> None:
        self.position.shows_attacks, self._touched = self.shows_attacks, None

    @property
    def _standing(self) -> frozenset[int]:
        return self.position.puzzle.stones.difference(self.position.barred(SINKING))

    def press(self, point: Point) -> None:
        crossing, cell = self.position, self.game.stage.cell_at(point)
        near = (crossing.path[-1], *crossing.puzzle.jumps(crossing.path[-1]))
        if cell in self._standing and cell not in near:
            self._touched = None if cell == self._touched else cell
            self.game.drop_refusal()
        else:
            super().press(point)

    def _toggle_attacks(self) -> None:
        self.shows_attacks = not self.shows_attacks
        self._show_attacks()

    def goal(self) -> str:
        rules = [tr(mechanic.sentence) for mechanic in self.position.puzzle.mechanics]
        return " ".join([tr("Jump to the exit."), *rules])

    def figures(self) -> list[tuple[str, str]]:
        crossing, figures = self.position, super().figures()
        for mechanic in crossing.puzzle.mechanics:
            if count := len(crossing.puzzle.placed(mechanic)):
                # Taking a guard is a means, and some can never be taken.
                left = len(crossing.left(mechanic))
                value = str(left) if mechanic is GUARDS else f"{count - left}/{count}"
                figures.append((tr(mechanic.label), value))
        return figures

    def _sound_of(self, cell: int) -> Sound:
        return "collect" if cell in self.position.left() else "jump"

    def pointed(self, point: Point | None) -> int | None:
        guard = self._guard_at(point)
        return super().pointed(point) if guard is None else guard

    def _guard_at(self, point: Point | None) -> int | None:
        cell = self.game.stage.cell_at(point)
        return cell if self.shows_attacks and cell in self.position.left(GUARDS) else None

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        if (at := self._touched) is not None:
            ends = self._standing.intersection(self.position.puzzle.jumps(at))
            picture.lines.append(Line.between(((at, to) for to in ends), Ink.WASH_EVIDENCE, 0.05))
            picture.marks.append(Mark(at, Icon.FRAME, Ink.WASH_EVIDENCE, 0.94))
        if (guard := self._guard_at(self.game.stage.pointer)) is not None:
            puzzle = self.position.puzzle
            attacked = cells_of(attacks_by_guard(puzzle.grid, puzzle.placed(GUARDS))[guard])
            picture.marks += [
                Mark(cell, Icon.FRAME, Ink.GUARD, 0.88)
                for cell in attacked
                if cell in puzzle.stones
            ]

    def tools(self) -> list[Tool]:
        puzzle = self.position.puzzle
        label = tr("Hide attacked squares") if self.shows_attacks else tr("Show attacked squares")
        ask = partial(self.game.use_if_agreed, "idea", label, self._toggle_attacks)
        attacks = Tool(
            "Attacks",
            label,
            ask if puzzle.hidden else self._toggle_attacks,
            Command.TOOL_1,
            Icon.EYE,
            about=tr("The stones on which a guard would take you."),
        )
        return super().tools() + [attacks] * (GUARDS in puzzle.mechanics)
