"""A knight maze as text and as JSON."""

from collections.abc import Sequence

from knightmaze.formats.legend import BARE, EXIT, PATH, PLAYER, START
from knightmaze.formats.write.text import Report, Writer, draw_squares, rows_of
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, SINKING, THINGS, TREASURE
from knightmaze.kinds.knight_maze.model.rules import Crossing, Stones

STONE, ATTACKED, SUNK = "o", "x", "~"
"""The marks of guards and treasures are in their mechanics."""


class StonesWriter(Writer[Stones]):
    move_noun = "jump"

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return draw_squares(self.grid, stone_marks(self.puzzle, log))

    def live_marks(self, crossing: Crossing) -> list[str]:
        stones = crossing.puzzle
        if stones.mechanics:
            marks = _furnished(_bare(crossing), stones, crossing.left())
        else:
            marks = stone_marks(stones, crossing.path)
        for cell in crossing.barred(SINKING):
            marks[cell] = SUNK
        marks[crossing.path[-1]] = PLAYER
        return marks

    def keys(self, log: Sequence[int]) -> Report:
        stones, grid = self.puzzle, self.grid
        report = {
            "rows": rows_of(grid, stone_marks(stones)),
            "stones": grid.names(grid.by_name(stones.stones)),
            "start": grid.name(stones.start),
            "exit": grid.name(stones.exit),
            "moves": grid.names(log),
        }
        return report | self._mechanic_keys()

    def _mechanic_keys(self) -> Report:
        stones, grid = self.puzzle, self.grid
        report: Report = dict.fromkeys(stones.flags, True)
        for mechanic in stones.mechanics:
            if things := stones.placed(mechanic):
                names = {
                    grid.name(c): THINGS[things[c]].label.lower() for c in grid.by_name(things)
                }
                report[mechanic.name] = names if len(mechanic.things) > 1 else list(names)
        if GUARDS in stones.mechanics:
            attacked = stones.begin().barred(GUARDS)
            report["attacked"] = grid.names(grid.by_name(attacked))
        return report

    def goal(self) -> str:
        stones = self.puzzle
        lines = [f"Go from {START} to {EXIT} by knight's jumps, landing only on stones ({STONE})."]
        for mechanic in stones.mechanics:
            present = dict.fromkeys(stones.placed(mechanic).values())
            legend = [f"{_shown(mark)} {THINGS[mark].label.lower()}" for mark in present]
            legend += [f"{ATTACKED} attacked"] * (mechanic is GUARDS and not stones.hidden)
            lines.append(mechanic.sentence + f" ({', '.join(legend)})" * bool(legend))
        return "\n".join(lines)

    def unseen_rules(self) -> list[str]:
        return ["sinking stones"] * self.puzzle.sinking


def _shown(mark: str) -> str:
    return mark.upper() if mark == TREASURE else mark


def stone_marks(stones: Stones, path: Sequence[int] = ()) -> list[str]:
    """The level as it begins, with a way marked on its bare stones."""
    marks = _bare(stones.begin())
    for cell in path:
        marks[cell] = PATH
    return _furnished(marks, stones, dict(stones.things))


def _bare(crossing: Crossing) -> list[str]:
    stones = crossing.puzzle
    marks = [STONE if cell in stones.stones else BARE for cell in range(stones.grid.count)]
    for cell in crossing.barred(GUARDS) if crossing.shows_attacks else ():
        marks[cell] = ATTACKED
    return marks


def _furnished(marks: list[str], stones: Stones, things: dict[int, str]) -> list[str]:
    for cell, mark in things.items():
        marks[cell] = _shown(mark)
    marks[stones.start], marks[stones.exit] = START, EXIT + things.get(stones.exit, "")
    return marks
