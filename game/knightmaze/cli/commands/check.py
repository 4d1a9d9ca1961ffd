"""`knightmaze check`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from knightmaze.formats.checking import RESULTS, Row, check
from knightmaze.formats.lines import plain
from knightmaze.formats.read.source import Hints
from knightmaze.play.kinds import KINDS
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import command_with_examples, csv_option, json_option, refuse_with
from knightmaze.terminal.output import finish, say, say_csv, say_json
from knightmaze.terminal.sources import ASSUMED_LABEL, load, reading_options, with_patterns_filled

_WIDEST_NAME = 40


@command_with_examples("""
    knightmaze check homework/
    knightmaze check homework/ --against board.toml --csv > marks.csv
    knightmaze check ann.txt bob.xlsx --json
    """)
@click.argument("paths", metavar="FILE|FOLDER...", nargs=-1, required=True)
@click.option("--against", metavar="CODE|FILE", help="The puzzle that was set.")
@reading_options
@json_option
@csv_option
def command(
    paths: tuple[str, ...], against: str | None, as_json: bool, as_csv: bool, **hints: Any
) -> None:
    """Check a whole class's answers at once.

    Each file holds a tour, a solved clue tour or a path drawn in a maze, and is found correct,
    unfinished, illegal, wrong-puzzle or unreadable. With --against it may be a program's whole
    output, with its answer as squares, pairs, directions, a grid or "no path". Files that hold the
    same answer are pointed out. The status is 0 only if all are correct.
    """
    refuse_with("as_json", "as_csv")
    reading = None if against is None else load(against)
    set_, gaps = (reading.level, reading.gaps) if reading else (None, None)
    with progress("Checking") as pulse:
        rows = check(
            with_patterns_filled(paths), pulse, set_, Hints(**hints, gaps=gaps), leaving_out=against
        )
    if as_json:
        say_json([_values(row) for row in rows])
    elif as_csv:
        say_csv([_values(row) for row in rows])
    else:
        say(*_table(rows))
    finish("winnable" if all(row.finding.result == "correct" for row in rows) else "lost")


def _values(row: Row) -> dict[str, Any]:
    finding, level = row.finding, row.finding.level
    return {
        "file": row.file,
        "result": finding.result,
        "reason": finding.reason,
        "same_as": list(row.same_as),
        "same_count": row.same_count,
        "bad_move": finding.bad_move,
        "steps": finding.steps,
        "shortest": finding.shortest,
        "kind": level and KINDS[level.puzzle.kind].public_name,
        "size": level and str(level.puzzle.grid),
        "title": level.title if level else "",
        "assumed": list(finding.assumed),
    }


def _assumed(row: Row) -> str:
    return " ".join([ASSUMED_LABEL, *row.finding.assumed]) if row.finding.assumed else ""


def _table(rows: Sequence[Row]) -> list[str]:
    room = min(max(len(plain(row.file)) for row in rows), _WIDEST_NAME)
    lines = [
        plain(row.file).ljust(room)
        + f"  {row.finding.result:<12}  "
        + plain(f"{row.finding.reason} {row.sameness} {_assumed(row)}")
        for row in rows
    ]
    counts = Counter(row.finding.result for row in rows)
    return [
        *lines,
        "",
        ", ".join(f"{counts[each]} {each}" for each in RESULTS if counts[each]) + ".",
    ]
