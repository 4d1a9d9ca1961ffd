"""Right and wrong answers of every kind, in random spellings, against the puzzle that was set."""

import os
from functools import cache
from itertools import pairwise, product
from random import Random
from textwrap import fill

import pytest

import knightmaze as km
from knightmaze.core.grid import KNIGHT_STEPS, SIDE_STEPS, VOID
from knightmaze.formats.judging import judge
from knightmaze.formats.read import read_text
from knightmaze.play import codes, kinds
from tests.cli.running import run
from tests.formats import layouts, spellings
from tests.formats.samples import BLOCKS, LINES, TOUR, table

COUNT = int(os.environ.get("KNIGHTMAZE_LAYOUTS", "60"))
SEEDS = 1 + COUNT // 30


def a_field(seed, *, has_way=True):
    random = Random(seed)
    while True:
        rows = layouts.scattered(
            random, 2 * random.randint(3, 6), random.randint(5, 9), walled=False
        )
        rows[0][0], rows[-1][-1] = "S", "E"
        if bool(layouts.shortest(rows, (0, 0), (len(rows) - 1, len(rows[0]) - 1))) == has_way:
            return km.read_text("\n".join(map("".join, rows)).replace(" ", "."))


MAKERS = {
    "maze": lambda seed: km.make_maze((4 + seed % 5, 4 + seed % 3), seed),
    "loops": lambda seed: km.make_maze(6, seed, loops=True),
    "keys": lambda seed: km.make_maze(7, seed, keys=1, targets=1),
    "field": a_field,
    "hex": lambda seed: km.make_maze(6, seed, grid="hex"),
    "triangle": lambda seed: km.make_maze("9x5", seed, grid="triangle"),
    "round": lambda seed: km.make_maze(5, seed, grid="round"),
    "weave": lambda seed: km.make_maze(7, seed, weave=True),
    "ice": lambda seed: km.make_maze(None, seed, ice=True),
    "stones": lambda seed: km.make_knight_maze(None, seed),
    "guards": lambda seed: km.make_knight_maze(7, seed, guards=2),
    "tour": lambda seed: km.make_tour((5 + seed % 4, 5 + seed % 3)),
    "closed": lambda seed: km.make_tour((6, 5 + seed % 3), closed=True),
    "holes": lambda seed: km.make_puzzle_board(6 + seed % 2, seed),
    "clues": lambda seed: km.make_clue_tour(5 + seed % 2, seed),
    "tactic": lambda seed: km.make_tactic(None, seed),
}
TOURS = ("tour", "closed", "holes", "clues", "tactic")
TILED = ("hex", "triangle", "round", "weave")
SQUARE_MAZES = ("maze", "loops", "keys")


@cache
def solved(sort, seed):
    level = codes.decode(km.encode(MAKERS[sort](seed)))
    puzzle, way = level.puzzle, kinds.solve(level.puzzle).path
    return level, [*(puzzle.replay(way).notes().tour() if sort == "clues" else way)]


def depth_first(random, maze):
    """A way that winds, and runs beside itself."""
    order, way, seen = random.sample(SIDE_STEPS, 4), [maze.start], {maze.start}
    while way[-1] not in maze.exits:
        onward = [
            x for x in maze.grid.around(way[-1], order) if x in {*maze.passages(way[-1])} - seen
        ]
        way = way + onward[:1] if onward else way[:-1]
        seen.add(way[-1])
    return way


def wins(level, cells):
    puzzle = level.puzzle
    if puzzle.kind == "clue-tour":
        return cells == solution_of(level)
    try:
        return puzzle.replay(cells).won
    except km.KnightmazeError:
        return False


def solution_of(level):
    return [*level.puzzle.replay(kinds.solve(level.puzzle).path).notes().tour()]


def spoilt(random, sort, level, way):
    """It is cut short, skips a square, strays, swaps two squares or runs on past the finish."""
    puzzle, first = level.puzzle, max(len(level.log), 1)
    while True:
        at = random.randrange(first, len(way))
        steps = (
            KNIGHT_STEPS if getattr(puzzle, "steps", KNIGHT_STEPS) == KNIGHT_STEPS else SIDE_STEPS
        )
        near = puzzle.grid.around if sort not in TILED else lambda x, _: puzzle.grid.neighbours(x)
        cells = random.choice(
            [
                way[:at],
                way[:at] + way[at + 1 :],
                [*way[:at], random.choice(near(way[at - 1], steps)), *way[at + 1 :]],
                [*way[: at - 1], way[at], way[at - 1], *way[at + 1 :]],
                [*way, random.choice(near(way[-1], steps))],
            ]
        )
        is_closing = sort in TOURS and cells == [*way, way[0]]
        if not (
            wins(level, cells) or is_closing or (sort == "tactic" and cells[: len(way)] == way)
        ):
            return cells


def drawing_of(sort, maze):
    """Its rows, and the square of each cell."""
    width = maze.grid.width
    if sort == "field":
        marks = "".join("#" if sides == VOID else " " for sides in maze.sides)
        return in_rows(f"S{marks[1:-1]}E", width), lambda cell: divmod(cell, width)
    rows = [["#"] * (2 * width + 1) for _ in range(2 * maze.grid.height + 1)]
    for one, other in maze.links():
        (y, x), (to_y, to_x) = divmod(one, width), divmod(other, width)
        rows[2 * y + 1][2 * x + 1] = rows[2 * to_y + 1][2 * to_x + 1] = rows[y + to_y + 1][
            x + to_x + 1
        ] = " "
    for cell, mark in ((maze.start, "S"), (maze.exits[0], "E")):
        rows[2 * (cell // width) + 1][2 * (cell % width) + 1] = mark
    return ["".join(row) for row in rows], lambda cell: (
        2 * (cell // width) + 1,
        2 * (cell % width) + 1,
    )


def in_rows(marks, width):
    return [marks[at : at + width] for at in range(0, len(marks), width)]


def with_passages(places):
    squares = places[:1]
    for (y, x), (to_y, to_x) in pairwise(places):
        squares += [((y + to_y) // 2, (x + to_x) // 2)] * (
            abs(to_y - y) + abs(to_x - x) == 2 and (y == to_y or x == to_x)
        )
        squares.append((to_y, to_x))
    return squares


def unit_steps(places, sort):
    """None if directions cannot spell it."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places)]
    if sort == "ice":
        return (
            None
            if any((y and x) or not (y or x) for y, x in steps)
            else [((y > 0) - (y < 0), (x > 0) - (x < 0)) for y, x in steps]
        )
    if all(step in KNIGHT_STEPS for step in steps) and sort in (*TOURS, "stones", "guards"):
        return [
            x
            for y, x_ in steps
            for x in [((y > 0) - (y < 0), 0)] * abs(y) + [(0, (x_ > 0) - (x_ < 0))] * abs(x_)
        ]
    return steps if all(step in spellings.STEPS for step in steps) else None


def spelt(random, sort, level, cells, is_right):
    """In any way that keeps all that is right or wrong with it."""
    puzzle, grid = level.puzzle, level.puzzle.grid
    places = [divmod(grid.place(cell), grid.width) for cell in cells]
    ways = [lambda: spellings.as_names(random, grid.names(cells))]
    if sort in SQUARE_MAZES and random.random() < 0.5:
        places = with_passages([(2 * y + 1, 2 * x + 1) for y, x in places])
        size, is_drawn = (2 * grid.width + 1, 2 * grid.height + 1), True
    else:
        size, is_drawn = (grid.width, grid.height), sort == "field"
    if sort != "round" and (is_right or sort != "weave"):
        ways += [lambda: spellings.as_pairs(random, places)] * 3
    has_start = (
        bool(level.log)
        and sort not in ("tactic", "round", "hex", "triangle")
        and cells[:1] == [*level.log]
    )
    if (
        has_start
        and (steps := unit_steps(places, sort))
        and (is_right or sort not in ("ice", "weave"))
    ):
        ways += [lambda: spellings.as_directions(random, steps)] * 2
    if len({*places}) == len(places) > 3 and sort not in TILED:
        rows = drawing_of(sort, puzzle)[0] if is_drawn else []
        walls = {(y, x) for y, row in enumerate(rows) for x, each in enumerate(row) if each == "#"}
        walls |= {divmod(cell, grid.width) for cell in getattr(puzzle, "holes", ())}
        if is_right or sort != "clues":
            ways += [lambda: spellings.as_numbers(random, places, *size, walls)] * 2
    # Marks show no order, and a drawn E hides whether it was reached.
    is_plainly_wrong = (
        len(cells) + 2 < len(solved_way(level)) and cells == solved_way(level)[: len(cells)]
        if is_drawn
        else False
    )
    if is_drawn and sort != "keys" and (is_right or is_plainly_wrong):
        rows = drawing_of(sort, puzzle)[0]
        ways += [lambda: spellings.as_marks(random, rows, places)] * 3
        ways += [lambda: spellings.as_lines(random, rows, places)] * (sort != "field")
    return spellings.among_other_output(random, random.choice(ways)())


def solved_way(level):
    return [*kinds.solve(level.puzzle).path]


def case(sort, number, is_right):
    random = Random(f"{sort} {number} {is_right}")
    level, way = solved(sort, number % SEEDS)
    if is_right and sort in ("field", "loops") and random.random() < 0.5:
        way = depth_first(random, level.puzzle)
    cells = way if is_right else spoilt(random, sort, level, way)
    return level, spelt(random, sort, level, cells, is_right)


@pytest.mark.parametrize("sort", MAKERS)
@pytest.mark.parametrize("is_right", [True, False])
def test_an_answer_is_correct_exactly_if_it_is_right(sort, is_right):
    for number in range(COUNT):
        level, text = case(sort, number, is_right)
        finding = judge(text, level)
        assert (finding.result == "correct") == is_right, f"{number}: {finding.reason}\n{text}"
        assert not finding.level or finding.level.puzzle == level.puzzle


@pytest.mark.parametrize("sort", MAKERS)
def test_several_answers_are_each_checked(sort):
    for number in range(COUNT // 6):
        random = Random(number)
        level, way = solved(sort, number % SEEDS)
        wrong, grid = spoilt(random, sort, level, way), level.puzzle.grid
        between = random.choice(["\n", "\n\n", "\nAnother:\n", "\n-----\n"])
        for answers, is_right in (([way, way], True), (random.sample([way, wrong], 2), False)):
            text = between.join(f"Solution {n}: {grid.names(x)}" for n, x in enumerate(answers))
            if len(wrong) > 1 or is_right:
                assert (judge(text, level).result == "correct") == is_right, text


def test_a_denial_is_right_exactly_when_there_is_no_solution():
    hopeless = [km.make_tour(4), km.make_tour(5, closed=True), km.make_tour(5).after("b1")]
    hopeless += [a_field(seed, has_way=False) for seed in range(3)]
    levels = [(codes.decode(km.encode(level)), "correct") for level in hopeless]
    levels += [(solved(sort, 0)[0], "illegal") for sort in MAKERS]
    for number, ((level, result), denial) in enumerate(product(levels, spellings.DENIALS)):
        text = denial.format("tour" if level.puzzle.kind == "tour" else "path")
        text = spellings.among_other_output(Random(number), text)
        assert judge(text, level).result == result, text


@pytest.mark.parametrize(
    "line",
    [
        "maze --size 2",
        "maze --keys 2 --targets 2 --loops",
        "maze --ice",
        "maze --grid hex --targets 3",
        "maze --grid round",
        "maze --weave",
        "knight-maze --guards 2",
        "knight-maze --sinking",
        "clue-tour --shaped --grade hard",
        "tactic",
    ],
)
@pytest.mark.parametrize("form", ["", "--json"])
def test_what_a_command_prints(line, form):
    level = codes.decode(run(f"{line} --seed a --json").json["code"])
    for against in (level, None):
        assert judge(run(f"{line} --seed a --solve {form}").out, against).result == "correct"
        assert judge(run(f"{line} --seed a {form}").out, against).result == "unfinished"
    if line != "maze --size 2":
        assert judge(run(f"{line} --seed b --solve {form}").out, level).result == "wrong-puzzle"


@pytest.mark.parametrize(
    "text",
    [
        "Sam\na3 -> a2 -> b2 -> b1 -> c1 -> d1 -> e1",
        "The path is: down, right, down, right, right, right.",
        "DRDRRR DRDRRR",
        "Start at (0,0)\nMove to (1,0)\nMove to (1,1)\nMove to (2,1)\nMove to (2,2)\n"
        "Move to (2,3)\nReached the exit at (2,4)",
        "(0,0) D (1,0) R (1,1) D (2,1) R (2,2) R (2,3) R (2,4)",
        "(2,4) <- (2,3) <- (2,2) <- (2,1) <- (1,1) <- (1,0) <- (0,0)",
        "[0=0, 1=0, 1=1, 2=1, 2=2, 2=3, 2=4]",
        "(0,2) (0,1) (1,1) (1,0) (2,0) (3,0) (4,0)",
        "0 1 2 5 6\n1 2 3 4 7\n4 3 4 5 6\nPath: DRDRRR",
        f"{LINES}\n1 . . . .\n2 3 . . .\n. 4 5 6 7",
    ],
)
def test_other_right_ways(text):
    assert judge(text, read_text(BLOCKS)).result == "correct"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (BLOCKS.replace(" ", "*"), "unfinished"),
        (BLOCKS.replace(" ", "."), "unfinished"),
        ("1 1 1 1 1\n" * 3, "unfinished"),
        ("(0,0) (1,0) (1,1) (2,1) (2,2) (2,3)\nGoal: (2,4)", "unfinished"),
        ("Visited: DRDRRR\nPath: DRRRRR", "illegal"),
        ("DRDRRR\nNo path found", "illegal"),
        ("down 1 right 1 down 1 right 3 up 2", "illegal"),
        ("a3 c2 e1", "illegal"),
        (table(), "wrong-puzzle"),
        ("Path found!", "unreadable"),
    ],
)
def test_other_wrong_ways(text, result):
    assert judge(text, read_text(BLOCKS)).result == result


def test_a_search_that_prints_each_step_has_one_answer():
    steps = "".join(f"Step {n}\n{table(upto=n, blank='.')}" for n in range(1, 26))
    assert judge(steps, read_text('{"size": 5}')).result == judge(steps).result == "correct"
    assert judge(f"{table(upto=20)}\n{table()}").reason.startswith("Answer 1 of 2: it stops on")


@pytest.mark.parametrize(
    "text",
    [
        "Accessibility:\n2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n3 4 6 4 3\n2 3 4 3 2\n" + table(),
        "".join(f"Knight at {name}, options: b1 c2 d3\n" for name in TOUR),
        "".join(f"{5 - int(name[1])} {ord(name[0]) - 97} {n}\n" for n, name in enumerate(TOUR)),
        table() + "No closed tour exists.",
    ],
)
def test_a_tour_among_its_working(text):
    assert judge(text, read_text('{"size": 5, "start": "a5"}')).result == "correct"


@pytest.mark.parametrize("sort", MAKERS)
@pytest.mark.parametrize("as_pairs", [False, True])
def test_an_answer_needs_no_label_after_working(sort, as_pairs):
    def spelt(grid, cells, width):
        # A pair cannot say that a path goes under a bridge.
        pairs = [f"({row},{column})" for column, row in map(grid.locate, cells)]
        return fill(" ".join(pairs if as_pairs and sort != "weave" else grid.names(cells)), width)

    for number, label in enumerate(["Visited: ", "Trying ", "Exploring:\n", "Queue = "]):
        random, (level, way) = Random(number), solved(sort, number)
        grid, gap = level.puzzle.grid, "\n" * (1 + (number + as_pairs) % 2)
        working = label + spelt(grid, [*way[: number % 2], *sorted({*way})], 40) + gap
        for moves in (way, spoilt(random, sort, level, way)):
            text = working + spelt(grid, moves, (9999, 40)[number // 2])
            assert (judge(text, level).result == "correct") == (moves is way), text


def test_a_list_that_begins_again_after_a_gap_is_another_answer():
    whole, board = " ".join(TOUR), read_text('{"size": 5}')
    assert judge(f"{whole[:14]}\n\n{whole}", board).reason.startswith("Answer 1 of 2: it stops on")
    assert judge(f"{whole[:14]}\n\n{whole[15:]}", board).result == "correct"


@pytest.mark.parametrize("spec", [".18e", ".2E", ".2f", "f"])
@pytest.mark.parametrize("line", ["{row} {column}", "{row},{column}", "{index}"])
def test_whole_numbers_may_be_saved_as_floats(spec, line):
    board = km.make_tour("12x5")
    way = km.solve(board).path

    def saved(squares):
        spots = [(5 - int(name[1:]), ord(name[0]) - ord("a")) for name in squares]
        numbers = ({"row": r, "column": c, "index": 12 * r + c} for r, c in spots)
        return "\n".join(line.format(**{k: format(x[k], spec) for k in x}) for x in numbers)

    assert km.check(saved(way), board).result == "correct"
    assert km.check(saved(way[:20] + way[21:]), board).result == "illegal"


def test_a_count_above_a_drawing_is_no_row_though_a_row_is_as_short():
    field = km.read_text("S.#...\n..#.#.\n.#....\n......\n##...E")
    assert km.check("12\nS*#\n**# #\n*#\n******\n##   E\n", field).result == "correct"
