"""A knight maze as text and as JSON."""

from collections.abc import Sequence

from knightmaze.formats.write.text import Report, Writer, draw_squares
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, SINKING, THINGS, TREASURE
from knightmaze.kinds.knight_maze.model.rules import Crossing, Stones


class StonesWriter(Writer[Stones]):
    move_noun = "jump"

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return draw_squares(self.grid, stone_marks(self.puzzle, log))

    def keys(self, log: Sequence[int]) -> Report:
        stones, grid = self.puzzle, self.grid
        marks, width = stone_marks(stones), grid.width
        report = {
            "rows": [" ".join(marks[at : at + width]) for at in range(0, grid.count, width)],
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
        lines = ["Go from S to E by knight's jumps, landing only on stones (o)."]
        for mechanic in stones.mechanics:
            present = dict.fromkeys(stones.placed(mechanic).values())
            legend = [f"{_shown(mark)} {THINGS[mark].label.lower()}" for mark in present]
            legend += ["x attacked"] * (mechanic is GUARDS and not stones.hidden)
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
        marks[cell] = "*"
    return _furnished(marks, stones, dict(stones.things))


def live_marks(crossing: Crossing) -> list[str]:
    """The level as it now stands."""
    stones = crossing.puzzle
    if stones.mechanics:
        marks = _furnished(_bare(crossing), stones, crossing.left())
    else:
        marks = stone_marks(stones, crossing.path)
    for cell in crossing.barred(SINKING):
        marks[cell] = "~"
    marks[crossing.path[-1]] = "@"
    return marks


def _bare(crossing: Crossing) -> list[str]:
    stones = crossing.puzzle
    marks = ["o" if cell in stones.stones else "." for cell in range(stones.grid.count)]
    for cell in crossing.barred(GUARDS) if crossing.shows_attacks else ():
        marks[cell] = "x"
    return marks


def _furnished(marks: list[str], stones: Stones, things: dict[int, str]) -> list[str]:
    for cell, mark in things.items():
        marks[cell] = _shown(mark)
    marks[stones.start], marks[stones.exit] = "S", "E" + things.get(stones.exit, "")
    return marks
