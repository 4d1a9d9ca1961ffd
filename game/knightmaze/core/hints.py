"""What the coach has to say of a position, in stages that each give away more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.language import tr

Jump = tuple[int, int]
Rung = Literal["verdict", "where", "idea", "move"]
"""Whether the game can still be won; where to look; the idea; the move, or the move that lost."""

_FEWEST_SUSPECTS = 3


@dataclass(frozen=True)
class Idea:
    """A way of reasoning that has a name."""

    name: str
    """As JSON spells it."""
    label: str
    """For `tr`."""
    lesson: Callable[[], Level] | None = None
    """A tiny level, with tips, that turns on this idea."""


@dataclass(frozen=True)
class HintStage:
    name: Rung
    text: str
    """It stands alone: the stages before it are no longer shown."""
    squares: tuple[int, ...] = ()
    """Where to look."""
    evidence: tuple[int, ...] = ()
    """The other squares that the text speaks of."""
    wrong: tuple[int, ...] = ()
    jumps: tuple[Jump, ...] = ()
    wrong_jumps: tuple[Jump, ...] = ()
    keeps_colours: bool = False
    """Whether the colour of `squares` is part of the evidence, and so must not be painted over."""
    way: tuple[int, ...] = ()
    """A line to follow, with a ring at its end."""
    log: tuple[int, ...] | None = None
    """The earlier position that it is to be drawn on, if it does not speak of the present one."""


@dataclass(frozen=True)
class StagedHint:
    """Asking again after the last stage carries the hint out, if there is anything to do."""

    stages: tuple[HintStage, ...]
    """The verdict, and then whichever of the other rungs have something to say."""
    moves: tuple[int, ...] = ()
    """To be played as one turn."""
    back_to: int | None = None
    """The length of log to go back to, where only undo mends the mistake."""
    idea: Idea | None = None
    is_lost: bool = False

    @property
    def can_be_done(self) -> bool:
        return bool(self.moves) or self.back_to is not None


def all_is_well() -> HintStage:
    return HintStage("verdict", tr("You can still finish from here."))


def hopeless(sentence: str, *reasons: HintStage) -> StagedHint:
    """For a level that was lost before it began."""
    return StagedHint((HintStage("verdict", sentence), *reasons), is_lost=True)


def lost_at(
    puzzle: Puzzle, log: Sequence[int], until: int, idea: HintStage, move: HintStage
) -> StagedHint:
    """For a game that `log[until]` lost. Only the last stage says which move that was."""
    stages = [HintStage("verdict", tr("This can no longer be finished."))]
    # The game is cut into quarters, so that the run of suspects says nothing of which it is.
    given = len(puzzle.opening)
    size = max((len(log) - given) // 4, _FEWEST_SUSPECTS)
    end = min(until - (until - given) % size + size, len(log))
    first = max(end - size, given)
    if end - first > 1:
        numbers = puzzle.move_number(log[: first + 1]), puzzle.move_number(log[:end])
        text = tr("One of moves {first} to {last} lost it.", first=numbers[0], last=numbers[1])
        jumps = tuple(pairwise(puzzle.way(log[max(first - 1, 0) : end])))
        squares = tuple(puzzle.way(log[first:end]))
        stages.append(HintStage("where", text, squares, wrong_jumps=jumps, keeps_colours=True))
    stages += idea, replace(move, name="move", log=tuple(log[:until]))
    return StagedHint(tuple(stages), back_to=until, is_lost=True)


@dataclass(frozen=True)
class Miss:
    """A moment at which the player went wrong, or needed to be told."""

    log: tuple[int, ...]
    idea: str
    """Empty if what was missed has no name."""
    comes_back: bool = False
    """Whether the position is to be set again as a puzzle."""
