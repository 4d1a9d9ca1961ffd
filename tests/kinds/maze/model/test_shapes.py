"""Mazes in the shape of a word or a picture."""

import random
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image, ImageDraw

import knightmaze as km
from knightmaze.core.grid import VOID, Grid
from knightmaze.core.work import unwatched
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.shapes.joining import joined, parts_of
from knightmaze.kinds.maze.model.shapes.spelling import floor_spelled, spelled
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.structure import structure
from knightmaze.kinds.maze.window.editor import MazeDraft
from knightmaze.play.codes import decode, envelope
from knightmaze.play.kinds import solve
from tests.cli.running import run


def maze_of(level):
    return decode(km.encode(level)).puzzle


def is_perfect(maze):
    return structure(maze, unwatched).is_perfect


def floor_of(maze):
    return np.frombuffer(maze.sides, np.uint8).reshape(maze.grid.height, -1) != VOID


def bodies(maze):
    """The parts that are left without the narrow ways."""
    floor = floor_of(maze)
    wide = floor[1:, 1:] & floor[:-1, 1:] & floor[1:, :-1] & floor[:-1, :-1]
    spread = [np.pad(wide, ((y, 1 - y), (x, 1 - x))) for x in (0, 1) for y in (0, 1)]
    return parts_of(maze.grid, np.any(spread, axis=0).tobytes())


@pytest.mark.parametrize(
    ("word", "parts", "runs_right"),
    [("Anna", 4, True), ("Ali", 4, True), ("Їжак", 6, True), ("سلام", 2, False)],
)
def test_a_word_keeps_its_letters_apart_and_is_crossed_as_it_is_read(word, parts, runs_right):
    level = km.make_maze(seed="otter", word=word)
    maze = maze_of(level)
    assert len(bodies(maze)) == parts
    assert is_perfect(maze)
    ends = [maze.grid.locate(cell)[0] for cell in (maze.start, *maze.exits)]
    assert ends[:: 1 if runs_right else -1] == [0, maze.grid.width - 1]
    assert len(km.encode(level)) < 300


def test_several_words_take_several_lines():
    maze = maze_of(km.make_maze(seed="otter", word="Hello there"))
    assert maze.grid.width < 3 * maze.grid.height
    assert maze.start < maze.grid.count / 2 < maze.exits[0]


@pytest.mark.parametrize("generator", GENERATORS)
def test_every_generator_carves_a_word_with_keys_and_treasures(generator):
    maze = maze_of(km.make_maze(seed="otter", word="Jo", generator=generator, keys=2, targets=1))
    assert is_perfect(maze)
    assert {*maze.keys, *maze.doors, *maze.targets} <= set(solve(maze).path)
    assert (len(maze.keys), len(maze.targets)) == (2, 1)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_word_gets_its_grade(grade):
    level = km.make_maze(seed="otter", word="Anna", grade=grade)
    assert level.shortfall is None
    assert is_perfect(maze_of(level))


def test_a_given_size_is_filled_in_proportion():
    usual = km.make_maze(seed="otter", word="Jo")
    assert km.make_maze(usual.size, "otter", word="Jo") == usual
    width, height = map(int, usual.size.split("x"))
    floor = floor_of(maze_of(km.make_maze((2 * width, 3 * height), "otter", word="Jo")))
    assert floor.shape == (3 * height, 2 * width)
    assert floor.any(axis=1).sum() == pytest.approx(2 * height, abs=4)


def test_the_ends_of_a_word_can_be_moved_or_exchanged():
    usual = km.make_maze(seed="otter", word="Jo")
    turned = km.make_maze(seed="otter", word="Jo", start=usual.exits[0])
    assert f"{turned.start} {turned.exits[0]}" == f"{usual.exits[0]} {usual.start}"


def two_discs(path, ground, ink):
    image = Image.new("RGBA", (400, 200), ground)
    for left in (20, 230):
        ImageDraw.Draw(image).ellipse((left, 20, left + 150, 170), ink)
    ImageDraw.Draw(image).point((200, 30), ink)
    image.save(path)
    return path


def test_a_picture_gives_its_dark_or_its_opaque_parts(tmp_path):
    dark = two_discs(tmp_path / "dark.png", "white", "navy")
    opaque = two_discs(tmp_path / "opaque.png", (0, 0, 0, 0), "white")
    level = km.make_maze(seed="otter", picture=dark)
    assert run("maze --seed otter --json --picture", str(opaque)).json["code"] == km.encode(level)
    maze = maze_of(level)
    assert len(bodies(maze)) == 2
    assert maze.grid.width / maze.grid.height == pytest.approx(360 / 150, abs=0.1)
    assert is_perfect(maze)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"word": ""}, "empty"),
        ({"word": "\u200d"}, "empty"),
        ({"word": "迷路"}, "cannot write '迷路'"),
        ({"word": "a" * 31}, "up to 30"),
        ({"word": "W" * 30}, "too big"),
        ({"word": "Anna", "size": "20x15"}, "too small for this shape: try"),
        ({"word": "Anna", "size": "1x1"}, "1x1"),
        ({"word": "Anna", "size": 2000}, "too big"),
        ({"word": "Anna", "grid": "hex"}, "cannot be combined"),
        ({"word": "Anna", "outline": "heart"}, "cannot be combined"),
        ({"word": "Anna", "picture": "ring.png"}, "cannot be combined"),
        ({"word": "Anna", "exit": "a18"}, "outside the outline"),
        ({"picture": "ring.png"}, "too thin"),
        ({"picture": "blank.png"}, "one shade"),
        ({"picture": "text.png"}, "damaged"),
        ({"picture": "none.png"}, "none.png"),
    ],
)
def test_a_shape_that_will_not_do_is_refused(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    image = Image.new("L", (500, 500), "white")
    image.save("blank.png")
    ImageDraw.Draw(image).ellipse((5, 5, 495, 495), outline="black")
    image.save("ring.png")
    (tmp_path / "text.png").write_text("a cat")
    with pytest.raises(km.KnightmazeError, match=cause):
        km.make_maze(**options)


def test_an_empty_word_is_not_taken_for_no_word():
    assert run("maze --word", "").err == "--word is empty: give a letter or more.\n"


def test_any_scatter_is_joined_and_comes_back_from_its_word():
    chance = random.Random(1)
    for _ in range(200):
        grid, share = Grid(chance.randint(1, 14), chance.randint(1, 14)), chance.random()
        scatter = bytes([1, *(chance.random() < share for _ in range(grid.count - 1))])
        floor = joined(grid, scatter)
        assert len(parts_of(grid, floor)) == 1
        assert all(after >= before for before, after in zip(scatter, floor, strict=True))
        assert floor_spelled(grid, spelled(grid, floor)) == floor


def test_parts_are_joined_by_the_shortest_and_lowest_way():
    rows = bytes([1, 0, 0, 1] * 3)
    assert joined(Grid(4, 3), rows) == rows[:8] + b"\1" * 4


def test_a_tampered_code_is_refused_or_can_be_solved():
    chance, words = random.Random(2), km.encode(km.make_maze(seed=1, word="L")).split("-")[:-1]
    opened = 0
    for _ in range(400):
        changed, index = list(words), chance.choice([1, 3, 4, -1, -1])
        at, letter = chance.randrange(len(words[index])), chance.choice("abq7129")
        changed[index] = words[index][:at] + letter + words[index][at + chance.choice([0, 1, 9]) :]
        with suppress(km.KnightmazeError):
            assert solve(decode(envelope.seal(changed)).puzzle).verdict == "winnable"
            opened += 1
    assert 0 < opened < 200


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("froma1 exitb1 shape2q", "newer"),
        ("wordanna", "cannot read"),
        ("pictureme", "cannot read"),
        (f"shape{spelled(Grid(3, 1), bytes([1, 1, 0]))}", "needs a start"),
        (f"froma1 exitc1 shape{spelled(Grid(3, 1), bytes([1, 0, 1]))}", "cannot read"),
    ],
)
def test_a_code_holds_only_a_whole_shape_of_this_version(words, cause):
    with pytest.raises(km.KnightmazeError, match=cause):
        decode(envelope.seal(["maze1", "3x1", "otter", *words.split()]))


def test_the_exit_is_chosen_without_changing_the_walls():
    usual, moved = (maze_of(km.make_maze(seed="otter", exit=each)) for each in ("", "k8"))
    assert (moved.sides, moved.start, moved.grid.names(moved.exits)) == (usual.sides, 0, ["k8"])
    assert km.make_maze(exit="a15").start == "t1"
    with pytest.raises(km.KnightmazeError, match="cannot both be on c3"):
        km.make_maze(start="c3", exit="C3")


def test_the_editors_fill_joins_an_outline_that_is_in_pieces():
    drawn = Maze(Grid(7, 3), bytes([0, 0, VOID, VOID, VOID, 0, 0] * 3), 0, (6,))
    filled = MazeDraft(drawn).filled("otter", unwatched)
    assert is_perfect(filled)
    assert filled.cell_count == drawn.cell_count + 3
