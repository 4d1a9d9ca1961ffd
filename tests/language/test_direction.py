import pytest

from knightmaze.language import catalogues, direction, speaking, tr, trn
from knightmaze.language.direction import caret_offset, filled_right_to_left, runs, unmarked
from knightmaze.language.phrases import dotted, listed
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.widgets.text_field import TextField


def latin_from_the_left(text):
    words = (unmarked(run).strip(" .،·") for run, is_backward in runs(text) if not is_backward)
    return list(filter(None, words))


@pytest.fixture
def arabic():
    with speaking(catalogues.load("ar")):
        yield


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("20x15", "20x15"),
        ("Ctrl+V", "Ctrl+V"),
        ("c3=12", "c3=12"),
        ("maze1-20x15", "maze1-20x15"),
        ("{a}", "1:05"),
        ("{b}/{c}", "1/3"),
        ("{b}/3", "1/3"),
        ("{b}x{c}", "1x3"),
        ("{c}%", "3%"),
        ("\u202avisit({b}) --batch\u202c", "visit(1) --batch"),
    ],
)
@pytest.mark.parametrize("sentence", ["مثل %s.", "%s مثلا"])
def test_a_latin_word_reads_in_a_sentence_as_it_does_alone(sentence, written, seen):
    text = filled_right_to_left(sentence % written, {"a": "1:05", "b": 1, "c": 3})
    assert latin_from_the_left(text) == [seen]


def test_a_sentence_that_opens_in_latin_still_begins_at_the_right():
    assert latin_from_the_left(filled_right_to_left("c2 ثم d4", {})) == ["d4", "c2"]


def test_braces_in_a_field_stay_text():
    assert unmarked(filled_right_to_left("بذرة {seed}", {"seed": "{x}"})) == "بذرة {x}"


def test_lists_begin_at_the_right(arabic):
    assert latin_from_the_left(listed(["a1", "b3", "c5"])) == ["c5", "b3", "a1"]
    assert latin_from_the_left(dotted(["20x15", tr("Hard"), "0:42"])) == ["0:42", "20x15"]


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (0, "0 خلية"),
        (1, "خلية واحدة"),
        (2, "خليتان"),
        (3, "3 خلايا"),
        (11, "11 خلية"),
        (102, "102 خلية"),
        (1103, "1,103 خلايا"),
    ],
)
def test_arabic_counts(arabic, count, text):
    assert unmarked(trn("{count:,} cell", "{count:,} cells", count)) == text


@pytest.mark.parametrize(
    ("text", "offsets"),
    [
        ("abc", [0, 1, 2, 3]),
        ("قمر", [3, 2, 1, 0]),
        ("صف 12", [5, 4, 3, 2, 1, 2]),
        ("a قمر", [0, 1, 2, 4, 3, 2]),
        ("صف 3.5", [6, 5, 4, 3, 1, 2, 3]),
        ("12 صف.", [4, 5, 6, 3, 2, 1, 0]),
    ],
)
def test_the_caret_follows_the_letter_before_it(text, offsets):
    def width_of(part):
        return len(part.replace("\u200d", ""))

    assert [caret_offset(text, at, width_of) for at in range(len(text) + 1)] == offsets


@pytest.mark.parametrize(("text", "back"), [("moon", "left"), ("نجمة", "right")])
def test_an_arrow_moves_the_caret_the_way_that_it_points(text, back):
    field = TextField(text, 10)
    field.edit(back)
    assert field.caret == 3


def test_a_label_that_wraps_between_words_keeps_its_size(player, arabic):
    canvas = player.kit.canvas
    canvas.written.clear()
    canvas.label(Rect(0, 0, 90, 200), tr("Land on every square, once each."), theme.BODY)
    assert len(canvas.written) > 1
    assert {(each.rect.height, each.cut) for each in canvas.written} == {(theme.BODY.size, False)}


@pytest.mark.parametrize(
    ("text", "is_backward"),
    [("'حصان' is not a code.", False), ("'حصان'", True), ("'otter' ليس رمزًا.", True)],
)
def test_a_sentence_that_opens_by_quoting_goes_by_its_own_words(text, is_backward):
    assert direction.is_right_to_left(text) == is_backward
