from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

import knightmaze as km
from knightmaze.core.errors import FileInTheWayError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Cancelled
from knightmaze.formats.printing import job
from knightmaze.formats.printing.job import print_levels
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.codes import encode
from tests.formats.printing.pages import images, scan, texts
from tests.levels import opened

TITLE = "Лабиринт λαβύρινθος Żółć <b>&amp; (a) \\ ]]>"


def maze(size="8x6", seed="otter", **options):
    return Level.make(MazeRecipe(Grid.parse(size), seed, **options))


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture(scope="module")
def mixed():
    return [
        maze("12x9", keys=2, targets=1, fog=True),
        maze("15x15", "выдра", outline="heart"),
        Level(Board(Grid(6, 6), frozenset([0, 5]), start=30)),
        Level.make(KnightMazeRecipe(Grid(10, 10), "otter")),
    ]


@pytest.mark.parametrize(
    ("paper", "size", "count"), [("a4", (1241, 1754), 4), ("letter", (1275, 1650), 2)]
)
def test_a_sheet_and_its_key_carry_every_code_inside_the_margins(pdf, mixed, paper, size, count):
    mixed = mixed[:count]
    assert print_levels(mixed, pdf, answers=True, paper=paper).warnings == []
    codes, pages = sorted(map(encode, mixed)), images(pdf)
    assert [text.startswith("Answers") for text in texts(pdf)] == [False, True]
    for text, page in zip(texts(pdf), pages, strict=True):
        assert page.size == pytest.approx(size, abs=1)
        assert scan(page) == codes
        assert all(code in text.replace(" ", "") for code in codes)
        left, top, right, bottom = page.point(lambda grey: 255 - grey).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) > 150 * 0.4


def test_a_png_shows_what_the_pdf_shows(pdf, mixed):
    png = pdf.with_suffix(".png")
    print_levels(mixed, pdf)
    print_levels(mixed, png)
    with Image.open(png) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert scan(image) == sorted(map(encode, mixed))
        blurred = [
            np.asarray(each.resize((620, 877)).filter(ImageFilter.BoxBlur(5)), int)
            for each in (image, *images(pdf, 300))
        ]
    # Letters may stand a dot or two apart.
    assert abs(blurred[0] - blurred[1]).max() < 60


def test_an_svg_is_plain_shapes_and_text(tmp_path, mixed):
    paths = print_levels(mixed, tmp_path / "out.SVG", answers=True, title=TITLE + "\0\x1b").paths
    assert [path.name for path in paths] == ["out.SVG", "out-answers.SVG"]
    sheet, key = (list(ElementTree.parse(path).iter()) for path in paths)
    tags = {element.tag.split("}")[1] for element in sheet + key}
    assert tags == {"svg", "title", "rect", "path", "circle", "text"}
    assert not any({"style", "class"} & set(element.attrib) for element in sheet + key)
    assert [element.text for element in sheet].count(TITLE) == 2
    trails = [sum(each.get("stroke") == "#777777" for each in page) for page in (sheet, key)]
    assert trails == [0, 2]


def test_an_untitled_sheet_is_headed_as_the_game_names_its_level(pdf):
    print_levels([opened(km.make_maze("7x7", "otter", grid="hex"))], pdf)
    assert texts(pdf)[0].startswith("Hex maze")


def test_a_title_stays_text(pdf):
    assert print_levels([maze()], pdf, title=TITLE).warnings == []
    assert texts(pdf)[0].startswith(TITLE)


@pytest.mark.parametrize(
    ("title", "warning"),
    [
        ("Maze 迷路", "The font lacks '迷路'"),
        ("word " * 300, "too long for the page"),
        ("… " * 900, "too long for the page"),
    ],
)
def test_a_title_that_cannot_be_printed_as_it_is_gets_a_warning(pdf, title, warning):
    (given,) = print_levels([maze()], pdf, title=title).warnings
    assert warning in given


def test_a_levels_own_title_is_checked_too(pdf):
    levels = [maze(), Level(maze().puzzle, title="迷")]
    assert "lacks '迷'" in print_levels(levels, pdf).warnings[0]


def test_a_key_says_why_there_is_no_answer(pdf):
    lost = Level(Board(Grid(7, 7)), moves=(Grid(7, 7).square("b1"),))
    assert "cannot be finished" in print_levels([lost], pdf, answers=True).warnings[0]
    assert "This cannot be finished." in texts(pdf)[1]


def test_running_out_of_time_is_not_printed_as_no(pdf, monkeypatch):
    monkeypatch.setattr(job, "SECONDS_AN_ANSWER", 0)
    assert "No answer" in print_levels([maze()], pdf, answers=True).warnings[0]
    assert "There may be one." in texts(pdf)[1]


def test_a_long_code_scans_and_a_longer_one_gives_way_to_the_maze(pdf):
    levels = [Level(maze(size).puzzle) for size in ("45x45", "70x70", "120x120")]
    warnings = " ".join(print_levels(levels, pdf).warnings)
    assert scan(images(pdf, 200)[0]) == [encode(levels[0])]
    assert encode(levels[1]) in texts(pdf)[1].replace(" ", "")
    assert "text only (puzzle 2)" in warnings
    assert "left out (puzzle 3)" in warnings
    assert "Too fine for a pencil" in warnings


@pytest.mark.parametrize(
    ("size", "count", "per_page", "pages"),
    [("8x6", 7, None, 2), ("20x15", 8, None, 2), ("40x50", 2, None, 2), ("8x6", 3, 1, 3)],
)
def test_a_page_holds_as_many_as_suit_a_pencil(pdf, size, count, per_page, pages):
    print_levels([maze(size)] * count, pdf, per_page=per_page)
    assert len(texts(pdf)) == pages
    assert f"{count}. Maze, {size}" in texts(pdf)[-1]


def test_a_number_to_a_page_that_cannot_be_kept_gets_a_warning(pdf):
    assert "fewer than 6" in print_levels([maze("60x60")] * 2, pdf, per_page=6).warnings[0]


@pytest.mark.parametrize("size", ["2x1", "1x9", "300x1"])
def test_the_smallest_and_thinnest_mazes_print(pdf, size):
    print_levels([maze(size)], pdf, answers=True)
    assert f"the line: {Grid.parse(size).count - 1}." in texts(pdf)[1]


def test_nothing_is_written_if_any_of_the_files_exists(tmp_path):
    (key := tmp_path / "out-answers.svg").write_text("mine")
    with pytest.raises(FileInTheWayError, match="out-answers"):
        print_levels([maze()], tmp_path / "out.svg", answers=True)
    assert (list(tmp_path.iterdir()), key.read_text()) == ([key], "mine")
    print_levels([maze()], tmp_path / "out.svg", answers=True, overwrite=True)
    assert key.read_text().startswith("<?xml")


def test_half_a_set_is_taken_back(tmp_path, monkeypatch):
    def write(path, content, overwrite):
        if "answers" in path.name:
            raise KnightmazeError("The disk is full.")
        path.write_bytes(content)

    monkeypatch.setattr(job, "write_atomically", write)
    with pytest.raises(KnightmazeError):
        print_levels([maze()], tmp_path / "out.svg", answers=True)
    assert list(tmp_path.iterdir()) == []


def test_progress_rises_and_a_cancelled_job_leaves_no_file(pdf):
    shares = []

    def pulse(share):
        shares.append(share)
        if share > 0.7:
            raise Cancelled

    with pytest.raises(Cancelled):
        print_levels([maze()] * 12, pdf, answers=True, pulse=pulse)
    assert shares == sorted(shares)
    assert not pdf.exists()


@pytest.mark.parametrize(
    ("name", "count", "options", "cause"),
    [
        ("out.docx", 1, {}, "must end in .pdf, .svg or .png"),
        ("nowhere/out.pdf", 1, {}, "no such folder"),
        ("out.pdf", 0, {}, "from 1 to 200"),
        ("out.pdf", 201, {}, "from 1 to 200"),
        ("out.svg", 1, {"booklet": True}, "must end in .pdf"),
        ("out.pdf", 1, {"per_page": 3}, "1, 2, 4 or 6"),
    ],
)
def test_a_bad_job_is_refused(tmp_path, name, count, options, cause):
    with pytest.raises(KnightmazeError, match=cause):
        print_levels([maze()] * count, tmp_path / name, **options)


def test_a_maze_too_fine_for_any_printer_is_refused(pdf):
    with pytest.raises(KnightmazeError, match="up to 500x500"):
        print_levels([Level(Maze(Grid(501, 1), bytes(501), 0, (1,)))], pdf)


def test_an_arabic_title_is_printed_with_no_warning_and_can_be_searched(tmp_path):
    title, level = "متاهات الصف Ґрунт", Level.make(MazeRecipe(Grid(5, 5), "otter"))
    pdf, svg = tmp_path / "out.pdf", tmp_path / "out.svg"
    assert print_levels([level], pdf, title=title).warnings == []
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert all(word in text for word in title.split())
    print_levels([level], svg, title=f"{title} <b>")
    assert f"<title>{title} &lt;b&gt;</title></path>" in svg.read_text("utf-8")
