"""What the symbols of a maze of blocks mean: which is the wall, the floor, an end or a path."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.work import Pulse
from knightmaze.formats.read.reading import Hints, OpenReadingError
from knightmaze.formats.read.squares import BLANK
from knightmaze.kinds.maze.files.evidence import is_walled, joins
from knightmaze.kinds.maze.files.marks import EXIT_MARKS, MARKS, NoEndError
from knightmaze.kinds.maze.files.plan import Plan
from knightmaze.kinds.maze.files.sketch import Sketch, upper
from knightmaze.language import tr

BLOCKS = "#█▓▒■⬛"
FLOORS = " .·•░□⬜_-"
"""The likeliest first."""
_PATHS = frozenset(f"{FLOORS}*@+O<>^V|←↑→↓")
_STARTS, _EXITS = "P@", "TDX$9"


class Legend(NamedTuple):
    meanings: dict[str, str]
    """Our own symbol for each of the drawing's."""
    assumed: list[str]

    def plan(self, sketch: Sketch) -> Plan:
        table = str.maketrans(self.meanings)
        return Plan([row.text.translate(table).encode() for row in sketch.rows], sketch.rows)


def common(sketch: Sketch) -> list[str]:
    """The symbols that could be the wall or the floor, the commonest first."""
    few = max(4, sketch.counts.total() // 8)
    ranked = sketch.counts.most_common()
    is_numeric = any(symbol == "0" for symbol, _ in ranked[:2])
    return [
        s for s, n in ranked if s not in MARKS or n > few or (is_numeric and s == "1" and n > 1)
    ]


def of(sketch: Sketch, hints: Hints, pulse: Pulse) -> Legend:
    """The rows of `sketch` are all of one length."""
    wall = _wall(sketch, hints, pulse)
    legend = _with_wall(sketch, wall)
    if wall not in BLOCKS:
        legend.assumed.insert(0, tr("{symbol} is taken as the wall.", symbol=_shown(sketch, wall)))
    return legend


def _shown(sketch: Sketch, symbol: str) -> str:
    return quote(sketch.word(symbol).lower())


def _wall(sketch: Sketch, hints: Hints, pulse: Pulse) -> str:
    symbols = common(sketch)[:3]
    if hints.wall is not None:
        named = upper(hints.wall).replace(BLANK.upper(), " ")
        if found := [symbol for symbol in sketch.counts if sketch.word(symbol) == named]:
            return found[0]
        raise KnightmazeError(
            tr("There is no {symbol} in the drawing to be its wall.", symbol=quote(hints.wall))
        )
    if blocks := [symbol for symbol in sketch.counts if symbol in BLOCKS]:
        return max(blocks, key=sketch.counts.__getitem__)
    walled = [symbol for symbol in symbols if is_walled(sketch, symbol)]
    solid = [symbol for symbol in symbols if symbol not in FLOORS]
    if solid and any(symbol in FLOORS for symbol in symbols[:2]):
        return next((symbol for symbol in walled if symbol in solid), solid[0])
    if len(symbols) < 2:
        return symbols[0] if solid else "#"
    if " " in symbols[:2]:
        return next(symbol for symbol in symbols if symbol != " ")
    pair = symbols[:2] if not walled or walled[0] in symbols[:2] else [walled[0], symbols[0]]
    return _by_evidence(sketch, pair, hints, pulse)


def _by_evidence(sketch: Sketch, pair: Sequence[str], hints: Hints, pulse: Pulse) -> str:
    """An end lies on floor, a wall runs round the edge, and the ends are joined."""
    grid, squares = _grid(sketch), "".join(row.text for row in sketch.rows)
    under = {squares[grid.square(name)] for name in (hints.start, hints.exit) if name is not None}
    if len(rest := [symbol for symbol in pair if symbol not in under]) == 1:
        return rest[0]
    plans = {wall: _with_wall(sketch, wall, trial=True).plan(sketch) for wall in pair}
    walled = next((wall for wall in pair if is_walled(sketch, wall)), None)
    if walled and plans[walled].is_lattice:
        return walled
    # Floor runs round the edge of a field with few obstacles, too.
    is_roomy = walled and grid.count - sketch.counts[walled] > 0.4 * (grid.width - 2) * (
        grid.height - 2
    )
    if walled and is_roomy and joins(plans[walled], pulse) is not False:
        return walled
    joined = {wall: joins(plans[wall], pulse) for wall in pair}
    possible = [wall for wall in pair if joined[wall]]
    if walled and possible in ([], [walled]):
        return walled
    if not walled and len(possible) == 1:
        return possible[0]
    if not any(next(plan.marks(), None) for plan in plans.values()):
        ends = [(0, grid.count - 1), (grid.count - grid.width, grid.width - 1)]
        corners = [(grid.name(a), grid.name(b)) for a, b in ends if squares[a] == squares[b]]
        raise NoEndError(sketch.rows[0], start=True, exit=True).asking(hints, corners)
    one, other = (sketch.word(symbol).lower() for symbol in sorted(pair))
    raise OpenReadingError(
        f"Either {quote(one)} or {quote(other)} could be this maze's wall: say which with --wall.",
        tr("Which symbol is the wall?"),
        {word: hints._replace(wall=word) for word in (one, other)},
    )


def _with_wall(sketch: Sketch, wall: str, *, trial: bool = False) -> Legend:
    counts = sketch.counts
    walls = [symbol for symbol in counts if symbol == wall or (wall in BLOCKS and symbol in BLOCKS)]
    floor = _floor(sketch, walls)
    meanings = dict.fromkeys(walls, "#") | {floor: " "} | ({} if wall == " " else {" ": " "})
    rest = {symbol: count for symbol, count in counts.items() if symbol not in meanings}
    if wall == "%" and rest.get("P") == 1 and "S" not in rest:
        return _pacman(meanings, rest)
    assumed = []
    for symbol, role in _ends(rest, sketch).items():
        del rest[symbol]
        meanings[symbol] = role
        if role == "S":
            assumed.append(tr("{symbol} is taken as the start.", symbol=quote(sketch.word(symbol))))
        else:
            assumed.append(tr("{symbol} is taken as the exit.", symbol=quote(sketch.word(symbol))))
    marks = MARKS if not sketch.word(wall).lstrip("-").isdigit() else f"S{EXIT_MARKS}AB"
    ends = {symbol for symbol in counts if meanings.get(symbol, symbol) in ("S", *EXIT_MARKS)}
    for symbol in rest:
        if symbol in marks and (symbol in f"ST{EXIT_MARKS}" or counts[symbol] < 3):
            continue
        if not (trial or symbol in _PATHS or _is_a_trail(sketch, symbol, ends)):
            line = next(row for row in sketch.rows if symbol in row.text)
            raise line.fault(
                tr(
                    "{symbol} means nothing in a maze whose wall is {wall}: "
                    "mark the start with S and the exit with E.",
                    symbol=quote(sketch.word(symbol)),
                    wall=_shown(sketch, wall),
                )
            )
        meanings[symbol] = "*"
    if paths := [_shown(sketch, symbol) for symbol in rest if meanings.get(symbol) == "*"]:
        assumed.append(tr("A drawn path is taken as floor: {symbols}.", symbols=", ".join(paths)))
    return Legend(meanings, assumed)


def _floor(sketch: Sketch, walls: Collection[str]) -> str:
    if " " not in walls and sketch.has_spaces:
        return " "
    symbols = [symbol for symbol in common(sketch) if symbol not in walls and symbol != " "]
    likely = [symbol for symbol in (*FLOORS, "0", "1") if symbol in symbols]
    return next(iter(likely or symbols), "\0")


def _ends(rest: dict[str, int], sketch: Sketch) -> dict[str, str]:
    """Other symbols that people use for a start or an exit that has none of ours."""
    lone = [symbol for symbol, count in rest.items() if count == 1]
    has_start, has_exit = "S" in rest, any(mark in rest for mark in EXIT_MARKS)
    digits = sorted(symbol for symbol in lone if symbol.isdigit())
    if not has_start and not has_exit and len(digits) == 2:
        return dict(zip(digits, "SE", strict=True))
    ends = {}
    if not has_start and len(starts := [each for each in lone if each in _STARTS]) == 1:
        ends[starts[0]] = "S"
    if not has_exit and len(exits := [each for each in lone if each in _EXITS]) == 1:
        # With a gap to leave by, T is still a target and D a door.
        top, bottom = sketch.rows[0].text, sketch.rows[-1].text
        edge = top + bottom + "".join(row.text[0] + row.text[-1] for row in sketch.rows)
        if not (exits[0] in MARKS and is_walled(sketch, "#") and edge.strip("#S")):
            ends[exits[0]] = "E"
    return ends


def _pacman(meanings: dict[str, str], rest: dict[str, int]) -> Legend:
    assumed = [tr("{symbol} is taken as the start.", symbol="'P'")]
    meanings = meanings | dict.fromkeys(rest, " ") | {"P": "S"}
    if rest.get(".") == 1:
        meanings["."] = "E"
        assumed.append(tr("{symbol} is taken as the exit.", symbol="'.'"))
    if any(meanings[symbol] == " " for symbol in rest):
        assumed.append(tr("Pacman's food, capsules and ghosts are taken as floor."))
    return Legend(meanings, assumed)


def _is_a_trail(sketch: Sketch, symbol: str, ends: Collection[str]) -> bool:
    """Whether the symbol runs in a line from an end, unlike water or a second sort of wall."""
    grid, squares = _grid(sketch), "".join(row.text for row in sketch.rows)
    cells = list(islice((cell for cell, each in enumerate(squares) if each == symbol), 50_000))
    beside = [[squares[to] for to in grid.around(cell, SIDE_STEPS)] for cell in cells]
    in_line = sum(each.count(symbol) in (1, 2) for each in beside)
    is_at_an_end = len(ends) < 2 or any(each in ends for around in beside for each in around)
    return is_at_an_end and len(cells) > 2 and 3 * in_line >= 2 * len(cells)


def _grid(sketch: Sketch) -> Grid:
    return Grid(len(sketch.rows[0].text), len(sketch.rows))
