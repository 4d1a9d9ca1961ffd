"""Mazes and tours as people and their programs write them."""

from itertools import pairwise
from textwrap import dedent

BLOCKS = """\
###########
#S    #   #
# ### # # #
#   #   # #
### ##### #
#        E#
###########
"""

LINES = """\
+---+---+---+---+---+
| S         |       |
+   +---+   +   +   +
|       |       |   |
+---+   +---+---+   +
|                 E |
+---+---+---+---+---+
"""

NARROW_LINES = """\
+--+--+--+--+--+
|S       |     |
+  +--+  +  +  +
|     |     |  |
+--+  +--+--+  +
|            E |
+--+--+--+--+--+
"""

MOUSE = """\
o---o---o---o---o
|           |   |
o   o---o   o---o
|   | G   G     |
o   o   o   o   o
|   | G   G |   |
o   o---o---o   o
| S |           |
o---o---o---o---o
"""

FREE_FORM = """\
##########
#S  ##   #
#      # #
## ###   #
#    ## E#
##########
"""

NUMBERS = [
    [1, 14, 9, 20, 3],
    [24, 19, 2, 15, 10],
    [13, 8, 25, 4, 21],
    [18, 23, 6, 11, 16],
    [7, 12, 17, 22, 5],
]
TOUR = "a5 c4 e5 d3 e1 c2 a1 b3 c5 e4 d2 b1 a3 b5 d4 e2 c1 a2 b4 d5 e3 d1 b2 a4 c3".split()  # noqa: SIM905


def table(between=" ", form="{}", row="{}", *, first=1, upto=25, blank="0"):
    """The tour's numbers, counted from `first`, with `blank` for each move after `upto`."""

    def cell(number):
        return form.format(number - 1 + first if number <= upto else blank)

    return "".join(row.format(between.join(map(cell, cells))) + "\n" for cells in NUMBERS)


def ruled(rule, rows):
    return rule + "\n" + "".join(f"{row}\n{rule}\n" for row in rows.splitlines())


def each_line(form, text):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def ranked(form, rows):
    return "".join(form.format(5 - at, row) + "\n" for at, row in enumerate(rows.splitlines()))


def numbered(form, between=" ", first=1):
    return between.join(form.format(number, name) for number, name in enumerate(TOUR, first))


SAME_MAZE = {
    "blocks": BLOCKS,
    "dots for floor": BLOCKS.replace(" ", "."),
    "a goal": BLOCKS.replace("E", "G"),
    "a finish": BLOCKS.replace("E", "F"),
    "from A to B": BLOCKS.replace("S", "A").replace("E", "B"),
    "full blocks": BLOCKS.replace("#", "█"),
    "double blocks": BLOCKS.translate(
        {ord("#"): "██", ord(" "): "  ", ord("S"): "S ", ord("E"): "E "}
    ),
    "spaced out": "".join(" ".join(row) + "\n" for row in BLOCKS.splitlines()),
    "a solution drawn in": BLOCKS.replace("#   #   # #", "#***#   # #"),
    "gaps for doors": BLOCKS.replace("#S", "  ").replace("E#", "  "),
    "its size above": "7 11\n" + BLOCKS,
    "a comment above": "# Maze 3\n" + BLOCKS,
    "a Markdown heading": "## A maze\n\n```text\n" + BLOCKS + "```\n",
    "a Markdown heading of few letters": "### Test 2\n" + BLOCKS,
    "a banner": "###########\n# My maze #\n###########\n\n" + BLOCKS,
    "an underlined title": "Maze\n-----------\n" + BLOCKS,
    "a legend below": BLOCKS + "\n# = wall, S = start, E = exit\n",
    "a legend above": "Legend: ## wall\nS start\nE exit\n\n" + BLOCKS,
    "a prompt and a time": "$ python maze.py\n" + BLOCKS + "Solved in 0.01 s\n",
    "quoted in an email": each_line("> {}", BLOCKS),
    "strings in a program": "maze = [\n" + each_line('    "{}",', BLOCKS) + "]\n",
    "a spreadsheet's cells": "".join(
        ",".join(row).replace(" ", "") + "\n" for row in BLOCKS.split("\n")
    ),
    "lines": LINES,
    "narrow lines": NARROW_LINES,
    "lines with gaps for doors": LINES.replace("| S", "   ").replace("E |", ""),
    "lines with a solution": LINES.replace("|       |       |   |", "| *   * |       |   |"),
    "lines with arrows": LINES.replace("|       |       |   |", "| >   v |       |   |"),
    "lines under a title": "Maze 1 - easy\n=============\n" + LINES,
    "posts of o": LINES.replace("+", "o").replace("E", "G"),
    "posts of dots": LINES.replace("+", "."),
    "box drawing": dedent("""\
        ┌───────────┬───────┐
        │ S         │       │
        │   ╶───┐   ╵   ╷   │
        │       │       │   │
        ├───╴   └───────┘   │
        │                 E │
        └───────────────────┘
        """),
    "thin lines": dedent("""\
        +-+-+-+-+-+
        |S    |   |
        + +-+ + + +
        |   |   | |
        +-+ +-+-+ +
        |        E|
        +-+-+-+-+-+
        """),
}

_WIDE = table(" ", "{:>2}")
WHOLE_TOUR = {
    "aligned": _WIDE,
    "not aligned": table(),
    "trailing spaces": table("", "{} "),
    "leading zeros": table(" ", "{:02}"),
    "from zero": table(first=0),
    "tabs": table("\t"),
    "a tab after each": table("", "{}\t"),
    "two tabs": table("\t\t"),
    "commas": table(","),
    "commas and spaces": table(", "),
    "a comma after each": table("", "{},"),
    "semicolons": table(";"),
    "quoted": table(",", '"{}"'),
    "a spreadsheet's margin": ",,,,,\n" + table(",", row=",{}") + ",,,,,\n",
    "a spreadsheet's hint": "sep=;\n" + table(";"),
    "a spreadsheet's title": "My tour;;;;\n;;;;\n" + table(";"),
    "decimals": table(",", "{}.0"),
    "decimal commas": table(";", "{},00"),
    "lists": table(", ", row="[{}]"),
    "tuples": table(", ", row="({})"),
    "a list of lists": str(NUMBERS),
    "an assignment": "board = " + str(NUMBERS),
    "pprint": str(NUMBERS).replace("], ", "],\n "),
    "numpy": "[" + table(" ", "{:>2}", " [{}]").strip() + "]",
    "numpy's floats": "[" + table(" ", "{:>2}.", " [{}]").strip() + "]",
    "numpy's repr": "array([" + table(", ", "{:>2}", "       [{}],").strip(" ,\n") + "])",
    "numpy's savetxt": table(" ", "{:.18e}"),
    "cells in brackets": table("", "[{:>2}]"),
    "cells in spaced brackets": table(" ", "[{:>2}]"),
    "C braces": "int board[5][5] = {\n" + table(", ", row="  {{{}}},") + "};\n",
    "pandas": "    0   1   2   3   4\n"
    + "".join(f"{at}  {row}\n" for at, row in enumerate(_WIDE.splitlines())),
    "pandas' CSV": ",0,1,2,3,4\n"
    + "".join(f"{at},{row}\n" for at, row in enumerate(table(",").splitlines())),
    "bars": table(" | ", "{:>2}", "| {} |"),
    "ruled": ruled("+----" * 5 + "+", table(" | ", "{:>2}", "| {} |")),
    "ruled with dashes": ruled("-" * 26, table(" | ", "{:>2}", "| {} |")),
    "boxed": "┌────┬────┐\n" + table(" │ ", "{:>2}", "│ {} │") + "└────┴────┘\n",
    "Markdown": "| a | b | c | d | e |\n|---|---|---|---|---|\n" + table(" | ", row="| {} |"),
    "chess labels": "   a  b  c  d  e\n" + ranked("{} {}", _WIDE) + "   a  b  c  d  e\n",
    "chess labels all round": "   A  B  C  D  E\n" + ranked("{0} {1}  {0}", _WIDE),
    "chess labels and rules": ruled(
        "  " + "+----" * 5 + "+", ranked("{} {}", table(" | ", "{:>2}", "| {} |"))
    )
    + "    a    b    c    d    e\n",
    "named rows": "".join(f"Row {at}: {row}\n" for at, row in enumerate(table().splitlines())),
    "its size above": "5 5\n" + table(),
    "one number above": "5\n" + table(),
    "a dialogue above": "Board size: 5\nStart (row col): 0 0\nSolution found:\n" + _WIDE,
    "remarks below": _WIDE + "Moves: 25\nTime: 0.003 s\nTrue\n",
    "None below": _WIDE + "None\n",
    "a title with a square": "Knight's tour from a5 (5 x 5)\n" + _WIDE,
    "its squares too": _WIDE + "\nPath: " + " ".join(TOUR) + "\n",
    "colours": table(" ", "\x1b[32m{:>2}\x1b[0m"),
    "squares": " ".join(TOUR),
    "capitals": " ".join(TOUR).upper(),
    "one to a line": "\n".join(TOUR),
    "hyphens": "-".join(TOUR),
    "wrapped hyphens": "-".join(TOUR[:12]) + "-\n" + "-".join(TOUR[12:]),
    "dashes": " – ".join(TOUR),
    "arrows": " -> ".join(TOUR),
    "real arrows": " → ".join(TOUR),
    "commas between squares": ", ".join(TOUR) + ".",
    "a list of names": str(TOUR),
    "a JSON list": str(TOUR).replace("'", '"').replace(" ", "\n  "),
    "run together": "".join(TOUR),
    "algebraic": numbered("{}. N{}"),
    "algebraic without spaces": numbered("{}.N{}"),
    "algebraic, one to a line": numbered("{}. N{}", "\n"),
    "figurines": numbered("{}. ♘{}"),
    "numbered from zero": numbered("{}: {}", "\n", 0),
    "steps": numbered("Step {}: {}", "\n"),
    "sentences": numbered("Move {}: knight to {}", "\n"),
    "a table of moves": "move,square\n" + numbered("{},{}", "\n"),
    "from and to": " ".join(f"N{a}-{b}" for a, b in pairwise(TOUR)),
    "engine moves": " ".join(a + b for a, b in pairwise(TOUR)),
    "a title above squares": "Knight's tour 5x5, start a5\n\n" + " ".join(TOUR),
    "a course above squares": "CS101\n" + " ".join(TOUR),
    "a label before squares": "Tour: " + " ".join(TOUR) + "\nLength: 25\n",
    "chess notation with a header": '[Event "Tour"]\n[Date "2030.01.31"]\n\n'
    + numbered("{}. N{}")
    + " *",
}

FIRST_TEN_MOVES = {
    "zeros": table(upto=10),
    "minus ones from zero": table(" ", "{:>2}", first=0, upto=10, blank="-1"),
    "minus ones from one": table(upto=10, blank="-1"),
    "dots": table(upto=10, blank="."),
    "dots from zero": table(first=0, upto=10, blank="."),
    "two dots": table(" ", "{:>2}", upto=10, blank=".."),
    "dashes": table(upto=10, blank="-"),
    "underscores": table(upto=10, blank="__"),
    "middle dots": table(upto=10, blank="·"),
    "stars": table(upto=10, blank="*"),
    "None": table(", ", row="[{}]", upto=10, blank="None"),
    "empty between commas": table(",", upto=10, blank=""),
    "empty between semicolons": table(";", upto=10, blank=""),
    "empty between tabs": table("\t", upto=10, blank=""),
    "empty between bars": ruled("+--" * 5 + "+", table("|", "{:>2}", "|{}|", upto=10, blank="")),
    "empty brackets": table("", "[{:>2}]", upto=10, blank=""),
    "squares": " ".join(TOUR[:10]),
}
