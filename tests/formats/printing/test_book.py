import re

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageOps

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.printing.job import print_levels
from knightmaze.formats.printing.pack import make_pack, plan_pack
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.codes import decode
from knightmaze.play.kinds import family_of
from tests.formats.printing.pages import images, scan, texts


@pytest.fixture(scope="module")
def levels():
    families = [family_of(MazeRecipe), family_of(ClueTourRecipe)]
    return make_pack(plan_pack(families, 6, None, "otter", {"grade": "rising"}))


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


def sizes(path):
    return {tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(path.read_bytes())}


def test_a_book_has_a_cover_the_rules_once_and_the_answers_at_the_back(pdf, levels):
    assert print_levels(levels, pdf, book=True, answers=True, paper="a5").warnings == []
    cover, rules, *pages = every = texts(pdf)
    assert cover.startswith("Puzzle Book 6 puzzles · from easy to hard")
    for rule in ("Find a way", "Write the missing numbers", "A knight moves"):
        assert rule in rules
        assert " ".join(every).count(rule) == 1
    assert not re.search("Name|Date|maze1|clue1", " ".join(every))
    assert not any(map(scan, images(pdf, 100)))
    for number, text in enumerate(every[1:], 2):
        assert text.endswith((f"{number} Puzzle Book", f"Puzzle Book {number}"))
    answers = [text for text in pages if text.startswith("Answers")]
    assert answers == pages[-2:]
    for part in (pages[:-2], answers):
        assert re.findall(r"(\d) (?:Maze|Clue tour)", " ".join(part)) == list("123456")


@pytest.mark.parametrize(
    ("paper", "size", "book", "language"),
    [("a5", (420, 595), False, "en"), ("6x9", (432, 648), True, "ar")],
)
def test_small_paper_has_a_wider_margin_at_the_spine(pdf, levels, paper, size, book, language):
    print_levels(levels, pdf, paper=paper, book=book, language=language)
    assert sizes(pdf) == {size}
    for number, page in list(enumerate(images(pdf, 72), 1))[book:]:
        left, _, right, _ = ImageOps.invert(page).getbbox()
        wider_at_left = left - (page.width - right)
        is_spine_left = number % 2 != (language == "ar")
        assert wider_at_left == pytest.approx(17 if is_spine_left else -17, abs=4)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_booklet_folds_into_the_book(pdf, levels, language):
    options = {"book": True, "answers": True, "paper": "a5", "language": language}
    print_levels(levels[:4], pdf, **options)
    pages = [np.asarray(each.resize((42, 60)), int) for each in images(pdf, 72)]
    print_levels(levels[:4], pdf, booklet=True, overwrite=True, **options)
    assert sizes(pdf) == {(839, 595)}
    sides = [np.hsplit(np.asarray(each.resize((84, 60)), int), 2) for each in images(pdf, 72)]
    assert len(pages) == 5
    pages.append(np.full((60, 42), 255))
    likest = [[1 + np.argmin([abs(h - p).sum() for p in pages]) for h in side] for side in sides]
    blank, way = 6, -1 if language == "ar" else 1
    assert likest == [each[::way] for each in ([blank, 1], [2, blank], [blank, 3], [4, 5])]


@pytest.mark.parametrize("colour", [False, True])
def test_colour_is_used_only_when_it_is_asked_for(pdf, levels, colour):
    print_levels(levels[:1], pdf, book=True, colour=colour, paper="a5")
    (png,) = print_levels(levels[:1], pdf.with_suffix(".png"), colour=colour, paper="a5").paths
    drawn = [page.render(1.5).to_pil() for page in pypdfium2.PdfDocument(pdf.read_bytes())]
    with Image.open(png) as sheet:
        pixels = [np.asarray(each.convert("RGB"), int) for each in (*drawn, sheet)]
    # The red of the knight's mane.
    assert [(abs(each - (226, 83, 60)).sum(axis=2) < 40).any() for each in pixels] == [colour] * 4
    assert any(np.ptp(each, axis=2).max() > 8 for each in pixels) == colour


@pytest.mark.parametrize(("word", "language"), [("Megan", "en"), ("Олена", "uk"), ("فاطمة", "ar")])
def test_a_name_is_printed_sideways_and_its_link_scans(pdf, word, language):
    code, site = km.encode(km.make_maze(seed="otter", word=word)), "https://example.org/game/"
    assert print_levels([decode(code)], pdf, site=site, language=language).warnings == []
    assert sizes(pdf) == {(842, 595)}
    assert scan(images(pdf, 200)[0]) == [f"{site}#{code}"]


def test_a_book_turns_a_name_on_its_own_pages_and_takes_levels_with_no_seed(pdf):
    name = decode(km.encode(km.make_maze(seed="otter", word="Megan")))
    mine = [Level(name.puzzle, title="<b>Mine</b>"), decode("board1-8x8-hbdfbm")]
    assert print_levels(mine, pdf, book=True, paper="a5", title="迷 " * 400).warnings == [
        "The font lacks '迷': a box may be printed instead.",
        "The title is too long for the page, so its end is left off.",
    ]
    assert sizes(pdf) == {(420, 595)}
    assert "<b>Mine</b>" in texts(pdf)[2]


@pytest.mark.parametrize("size", [(4, 4), (7, 6), (8, 8)])
def test_puzzles_from_no_seed_get_an_example_that_follows_the_rules_above_it(pdf, size):
    board = Board(Grid(*size), knights=2 if size == (4, 4) else 1)
    print_levels([Level(board)], pdf, book=True)
    _, rules, puzzle, *_ = texts(pdf)
    assert {str(number) for number in range(1, 43)} <= set(rules.split())
    assert "second knight" not in rules and ("second knight" in puzzle) == (board.knights == 2)
