"""Ways in which programs and people lay a grid out. Nothing here uses the game's own writers."""

import io
import json
import pprint
from collections import deque

from PIL import Image


def _joined(between, form="{}", before="", after=""):
    def write(rows):
        lines = [form.format(between.join(map(str, row))) for row in rows]
        return before + "\n".join(lines) + after + "\n"

    return write


def _typed(rows):
    return [[int(x) if str(x).lstrip("-").isdigit() else x for x in row] for row in rows]


def _numpy(rows):
    room = max(len(repr(x)) for row in _typed(rows) for x in row)
    lines = ["[" + " ".join(repr(x).rjust(room) for x in row) + "]" for row in _typed(rows)]
    return "[" + "\n ".join(lines) + "]\n"


def _indexed(rows):
    lines = [["", *range(len(rows[0]))], *([at, *row] for at, row in enumerate(rows))]
    return _joined(",")(lines)


PARTED = {
    "commas": _joined(","),
    "commas and spaces": _joined(", "),
    "semicolons": _joined(";", before="sep=;\n"),
    "tabs": _joined("\t"),
    "a list a line": lambda rows: "\n".join(map(str, _typed(rows))),
    "a list of lists": lambda rows: f"grid = {_typed(rows)}\n",
    "pprint": lambda rows: pprint.pformat(_typed(rows), width=400),
    "indented JSON": lambda rows: json.dumps(_typed(rows), indent=2),
    "Java": lambda rows: (
        "int[][] grid = {\n"
        + _joined(", ", "    {{{}}},")([map(repr, r) for r in _typed(rows)])
        + "};\n"
    ),
    "numpy": _numpy,
    "pandas": _indexed,
}
SPACED = {"spaced": _joined(" "), "a space after each": _joined(" ", "{} ")}
BARE = {"bare": _joined(""), "strings": _joined("", '    "{}",', "maze = [\n", "\n]")}


def _commented(mark):
    return lambda text: "".join(f"{mark}{line}\n" for line in text.splitlines())


SURROUNDINGS = {
    "nothing": lambda text: text,
    "a title": lambda text: f"Assignment 4, by Noor\n{text}",
    "chatter": lambda text: (
        f"$ java Main\nSearching...\nDone in 12 ms\n{text.rstrip(chr(10))}\nVisited 431 nodes\n"
    ),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "slashes": _commented("// "),
    "dashes": _commented("-- "),
    "hashes": _commented("# "),
    "an email": _commented("> "),
}


def carved(random, width: int, height: int) -> list[list[str]]:
    """The rows of a perfect maze on the lattice, as lists of `#` and spaces."""
    rows = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    rows[1][1], stack = " ", [(1, 1)]
    while stack:
        y, x = stack[-1]
        onward = [
            (y + dy, x + dx)
            for dy, dx in ((0, 2), (2, 0), (0, -2), (-2, 0))
            if 0 < y + dy < 2 * height and 0 < x + dx < 2 * width and rows[y + dy][x + dx] == "#"
        ]
        if onward:
            to = random.choice(onward)
            rows[to[0]][to[1]] = rows[(y + to[0]) // 2][(x + to[1]) // 2] = " "
            stack.append(to)
        else:
            stack.pop()
    return rows


def scattered(random, width, height, *, walled):
    """Obstacles strewn over a field."""
    rows = [[random.choice("#  ") for _ in range(width)] for _ in range(height)]
    return (
        [["#"] * (width + 2), *(["#", *r, "#"] for r in rows), ["#"] * (width + 2)]
        if walled
        else rows
    )


def shortest(rows, start, exit_):
    """The squares (row, column) of a shortest way, or None."""
    came_from, queue = {start: None}, deque([start])
    while queue:
        y, x = here = queue.popleft()
        for to in ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)):
            is_inside = 0 <= to[0] < len(rows) and 0 <= to[1] < len(rows[0])
            if is_inside and rows[to[0]][to[1]] != "#" and to not in came_from:
                came_from[to] = here
                queue.append(to)
    way = [exit_]
    while came_from.get(way[-1]):
        way.append(came_from[way[-1]])
    return way[::-1] if exit_ in came_from else None


def picture(rows, wall=1, cell=1, margin=0, kind="PNG", colours=None):
    """Even rows and columns are `wall` pixels wide, and odd ones `cell`."""
    colours = {"#": "black", " ": "white"} | (colours or {})

    def at(index):
        return margin + index // 2 * (wall + cell) + index % 2 * wall

    image = Image.new("RGB", (at(len(rows[0])) + margin, at(len(rows)) + margin), colours[" "])
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            image.paste(colours[symbol], (at(x), at(y), at(x + 1), at(y + 1)))
    return saved(image, kind)


def saved(image, kind="PNG"):
    data = io.BytesIO()
    image.save(data, kind)
    return data.getvalue()
