"""What the symbols of a maze of blocks mean: which is the wall, the floor, an end or a path."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import SIDE_STEPS
from knightmaze.core.search import breadth_first
from knightmaze.core.work import Pulse, paced
from knightmaze.formats.read.reading import OpenReadingError
from knightmaze.formats.read.source import Hints
from knightmaze.formats.read.table import BLANK, Table
from knightmaze.kinds.maze.files import marks
from knightmaze.kinds.maze.files.marks import NoEndError
from knightmaze.kinds.maze.files.plan import Plan, redrawn
from knightmaze.language import marked, tr

BLOCKS = (*"#█▓▒■⬛",)
FLOORS = (*" .░□⬜_-",)
"""The likeliest first."""
_MARKS, _EXIT_MARKS = {*marks.MARKS.lower()}, {*marks.EXIT_MARKS.lower()}
_PATHS = {*FLOORS, *"*@+o<>^v|←↑→↓"}
_STARTS, _EXITS = {*"p@☺☻🚶🏃🐭🐁🙂😀🤖🟢🟩"}, {*"tdx$9⚑⚐★🚩🏁🧀🎯🚪🏆🏠⭐🔴🟥"}


class Legend(NamedTuple):
    meanings: dict[str, str]
    """Our own symbol for each of the drawing's."""
    assumed: list[str]

    def plan(self, table: Table) -> Plan:
        return Plan(redrawn(table, self.meanings), table.lines)


class WhichWallError(OpenReadingError):
    def __init__(self, one: str, other: str, hints: Hints) -> None:
        super().__init__(
            f"Either {quote(one)} or {quote(other)} could be this maze's wall: "
            "say which with --wall.",
            tr("Which symbol is the wall?"),
            {word: hints._replace(wall=word) for word in (one, other)},
        )


def common(table: Table) -> list[str]:
    """The symbols that could be the wall or the floor, the commonest first."""
    few, ranked = max(4, table.counts.total() // 8), table.counts.most_common()
    is_numeric = any(symbol == "0" for symbol, _ in ranked[:2])
    return [
        s
        for s, n in ranked
        if n > few
        or (s not in _MARKS and (n > 1 or not s.isdigit()))
        or (is_numeric and s == "1" and n > 1)
    ]


def is_walled(table: Table, symbol: str) -> bool:
    """But for a way in and a way out."""
    corners, edge = (
        {row[at] for row in (table.rows[0], table.rows[-1]) for at in (0, -1)},
        table.edge,
    )
    return len(table.rows) > 2 and corners == {symbol} and len(edge) - edge.count(symbol) <= 2


def of(table: Table, hints: Hints, pulse: Pulse) -> Legend:
    is_binary = table.layout in ("parted", "sheet") and {*common(table)[:2]} == {"0", "1"}
    # Many empty cells at the edge are what lies outside an outline.
    if is_binary and table.counts[" "] and table.edge.count(" ") <= 2:
        cause = tr("A cell is empty, and could be a 0 or a 1.")
        raise table.line(table.marks.index(" ")).fault(cause)
    wall = _wall(table, hints, pulse)
    legend = _with_wall(table, wall)
    if wall not in BLOCKS:
        legend.assumed.insert(0, tr("{symbol} is taken as the wall.", symbol=quote(wall)))
    return legend


def _wall(table: Table, hints: Hints, pulse: Pulse) -> str:
    symbols = common(table)[:3]
    if hints.wall is not None:
        if (named := hints.wall.lower().replace(BLANK, " ")) in table.counts:
            return named
        raise KnightmazeError(
            tr("There is no {symbol} in the drawing to be its wall.", symbol=quote(hints.wall))
        )
    if blocks := [symbol for symbol in table.counts if symbol in BLOCKS]:
        return max(blocks, key=table.counts.__getitem__)
    walled = [symbol for symbol in symbols if is_walled(table, symbol)]
    solid = [symbol for symbol in symbols if symbol not in FLOORS]
    if solid and any(symbol in FLOORS for symbol in symbols[:2]):
        return next((symbol for symbol in walled if symbol in solid), solid[0])
    if len(symbols) < 2:
        return symbols[0] if solid else "#"
    if " " in symbols[:2]:
        return next(symbol for symbol in symbols if symbol != " ")
    pair = symbols[:2] if not walled or walled[0] in symbols[:2] else [walled[0], symbols[0]]
    return _by_evidence(table, pair, hints, pulse)


def _by_evidence(table: Table, pair: Sequence[str], hints: Hints, pulse: Pulse) -> str:
    """An end lies on floor, a wall runs round the edge, and the ends are joined."""
    grid, squares = table.grid, table.marks
    under = {squares[grid.square(name)] for name in (hints.start, hints.exit) if name is not None}
    if len(rest := [symbol for symbol in pair if symbol not in under]) == 1:
        return rest[0]
    plans = {wall: _with_wall(table, wall, trial=True).plan(table) for wall in pair}
    walled = next((wall for wall in pair if is_walled(table, wall)), None)
    if walled and plans[walled].is_lattice:
        return walled
    # Floor runs round the edge of a field with few obstacles, too.
    is_roomy = walled and grid.count - table.counts[walled] > 0.4 * (grid.width - 2) * (
        grid.height - 2
    )
    if walled and is_roomy and _joins(plans[walled], pulse) is not False:
        return walled
    joined = {wall: _joins(plans[wall], pulse) for wall in pair}
    possible = [wall for wall in pair if joined[wall]]
    if walled and possible in ([], [walled]):
        return walled
    if not walled and len(possible) == 1:
        return possible[0]
    if not any(next(plan.marks(), None) for plan in plans.values()):
        ends = [(0, grid.count - 1), (grid.count - grid.width, grid.width - 1)]
        corners = [(grid.name(a), grid.name(b)) for a, b in ends if squares[a] == squares[b]]
        raise NoEndError(table.lines[0], start=True, exit=True).asking(hints, corners)
    raise WhichWallError(min(pair), max(pair), hints)


def _joins(plan: Plan, pulse: Pulse) -> bool | None:
    """Whether the floor leads from the start to an exit. None if the plan does not show them."""
    width = plan.grid.width + 1
    squares = bytearray(b"#".join([b"#" * width, *plan.rows, b"#" * width]))
    ends = [at for mark in f"S{marks.EXIT_MARKS}AB" if (at := squares.find(ord(mark))) >= 0]
    if len(ends) < 2 and len(gaps := plan.gaps()) <= 2:
        ends = [*dict.fromkeys([*ends, *((row + 1) * width + column + 1 for column, row in gaps)])]
    if len(ends) < 2:
        return None

    def beside(here: int) -> list[int]:
        return [
            to for to in (here - 1, here + 1, here - width, here + width) if squares[to] != ord("#")
        ]

    return any(at in ends[1:] for at, _ in paced(breadth_first(ends[0], beside), pulse))


def _with_wall(table: Table, wall: str, *, trial: bool = False) -> Legend:
    counts = table.counts
    walls = [symbol for symbol in counts if symbol == wall or (wall in BLOCKS and symbol in BLOCKS)]
    floor = _floor(table, walls)
    meanings = dict.fromkeys(walls, "#") | {floor: " "} | ({} if wall == " " else {" ": " "})
    rest = {symbol: count for symbol, count in counts.items() if symbol not in meanings}
    if wall == "%" and rest.get("p") == 1 and "s" not in rest:
        return _pacman(meanings, rest)
    assumed = []
    for symbol, role in _ends(rest, table).items():
        del rest[symbol]
        meanings[symbol] = role
        if role == "S":
            assumed.append(tr("{symbol} is taken as the start.", symbol=quote(symbol.upper())))
        else:
            assumed.append(tr("{symbol} is taken as the exit.", symbol=quote(symbol.upper())))
    is_numbered = sum(symbol.isdigit() for symbol in rest) > 4
    ours = _MARKS if wall not in table.numbers and not is_numbered else {*"sab", *_EXIT_MARKS}
    ends = {x for x in counts if meanings.get(x, x).lower() in {"s", *_EXIT_MARKS}}
    for symbol in rest:
        if symbol in ours and (symbol in {*"st", *_EXIT_MARKS} or counts[symbol] < 3):
            meanings[symbol] = symbol.upper()
        elif (
            trial
            or symbol in _PATHS
            or (is_numbered and symbol.isdigit())
            or _is_a_trail(table, symbol, ends)
        ):
            meanings[symbol] = "*"
        else:
            sentence = marked(
                "{symbol} means nothing in a maze whose wall is {wall}: "
                "mark the start with S and the exit with E."
            )
            cause = tr(sentence, symbol=quote(symbol.upper()), wall=quote(wall))
            raise table.line(table.marks.index(symbol)).fault(cause)
    if is_numbered:
        assumed.append(tr("The numbers in the cells were passed over."))
    elif paths := [quote(symbol) for symbol in rest if meanings[symbol] == "*"]:
        assumed.append(tr("A drawn path is taken as floor: {symbols}.", symbols=", ".join(paths)))
    return Legend(meanings, assumed)


def _floor(table: Table, walls: Collection[str]) -> str:
    """Spaces may be only what lies outside an outline."""
    symbols = [symbol for symbol in common(table) if symbol not in walls]
    is_outside = table.layout == "bare" and not any(
        " " in "".join(row).strip() for row in table.rows
    )
    likely = [x for x in (*FLOORS[is_outside:], "0", "1") if x in symbols]
    return next(iter(likely or symbols), "\0")


def _ends(rest: dict[str, int], table: Table) -> dict[str, str]:
    """Other symbols that people use for a start or an exit that has none of ours."""
    lone = [symbol for symbol, count in rest.items() if count == 1]
    has_start, has_exit = "s" in rest, not _EXIT_MARKS.isdisjoint(rest)
    digits = sorted(symbol for symbol in lone if symbol.isdigit())
    if not has_start and not has_exit and len(digits) == 2:
        return dict(zip(digits, "SE", strict=True))
    ends = {}
    if not has_start and len(starts := [each for each in lone if each in _STARTS]) == 1:
        ends[starts[0]] = "S"
    # With a gap to leave by, T is still a target and D a door.
    has_gap = is_walled(table, "#") and {*table.edge} - {*"#s"}
    exits = [each for each in lone if each in _EXITS and not (each in _MARKS and has_gap)]
    if not has_exit and len(exits) == 1:
        ends[exits[0]] = "E"
    # Any picture will do for an end. Of two, the first is the start.
    pictures = [x for x in lone if not x.isascii() and x not in ends and x not in _PATHS]
    lacking = [
        role
        for role, has in (("S", has_start), ("E", has_exit))
        if not has and role not in ends.values()
    ]
    if len(pictures) == len(lacking):
        ends |= zip(sorted(pictures, key=table.marks.index), lacking, strict=True)
    return ends


def _pacman(meanings: dict[str, str], rest: dict[str, int]) -> Legend:
    assumed = [tr("{symbol} is taken as the start.", symbol="'P'")]
    meanings = meanings | dict.fromkeys(rest, " ") | {"p": "S"}
    if rest.get(".") == 1:
        meanings["."] = "E"
        assumed.append(tr("{symbol} is taken as the exit.", symbol="'.'"))
    if any(meanings[symbol] == " " for symbol in rest):
        assumed.append(tr("Pacman's food, capsules and ghosts are taken as floor."))
    return Legend(meanings, assumed)


def _is_a_trail(table: Table, symbol: str, ends: Collection[str]) -> bool:
    """Whether the symbol runs in a line from an end, unlike water or a second sort of wall."""
    grid, squares = table.grid, table.marks
    cells = list(islice((cell for cell, each in enumerate(squares) if each == symbol), 50_000))
    beside = [[squares[to] for to in grid.around(cell, SIDE_STEPS)] for cell in cells]
    in_line = sum(each.count(symbol) in (1, 2) for each in beside)
    is_at_an_end = len(ends) < 2 or any(each in ends for around in beside for each in around)
    return is_at_an_end and len(cells) > 2 and 3 * in_line >= 2 * len(cells)
