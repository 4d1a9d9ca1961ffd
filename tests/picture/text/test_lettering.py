from hypothesis import given
from hypothesis import strategies as st

from knightmaze.picture.text.lettering import text_width, wrap


def test_lines_break_at_spaces_and_an_ellipsis_marks_a_cut():
    width = text_width("one two", 10) + 1
    assert wrap(" one  two\nsix ten", width, 10, 2) == ["one two", "six ten"]
    assert wrap("one two six ten", width, 10, 1)[0].endswith("…")


@given(st.text("iWж ", max_size=80), st.integers(30, 200), st.integers(1, 4))
def test_wrapped_text_fits_and_loses_nothing_unmarked(text, width, most):
    lines = wrap(text, width, 10, most)
    assert len(lines) <= most
    assert all(text_width(line, 10) <= width for line in lines)
    kept, letters = "".join(lines).replace(" ", ""), text.replace(" ", "")
    assert kept == letters or (kept.endswith("…") and letters.startswith(kept[:-1]))
