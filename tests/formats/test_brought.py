"""Files as students' programs and course collections print them."""

import io
import json
import zipfile
from itertools import pairwise
from random import Random

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, Side
from PIL import Image

import knightmaze as km
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.read import bitmap, examine, spreadsheet
from knightmaze.formats.read.reading import OpenReadingError
from knightmaze.formats.read.source import Hints
from tests.cli.running import refused, run
from tests.formats import layouts
from tests.formats.samples import BLOCKS, LINES, NUMBERS, TOUR, each_line, table
from tests.formats.test_random_layouts import drawn_steps

PLACES = [(5 - int(name[1]), ord(name[0]) - 97) for name in TOUR]
FIELD = "0 0 1 0 0\n1 0 1 0 1\n0 0 0 0 0\n0 1 1 1 0\n"
CORNERS = Hints(start="a4", exit="e1")
SOLVED = (
    "###########\n#S    #   #\n#x### # # #\n#xxx#   # #\n###x##### #\n#  xxxxxxE#\n###########\n"
)

MAZES = {
    "a judge's input": (f"4 5\n{FIELD}0 0\n3 4\n", CORNERS, 7),
    "a judge's input, run together": ("4 5\n" + FIELD.replace(" ", ""), CORNERS, 7),
    "ones for floor": (FIELD.translate(str.maketrans("01", "10")), CORNERS, 7),
    "truth values": (str([[x == "1" for x in r.split()] for r in FIELD.splitlines()]), CORNERS, 7),
    "numpy's floats": (
        "[" + each_line(" [{}.]", FIELD.replace(" ", ". ")).strip() + "]",
        CORNERS,
        7,
    ),
    "numpy's repr": (
        "array([[0, 0, 1],\n       [1, 0, 1],\n       [1, 0, 0]], dtype=uint8)",
        Hints(start="a3", exit="c1"),
        4,
    ),
    "minus one for walls": ("2 0 -1 0\n-1 0 -1 0\n0 0 0 0\n0 -1 -1 3\n", Hints(kind="maze"), 6),
    "MATLAB": ("M = [" + FIELD.strip().replace("\n", ";\n     ") + "];", CORNERS, 7),
    "C": (
        "int maze[4][5] = {\n" + each_line("  {{{}}}, // row", FIELD.replace(" ", ", ")) + "};",
        CORNERS,
        7,
    ),
    "a Markdown table": (each_line("| {} |", FIELD.replace(" ", " | ")), CORNERS, 7),
    "a spreadsheet's margins": (
        "Maze,,,,,,,,,,,\n,,,,,,,,,,,\n"
        + "".join(f",{','.join(r).replace(' ', '')}\n" for r in BLOCKS.splitlines()),
        None,
        12,
    ),
    "a target": (BLOCKS.replace("E", "T"), None, 12),
    "a comment": (each_line("# {}", BLOCKS), None, 12),
    "a comment, spaced": (
        each_line("# {}", "\n".join(map(" ".join, BLOCKS.replace(" ", ".").splitlines()))),
        None,
        12,
    ),
    "a block comment": ("/*\n" + each_line(" * {}", BLOCKS) + " */\n", None, 12),
    "solved with x": (SOLVED, None, 12),
    "before and after": (f"Maze:\n{BLOCKS}\nSolution:\n{SOLVED}Steps: 12\n", None, 12),
    "before and after, untitled": (f"{BLOCKS}\n{SOLVED}", None, 12),
    "a path over its ends": (SOLVED.replace("S", "x").replace("E", "x"), None, 12),
    "doubled": (BLOCKS.translate({35: "██", 32: "  ", 83: "S ", 69: "E "}), None, 12),
    "a finish in a spaced maze": (" ".join(BLOCKS.replace(" ", ".").replace("E", "F")), None, 12),
    "moved ends": (BLOCKS, Hints(start="c6", exit="f4"), 5),
    "ghosts": ("%%%%%%%\n%P G o%\n% %%% %\n%    .%\n%%%%%%%\n", None, 6),
    "much food": ("%%%%%%%\n%P....%\n%.%%%.%\n%.....%\n%%%%%%%\n", Hints(exit="f2"), 6),
    "trees and swamp": (
        "type octile\nheight 3\nwidth 4\nmap\n.T..\n.WS@\nG..O\n",
        Hints(start="a3", exit="d3"),
        7,
    ),
    "a blank row inside": ("S# #\n\n### \nE   \n", None, 9),
    "a blank row above, by size": ("\nS# E\n ## \n#  #\n", Hints(size=Grid(4, 4)), 5),
    "no way through": (
        BLOCKS.replace("### ##### #", "#" * 11).translate(str.maketrans("# ", "01")),
        None,
        None,
    ),
}

TOURS = {
    "an index and a name": "".join(f"{n:2}: ({y}, {x})\n" for n, (y, x) in enumerate(PLACES)),
    "a size and then pairs": "5 5\n" + "".join(f"{y} {x}\n" for y, x in PLACES),
    "a heading's start": "Start: (0, 0)\nMoves: " + " ".join(f"({y},{x})" for y, x in PLACES[1:]),
    "a start said twice": "Starting at (1, 1)\n"
    + "\n".join(f"({y + 1}, {x + 1})" for y, x in PLACES),
    "columns first": "step,col,row\n"
    + "".join(f"{n},{x},{y}\n" for n, (y, x) in enumerate(PLACES)),
    "numpy's scalars": ", ".join(f"(np.int64({y}), np.int64({x}))" for y, x in PLACES),
    "numpy's pairs": "[" + "\n ".join(f"[{y} {x}]" for y, x in PLACES) + "]",
    "Java's points": ", ".join(f"Point[x={y},y={x}]" for y, x in PLACES),
    "from and to": "".join(f"Move from {a} to {b}\n" for a, b in pairwise(PLACES)),
    "pairs and a grid": f"{[(x, y) for y, x in PLACES]}\n\n{table()}",
    "letters upwards": "".join(
        f"{'EDCBA'[at]} | {row}\n" for at, row in enumerate(table().splitlines())
    ),
    "letters in CSV": ",1,2,3,4,5\n"
    + "".join(f"{'abcde'[at]},{r}\n" for at, r in enumerate(table(",").splitlines())),
    "a Python comment": each_line("# {}", table(" ", "{:>2}")),
    "between rules of hashes": f"{'#' * 20}\n{table()}{'#' * 20}\n",
    "other columns": "note,row,col,ms\n" + "".join(f"ok,{y},{x},12\n" for y, x in PLACES),
    "a TeX comment": each_line("% {}", table()),
    "a sentence for the start": "The knight starts on a5.\n" + ", ".join(TOUR[1:]),
    "PGN with remarks": '[Event "?"]\n[FEN "N4/5/5/5/5 w - - 0 1"]\n\n{from the\ncorner a5} '
    + " ".join(f"{n}. N{name}{'!' * (n == 3)} --" for n, name in enumerate(TOUR[1:], 1))
    + " 1/2-1/2",
    "numbers in the chatter": "n = 5\n3 2\nTrying 14 of 25...\n"
    + table()
    + "25 moves, 0 backtracks\n",
}


def moves(reading):
    return reading.level.puzzle.spell(reading.level.moves)


def refusal(content, **hints):
    with pytest.raises(KnightmazeError) as caught:
        examine(content, Hints(**hints))
    return str(caught.value)


@pytest.mark.parametrize("batch", ["brought", "brought-2"])
def test_the_shared_samples(shared_data, batch):
    folder = shared_data / batch
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        may_refuse = expected.pop("or_refused", False) and batch != "brought"
        if against := expected.pop("against", None):
            against = folder / against if "." in against else against
            (found,) = run("check --json --against", against, folder / name).json
        else:
            solve = " --solve" * ("solution" in expected)
            ran = run(f"show --json{solve}", folder / name, *expected.pop("args", []))
            found = expected if may_refuse and ran.status == 2 else ran.json
        assert {key: found.get(key) for key in expected} == expected, name


@pytest.mark.parametrize("name", MAZES)
def test_mazes(name):
    text, hints, steps = MAZES[name]
    assert drawn_steps(examine(text, hints or Hints())) == steps


@pytest.mark.parametrize("name", TOURS)
def test_tours(name):
    reading = examine(TOURS[name])
    assert (reading.level.puzzle.grid, moves(reading)) == (Grid(5, 5), TOUR)


def test_what_was_assumed_is_in_the_caption_and_the_json():
    text = "My maze\nversion 2\n" + BLOCKS.translate(str.maketrans("# SE", "0123"))
    assumed = [
        "'0' is taken as the wall.",
        "'2' is taken as the start.",
        "'3' is taken as the exit.",
        "Line 2 was passed over.",
    ]
    found = run("show - --json", input=text).json
    assert (found["assumed"], found["drawn_steps"]) == (assumed, 12)
    printed = run("show -", input=text).lines
    assert printed[-5:-1] == [f"Assumed: {each}" for each in assumed]
    assert "In the drawing's own squares, the shortest way takes 12 steps." in printed
    assert run("show - --json", input="\n".join(printed)).json["code"] == found["code"]
    assert run("show - --json", input=table()).json["assumed"] == []


@pytest.mark.parametrize(
    ("text", "flag", "answers"),
    [
        ("S 0 0\n1 1 0\n0 1 E\n", "--wall", 2),
        (
            "0 0 0 0 0 0\n0 2 1 0 0 0\n0 0 1 0 0 0\n0 0 1 3 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
            "--wall",
            2,
        ),
        (FIELD, "--from", 2),
        ("S . . #\n. # . .\n. . . F\n", "--as", 2),
        ("\nS# E\n ## \n#  #\n", "--size", 2),
        (table(" ", "{:>2}", upto=20, blank=""), "--wall blank", 2),
        ("1 0 -1\n0 0 2\n-1 0 0\n", "--wall", 2),
        (LINES.replace("S", " "), "--from", 2),
    ],
)
def test_an_open_reading_names_its_flag_and_each_answer_reads_differently(text, flag, answers):
    assert flag in refused("show -", input=text)
    with pytest.raises(OpenReadingError) as caught:
        examine(text)
    assert "--" not in caught.value.question
    assert len({examine(text, each).level for each in caught.value.choices.values()}) == answers


def test_a_flag_is_never_ignored():
    assert "--exit means nothing" in refusal(table(), exit="a1")
    assert "There is no 'x' in the drawing" in refusal(BLOCKS, wall="x")
    assert refusal(BLOCKS, start="a1") == "a1 is a wall in the drawing."
    assert "not 'Maze'" in refusal(run("tour --size 5 --json").out, kind="maze")


def test_a_second_sort_of_obstacle_is_not_taken_for_floor():
    assert "'~' means nothing" in refusal("######\n#S ~ #\n#~  ~#\n# ~ E#\n######\n")


def test_part_of_a_tour_in_pairs_counts_from_one_unless_its_start_is_named():
    assert moves(examine("(1, 1) (2, 3) (4, 4)", Hints(size=Grid(6, 6)))) == ["a6", "c5", "d3"]
    assert moves(examine("(1, 1) (2, 3)", Hints(size=Grid(6, 6), start="b5"))) == ["b5", "d4"]


def test_a_pair_that_has_lost_a_number_is_not_passed_over():
    assert refusal("n/a,0\n1,2\n0,4\n2,3\n") == "Line 1: 'n/a,0' is not a row and a column."


def test_a_heading_gives_the_board_of_a_list():
    assert examine("Board: 8x8\na1 c2 d4").level.puzzle.grid == Grid(8, 8)


@pytest.mark.parametrize("between", [" ", ","])
def test_blanks_in_a_symmetrical_shape_are_holes(between):
    board = run("tour --size 6 --holes 'a1 a6 f1 f6' --json").json
    numbers = {name: at for at, name in enumerate(board["tour"], 1)}
    rows = [[f"{numbers.get(file + rank, ''):>2}" for file in "abcdef"] for rank in "654321"]
    reading = examine("".join(between.join(row) + "\n" for row in rows))
    assert reading.level.puzzle.replay(reading.level.moves).won
    assert moves(reading) == board["tour"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "draw",
    [
        layouts.picture,
        lambda rows: layouts.picture(rows, 7, 7, kind="BMP"),
        lambda rows: layouts.picture(rows, 10, 10, margin=23, kind="GIF"),
        lambda rows: layouts.picture(rows, 2, 14),
        lambda rows: layouts.picture(rows, 1, 9, margin=5),
        lambda rows: layouts.picture(rows, 12, 12, kind="JPEG"),
        lambda rows: layouts.picture(rows, 3, 3, colours={"#": "white", " ": "black"}),
        lambda rows: layouts.picture(rows, 5, 5, colours={"#": "#203040", " ": "#f0e8d8"}),
        lambda rows: resized(rows, Image.Resampling.NEAREST),
        lambda rows: layouts.saved(
            Image.open(io.BytesIO(layouts.picture(rows))).convert("1"), "PPM"
        ),
    ],
)
def test_pictures(seed, draw):
    random = Random(seed)
    rows = layouts.carved(random, random.randint(3, 12), random.randint(3, 12))
    ends = (0, 1), (len(rows) - 2, len(rows[0]) - 1)
    for y, x in ends:
        rows[y][x] = " "
    reading = examine(draw(rows))
    assert reading.level.puzzle == examine("\n".join(map("".join, rows))).level.puzzle
    assert drawn_steps(reading) == len(layouts.shortest(rows, *ends)) - 1


def resized(rows, how):
    image = Image.open(io.BytesIO(layouts.picture(rows)))
    return layouts.saved(image.resize([round(side * 9.4) for side in image.size], how))


def test_a_picture_may_mark_its_ends_in_colour():
    data = layouts.picture(
        SOLVED.splitlines(), 4, 4, colours={"S": "lime", "E": "red", "x": "blue"}
    )
    assert examine(data).level.puzzle == examine(BLOCKS).level.puzzle


def test_pictures_that_are_no_maze():
    photograph = Image.radial_gradient("L").resize((90, 60))
    assert "photograph" in refusal(layouts.saved(photograph, "JPEG"))
    assert "no walls" in refusal(layouts.saved(Image.new("L", (9, 9), 255)))
    huge = layouts.saved(Image.new("1", (bitmap.LONGEST_SIDE + 1, 9)))
    assert refusal(huge[:60]) == "A picture can be up to 4096 pixels on a side."


def workbook(rows, top=1, left=1, title=None, boxed=False):
    book = Workbook()
    book.active["A1"] = title
    sheet = book.create_sheet("Week 2")
    sheet["A1"] = title
    for down, row in enumerate(rows, top):
        for across, value in enumerate(row, left):
            cell = sheet.cell(down, across, value)
            if boxed:
                cell.border = Border(left=Side("thin"))
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_workbooks():
    assert moves(examine(workbook(NUMBERS))) == TOUR
    reading = examine(workbook(NUMBERS, 4, 3, "Noor's tour"))
    assert (reading.level.title, moves(reading)) == ("Noor's tour", TOUR)
    begun = [[each if each < 3 else None for each in row] for row in NUMBERS]
    assert moves(examine(workbook(begun, 2, 2, boxed=True))) == TOUR[:2]
    maze = [[each.strip() or None for each in row] for row in BLOCKS.splitlines()]
    assert examine(workbook(maze, 3, 3)).level.puzzle == examine(BLOCKS).level.puzzle
    slip = [[each + (each == 14) * 100 for each in row] for row in NUMBERS]
    assert refusal(workbook(slip, 4)).startswith("Line 5: there is a move 15 but no move 14")


def test_workbooks_that_cannot_be_read():
    def zipped(name, content):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, content)
        return data.getvalue()

    assert "16 MB unpacked" in refusal(zipped("xl/a.xml", bytes(spreadsheet.MOST_UNPACKED + 1)))
    assert "a document or an archive" in refusal(zipped("word/document.xml", ""))
    assert "damaged" in refusal(workbook(NUMBERS)[:-40])
    assert "up to 500 rows" in refusal(workbook(NUMBERS, 499))
    assert "is empty" in refusal(workbook([]))


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_blank_top_row_of_a_spreadsheet_is_part_of_the_board(quote):
    rows = [
        [""] * 5,
        ["", "", "7", "", ""],
        [""] * 5,
        ["", "", "", "", "20"],
        ["1", "", "", "", ""],
    ]
    text = "\n".join(",".join(quote + cell + quote for cell in row) for row in rows)
    level = km.read_text(text)
    assert (level.kind, level.size) == ("clue-tour", "5x5")


@pytest.mark.parametrize("seed", range(8))
def test_a_sheet_with_empty_edges_is_restored_by_its_size_and_never_misread(seed):
    clues = km.make_clue_tour(6, seed)
    begun = km.make_tour(6).after(km.solve(km.make_tour(6).after("c3")).path[: 3 + seed])
    for level in (clues, begun):
        rows = [line.split()[2:] for line in str(level).splitlines()[:-1]]
        data = workbook([[int(mark) if mark != "." else None for mark in row] for row in rows])
        expected = examine(str(level)).level
        assert examine(data, Hints(size=Grid(6, 6))).level == expected
        try:
            assert examine(data).level == expected
        except OpenReadingError as error:
            assert "--size" in str(error)


def with_sheet(xml):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(NUMBERS))) as old,
        zipfile.ZipFile(data, "w", 8) as new,
    ):
        for name in old.namelist():
            part = old.read(name)
            new.writestr(
                name, part.replace(b"</sheetData>", xml + b"</sheetData>") if "t2" in name else part
            )
    return data.getvalue()


def test_a_workbook_is_measured_before_it_is_opened():
    assert "up to 500 rows" in refusal(with_sheet(b"<row>" + b"<c/>" * 2_000_000 + b"</row>"))
    assert "up to 500 rows" in refusal(with_sheet(b'<row r="9"><c r="XFD9"><v>1</v></c></row>'))
    assert "holds too much" in refusal(with_sheet(b"<row/>" * 100_000))
    styled = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(9, 2000))
    assert moves(examine(with_sheet(styled))) == TOUR


@pytest.mark.parametrize("seed", range(6))
def test_a_jpeg_with_coloured_ends(seed):
    random = Random(seed)
    rows = layouts.carved(random, random.randint(3, 9), random.randint(3, 9))
    rows[1][1], rows[-2][-2], side = "S", "E", random.randint(12, 30)
    data = layouts.picture(rows, side, side, kind="JPEG", colours={"S": "#22b14c", "E": "#ed1c24"})
    assert examine(data).level.puzzle == examine("\n".join(map("".join, rows))).level.puzzle
