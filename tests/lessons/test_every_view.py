import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import Cancelled
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import MOST_ROWS, Setup
from knightmaze.picture.palette import PALETTES
from knightmaze.picture.raster import render
from knightmaze.picture.terminal import draw
from knightmaze.play.codes import decode, encode
from tests.lessons.views import build, snapshot

every_view = pytest.mark.parametrize("name", all_topics())


@pytest.fixture(autouse=True)
def fewer_runs(monkeypatch):
    monkeypatch.setattr("knightmaze.kinds.tour.lessons.knight_runs.RUNS", 20)
    monkeypatch.setattr("knightmaze.kinds.tour.lessons.race.MOST_STEPS", 200)


def check_frame(frame):
    assert 0 < len(frame.caption) <= 100
    assert frame.caption.endswith(".")
    assert not re.search(r"[{}]|np\.|\b1 (cells|steps|moves)", frame.caption)
    assert 1 <= len(frame.panels) <= 2
    assert len(frame.facts) <= 5
    assert frame.column is None or len(frame.column.rows) <= MOST_ROWS
    for _, picture in frame.panels:
        places, arrays = picture.grid.places, (picture.fills, picture.sides, picture.numbers)
        assert all(each.shape == (places,) for each in arrays if each is not None)
        assert picture.trail is None or picture.trail.shape == (places,)


def test_every_generator_has_a_view():
    makers = [build(name, "4x4") for name, topic in all_topics().items() if not topic.stands_in_for]
    made = [
        each.level(0).recipe.generator for each in makers if each.play_label == "Play this maze"
    ]
    assert made == list(GENERATORS)


@every_view
def test_a_step_looks_the_same_however_it_was_reached(name):
    lesson = build(name, "7x6")
    held = [lesson.frame(step) for step in range(lesson.length)]
    forwards = [snapshot(frame) for frame in held]
    steps = list(range(lesson.length))
    assert [snapshot(lesson.frame(step)) for step in reversed(steps)] == forwards[::-1]
    Stream("scrub").shuffle(steps)
    afresh = build(name, "7x6")
    assert all(snapshot(afresh.frame(step)) == forwards[step] for step in steps)
    assert [snapshot(frame) for frame in held] == forwards
    assert len(set(map(repr, forwards))) == lesson.length
    for frame in held:
        check_frame(frame)


@pytest.mark.parametrize("name", ["carve", "knight-dfs", "kruskal", "a-star", "lookahead"])
def test_the_longest_names_and_numbers_keep_a_caption_to_one_line(name):
    lesson = build(name, "200x8")
    for step in range(0, lesson.length, lesson.length // 40):
        check_frame(lesson.frame(step))


@every_view
@settings(max_examples=8)
@given(data=st.data())
def test_any_small_setup_is_shown_or_refused(name, data):
    topic = all_topics()[name]
    grid = Grid(data.draw(st.integers(1, 6)), data.draw(st.integers(1, 5)))
    cells = st.integers(0, grid.count - 1)
    setup = Setup(
        grid,
        start=data.draw(st.none() | cells) if "start" in topic.takes else None,
        holes=data.draw(st.frozensets(cells, max_size=3 if "holes" in topic.takes else 0)),
        closed="closed" in topic.takes and data.draw(st.booleans()),
        options={c.name: data.draw(st.sampled_from(c.choices)) for c in topic.controls[1:]},
    )
    try:
        lesson = topic.build(setup)
    except KnightmazeError as error:
        assert str(error).endswith(".")
        return
    for step in {0, lesson.length // 2, lesson.length - 1}:
        frame = lesson.frame(step)
        check_frame(frame)
        for _, picture in frame.panels:
            assert render(picture, PALETTES["dark"], 60).size == (60, 60)
            assert len({len(line) for line in draw(picture, None, None)}) == 1
        level = lesson.level(step)
        assert (level is not None) == lesson.can_play(step)
        assert level is None or decode(encode(level)).puzzle == level.puzzle


@every_view
def test_every_button_leads_to_a_setup_that_is_accepted(name):
    topic = all_topics()[name]
    for control in topic.controls:
        setup, seen = Setup(), set()
        for _ in control.choices:
            setup = topic.cycled(setup, control)
            seen.add(topic.value(topic.complete(setup), control))
        assert seen == set(control.choices)


@every_view
def test_every_click_is_ignored_or_leads_to_a_view(name):
    lesson = build(name, "3x4")
    clicks = [
        lesson.click(panel, cell)
        for panel, (_, picture) in enumerate(lesson.frame(0).panels)
        for cell in range(picture.grid.count)
    ]
    targets = {click[1].start: click for click in clicks if click}
    assert len(targets) >= 11 if lesson.click_hint else not targets
    for view, setup in targets.values():
        check_frame(all_topics()[view].build(setup).frame(0))


@every_view
def test_building_can_be_cancelled(name):
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        all_topics()[name].build(Setup(Grid(20, 20)), cancel)


@every_view
def test_a_view_says_whether_the_seed_matters(name):
    one, other = (build(name, "6x6", seed=seed) for seed in ("otter", "heron"))
    ends = [
        [snapshot(lesson.frame(step)) for step in (lesson.length // 2, lesson.length - 1)]
        for lesson in (one, other)
    ]
    assert (ends[0] != ends[1]) == one.uses_seed


@pytest.mark.parametrize(
    ("name", "setup", "cause"),
    [
        ("dfs", Setup(Grid(201, 5)), "too big to watch"),
        ("dfs", Setup(Grid(0, 5)), "too small"),
        ("dfs", Setup(Grid(2, 2), start=4), "off the 2x2"),
        ("dfs", Setup(Grid(2, 2), start=0, holes=frozenset([0])), "a2, is a hole"),
        ("dfs", Setup(closed=True), "no 'closed' setting"),
        ("recursive", Setup(Grid(40, 40)), "overflow Python's stack"),
        ("carve", Setup(Grid(1, 1)), "too small"),
        ("warnsdorff", Setup(options={"ties": "middle"}), "first, last, random"),
        ("warnsdorff", Setup(puzzle=MazeRecipe(Grid(3, 3), "a").build()), "cannot show"),
        ("a-star", Setup(puzzle=Board(Grid(3, 3))), "cannot show"),
        ("starts", Setup(Grid(51, 50)), "up to 2,500 squares"),
    ],
)
def test_a_setup_that_cannot_be_shown_is_refused(name, setup, cause):
    with pytest.raises(KnightmazeError, match=cause):
        all_topics()[name].build(setup)
