import hashlib
import tracemalloc
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP, VOID, Grid
from knightmaze.core.level import Level, Run, Tip
from knightmaze.core.work import Cancelled
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.codes import decode, encode, level_key
from knightmaze.play.codes.envelope import seal
from knightmaze.play.kinds import KINDS, family_of, solve

CHESS, SMALL = Grid(8, 8), Grid(4, 3)
SMALL_TOUR = tuple(SMALL.squares("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1"))
CORRIDOR = Maze(Grid(3, 1), bytes([RIGHT, LEFT | RIGHT, LEFT]), 0, (2,))
BEND = bytes([RIGHT, LEFT | RIGHT, LEFT | DOWN, VOID, RIGHT, LEFT | UP])
RECIPES = [recipe for kind in KINDS.values() for recipe in kind.recipes]

# Released codes: never change a line here.
GOLDEN = [
    ("board1-8x8-hbdfbm", Level(Board(CHESS))),
    (
        "board1-6x5-closed-sa1-ef5-hagaaaaa-rmhtnw",
        Level(Board(Grid(6, 5), frozenset({7, 8}), closed=True, start=24, finish=5)),
    ),
    ("board1-8x8-at-a1-dy-vhkhwc", Level(Board(CHESS), moves=tuple(CHESS.squares("a1 c2 e1")))),
    ("board1-8x8-at-d4-q-hxrbhz", Level(Board(CHESS), moves=(CHESS.square("d4"),))),
    ("board1-4x3-run123-a3-6d4gom6-dxnvdv", Level(Board(SMALL), run=Run(SMALL_TOUR, 12.3))),
    (
        "walls1-3x1-sa1-ec1-pya-at-a1-m-aided5-a1-iw-pzrmbb",
        Level(CORRIDOR, moves=(0, 1), run=Run((0, 1, 0, 1, 2), 0.5, assisted=True)),
    ),
    (
        "walls1-3x2-fog-sa2-eb1-kb2-dc2-tc1-vca-pzcaa-jmrgdx",
        Level(Maze(Grid(3, 2), BEND, 0, (4,), keys=(1,), doors=(2,), targets=(5,), fog=True)),
    ),
    ("stones1-4x3-sa3-ea1-pqkaa-gpmzhp", Level(Stones(SMALL, frozenset({0, 6, 8}), 0, 8))),
]
GOLDEN_RECIPES = [
    ("maze1-20x15-otter-fqqjbt", MazeRecipe(Grid(20, 15), "otter")),
    (
        "maze1-20x15-otter-prim-fog-keys2-szmtkz",
        MazeRecipe(Grid(20, 15), "otter", generator="prim", fog=True, keys=2),
    ),
    (
        "maze1-5x4-xxojswiidpor2gk4q-fromc3-fjzrfm",
        MazeRecipe(Grid(5, 4), "Red  Otter", origin="c3"),
    ),
    ("maze1-5x4-xx2czndc6qwtiybufq-rwlhvv", MazeRecipe(Grid(5, 4), "выдра")),
    ("maze1-5x4-xxpb4gy-tchvkw", MazeRecipe(Grid(5, 4), "xxl")),
    ("tour1-8x8-otter-closed-nzcfrj", BoardRecipe(CHESS, "otter", closed=True)),
    ("knight1-12x12-otter-hard-bcsbqv", KnightMazeRecipe(Grid(12, 12), "otter", grade="hard")),
]


def sealed(body):
    return seal(body.split("-"))


@pytest.mark.parametrize(("code", "level"), GOLDEN)
def test_spelled_codes_are_pinned(code, level):
    assert encode(level) == code
    assert decode(code) == level


@pytest.mark.parametrize(("code", "recipe"), GOLDEN_RECIPES)
def test_seeded_codes_are_pinned(code, recipe):
    level = decode(code)
    assert level == Level.make(recipe)
    assert encode(level) == code


def test_the_checksum_is_as_the_manual_describes_it():
    body, _, check = encode(Level(Board(CHESS))).rpartition("-")
    number = int(hashlib.sha256(body.encode()).hexdigest()[:16], 16)
    for letter in check:
        number, digit = divmod(number, 20)
        assert letter == "bcdfghjklmnpqrstvwxz"[digit]
    assert len(check) == 6


@st.composite
def levels(draw):
    recipe_type = draw(st.sampled_from(RECIPES))
    grid = Grid(draw(st.integers(6, 8)), draw(st.integers(6, 7)))
    options = {
        option.name: draw(st.sampled_from(option.choices))
        for option in recipe_type.options()
        if option.choices and option.name != "grade" and draw(st.booleans())
    }
    try:
        level = Level.make(recipe_type(grid, draw(st.text(min_size=1, max_size=8)), **options))
    except KnightmazeError:
        reject()
    position = level.puzzle.begin()
    for _ in range(draw(st.integers(0, 12))):
        if legal := position.legal_moves():
            position.push(draw(st.sampled_from(legal)))
    return replace(level, moves=tuple(position.log))


@given(levels(), st.integers(0, 10**6), st.booleans())
def test_every_level_comes_back_from_its_code(level, tenths, assisted):
    spelled = replace(level, recipe=None)
    way = solve(level.puzzle).path
    raced = replace(spelled, run=Run(way, tenths / 10, assisted) if way else None)
    for each in (level, spelled, raced):
        code = encode(each)
        assert all(word.isalnum() and word.isascii() for word in code.split("-"))
        assert decode(code) == each
        assert level_key(decode(code)) == level_key(level)


@pytest.mark.parametrize(
    "seed", ["at", "run12", "aided3", "fog", "xx", "8x8", "a-b", "bcdfgh", "0"]
)
def test_a_seed_may_look_like_any_other_word(seed):
    level = Level.make(MazeRecipe(Grid(4, 3), seed))
    way = solve(level.puzzle).path
    for each in (level, replace(level, moves=way[:2], run=Run(way, 3.0))):
        assert decode(encode(each)) == each


def test_a_seed_may_be_the_checksum_of_what_stands_before_it():
    level = Level.make(MazeRecipe(Grid(4, 3), sealed("maze1-4x3")[-6:]))
    assert decode(encode(level)) == level


@pytest.mark.parametrize("recipe_type", RECIPES)
def test_no_option_is_spelled_like_another_or_like_a_marker(recipe_type):
    words = [each.word(value) for each in recipe_type.options() for value in each.choices[1:]]
    prefixes = tuple(each.flag for each in recipe_type.options() if not each.choices)
    assert len(set(words)) == len(words)
    assert not [w for w in words if w == "at" or w.startswith(("run", "aided", *prefixes))]


@pytest.mark.parametrize("recipe_type", [each for each in RECIPES if each.code_name])
def test_the_manual_lists_every_option(recipe_type):
    manual = (Path(__file__).parents[3] / "docs" / "codes.md").read_text("utf-8")
    for option in family_of(recipe_type).options():
        values = option.choices[1:]
        # A range of numbers is given by its ends.
        for value in (values[0], values[-1]) if option.default == 0 else values:
            assert f"`{option.word(value)}`" in manual


@pytest.mark.parametrize("seed", ["otter", "lumora42", "длинное имя выдры", "w" * 100])
def test_a_finished_chessboard_fits_in_a_hundred_characters(seed):
    seeded = Level.make(BoardRecipe(CHESS, seed, closed=True, finish=True))
    for level in (Level(Board(CHESS)), seeded, replace(seeded, recipe=None)):
        run = Run(solve(level.puzzle).path, 9999.9, assisted=True)
        for finished in (replace(level, run=run), replace(level, moves=run.path)):
            code = encode(finished)
            assert len(code) <= 100
            assert replace(decode(code), recipe=None) == replace(finished, recipe=None)


def test_an_absurd_time_is_capped():
    level = Level(Board(SMALL), run=Run(SMALL_TOUR, 1e308))
    assert decode(encode(level)).run.seconds == 99_999_999.9


@pytest.mark.parametrize("name", ["walls1", "board1", "stones1", "maze1", "tour1", "knight1"])
def test_a_size_is_checked_before_anything_is_allocated(name):
    code = sealed(f"{name}-3000x3000-sa1-ea2-paa-haa")
    tracemalloc.start()
    try:
        with pytest.raises(KnightmazeError, match="too big"):
            decode(code)
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ("maze2-20x15-otter", "upgrade"),
        ("board7-8x8", "upgrade"),
        ("hexagon1-8x8-otter", "upgrade"),
        ("maze1-20x15-otter-lava", "'lava', which this release cannot read"),
        ("maze1-20x15-otter-fog-fog", "'fog'"),
        ("maze1-20x15", "lacks its seed"),
        ("maze1-20x15-xx77", "cannot read"),
        ("maze1-999999999x999999999-otter", "too big"),
        ("walls1-999999999x999999999-sa1-ea2-pa", "too big"),
        ("board1-999999999x999999999-haa", "too big"),
        ("stones1-0x5-sa1-ea2-p", "too small"),
        ("board1-8x8-at-a1", "'at'"),
        ("board1-8x8-at-a1-a", "cannot read"),
        ("board1-8x8-at-j1-q", "j1 is off"),
        ("board1-8x8-at-h8-c", "Move 2 is illegal: it leaves the board"),
        ("board1-8x8-at-a1-ci", "Move 3 is illegal: a1 has already been visited"),
        ("board1-8x8-run10-a1-c", "does not finish"),
        ("board1-8x8-at-a1-q-at-a1-q", "'at'"),
    ],
)
def test_a_sound_checksum_excuses_nothing(body, sentence):
    with pytest.raises(KnightmazeError, match=sentence):
        decode(f"Try this {sealed(body)} please")


def test_too_many_moves_are_refused_both_ways(monkeypatch):
    level = Level(CORRIDOR, moves=(0, 1) * 10)
    code = encode(level)
    monkeypatch.setattr("knightmaze.core.words.MOST_MOVES", 10)
    for action in (lambda: encode(level), lambda: decode(code)):
        with pytest.raises(KnightmazeError, match="at most 10 moves"):
            action()


def test_reading_can_be_cancelled_while_the_level_is_built():
    def pulse(share):
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        decode(sealed("maze1-300x300-otter"), pulse)


FAMILIES = [name for kind in KINDS.values() for name in kind.codes]
every_family = pytest.mark.parametrize("name", FAMILIES)
JUNK = st.text("aqsephvkdtxbnrju0123789", min_size=1, max_size=6)
SMALL_CODES = [
    "maze1-5x5-otter-prim-fog-loops-keys1", "maze1-5x5-otter-hex-weave-targets1",
    "maze1-7x7-otter-round", "maze1-5x4-otter-triangle-kruskal", "maze1-5x5-otter-targets1-ice",
    "tour1-5x5-otter-finish", "knight1-5x5-otter-easy", "knight1-6x6-otter-guards1",
    "knight1-6x6-otter-sinking", "clue1-5x5-otter", "tactic1-6x6-otter",
]  # fmt: skip


@cache
def samples():
    """By first word: each small level seeded and spelt out, with moves, and with a paced run."""
    found = [code for code, _ in GOLDEN + GOLDEN_RECIPES[2:5]]
    for body in SMALL_CODES:
        level = decode(sealed(body))
        way = solve(level.puzzle).path
        spelt = Level(level.puzzle, run=Run(way, 9, pace=(0.2, 0.3, 1)))
        found += map(encode, (level, replace(level, moves=way[:-1]), spelt, Level(level.puzzle)))
    return {name: [code for code in found if code.startswith(f"{name}-")] for name in FAMILIES}


def scraps(name):
    """Mostly the words of that family, since another's are refused at once."""
    words = sorted({word for code in samples()[name] for word in code.split("-")[2:-1]})
    own = st.sampled_from(words)
    mistyped = st.builds(
        lambda word, at, new: word[:at] + new + word[at + 1 :], own, st.integers(0, 9), JUNK
    )
    return own | mistyped | JUNK


@every_family
@given(data=st.data())
def test_garbage_with_a_sound_checksum_gives_a_level_or_our_error(name, data):
    code = data.draw(st.sampled_from(samples()[name]))
    words = code.split("-")[:-1]
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(2, len(words)))
        words[place : place + data.draw(st.integers(0, 1))] = data.draw(
            st.lists(scraps(name), max_size=2)
        )
    try:
        level = decode(seal(words))
    except KnightmazeError as error:
        assert str(error).endswith(".")
    else:
        assert decode(encode(level)) == level


@every_family
@given(data=st.data())
def test_any_small_size_gives_a_level_or_our_error(name, data):
    size = f"{data.draw(st.integers(0, 4))}x{data.draw(st.integers(0, 4))}"
    with suppress(KnightmazeError):
        level = decode(seal([name, size, *data.draw(st.lists(scraps(name), max_size=3))]))
        assert str(level.puzzle.grid) == size


def test_keys_are_pinned_because_saved_progress_depends_on_them():
    assert [level_key(level) for _, level in GOLDEN] == [
        "6ba9951a3f3187b365a5",
        "5bc080cf75efaaa896ce",
        "79a6ec45bca279145567",
        "8d43bc6243b571473f91",
        "96add15e2333e073ccda",
        "75ff9cce3127817b2552",
        "63b7b04224059843d01c",
        "afb0856243602f203382",
    ]


def test_a_key_ignores_what_is_not_the_puzzle():
    level = Level.make(MazeRecipe(Grid(5, 4), "otter"))
    run = Run(solve(level.puzzle).path, 4.0)
    dressed = Level(level.puzzle, None, "Title", (level.puzzle.start,), run, (Tip("Go"),))
    assert level_key(dressed) == level_key(level)
    assert level_key(Level(replace(level.puzzle, fog=True))) != level_key(level)
    assert level_key(replace(level, moves=run.path[:2])) != level_key(level)
