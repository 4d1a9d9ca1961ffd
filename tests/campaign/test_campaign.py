from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import pytest

from knightmaze import campaign
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Tip
from knightmaze.formats import level_file
from knightmaze.kinds import table as kinds
from knightmaze.kinds.knight_maze import grade as stones_grade
from knightmaze.kinds.maze import grade as maze_grade
from knightmaze.kinds.tour import grade as board_grade
from knightmaze.kinds.tour.rules import Board
from knightmaze.play import codes
from tests.kinds.maze.checks import floor, reachable

CHAPTERS = campaign.chapters()
LEVELS = [level for chapter in CHAPTERS for level in chapter.levels]
TITLES = [level.title for level in LEVELS]
FILES = sorted(campaign.folder().glob("*/*.toml"))
MEASURES = {
    "maze": maze_grade.measure,
    "knight-maze": stones_grade.measure,
    "tour": board_grade.measure,
}


@cache
def measured(level):
    return MEASURES[level.puzzle.kind](level.puzzle)


def note(level):
    """The comment that heads a level's file."""
    measure = measured(level)
    if level.moves:
        return f"# {level.puzzle.square_count - len(level.moves)} squares left."
    if level.puzzle.kind == "tour":
        return (
            f"# {level.puzzle.square_count} squares. The hint finishes {measure.percent}% of runs."
        )
    return (
        f"# {measure.steps} moves, {measure.decisions} with a choice. "
        f"Guessing takes {measure.steps + measure.wasted}."
    )


def is_a_step_up(before, level):
    old, new = measured(before), measured(level)
    if level.puzzle.kind == "tour":
        return level.puzzle.square_count > before.puzzle.square_count
    return new.steps + new.wasted >= 1.15 * (old.steps + old.wasted)


def test_there_are_sixty_levels_or_more_with_each_kind_together():
    assert len(LEVELS) == len(FILES) >= 60
    together = [kind for kind, _ in groupby(each.puzzle.kind for each in LEVELS)]
    assert together == ["maze", "tour", "knight-maze"]
    assert all(each.puzzle.kind == chapter.kind for chapter in CHAPTERS for each in chapter.levels)


def test_no_title_or_level_comes_twice():
    assert len(set(TITLES) - {""}) == len(set(map(codes.level_key, LEVELS))) == len(LEVELS)


@pytest.mark.parametrize(("path", "level"), list(zip(FILES, LEVELS, strict=True)), ids=TITLES)
def test_a_level_is_solvable_spelled_out_and_truly_described(path, level):
    assert level.puzzle.replay(kinds.solve(level.puzzle, level.moves).path).won
    assert level.recipe is None
    assert path.read_text("utf-8").splitlines()[0] == note(level)
    assert all(len(tip.text) <= 90 for tip in level.tips)
    if level.puzzle.kind == "maze":
        assert reachable(level.puzzle) == floor(level.puzzle)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.title)
def test_each_level_is_a_step_up_or_a_tour_with_a_new_idea(chapter):
    for before, level in pairwise(chapter.levels):
        assert is_a_step_up(before, level) or (chapter.kind == "tour" and level.tips), level.title


@pytest.mark.parametrize("kind", sorted({level.puzzle.kind for level in LEVELS}))
def test_the_first_of_each_kind_teaches_and_can_be_won_without_help(kind):
    level = next(each for each in LEVELS if each.puzzle.kind == kind)
    *early, last = (tip.until for tip in level.tips)
    assert (set(early), last) == ({"move"}, "win")
    position, route, turns = level.puzzle.begin(), kinds.solve(level.puzzle).path, 0
    while not position.won:
        turns += 1
        for cell in position.stretch(route, len(position.path)):
            position.push(cell)
    assert turns >= len(level.tips)


def test_tours_run_from_4x3_to_the_full_board_open_and_closed():
    boards = [each.puzzle for each in LEVELS if each.puzzle.kind == "tour"]
    assert boards[0].grid == Grid(4, 3)
    assert {Board(Grid(8, 8)), Board(Grid(8, 8), closed=True)} <= set(boards)


def test_the_hint_gives_bad_advice_where_the_chapter_says_so():
    position, coin, *hard = next(each for each in CHAPTERS if each.title == "Bad advice").levels
    tour = position.puzzle.replay(position.moves)
    lowest = min(tour.legal_moves(), key=tour.accessibility.__getitem__)
    assert kinds.solve(position.puzzle, (*position.moves, lowest)).verdict == "lost"
    assert 20 <= measured(coin).percent <= 60
    assert max(measured(level).percent for level in hard) <= 10


def test_each_level_leads_to_the_next_even_when_opened_by_its_code():
    opened = [codes.decode(codes.encode(level)) for level in LEVELS]
    assert list(map(campaign.after, opened)) == [*LEVELS[1:], None]
    assert campaign.after(Level(Board(Grid(9, 5)))) is None


MINE = Level(Board(Grid(5, 4), frozenset({3})), title="My board")


def test_a_saved_level_is_listed_and_never_replaces_another(home):
    assert campaign.my_levels(home) == []
    paths = [campaign.save_my_level(home, MINE) for _ in range(2)]
    assert [path.name for path in paths] == ["my-board.toml", "my-board-2.toml"]
    assert campaign.my_levels(home) == [campaign.MyLevel(path, MINE) for path in paths]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../up/", "up"),
        ("", "level"),
        ("NUL", "nul-level"),
        ("Ёж: 2", "ёж-2"),
        ("𠀀" * 99, "𠀀" * 40),
    ],
    ids=["path", "empty", "device", "cyrillic", "long"],
)
def test_any_title_makes_a_file_name(home, title, name):
    path = campaign.save_my_level(home, replace(MINE, title=title))
    assert path == home / "levels" / f"{name}.toml"


def test_saving_over_a_level_keeps_its_tips(home):
    taught = replace(MINE, tips=(Tip("Mind the hole."),))
    path = campaign.save_my_level(home, taught)
    assert campaign.save_my_level(home, replace(MINE, title="New"), path) == path
    assert level_file.loads(path.read_text("utf-8")) == replace(taught, title="New")


def test_a_broken_file_is_listed_with_its_fault_and_hides_no_other(home):
    folder = campaign.save_my_level(home, MINE).parent
    (folder / "broken.toml").write_text("format = 1\nkind = 'chess'\n")
    (folder / "corridor.txt").write_text("#####\n#S E#\n#####\n")
    (folder / "photo.png").write_bytes(b"\x89PNG")
    broken, corridor, mine = campaign.my_levels(home)
    assert broken.level is None and "chess" in broken.problem
    assert (corridor.level.title, mine.level) == ("corridor", MINE)


def test_a_folder_that_cannot_be_made_gets_a_sentence(home):
    home.write_text("a file in the way")
    with pytest.raises(KnightmazeError, match="levels"):
        campaign.save_my_level(home, MINE)
