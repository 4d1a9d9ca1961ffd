from gettext import NullTranslations

import numpy as np
import pytest

from knightmaze.language import Language, catalogues, speaking, tr, trn
from knightmaze.language.direction import unmarked
from knightmaze.language.numerals import Separators
from knightmaze.language.phrases import counted, numeral, out_of
from knightmaze.picture.text.lettering import text_width, wrap
from scripts import messages

SWAPPED = Language("xx", NullTranslations(), separators=Separators(".", ","))


def test_english_keeps_its_comma_and_its_point():
    assert tr("{moves:,} in {seconds:.1f} s", moves=1728, seconds=2.5) == "1,728 in 2.5 s"
    assert numeral(1234.5) == "1,234.5"


def test_ukrainian_has_a_no_break_space_and_a_comma():
    with speaking(catalogues.load("uk")):
        assert numeral(1234567.25, ",.2f") == "1\xa0234\xa0567,25"
        assert tr("{seconds:.1f} s", seconds=2.5).startswith("2,5 ")
        assert trn("{count:,} step", "{count:,} steps", 1721) == "1\xa0721 крок"
        assert trn("{count:,} step", "{count:,} steps", 1711) == "1\xa0711 кроків"


def test_only_the_numbers_in_a_sentence_change():
    with speaking(SWAPPED):
        sentence = tr("{file}, {year}: {mean:,.1f}.", file="1,2.txt", year=2026, mean=1234.5)
        assert sentence == "1,2.txt, 2026: 1.234,5."
        assert counted(1728, "move") == "1,728 moves"


@pytest.mark.parametrize("is_right_to_left", [False, True])
def test_numpy_numbers_change_too_in_either_direction(is_right_to_left):
    with speaking(SWAPPED._replace(is_right_to_left=is_right_to_left)):
        assert unmarked(out_of(np.int32(1728), 2500)) == "1.728 of 2.500"


def test_a_number_is_not_parted_at_the_end_of_a_printed_line():
    assert wrap("all 1\xa0728", text_width("all 1 7", 10), 10, 2) == ["all", "1\xa0728"]


@pytest.mark.parametrize(
    ("code", "written"), [("de", "1.728,5"), ("uk", "1\xa0728,5"), ("ja", "1,728.5")]
)
def test_a_new_language_begins_with_its_own_separators(monkeypatch, tmp_path, code, written):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    messages.update(code, {})
    with speaking(catalogues.load.__wrapped__(code)):
        assert numeral(1728.5) == written


@pytest.mark.parametrize("sample", ["", ",", "1,234", "1,000.5", "12345"])
def test_a_header_that_shows_another_number_is_refused(sample):
    with pytest.raises(ValueError, match=r"is not 1234\.5"):
        Separators.shown_by(sample)
