"""The coach's answers about a tour: the hint, and the count of finishes."""

from collections.abc import Mapping, Sequence

from knightmaze.core.advice import Advice
from knightmaze.core.level import Level
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.formats.write import report, text
from knightmaze.formats.write.report import draw_path, heading
from knightmaze.formats.write.text import UNDECIDED, Report
from knightmaze.kinds.tour.files.text import tour_marks, verdict_lines
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.count import count_finishes, ways_to_play_one
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language.phrases import counted
from knightmaze.terminal.reply import Reply

_MOST_MOVES = 8
"""Before the first move every square is a move, and a map says more than a list."""


def board_of(level: Level) -> Board:
    assert isinstance(level.puzzle, Board)
    return level.puzzle


def hinted(level: Level, pulse: Pulse) -> Reply:
    board, path = board_of(level), level.log
    grid, advice = board.grid, advise(board, path, pulse)
    keys = report.describe_advice(board, advice)

    def lines() -> list[str]:
        marks = tour_marks(board, path)
        for cell, count in advice.counts.items():
            marks[cell] = f"({count})"
        caption = report.caption(level, heading(level), *verdict_lines(board, path, advice))
        return [*text.draw_squares(grid, marks), *_move_table(board, advice), *caption]

    is_settled = advice.answer.verdict == "lost" or not advice.undecided
    return Reply(advice.answer.verdict if is_settled else "unknown", keys, lines)


def _named(board: Board, counts: Mapping[int, int]) -> dict[str, int]:
    return {board.grid.name(cell): counts[cell] for cell in board.grid.by_name(counts)}


def _move_table(board: Board, advice: Advice) -> list[str]:
    if not 0 < len(advice.counts) <= _MOST_MOVES:
        return []
    lines = ["", "Move   Count     Coach"]
    for cell in sorted(board.grid.by_name(advice.counts), key=advice.counts.__getitem__):
        count = f"{advice.counts[cell]}{' lowest' * (cell in advice.best)}"
        fate = "safe" if cell in advice.safe else "loses" if cell in advice.losing else "undecided"
        lines.append(f"{board.grid.name(cell):<6} {count:<9} {fate}")
    return lines


def finishes_counted(level: Level, pulse: Pulse) -> Reply:
    board, path = board_of(level), level.log
    try:
        counts = count_finishes(board, path, pulse)
    except OutOfTime:
        keys: Report = {"verdict": "unknown", "finishes": None, "count": None, "tours": None}
        return Reply("unknown", keys, lambda: [UNDECIDED])
    total = sum(counts.values()) if counts else int(board.replay(path).won)
    verdict = "winnable" if total else "lost"

    def lines() -> list[str]:
        caption = report.caption(level, heading(level), _what_was_counted(board, path, total))
        return [*draw_path(board, path), *count_table(board, counts, bool(path)), *caption]

    tours = total // ways_to_play_one(board, path)
    keys = {"verdict": verdict, "finishes": _named(board, counts), "count": total, "tours": tours}
    return Reply(verdict, keys, lines)


def _what_was_counted(board: Board, path: Sequence[int], total: int) -> str:
    if len(path) > 1 or board.knights > 1:
        return f"There {'is' if total == 1 else 'are'} {counted(total, 'way')} to finish from here."
    each, name = ways_to_play_one(board, path), board.grid.name
    tours = counted(total // each, "closed tour" if board.closed else "tour")
    start = f" from {name(path[0])}" if path else ""
    finish = "" if board.finish is None else f" ending on {name(board.finish)}"
    sentence = f"This board has {tours}{start}{finish}."
    if each == 1 or not total:
        return sentence
    starts = f" and from any of {board.square_count} starts" * (each > 2)
    return f"{sentence} Played in either direction{starts}, that makes {total:,} ways."


def count_table(board: Board, counts: Mapping[int, int], has_begun: bool) -> list[str]:
    rows = [f"{name:<6} {count:>9,}" for name, count in _named(board, counts).items()]
    return ["", "Move    Finishes" if has_begun else "Start   Finishes", *rows] if rows else []
