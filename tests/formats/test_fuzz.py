"""Every input gives a level or our own error."""

import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import unwatched
from knightmaze.formats import level_file
from knightmaze.formats.judging import judge
from knightmaze.formats.read import examine, read_text
from knightmaze.formats.write import report
from knightmaze.formats.write.report import draw_path
from knightmaze.kinds.tour.files import positions
from knightmaze.play import codes, kinds
from tests.formats import samples
from tests.formats.levels import grids, levels

MANY = settings(max_examples=5 * settings().max_examples)
PIECES = st.sampled_from(
    [
        *"#SEGFTA12309 .,;|+-o*@x\t\n\r\"'[](){}=:>\\█│─é٣²\ufeff\x1b\u2028\x85",
        *("", "\n\n", "-1", "a1", "---", "+---+", "Code: ", "Squares: a1", "999999999", "1e+04"),
    ]
)
SAMPLES = st.sampled_from(
    [
        *samples.SAME_MAZE.values(),
        *samples.WHOLE_TOUR.values(),
        *samples.FIRST_TEN_MOVES.values(),
        samples.MOUSE,
        samples.FREE_FORM,
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | PIECES | st.just("5x5"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(PIECES, inner, max_size=2),
    max_leaves=4,
)
KEYS = st.sampled_from(
    [*positions.BOARD_KEYS, "code", "rows", "kind", "title", "tour", "fog", "id"]
)


@st.composite
def written(draw):
    level = draw(levels())
    printed = [*draw_path(level.puzzle, level.moves), *report.caption(level)]
    forms = [level_file.dumps(level), json.dumps(report.describe(level)), "\n".join(printed)]
    return draw(st.sampled_from([*forms, codes.encode(level)]))


@st.composite
def damaged(draw, texts):
    source = draw(texts)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(source)))
        cut = draw(st.sampled_from([0, 1, 1, 1, 2, 12, 1000]))
        source = source[:at] + draw(PIECES) + source[at + cut :]
    return source


def check(read):
    try:
        level = read()
    except KnightmazeError as error:
        assert str(error).isprintable() and str(error).endswith((".", "?"))
        assert len(str(error)) < 300
    else:
        assert isinstance(level, Level)
        assert codes.decode(codes.encode(level)).puzzle == level.puzzle
        if level.puzzle.grid.count < 100:
            assert kinds.solve(level.puzzle, level.moves).verdict in ("winnable", "lost")


@MANY
@given(damaged(SAMPLES), st.none() | st.none() | st.just(Grid(5, 5)) | grids(0, 6))
def test_damaged_drawings_and_lists(source, size):
    check(lambda: read_text(source, size=size))


@MANY
@given(damaged(SAMPLES | written()), st.none() | levels() | st.just(read_text(samples.BLOCKS)))
def test_any_answer_has_a_result(source, level):
    reason = judge(source, level).reason
    assert reason.isprintable() and reason.endswith((".", "?"))


@MANY
@given(damaged(written()))
def test_our_own_files_damaged(source):
    check(lambda: read_text(source))


@MANY
@given(st.lists(PIECES, max_size=60).map("".join), st.none() | grids(0, 4))
def test_jumbles(source, size):
    check(lambda: read_text(source, size=size))


@given(st.binary(max_size=60) | st.text().map(str.encode))
def test_any_bytes(data):
    check(lambda: examine(data).level)


@MANY
@example('{"rows": [null]}')
@example('{"rows": ["x01"]}')
@given(st.dictionaries(KEYS, VALUES, max_size=4).map(json.dumps))
def test_any_json(source):
    check(lambda: read_text(source))
    check(lambda: positions.read_position(json.loads(source), unwatched)[1])
