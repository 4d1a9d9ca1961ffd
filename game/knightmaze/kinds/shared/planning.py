"""How hard a puzzle of planning is: the odds against guessing a shortest way through its states.

The guesser picks evenly among the legal moves, except those back to a state nearer the beginning.
Every figure is a whole number that no order of search can change, since codes depend on them.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from knightmaze.core.recipe import grade_name
from knightmaze.core.states import State, StatePuzzle
from knightmaze.core.work import OutOfTime, Pulse, paced, unwatched
from knightmaze.kinds.shared.choosing import OFF_GRADE
from knightmaze.language import tr, trn

MOST_STATES = 100_000
_CERTAIN = 1 << 256
# In points of effort. A generator aims well inside what earns each word.
_WORDS = (("hard", 40), ("medium", 26), ("easy", 13), ("gentle", 0))
_AIMS = {"gentle": (7, 12), "easy": (16, 22), "medium": (29, 36), "hard": (43, 80), "any": (24, 80)}


@dataclass(frozen=True)
class Survey:
    states: int
    """How many can be reached."""
    steps: int = 0
    """The fewest moves that finish, or 0 if none do."""
    ways: int = 0
    """How many ways are that short."""
    traps: int = 0
    """The states that can be won, but in which some move loses."""
    odds: int = 1
    """One guesser in so many takes a shortest way."""
    percent: int = 100
    """Scales the effort, for a mechanic whose odds misjudge it."""

    @property
    def effort(self) -> int:
        """Four points for each doubling of the odds, or three where no guess can lose."""
        points = (self.odds ** (4 if self.traps else 3)).bit_length() - 1
        return points * self.percent // 100

    @property
    def word(self) -> str:
        return next(word for word, least in _WORDS if self.effort >= least)

    def miss(self, grade: str) -> int:
        """How far this falls from a grade's aim; 0 if it will do."""
        least, most = _AIMS[grade]
        astray = max(least - self.effort, self.effort - most, 0)
        return astray + OFF_GRADE * (grade not in ("any", self.word))

    def sentence(self, moves: Callable[[int], str]) -> str:
        """`moves` counts them in the kind's own word."""
        return tr(
            "It can be solved. {grade}: {moves}, {traps}; one guess in {odds:,} is that short.",
            grade=grade_name(self.word),
            moves=moves(self.steps),
            traps=trn("{count:,} trap", "{count:,} traps", self.traps),
            odds=self.odds,
        )


def survey(puzzle: StatePuzzle, pulse: Pulse = unwatched, most: int = MOST_STATES) -> Survey:
    """Visit every state. If there are more than `most`, it is out of time."""
    first = puzzle.first_state
    depths, shares, ways = {first: 0}, {first: _CERTAIN}, {first: 1}
    onward: dict[State, list[State]] = {}
    wins, queue = [], [first]
    for state in paced((state for state in queue), pulse):
        if puzzle.is_won(state):
            wins.append(state)
            continue
        depth = depths[state]
        onward[state] = following = list(puzzle.successors(state).values())
        for each in following:
            if each not in depths:
                depths[each], shares[each], ways[each] = depth + 1, 0, 0
                queue.append(each)
        if len(queue) > most:
            raise OutOfTime
        guesses = [each for each in following if depths[each] >= depth]
        for each in guesses:
            if depths[each] > depth:
                shares[each] += shares[state] // len(guesses)
                ways[each] += ways[state]
    if not wins:
        return Survey(len(queue))
    steps = depths[wins[0]]
    best = [state for state in wins if depths[state] == steps]
    chance = max(1, sum(shares[state] for state in best))
    traps = _traps(onward, wins)
    return Survey(len(queue), steps, sum(ways[s] for s in best), traps, _CERTAIN // chance)


def _traps(onward: Mapping[State, list[State]], wins: list[State]) -> int:
    before = defaultdict(list)
    for state, following in onward.items():
        for each in following:
            before[each].append(state)
    winnable, stack = set(wins), list(wins)
    while stack:
        for state in before[stack.pop()]:
            if state not in winnable:
                winnable.add(state)
                stack.append(state)
    return sum(not winnable.issuperset(onward.get(state, ())) for state in winnable)
