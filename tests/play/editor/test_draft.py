"""What holds for every kind of draft, after any edits."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import SIDES, Grid
from knightmaze.core.level import Level
from knightmaze.formats import level_file
from knightmaze.formats.read import read_text
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.ice.model.recipe import IceRecipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.play import codes, kinds
from knightmaze.play.editor import assess, blank, draft, draft_of
from knightmaze.play.kinds import DRAFTS

SEEDED = {
    "maze": MazeRecipe(Grid(8, 7), "otter", outline="circle", keys=2, targets=2, loops=True),
    "tour": BoardRecipe(Grid(6, 5), "otter", finish=True),
    "knight-maze": KnightMazeRecipe(Grid(6, 6), "otter"),
    "ice": IceRecipe(Grid(6, 6), "otter", grade="easy", targets=1),
    "clue-tour": ClueTourRecipe(Grid(6, 5), "otter", shaped=True),
}
LEVELS = {kind: Level.make(recipe) for kind, recipe in SEEDED.items()}
GRIDS = st.builds(Grid, st.integers(0, 6), st.integers(1, 6))
each_kind = pytest.mark.parametrize("kind", DRAFTS.kinds())


def points(grid):
    across, down = (st.integers(-8, 10 * side + 8) for side in (grid.width, grid.height))
    return st.tuples(across.map(lambda x: x / 10), down.map(lambda y: y / 10))


def edit(drawn, draw):
    """One stroke, key press or change of size. A refusal must change nothing."""
    action = draw(st.sampled_from(["stroke"] * 3 + ["apply"] * 4 + ["resize", "toggle"]))
    tool, before = draw(st.sampled_from(drawn.tools)).name, drawn.puzzle
    try:
        if action == "stroke":
            drawn.press(tool, *draw(points(drawn.grid)))
        elif action == "apply":
            cell = draw(st.integers(0, drawn.grid.count - 1))
            drawn.apply(tool, cell, draw(st.sampled_from([None, *SIDES])))
        elif action == "resize":
            drawn.resize(draw(GRIDS))
        elif drawn.switches:
            drawn.toggle(draw(st.sampled_from(drawn.switches)).name)
    except KnightmazeError as refusal:
        assert str(refusal).endswith(".")
        assert drawn.puzzle == before
    for point in draw(st.lists(points(drawn.grid), max_size=3)):
        drawn.aim(tool, *point)
        drawn.drag(*point)
    drawn.release()


def begin(kind, draw):
    with suppress(KnightmazeError):
        return blank(kind, draw(GRIDS))
    return draft_of(LEVELS[kind])


@each_kind
@given(st.data())
def test_whatever_is_drawn_can_be_assessed_shown_shared_and_saved(kind, data):
    drawn = begin(kind, data.draw)
    for _ in range(data.draw(st.integers(1, 12))):
        edit(drawn, data.draw)
    level = drawn.level()
    assert drawn.picture().grid == drawn.grid
    assert codes.decode(codes.encode(level)) == level
    assert read_text(level_file.dumps(level)) == level

    assessment = assess(level.puzzle)
    way = kinds.solve(level.puzzle).path
    # A clue tour with several tours, or with no gap, gets neither a tick nor a cross.
    assert assessment.solvable is not None or kind == "clue-tour"
    assert (assessment.solvable is not False) == level.puzzle.replay(way).won
    assert assessment.sentence.endswith(".")
    assert all(0 <= cell < drawn.grid.count for cell in assessment.cells)


@each_kind
@settings(max_examples=25)
@given(st.data())
def test_undo_and_redo_retrace_every_edit_that_changed_something(kind, data):
    drawn = begin(kind, data.draw)
    history = [drawn.puzzle]
    for _ in range(8):
        edit(drawn, data.draw)
        if drawn.puzzle != history[-1]:
            history.append(drawn.puzzle)
    for puzzle in reversed(history[:-1]):
        assert drawn.can_undo
        drawn.undo()
        assert drawn.puzzle == puzzle
    assert not (drawn.can_undo or drawn.changed)
    for puzzle in history[1:]:
        assert drawn.can_redo
        drawn.redo()
        assert drawn.puzzle == puzzle
    assert not drawn.can_redo


@each_kind
def test_an_edited_level_loses_its_seed_and_leaves_the_original_alone(kind):
    drawn = draft_of(LEVELS[kind])
    assert drawn.level() == Level(LEVELS[kind].puzzle)
    drawn.resize(Grid(9, 9))
    drawn.resize(SEEDED[kind].grid)
    assert drawn.puzzle == LEVELS[kind].puzzle == SEEDED[kind].build()


@each_kind
def test_a_size_past_the_limits_is_refused(kind):
    drawn = blank(kind, Grid(4, 4))
    for action in (lambda grid: blank(kind, grid), drawn.resize):
        with pytest.raises(KnightmazeError, match="too big"):
            action(Grid(10**9, 10**9))


def test_work_counts_as_unsaved_until_it_is_marked_saved():
    drawn = blank("tour", Grid(5, 5))
    drawn.title = " My  board "
    assert (drawn.changed, drawn.level().title) == (True, "My board")
    drawn.mark_saved()
    drawn.press("hole", 0.5, 0.5)
    assert drawn.changed and drawn.can_undo
    drawn.undo()
    assert not drawn.changed


def test_a_new_edit_ends_redo():
    drawn = blank("tour", Grid(5, 5))
    drawn.apply("hole", 1)
    drawn.undo()
    drawn.apply("hole", 2)
    drawn.redo()
    assert drawn.puzzle.holes == {2}


def test_the_history_is_bounded_by_the_cells_that_it_holds(monkeypatch):
    monkeypatch.setattr(draft, "REMEMBERED_CELLS", 3 * 25)
    drawn = blank("tour", Grid(5, 5))
    for cell in range(5):
        drawn.apply("hole", cell)
    while drawn.can_undo:
        drawn.undo()
    assert drawn.puzzle.holes == {0, 1}
