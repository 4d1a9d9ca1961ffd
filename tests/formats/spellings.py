"""How programs in Python, Java and C++ print an answer. Nothing here uses the game's writers."""

import json
import pprint
import textwrap
from itertools import groupby, pairwise

from tests.formats import layouts

PAIRS = [
    "({}, {})", "({},{})", "[{}, {}]", "[{},{}]", "{{{}, {}}}", "<{},{}>", "{},{}", "{}/{}",
    "[{}][{}]", "({} {})", "( {}, {} )", "(np.int64({}), np.int64({}))",
    "java.awt.Point[x={},y={}]", "Point(x={}, y={})", "Pair{{first={}, second={}}}", "Cell({}, {})",
]  # fmt: skip
KEYED_PAIRS = [
    "Cell[row={0}, col={1}]", "{{'row': {0}, 'col': {1}}}", '{{"column": {1}, "row": {0}}}',
    "row {0}, column {1}", "r={0} c={1}", "R{0}C{1}", "(col {1}, row {0})",
]  # fmt: skip
LABELS = ["", "", "Path: ", "Solution:\n", "Route = ", "Shortest path (12 steps): ", "BFS: "]
LINES = [
    "{1}", "{0}: {1}", "{0}. {1}", "Step {0}: {1}", "Move {0} -> {1}", "  -> {1}", "Knight to {1}",
    "[INFO] now on {1}", "{0}\t{1}", "Move {0}: {1} (cost {0})",
]  # fmt: skip
BEFORE = [
    "", "", "Noor Haddad, CS101 hw3\n", "$ java Main maze.txt\n", "Enter size: ", "Solving...\n",
    "Maze solver v2\n==============\n", "Board size: 8 x 8\n\n", "Found it after 431 calls!\n",
    "Directions: U = up, D = down, L = left, R = right\n", "Шлях знайдено\n", "12\n",
    "Start: (0, 0)\nGoal: (7, 7)\n", "PS C:\\Users\\sam> .\\a.exe\n",
    "No solution yet, trying on\n",
]  # fmt: skip
AFTER = [
    "", "", "None\n", "Time: 0.003 s\n", "Length: 17\nNodes expanded: 212\n", "Done.\n", "True\n",
    "\nProcess finished with exit code 0\n", "Press any key to continue . . .\n",
    "0 squares left\n",
    "real\t0m0.012s\nuser\t0m0.004s\n", "No more solutions.\n", "Unreachable cells: 3\n",
]  # fmt: skip
DENIALS = [
    "No {}", "no {}", "No {} exists.", "NO {} FOUND", "There is no {} from the start.", "None",
    "Solution does not exist", "No solution found!", "Could not find a {}", "IMPOSSIBLE", "-1",
    "{}: None", "No valid {} was found after 312 steps", "The puzzle cannot be solved.", "[]",
]  # fmt: skip
DIRECTIONS = [
    "LRUD", "WENS", "lrud", "←→↑↓", "<>^v", ["left", "right", "up", "down"],
    ["West", "East", "North", "South"], [f"Direction.{x}" for x in ("LEFT", "RIGHT", "UP", "DOWN")],
]  # fmt: skip
STEPS = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def among_other_output(random, text):
    before = random.choice(BEFORE)
    before += "\n" * (not before.endswith("\n") and text[:1] in " \t")
    text = before + text.rstrip("\n") + "\n" + random.choice(AFTER)
    return text.replace("\n", "\r\n") if random.random() < 0.2 else text


def listed(random, words, *, may_repeat=True):
    """On one line, wrapped, one to a line, or each move from and to."""
    style = random.randrange(6 if may_repeat and words[2:] else 5)
    if style == 0:
        return random.choice(LABELS) + "[" + ", ".join(words) + "]"
    if style == 1:
        between = random.choice([" ", ", ", " -> ", "->", "; ", " => ", " → ", " | "])
        return random.choice(LABELS) + between.join(words) + random.choice(["", between.rstrip()])
    if style == 2:
        rows = (" ".join(words[at : at + 8]) for at in range(0, len(words), 8))
        return random.choice(LABELS) + "\n".join(rows)
    if style == 5:
        form = random.choice(["{} -> {}", "Move from {} to {}", "Knight jumps {} to {}"])
        return "\n".join(form.format(*move) for move in pairwise(words))
    form, first = random.choice(LINES), random.randint(0, 1)
    lines = (form.format(*each) for each in enumerate(words, first))
    return random.choice(["", "Path:\n"]) + "\n".join(lines)


def as_names(random, names):
    form = random.choice(["{}", "{}", "'{}'", '"{}"'])
    words = [form.format(name) for name in names]
    if random.random() < 0.15:
        return json.dumps({"solved": True, "path": names}, indent=random.choice([None, 2]))
    return listed(random, [word.upper() for word in words] if random.random() < 0.2 else words)


def as_pairs(random, places):
    """`places` are (row, column) from 0."""
    first = random.randint(0, 1)
    pairs = [(row + first, column + first) for row, column in places]
    if random.random() < 0.25:
        form = random.choice(KEYED_PAIRS)
        return listed(random, [form.format(*pair) for pair in pairs])
    pairs = [pair[::-1] for pair in pairs] if random.random() < 0.4 else pairs
    if random.random() < 0.7:
        form = random.choice(PAIRS)
        return listed(random, [form.format(*pair) for pair in pairs])
    return random.choice(
        [
            "".join(f"{a} {b}\n" for a, b in pairs),
            f"{len(pairs)}\n" + "".join(f"{a} {b}\n" for a, b in pairs),
            "step,x,y\n" + "".join(f"{n},{a},{b}\n" for n, (a, b) in enumerate(pairs)),
            "".join(f"Step {n}: {a}, {b}\n" for n, (a, b) in enumerate(pairs)),
            "[" + "\n ".join(f"[{a} {b}]" for a, b in pairs) + "]",
            " -> ".join(f"{a} {b}" for a, b in pairs),
            json.dumps(pairs, indent=2),
            json.dumps({"start": pairs[0], "path": [{"x": a, "y": b} for a, b in pairs]}, indent=1),
            pprint.pformat(pairs),
            f"Path from {pairs[0]} to {pairs[-1]}: {pairs}",
            f"Visited: {sorted({*pairs, (0, 1), (1, 0), (2, 2)})}\nPath: {pairs}",
            "".join(f"Visiting {pair}\n" for pair in sorted(pairs)) + f"{pairs}",
        ]
    )


def as_directions(random, steps):
    """`steps` are (down, right), each of one square."""
    alphabet = random.choice(DIRECTIONS)
    words = [alphabet[STEPS.index(step)] for step in steps]
    if isinstance(alphabet, str) and random.random() < 0.6:
        return random.choice(LABELS) + "\n".join(textwrap.wrap("".join(words), 60))
    if alphabet[0] in ("L", "left") and random.random() < 0.3:
        form = random.choice(
            ["{0}{1}", "{1}{0}"] if alphabet[0] == "L" else ["{0} {1}", "{0} x{1}"]
        )
        return "Moves: " + ", ".join(form.format(x, len([*run])) for x, run in groupby(words))
    if alphabet in ("←→↑↓", "<>^v"):
        return " ".join(words)
    return listed(random, words, may_repeat=False)


def as_numbers(random, places, width, height, walls):
    first = random.randint(0, 1)
    blank = random.choice([".", "-1", "-", "0" if first else "."])
    # One 0 that is a move from move 1 makes a tour that counts from 0.
    blank = "." if blank == "0" and len(places) + len(walls) + 1 == width * height else blank
    wall = random.choice(["#", "X", blank])
    rows = [[wall if (y, x) in walls else blank for x in range(width)] for y in range(height)]
    for number, (y, x) in enumerate(places, first):
        rows[y][x] = number
    if random.random() < 0.5:
        return random.choice([*layouts.PARTED.values()])(rows)
    cell = random.choice(["{:>3}", "{:<4}", "{}\t", "{} ", "[{:>2}]", "| {:>2} "])
    lines = ["".join(map(cell.format, row)) + "|" * (cell[0] == "|") for row in rows]
    rule = "\n" + "+----" * width + "+\n" if cell[0] == "|" else random.choice(["\n", "\n\n"])
    return rule + rule.join(lines) + rule


def as_marks(random, rows, squares):
    """`rows` are of `#`, spaces, `S` and `E`, and the path goes over `squares`."""
    wall, floor, mark = random.choice(
        ["# *", "# .", "#.*", "#.o", "# x", "█ •", "10*", "012", "001", "X.+", "🧱🌿👣", "#.P"]
    )
    keeps_ends = random.random() < 0.6 and wall != floor
    symbols = {"#": wall, " ": floor} | ({} if keeps_ends else {"S": floor, "E": floor})
    drawn = [[symbols.get(each, each) for each in row] for row in rows]
    for y, x in squares:
        drawn[y][x] = mark if drawn[y][x] in (wall, floor) else drawn[y][x]
    writers = [*layouts.BARE.values(), *layouts.SPACED.values()] * 4 + [*layouts.PARTED.values()]
    text = random.choice(writers)(drawn)
    if random.random() < 0.3:
        return "Maze:\n" + "\n".join(rows) + "\n\nSolved:\n" + text
    return text


def as_lines(random, rows, squares):
    """The same, for a maze on the lattice, drawn with posts."""
    room, mark = random.choice([2, 3]), random.choice("*.o")
    lines = []
    for y, row in enumerate(rows):
        parts = []
        for x, symbol in enumerate(row):
            symbol = (
                mark
                if (y, x) in squares and symbol in "# " and (y % 2, x % 2) == (1, 1)
                else symbol
            )
            if x % 2:
                parts.append("-" * room if symbol == "#" else symbol.center(room))
            else:
                parts.append("+" if not y % 2 else "|" if symbol == "#" else " ")
        lines.append("".join(parts))
    return "\n".join(lines)
