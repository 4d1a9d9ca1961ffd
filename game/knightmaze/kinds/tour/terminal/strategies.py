"""The knight's rules of thumb: one run, its trace, or a run from every start."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer, Reason
from knightmaze.core.work import OutOfTime, Pulse, paced
from knightmaze.formats.lines import plain
from knightmaze.formats.write import report, text
from knightmaze.formats.write.report import draw_path, heading, writer
from knightmaze.formats.write.text import UNDECIDED, Report
from knightmaze.kinds.tour.files.text import board_marks
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.backtracking import Order, backtrack
from knightmaze.kinds.tour.model.coach import advise, solve_by_chance
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.rules import Board, Tour
from knightmaze.kinds.tour.model.warnsdorff import Choice, Strategy, Ties
from knightmaze.kinds.tour.terminal.coaching import board_of
from knightmaze.language.phrases import counted
from knightmaze.terminal.reply import Reply, page, solved

MOST_SQUARES_TRACED = 900
"""A trace prints the whole board at every step."""

_TITLES = {
    "random": "Random moves",
    "warnsdorff": "Warnsdorff's rule",
    "lookahead": "Warnsdorff's rule with look-ahead",
}
_ORDERS = {
    "plain": "Backtracking in plain order",
    "warnsdorff": "Backtracking in Warnsdorff's order",
}


@dataclass(frozen=True)
class Knight:
    strategy: Strategy
    ties: Ties
    seed: str

    @property
    def _takes_chances(self) -> bool:
        return "random" in (self.strategy, self.ties)

    @property
    def _keys(self) -> Report:
        seed = self.seed if self._takes_chances else None
        return {"strategy": self.strategy, "ties": self.ties, "run_seed": seed}

    @property
    def _sentence(self) -> str:
        parts = [_TITLES[self.strategy]]
        if self.strategy != "random":
            parts.append("random ties" if self.ties == "random" else f"ties to the {self.ties}")
        if self._takes_chances:
            parts.append(f"run seed {plain(self.seed)}")
        return ", ".join(parts) + "."

    def run(self, level: Level, pulse: Pulse, *, trace: bool = False) -> Reply:
        board = board_of(level)
        if trace and board.grid.count > MOST_SQUARES_TRACED:
            raise KnightmazeError(
                f"{board.grid} is too big to trace: the limit is {MOST_SQUARES_TRACED} squares."
            )
        given = level.log or (trials.usual_start(board),)
        try:
            pulse(0)
            choices = list(trials.choices(board, given, self.strategy, self.ties, self.seed, pulse))
        except OutOfTime:
            keys = self._keys | report.describe_answer(board, Answer("unknown"))
            return Reply("unknown", keys, lambda: page(level, UNDECIDED))
        path, won = trials.outcome(board, [*given, *(each.chosen.cell for each in choices)])
        verdict, reason = ("winnable", None) if won else ("stuck", _stuck(board, path))
        keys = self._keys | {"verdict": verdict, "tour": board.grid.names(path)}
        keys |= {"visited": len(path), **report.describe_reason(board.grid, reason)}

        def steps() -> Iterator[tuple[Sequence[int], Choice]]:
            for made, choice in enumerate(choices if trace else (), len(given)):
                pulse(made / len(path))
                yield path[:made], choice

        if trace:
            keys["trace"] = [self._step_keys(board, *step) for step in steps()]

        def lines() -> list[str]:
            told = [line for step in steps() for line in self._step(board, *step)]
            if reason:
                ending = [reason.sentence, "That proves nothing: --strategy exact will decide."]
            else:
                ending = [writer(board).finished(path, len(level.moves))]
            return [*_move_types() * trace, *told, *page(level, self._sentence, *ending, path=path)]

        return Reply(verdict, keys, lines)

    def _step_keys(self, board: Board, path: Sequence[int], choice: Choice) -> Report:
        grid, counts = board.grid, _accessibility(board, path)
        return {
            "move": len(path) + 1,
            "from": grid.name(path[-1]),
            "to": grid.name(choice.chosen.cell),
            "type": choice.chosen.type,
            "available": [
                {"type": move.type, "square": grid.name(move.cell), "count": move.onward}
                for move in choice.moves
            ],
            "why": trials.explain(choice, grid, self.strategy, self.ties),
            "table": [
                [counts.get(grid.cell(column, row)) for column in range(grid.width)]
                for row in range(grid.height)
            ],
        }

    def _step(self, board: Board, path: Sequence[int], choice: Choice) -> list[str]:
        grid, chosen = board.grid, choice.chosen
        available = (f"{m.type} ({grid.name(m.cell)}, count {m.onward})" for m in choice.moves)
        table = board_marks(board, dict.fromkeys(path, ".") | _accessibility(board, path))
        left, right = ["Board", *draw_path(board, path)], text.draw_squares(grid, table)
        width = max(map(len, left))
        return [
            f"Move {len(path) + 1}, from {grid.name(path[-1])}",
            *(
                f"{a:<{width}}     {b}"
                for a, b in zip(left, ["Accessibility", *right], strict=True)
            ),
            f"Available types: {', '.join(available)}",
            f"Chosen: type {chosen.type}. {trials.explain(choice, grid, self.strategy, self.ties)}",
            "",
        ]

    def from_every_start(self, level: Level, pulse: Pulse) -> Reply:
        board = board_of(level)
        verdicts = dict.fromkeys(trials.every_start(board), "unknown")
        visited = {}
        try:
            runs = trials.from_every_start(board, self.strategy, self.ties, self.seed, pulse)
            for path, won in runs:
                verdicts[path[0]], visited[path[0]] = "winnable" if won else "stuck", len(path)
        except OutOfTime:
            pass
        grid = board.grid
        reached = {grid.name(cell): visited[cell] for cell in grid.by_name(visited)}
        stuck = [
            f"{name} ({count})"
            for name, count in reached.items()
            if verdicts[grid.square(name)] == "stuck"
        ]
        notes = [f"Stuck from (squares visited): {', '.join(stuck)}."] * bool(stuck)
        keys = self._keys | {"visited": reached}
        return _map_of_starts(level, verdicts, keys, f"{self._sentence[:-1]}, finishes", notes)


def _searched(board: Board, given: Sequence[int], order: Order, pulse: Pulse) -> tuple[Answer, int]:
    """What backtracking finds, and how many positions it tried, the given one included."""
    tour, tried = cast(Tour, board.replay(given)), 1
    try:
        for is_jump in paced(backtrack(tour, order), lambda _: pulse(None)):
            tried += is_jump
    except OutOfTime:
        return Answer("unknown"), tried
    none = Reason("search", f"Every way on from {board.grid.name(given[-1])} has been tried.")
    return Answer("winnable", tuple(tour.path)) if tour.won else Answer("lost", reason=none), tried


def backtracked(order: Order, level: Level, pulse: Pulse) -> Reply:
    board = board_of(level)
    answer, tried = _searched(board, level.log or [trials.usual_start(board)], order, pulse)
    keys = {"strategy": "backtracking", "order": order, "positions": tried}
    ending = f"No tour. {answer.reason.sentence}" if answer.reason else UNDECIDED
    ending = writer(board).finished(answer.path, len(level.moves)) if answer.path else ending
    said = f"{_ORDERS[order]} tried {counted(tried, 'position')}."
    lines = partial(page, level, said, ending, path=answer.path)
    return Reply(answer.verdict, keys | report.describe_answer(board, answer), lines)


def backtracked_from_every_start(order: Order, level: Level, pulse: Pulse) -> Reply:
    board = board_of(level)
    verdicts = {
        x: _searched(board, [x], order, pulse)[0].verdict for x in trials.every_start(board)
    }
    keys = {"strategy": "backtracking", "order": order}
    return _map_of_starts(level, verdicts, keys, f"{_ORDERS[order]} finishes", [])


def solved_by_chance(seed: str, level: Level, pulse: Pulse) -> Reply:
    answer = solve_by_chance(board_of(level), level.moves, seed, pulse)
    reply = solved(level, pulse, answer.path)  # With no tour, it says why or that time is up.
    return reply._replace(keys=reply.keys | {"run_seed": seed})


def solved_from_every_start(level: Level, pulse: Pulse) -> Reply:
    board = board_of(level)
    advice = advise(board, (), pulse)
    if board.start is None:
        verdicts = dict.fromkeys(advice.undecided, "unknown") | dict.fromkeys(advice.losing, "lost")
        verdicts |= dict.fromkeys(advice.safe, "winnable")
    else:
        verdicts = {board.start: advice.answer.verdict}
    reason = advice.answer.reason
    keys = report.describe_reason(board.grid, reason)
    notes = [reason.sentence] if reason else []
    return _map_of_starts(level, verdicts, keys, "There is a tour", notes)


def _map_of_starts(
    level: Level, verdicts: Mapping[int, str], keys: Report, opening: str, notes: list[str]
) -> Reply:
    board = board_of(level)
    grid, found = board.grid, list(verdicts.values())
    verdict = next(each for each in ("unknown", "winnable", "stuck", "lost") if each in found)
    starts = {grid.name(cell): verdicts[cell] for cell in grid.by_name(verdicts)}

    def lines() -> list[str]:
        signs = {"winnable": "ok", "unknown": "?"}
        marks = board_marks(board, {c: signs.get(v, "no") for c, v in verdicts.items()})
        tally = f"{opening} from {found.count('winnable'):,} of {counted(len(found), 'start')}."
        undecided = [UNDECIDED] * (verdict == "unknown")
        caption = report.caption(level, heading(level), tally, *notes, *undecided)
        return [*text.draw_squares(grid, marks), *caption]

    return Reply(verdict, {"verdict": verdict, "starts": starts, **keys}, lines)


def _stuck(board: Board, path: Sequence[int]) -> Reason:
    last, squares, visited = (
        board.grid.name(path[-1]),
        board.square_count,
        len(path) * board.knights,
    )
    sentence = f"Stuck on {last} after {visited:,} of {squares:,} squares."
    if visited == squares:
        wanted = "a move from the start" if board.may_finish_on(path[-1]) else "the finish"
        sentence = f"Every square is visited, but the last, {last}, is not {wanted}."
    return Reason("stuck", sentence, (path[-1],))


def _accessibility(board: Board, path: Sequence[int]) -> dict[int, int]:
    """For each square still to visit."""
    rest = Remainder(board, path)
    return {square: rest.counts[board.fold.node[square]] for square in board.fold.unfold(rest.free)}


def _move_types() -> list[str]:
    signs = {step: str(number) for number, step in enumerate(KNIGHT_STEPS)} | {(0, 0): "N"}
    span = range(-2, 3)
    rows = ["  " + " ".join(signs.get((right, down), ".") for right in span) for down in span]
    return ["Move types", *rows, ""]
