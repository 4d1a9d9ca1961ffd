import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.language.direction import is_right_to_left, runs
from knightmaze.picture.text.lettering import is_cut, text_width, wrap
from knightmaze.picture.text.shaping import Face, coverage, lacking, outline, shaped

MAZE, KNIGHT = "متاهة", "الحصان"


def numbers(text):
    return [glyph.number for glyph in shaped(text, Face())[0]]


def test_arabic_letters_join_and_run_from_the_right():
    alone, (final, middle, first) = numbers("ه"), numbers("ههه")
    assert len({*alone, final, middle, first}) >= 3
    assert numbers("دب") == numbers("ب") + numbers("د")
    assert numbers("ه\u200cه").count(alone[0]) == 2


def test_square_names_and_numbers_keep_their_order_in_an_arabic_sentence():
    assert runs(f"{MAZE} a1 {KNIGHT} 12") == [
        ("12 ", False), (KNIGHT, True), (" a1 ", False), (MAZE, True),
    ]  # fmt: skip
    assert runs(f"Class {MAZE}!") == [("Class ", False), (MAZE, True), ("!", False)]


def test_brackets_face_the_other_way_in_an_arabic_sentence():
    assert numbers(f"{MAZE} (")[0] == numbers(")")[0]


def test_every_line_of_a_paragraph_runs_the_same_way():
    text = f"{MAZE} a1 b3 c5 d7 e5 f3 {KNIGHT}"
    lines = wrap(text, 50, 10, 9)
    assert len(lines) > 2
    assert all(map(is_right_to_left, lines))
    assert not is_cut(text, lines)


def test_only_what_no_font_has_is_lacking():
    assert lacking(f"Ґрунт λαβύρινθος {MAZE} ٤٢ \u200f迷", Face(bold=True)) == ["迷"]


def test_pixels_and_outlines_agree():
    pixels, left, top = coverage(f"{MAZE} Ї", 40, Face())
    points = np.array(
        [point for _, each in outline(f"{MAZE} Ї", 40, Face()) for point in each[-1:]]
    )
    assert np.allclose(points.min(axis=0), (left, top), atol=2)
    assert np.allclose(points.max(axis=0), np.add((left, top), pixels.shape[::-1]), atol=2)
    assert pixels.max() == 255


@given(
    st.text(st.characters() | st.sampled_from(f"{MAZE} a1(\u202a\u202c\u2067\u064e\n"), max_size=12)
)
def test_any_text_at_all_is_shaped(text):
    assert text_width(text, 10) >= 0
    assert coverage(text, 10, Face())[0].ndim == 2
