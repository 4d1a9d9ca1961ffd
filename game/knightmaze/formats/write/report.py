"""What the command line says about a level: the keys of its JSON, and the caption of its text."""

from collections.abc import Sequence
from typing import Any

from knightmaze.core.advice import Advice
from knightmaze.core.figures import figure_of
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer, Puzzle, Reason
from knightmaze.formats import WRITERS
from knightmaze.formats.legend import CODE_LABEL, PATH_LABEL, TITLE_LABEL
from knightmaze.formats.lines import plain
from knightmaze.formats.write.text import Findings, Report, Writer
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS

OUT_OF_TIME = Reason("time", "Not decided in the time given.")
_SYMMETRIES = {
    "quarter-turn": "It is symmetric: the same after a quarter turn.",
    "half-turn": "It is symmetric: the same after a half turn.",
    "mirror": "It is symmetric: its own mirror image.",
    "": "It is not symmetric.",
}


def describe(level: Level) -> Report:
    """The level, ready for `json.dumps`."""
    puzzle, recipe, run = level.puzzle, level.recipe, level.run
    grid = puzzle.grid
    kind = KINDS[puzzle.kind].public_name
    report: Report = {"code": codes.encode(level), "kind": kind, "size": str(grid)}
    if level.title:
        report["title"] = level.title
    if recipe:
        report["seed"] = str(recipe.seed)
        report["options"] = {each.flag: getattr(recipe, each.name) for each in recipe.options()}
    if level.grade:
        report["grade"] = level.grade
    report |= writer(puzzle).keys(level.moves)
    if run:
        moves = puzzle.spell(run.path)
        report["run"] = {"moves": moves, "seconds": run.seconds, "assisted": run.assisted}
    return report


def describe_answer(puzzle: Puzzle, answer: Answer, *, solve: bool = True) -> Report:
    """The verdict and its reason and, with `solve`, the way to finish."""
    solution = writer(puzzle).solution_keys(answer.path) if solve else {}
    reason = OUT_OF_TIME if answer.verdict == "unknown" else answer.reason
    return {"verdict": answer.verdict, **solution, **describe_reason(puzzle.grid, reason)}


def describe_advice(puzzle: Puzzle, advice: Advice) -> Report:
    """Of a walk."""
    grid, sets = puzzle.grid, ("best", "safe", "losing", "undecided", "safe_instead")
    return {
        "counts": {grid.name(cell): advice.counts[cell] for cell in grid.by_name(advice.counts)},
        **{key: grid.names(grid.by_name(getattr(advice, key))) for key in sets},
        "winnable_until": advice.winnable_until,
        "turning_reason": advice.turning_reason and advice.turning_reason.sentence,
        "remark": advice.remark,
        **describe_answer(puzzle, advice.answer, solve=False),
    }


def describe_figure(puzzle: Puzzle, log: Sequence[int]) -> Findings:
    """Whether the tour that a winning log draws, if it draws one, is symmetric or magic."""
    figure = log and writer(puzzle).draws_figure and figure_of(puzzle.replay(log))
    if not figure:
        return Findings({}, [])
    row, column = sums = figure.sums or (None, None)
    keys: Report = {"symmetric": bool(figure.symmetry), "symmetry": figure.symmetry or None}
    keys |= {"magic": all(sums), "row_sum": row, "column_sum": column}
    keys |= {"joins_up": figure.joins_up} if figure.threads[1:] else {}
    adding = (
        f"It is magic: every row adds up to {row:,}, and every column to {column:,}."
        if all(sums)
        else "Its rows and columns do not add up alike."
    )
    return Findings(keys, [f"{_SYMMETRIES[figure.symmetry]} {adding}"])


def describe_reason(grid: Grid, reason: Reason | None) -> Report:
    return {
        "reason": reason and reason.sentence,
        "reason_kind": reason and reason.kind,
        "reason_squares": grid.names(reason.cells) if reason else [],
        "reason_other_squares": grid.names(reason.others) if reason else [],
        "reason_jumps": list(map(grid.names, reason.jumps)) if reason else [],
        "reason_lines": list(map(grid.names, reason.lines)) if reason else [],
    }


def heading(level: Level) -> str:
    """Like `Maze 20x15, seed otter, grade hard, fog.`"""
    puzzle, recipe = level.puzzle, level.recipe
    kind = KINDS[puzzle.kind]
    parts = [f"{KINDS[kind.public_name if recipe else kind.name].title} {puzzle.grid}"]
    if recipe:
        parts.append(f"seed {plain(recipe.seed)}")
        for option in recipe.options():
            value = getattr(recipe, option.name)
            if option.name == "grade" and level.grade != recipe.asked_grade:
                parts.append(f"grade {level.grade} (asked for {value})")
            elif value != option.default:
                when_on = option.caption or option.label.lower()
                is_on = value is True or option.caption
                parts.append(when_on if is_on else f"{option.flag} {value}")
    else:
        parts += writer(puzzle).unseen_rules()
    return ", ".join(parts) + "."


def caption(level: Level, *sentences: str, path: Sequence[int] = ()) -> list[str]:
    """The lines under a drawing, by which a reader knows the level again.

    `path` is what the drawing shows beyond the level's own moves, such as a solution.
    """
    lines = [f"{TITLE_LABEL} {plain(level.title)}"] if plain(level.title) else []
    lines += sentences
    if path:
        lines.append(" ".join([PATH_LABEL, *level.puzzle.spell(path)]))
    return ["", *lines, f"{CODE_LABEL} {codes.encode(level)}"]


def writer(puzzle: Puzzle) -> Writer[Any]:
    return WRITERS[puzzle.kind](puzzle)


def draw_path(puzzle: Puzzle, log: Sequence[int] = ()) -> list[str]:
    return writer(puzzle).draw(log)
