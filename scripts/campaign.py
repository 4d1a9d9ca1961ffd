"""Measures the campaign's levels, and writes each one's comments and levels/index.tsv.

python -m scripts.campaign
"""

from collections import Counter
from collections.abc import Callable
from itertools import dropwhile
from typing import Any

from knightmaze.campaign import journey
from knightmaze.core.level import Level
from knightmaze.formats import level_file
from knightmaze.kinds import register_kinds
from knightmaze.kinds.clue_tour.model import solve as clues
from knightmaze.kinds.knight_maze.model import grade as stones_grade
from knightmaze.kinds.maze.model import grade as maze_grade
from knightmaze.kinds.shared.planning import survey
from knightmaze.kinds.shared.wandering import Measure
from knightmaze.play.codes import level_key
from scripts import simple_players


def _walk(walk: Measure) -> str:
    guessed = walk.steps + walk.wasted
    return f"{walk.steps} moves, {walk.decisions} with a choice. Guessing takes {guessed}."


def _maze(maze: Any) -> str:
    return _walk(maze_grade.measure(maze))


def _plan(puzzle: Any) -> str:
    plan = survey(puzzle)
    return (
        f"{plan.steps} moves. Shortest ways: {plan.ways}. Traps: {plan.traps}. "
        f"One guess in {plan.odds:,} is that short."
    )


def _stones(stones: Any) -> str:
    return _plan(stones) if stones.mechanics else _walk(stones_grade.measure(stones))


def _tour(board: Any) -> str:
    if board.knights > 1:
        return f"{board.square_count} squares, {board.squares_each} for each knight."
    return f"{board.square_count} squares."


def _clue_tour(puzzle: Any) -> str:
    decision = clues.decide(puzzle)
    used = Counter(step.technique for step in clues.steps(puzzle, decision))
    steps = ", ".join(f"{count} {technique}" for technique, count in sorted(used.items()))
    return f"{len(puzzle.clues)} clues of {puzzle.last}. Tours: {len(decision.tours)}. {steps}."


def _tactic(tactic: Any) -> str:
    tour = tactic.tour
    counts = sorted(int(tour.accessibility[move]) for move in tour.legal_moves())
    safe = [int(tour.accessibility[move]) for move in tactic.finishes]
    left = tactic.board.square_count - len(tactic.path)
    return f"{left} squares left. The moves' counts are {counts}, and the safe ones' {safe}."


_MEASURES: dict[str, Callable[[Any], str]] = {
    "maze": _maze,
    "tiled-maze": _maze,
    "ice": _plan,
    "knight-maze": _stones,
    "tour": _tour,
    "clue-tour": _clue_tour,
    "tactic": _tactic,
}


def measure_line(level: Level) -> str:
    puzzle: Any = level.puzzle
    if level.moves:
        return f"# {puzzle.square_count - len(level.moves)} squares left."
    return f"# {_MEASURES[puzzle.kind](puzzle)}"


def players_line(wins: dict[str, int]) -> str:
    results = ", ".join(f"{plan} wins {count}" for plan, count in wins.items())
    return f"# Of {simple_players.RUNS} runs, {results}."


def index_row(name: str, level: Level) -> list[str]:
    return [name, level.puzzle.kind, str(level.puzzle.grid), level_key(level), level.title]


def main() -> None:
    register_kinds()
    # A level's number is its line in the index, so new ones go at the end.
    rows = {row[0]: row for row in journey.index_rows()}
    for path in sorted(journey.folder().glob("*/*.toml")):
        idea, *lines = path.read_text("utf-8").splitlines(keepends=True)
        body = "".join(dropwhile(lambda line: line.startswith("#"), lines))
        level = level_file.loads(idea + body)
        players = players_line(simple_players.wins(level))
        path.write_text(f"{idea}{measure_line(level)}\n{players}\n{body}", "utf-8")
        rows[path.stem] = index_row(path.stem, level)
    index = "".join("\t".join(row) + "\n" for row in rows.values())
    (journey.folder() / "index.tsv").write_text(index, "utf-8")


if __name__ == "__main__":
    main()
