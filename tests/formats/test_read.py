import codecs
import json

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.read import intake, read_file, read_text
from knightmaze.play import codes, kinds
from tests.formats import samples
from tests.formats.samples import BLOCKS, FREE_FORM, LINES, MOUSE, TOUR, each_line, table

RETYPINGS = {
    "as it is": lambda text: text,
    "a title above": lambda text: f"My homework, week 3\n\n{text}",
    "blank rows round it": lambda text: f"\n \n{text}\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: each_line("    {}", text),
    "indented by a tab": lambda text: each_line("\t{}", text),
    "trailing spaces": lambda text: each_line("{}   ", text),
    "no trailing spaces": lambda text: "\n".join(line.rstrip(" ") for line in text.splitlines()),
    "other capitals": lambda text: text.swapcase().replace("\x1b[32M", "").replace("\x1b[0M", ""),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "fenced": lambda text: f"```\n{text}\n```\n",
}


def steps(level):
    return len(kinds.solve(level.puzzle).path) - 1


def moves(level):
    return level.puzzle.grid.names(level.moves)


def refusal(text, **options):
    with pytest.raises(KnightmazeError) as caught:
        read_text(text, **options)
    return str(caught.value)


def test_a_block_maze_has_the_walls_that_are_drawn():
    maze = read_text(BLOCKS).puzzle
    grid = maze.grid
    assert (str(grid), grid.name(maze.start), grid.names(maze.exits)) == ("5x3", "a3", ["e1"])
    assert grid.names(kinds.solve(maze).path) == ["a3", "a2", "b2", "b1", "c1", "d1", "e1"]
    assert grid.names(maze.passages(grid.square("c2"))) == ["d2", "c3"]


@pytest.mark.parametrize("name", samples.SAME_MAZE)
def test_every_drawing_of_a_maze_reads_alike(name):
    expected = read_text(BLOCKS).puzzle
    for how, retype in RETYPINGS.items():
        assert read_text(retype(samples.SAME_MAZE[name])).puzzle == expected, how


@pytest.mark.parametrize("name", samples.WHOLE_TOUR)
def test_every_spelling_of_a_tour_reads_alike(name):
    for how, retype in RETYPINGS.items():
        level = read_text(retype(samples.WHOLE_TOUR[name]))
        assert (str(level.puzzle.grid), moves(level)) == ("5x5", TOUR), how


@pytest.mark.parametrize("name", samples.FIRST_TEN_MOVES)
def test_every_spelling_of_a_part_of_a_tour_reads_alike(name):
    for how, retype in RETYPINGS.items():
        needs_size = (name, how) == ("empty between tabs", "indented by a tab")
        text = retype(samples.FIRST_TEN_MOVES[name])
        level = read_text(text, size=Grid(5, 5) if needs_size else None)
        assert (level.puzzle.square_count, moves(level)) == (25, TOUR[:10]), how


@pytest.mark.parametrize(
    ("text", "size", "fewest"),
    [
        (MOUSE, "4x4", 6),
        (FREE_FORM, "10x6", 10),
        ("S.#.\n.#..\n...E\n", "4x3", 5),
        ("#######\n#S   E#\n#######\n", "3x1", 2),
        ("######\n#S  E#\n######\n", "6x3", 3),
        ("#S###\n#   #\n###E#\n", "5x3", 4),
        ("#####\nS   E\n#####\n", "5x3", 4),
        ("#####\n#S  #\n#   #\n#  E#\n#####\n", "5x5", 4),
        ("  #####\n###  E#\n#S  ###\n#####\n", "7x4", 5),
        ("+---+---+\n| S   E |\n+---+---+\n", "2x1", 1),
    ],
)
def test_size_and_shortest_way(text, size, fewest):
    for how, retype in RETYPINGS.items():
        level = read_text(retype(text))
        assert (str(level.puzzle.grid), steps(level)) == (size, fewest), how


def test_any_goal_of_a_micromouse_maze_wins():
    maze = read_text(MOUSE).puzzle
    assert sorted(maze.grid.names(maze.exits)) == ["b2", "b3", "c2", "c3"]
    assert maze.passages(maze.grid.square("d4")) == []


def test_a_maze_with_no_way_through_is_read_and_lost():
    assert kinds.solve(read_text("#####\n#S#E#\n#####\n").puzzle).verdict == "lost"


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        ("utf-8", b""),
        ("utf-8", codecs.BOM_UTF8),
        ("utf-16-le", codecs.BOM_UTF16_LE),
        ("utf-16-be", codecs.BOM_UTF16_BE),
        ("utf-32-le", codecs.BOM_UTF32_LE),
        ("cp1252", b""),
    ],
)
def test_encodings(tmp_path, encoding, mark):
    path = tmp_path / "maze.txt"
    path.write_bytes(mark + f"Zoë's maze\r\n{LINES}".encode(encoding))
    level = read_file(path)
    assert (level.title, level.puzzle) == ("Zoë's maze", read_text(BLOCKS).puzzle)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "متاهة\nXXXXXX\nXXXXX",
        "متاهة\n0\t\t0\t\t1\t\t1\t\t1\t\t\t\t\t\t2\t\t0\n",
        "·|#\r\n#|#\r\n",
        " █ \n",
        "Maze 1\n@@@@@@@\n@S...E@\n@@@@@@@\n\n",
        "a6 → b4 → a2",
        "*\t\t \t\t*\t\t \t\t \t\t*\t\t \t\t*\t\t*\t\t*\r\n",
    ],
)
def test_a_drawing_is_not_taken_for_another_encoding(text, encoding):
    assert intake.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", [f"Maze\n{BLOCKS.replace('#', '█')}", f"Лабіринт\n{BLOCKS}", "a1 c2"]
)
def test_utf16_with_no_mark_is_to_be_saved_again(tmp_path, encoding, text):
    (tmp_path / "maze.txt").write_bytes(text.encode(encoding))
    with pytest.raises(KnightmazeError, match=r"save it .* in UTF-8"):
        read_file(tmp_path / "maze.txt")


@pytest.mark.parametrize(
    "text", ["… or this?\n", "Zoë\u2019s maze\n@@@@@@@@@\n", "# coding: latin-1\nZoë\u2019s\n"]
)
def test_windows_1252_is_not_taken_for_another_encoding(text):
    assert intake.decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    "data",
    [
        b"a1 c2 e1\n\x04\n",
        b"a1 c2 e1\r\n\x1a",
        "Für Sam\na1 c2 e1\n".encode("cp437"),
    ],
    ids=["Ctrl+D", "Ctrl+Z", "a DOS title"],
)
def test_odd_bytes_round_a_list_do_not_hide_it(tmp_path, data):
    (tmp_path / "tour.txt").write_bytes(data)
    assert moves(read_file(tmp_path / "tour.txt")) == ["a1", "c2", "e1"]


@pytest.mark.parametrize("text", [*samples.SAME_MAZE.values(), table(), table(","), FREE_FORM])
def test_a_file_in_two_encodings_is_never_misread(tmp_path, text):
    (tmp_path / "maze.txt").write_bytes(text.encode("utf-8-sig") + "Café\n".encode("cp1252"))
    try:
        level = read_file(tmp_path / "maze.txt")
    except KnightmazeError as error:
        assert str(error).startswith("Line ")
    else:
        assert (level.puzzle, level.moves) == (read_text(text).puzzle, read_text(text).moves)


@pytest.mark.parametrize("text", ["a1 c\0 e1\n", "a1 c2 \0\0\0g2\n"])
def test_what_is_partly_wiped_is_not_text(text):
    assert refusal(text).startswith("This is not plain text")


def test_the_shared_samples(shared_data):
    folder = shared_data / "files"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        level = read_file(folder / name)
        found = {"kind": level.puzzle.kind, "size": str(level.puzzle.grid)}
        found |= {"steps": steps(level)} if "steps" in expected else {"moves": moves(level)}
        assert found == expected, name


def test_a_list_takes_the_smallest_board_unless_told():
    assert str(read_text("a1 c2 d4").puzzle.grid) == "4x4"
    assert str(read_text("a1 c2 d4", size=Grid(8, 6)).puzzle.grid) == "8x6"
    assert refusal("a1 c2 d4", size=Grid(3, 3)).endswith("d4 is off the 3x3 board.")
    assert refusal(table(), size=Grid(8, 8)) == "The board is 5x5, not 8x8."


def test_a_list_that_returns_to_its_start_is_a_closed_tour():
    board = read_text("a1 c2", size=Grid(6, 6)).puzzle
    board = type(board)(board.grid, closed=True)
    names = board.grid.names(kinds.solve(board).path)
    level = read_text(" ".join([*names, names[0]]))
    assert (level.puzzle, moves(level)) == (board, names)


def test_holes_in_a_grid():
    level = read_text("1 . #\n. . 2\nX . .\n")
    assert sorted(level.puzzle.grid.names(level.puzzle.holes)) == ["a1", "c3"]
    assert moves(level) == ["a3", "c2"]


def test_one_zero_is_the_last_square_left_when_no_knight_starts_there():
    assert moves(read_text(table(upto=24))) == TOUR[:24]


def test_a_code_is_found_in_a_message():
    level = read_text(BLOCKS)
    assert read_text(f"Hi Sam,\ntry this one: {codes.encode(level)}\nBye") == level


def test_a_title_is_text_and_short():
    assert read_text(f"\x1b]0;Ha\x07ha\n{BLOCKS}").title == "]0;Ha ha"
    assert len(read_text(f"{'long ' * 100}\n{BLOCKS}").title) < 81


def swapped(text, first, second):
    return text.replace(first, "\0").replace(second, first).replace("\0", second)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", "There is nothing to read"),
        (" \n\t\n", "There is nothing to read"),
        ("Dear diary", "Line 1: 'Dear diary' begins no layout that can be read: docs/files.md"),
        (BLOCKS.replace("S", " "), "Line 1: the maze that begins here has no start"),
        (BLOCKS.replace("E", " "), "Line 1: the maze that begins here has no exit"),
        (BLOCKS.replace("#        E", "#  S     E"), "Line 6: there is a second start"),
        (BLOCKS.replace("E", "Q"), "Line 6: 'Q' means nothing in a maze"),
        (BLOCKS.replace("#   #   # #", "#   #  # #"), "Line 4: this row has 10 squares"),
        (BLOCKS.replace("#   #   # #", "#   #    # #"), "Line 4: this row has 12 squares"),
        (BLOCKS.replace("#   #   # #", "#2  #   # #"), "Line 4: there is a key 2 but no key 1"),
        (f"{BLOCKS}\n{BLOCKS}", "Line 9: a second maze begins here"),
        (LINES.replace("S", " "), "Line 1: the maze that begins here has no start"),
        (LINES.replace("+   +---+   +", "+   +-- +   +"), "Line 3: the wall at column 6 is only"),
        (
            LINES.replace("|       |       |", "|      |        |"),
            "Line 4: column 8 has '|' inside",
        ),
        ("".join(LINES.splitlines(True)[:-1]), "Line 6: the maze stops here"),
        ("".join(LINES.splitlines(True)[1:]), "Line 1: a maze of lines must begin with its top"),
        (LINES.replace("+   +---+   +   +   +\n", ""), "Line 3: a row of posts and walls is miss"),
        (MOUSE.replace("G", " "), "has no exit"),
        (swapped(table(), "14", "15"), "Line 2: move 14 is illegal: d4 is not a knight's move"),
        (swapped(table(first=0), "14", "15"), "move 15 (numbered 14) is illegal"),
        (table().replace("24", "23"), "Line 2: move 23 is written twice, on a4 and b2."),
        (table().replace("24", "26"), "Line 3: there is a move 25 but no move 24."),
        (table().replace("25", "2S"), "Line 3: '2s' is not a move number"),
        (table().replace(" 21", ""), "Line 3: this row has 4 squares, but others have 5"),
        (table().replace("25", "-7"), "Line 3: '-7' is not a move number"),
        (table(upto=9).replace("0", "-1", 1), "both 0 and -1 mark squares"),
        (f"{table()}\nAnd another:\n{table()}", "Line 8: a second board begins here"),
        (table(" ", "{:>2}", upto=10, blank=""), "write . for a square not yet visited"),
        ("1,,,\n,,2,\n,,,\n", "an empty row or column at the edge may be part of"),
        (each_line("\t{}", table("\t", upto=10, blank="")), "give its --size"),
        ("1 1 1 1\n1 0 0 1\n1 1 1 1\n", "no start: mark one with S, or name squares of the"),
        ("1,1,1,1,1\n0,0,1,0,1\n1,0,,0,1\n1,0,0,0,0\n1,1,1,1,1\n", "Line 3: a cell is empty"),
        ("1,1,1,1,1\n0,0,1,0,1\n1,0,1,0,\n1,0,0,0,1\n1,1,1,1,1\n", "Line 3: a cell is empty"),
        ("S 0 0\n1 1 0\n0 1 E\n", "Either '0' or '1' could be this maze's wall: say which with"),
        ("S . . #\n. # . .\n. . . F\n", "add --as maze or --as tour"),
        ("(0, 0) (0, 1) (0, 2) (1, 2)", "a way through a maze"),
        ("(0, 0) (1, 2) (2, 4) (0, 3) (0, 4)", "Line 1: move 5 is illegal"),
        (" _ _ _ _\n|_  |  _|\n| |_  | |\n|_ _ _ _|\n", "has no start"),
        ("a1 c2\nd4 d5", "Line 2: move 4 is illegal: d5 is not a knight's move from d4."),
        ("a1 c2 a1", "Line 1: move 3 is illegal: a1 has already been visited."),
        ("a1 c2 d4 5e f3", "Line 1: '5e' is not a square"),
        ("a1\nc2\nd\nf3", "'d' is not a square"),
        ("a1-c2 c2-d4 e6-f4 f4-g2 g2-e1", "move 4 is illegal: It sets out from e6"),
        ("a1 c2 b999", "Line 1: 3x999 is too big"),
        ("maze1-20x15-otter-bcdfgh", "The code is cut short or mistyped"),
        ('{"size": "8x8", "moves": ["a1" "c2"]}', "Line 1: the JSON is broken at column 32"),
        ('{"size": "8x8"}\n{"size": "6x6"}', "Line 2: there is more than one JSON value"),
        ('{"name": "Sam"}', "The JSON holds no level"),
        ('{"size": "8x8", "closed": "maybe"}', "'closed' must be true or false."),
        ("\n" * 200_001 + "a1", "the limit is 200,000 lines"),
        ("x" * 5_000_000, "begins no layout"),
        ("about 1,0,0,0\n0,0,2,0\n0,0,0,0\n0,3,0,0\n", "Line 1: this row has 5 squares"),
        ("#########\n#b.A.@.a#\n#########\n", "Line 2: 'a' and 'A' are both in the drawing"),
        (f"{' '.join(TOUR)}\n{' '.join(TOUR[::-1])}", "There is more than one tour"),
        ("1 2 3 .\n# # 4 #\n7 6 5 #\n8 # # #\n", "begins no layout"),
        ("#S" + " " * 4001 + "E##\n" + "#" * 4006, "a maze can be up to 2000x2000"),
    ],
    ids=lambda value: value[:25],
)
def test_what_is_broken_or_ambiguous_is_named(text, sentence):
    assert sentence in refusal(text)


def test_files_that_cannot_be_read(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(intake.MOST_BYTES + 1)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    (tmp_path / "song.mp3").write_bytes(b"ID3\0\0" + bytes(range(256)))
    for name, cause in {
        "huge.txt": "is too big: the limit is 32 MB.",
        "photo.png": "This picture is damaged",
        "song.mp3": "This is not plain text",
        "missing.txt": "there is no such file.",
        ".": "it is a folder.",
        "nul\0.txt": "not a possible name",
    }.items():
        with pytest.raises(KnightmazeError, match=cause):
            read_file(tmp_path / name)
