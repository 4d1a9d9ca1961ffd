"""Judging a file as an answer to the puzzle that was set, or to the one that it shows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.read import examine
from knightmaze.formats.read.reading import BadMoveError, Hints, OpenReadingError, Reading
from knightmaze.formats.read.source import LONGEST_TABLE, Source
from knightmaze.kinds.table import KINDS, Part
from knightmaze.language import tr

Result = Literal["correct", "unfinished", "illegal", "wrong-puzzle", "unreadable"]


class WrongPuzzleError(KnightmazeError):
    """The file answers another puzzle than the one that was set."""


@dataclass(frozen=True)
class Finding:
    result: Result
    reason: str
    level: Level | None = None
    """The position that the file reaches, or that in which its first bad move is made."""
    bad_move: int | None = None
    """Its number, with the start as move 1."""
    written: Sequence[int] = ()
    """The cells of the answer in their order, by which two answers are compared."""
    assumed: Sequence[str] = ()
    steps: int | None = None
    shortest: int | None = None
    question: str = ""
    """What the window says in place of a reason that names a flag."""


class Judge:
    """What `check` needs of a kind. As it stands it suits any whose files list their moves."""

    turns = False
    """Whether an answer that is mirrored, turned or reversed is still an answer."""
    written_as: str | None = None
    """The kind as which its answers are read, if not its own."""

    def moves_on(self, set_: Level, answer: Level) -> Sequence[int]:
        """The answer's moves as a game of the puzzle that was set. They may be illegal there."""
        if answer.puzzle != set_.puzzle:
            raise WrongPuzzleError(tr("This is not the puzzle that was set."))
        return answer.moves

    def finding(self, level: Level, reading: Reading, pulse: Pulse) -> Finding:
        """Of a legal game."""
        if level.puzzle.replay(level.moves).won:
            return Finding("correct", tr("It is solved."))
        return Finding("unfinished", tr("It is not solved yet."))


JUDGES: Part[Judge] = Part("files.judge", "JUDGE")


def judge_of(kind: str) -> Judge:
    return JUDGES.get(kind) or Judge()


def judge(content: bytes | str, hints: Hints, against: Level | None, pulse: Pulse) -> Finding:
    """The puzzle that was set settles what the file leaves open, such as the size of its board."""
    try:
        return _judge(content, hints, against, pulse)
    except OpenReadingError as error:
        tries = (
            [hints._replace(size=against.puzzle.grid), *error.choices.values()] if against else []
        )
        for settled in tries:
            with suppress(OpenReadingError):
                finding = _judge(content, settled, against, pulse)
                if finding.result in ("correct", "unfinished"):
                    return finding
        return Finding("unreadable", str(error), question=error.question)


def _judge(content: bytes | str, hints: Hints, against: Level | None, pulse: Pulse) -> Finding:
    reading = None
    try:
        try:
            reading = _read(content, hints, against, pulse)
            answer = (
                reading.traced() if reading.traced and not reading.level.moves else reading.level
            )
            moves = reading.shown or (answer.run.path if answer.run else answer.moves)
            level = _on(against, answer, moves)
        except BadMoveError as error:
            # A bad move on another board is first of all on another board.
            if against and error.is_board_shown:
                _on(against, error.before, error.before.moves)
            raise
    except OpenReadingError:
        raise
    except WrongPuzzleError as error:
        finding = Finding("wrong-puzzle", str(error), reading.position if reading else None)
    except BadMoveError as error:
        number = len(error.before.log) + 1
        finding = Finding("illegal", str(error), error.before, number, error.written)
    except IllegalMoveError as error:
        finding = Finding("illegal", str(error))
    except KnightmazeError as error:
        finding = Finding("unreadable", str(error))
    else:
        finding = judge_of(level.puzzle.kind).finding(level, reading, pulse)
        finding = replace(finding, level=finding.level or level, written=level.moves)
    return replace(finding, assumed=reading.assumed if reading else ())


def _read(content: bytes | str, hints: Hints, against: Level | None, pulse: Pulse) -> Reading:
    if against is None:
        return examine(content, hints, pulse)
    if listed := _listed(content, against):
        return Reading(against, shown=listed)
    grid = against.puzzle.grid
    sized = hints._replace(size=grid)
    try:
        reading = examine(content, hints, pulse)
    except BadMoveError as error:
        if error.is_board_shown:
            raise
        return examine(content, sized, pulse)
    level, wanted = reading.level, against.puzzle.kind
    if level.puzzle.kind not in (wanted, judge_of(wanted).written_as) and not level.recipe:
        # A tour with a number left out looks like another kind of puzzle.
        try:
            examine(content, hints._replace(kind=wanted), pulse)
        except BadMoveError:
            raise
        except KnightmazeError:
            pass
    fits = grid.contains(level.puzzle.grid.width - 1, level.puzzle.grid.height - 1)
    if reading.is_size_guessed and fits and len(level.moves) < level.puzzle.grid.count:
        return examine(content, sized, pulse)
    return reading


def _listed(content: bytes | str, against: Level) -> tuple[int, ...]:
    """The moves, if the file is a bare list of them. On its own that would be read as a tour."""
    puzzle, rules = against.puzzle, judge_of(against.puzzle.kind)
    if rules.turns or rules.written_as or len(content) > LONGEST_TABLE:
        return ()
    try:
        moves = tuple(puzzle.read_moves(Source(content).text))
    except KnightmazeError:
        return ()
    has_opening = not moves or moves[: len(puzzle.opening)] == puzzle.opening
    return moves if has_opening else (*puzzle.opening, *moves)


def _on(against: Level | None, answer: Level, moves: tuple[int, ...]) -> Level:
    if against is None:
        return replace(answer, moves=moves)
    puzzle, rules = against.puzzle, judge_of(against.puzzle.kind)
    if answer.puzzle.kind not in (puzzle.kind, rules.written_as):
        kinds = {"found": KINDS[answer.puzzle.kind].title, "wanted": KINDS[puzzle.kind].title}
        raise WrongPuzzleError(tr("Its kind is '{found}', not '{wanted}'.", **kinds))
    if answer.puzzle.grid != puzzle.grid:
        sizes = {"found": answer.puzzle.grid, "wanted": puzzle.grid}
        raise WrongPuzzleError(tr("The board is {found}, not {wanted}.", **sizes))
    written = moves
    if answer is not against:
        moves = tuple(rules.moves_on(against, replace(answer, moves=moves)))
    try:
        return Level(puzzle, against.recipe, answer.title, moves)
    except IllegalMoveError as error:
        raise BadMoveError(str(error), _before_the_bad_move(against, moves), written) from None


def _before_the_bad_move(against: Level, moves: Sequence[int]) -> Level:
    position = against.puzzle.begin()
    with suppress(IllegalMoveError):
        for move in (
            moves[len(position.log) :] if [*moves[: len(position.log)]] == position.log else ()
        ):
            position.push(move)
    return Level(against.puzzle, against.recipe, moves=tuple(position.log))
