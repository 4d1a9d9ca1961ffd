from dataclasses import replace

import pytest

from knightmaze.campaign.mine import MyLevel, my_levels, save_my_level, version_of
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Tip
from knightmaze.formats import level_file
from knightmaze.kinds.tour.model.rules import Board

MINE = Level(Board(Grid(5, 4), frozenset({3})), title="My board")


def test_a_saved_level_is_listed_and_never_replaces_another(home):
    assert my_levels(home) == []
    paths = [save_my_level(home, MINE) for _ in range(2)]
    assert [path.name for path in paths] == ["my-board.toml", "my-board-2.toml"]
    assert my_levels(home) == [MyLevel(path, MINE, "", version_of(path)) for path in paths]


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
    path = save_my_level(home, replace(MINE, title=title))
    assert path == home / "levels" / f"{name}.toml"


def test_saving_over_a_level_keeps_its_tips(home):
    taught = replace(MINE, tips=(Tip("Mind the hole."),))
    path = save_my_level(home, taught)
    assert save_my_level(home, replace(MINE, title="New"), path.name, version_of(path)) == path
    assert level_file.loads(path.read_text("utf-8")) == replace(taught, title="New")


def test_a_broken_file_is_listed_with_its_fault_and_hides_no_other(home):
    folder = save_my_level(home, MINE).parent
    (folder / "broken.toml").write_text("format = 1\nkind = 'chess'\n")
    (folder / "corridor.txt").write_text("#####\n#S E#\n#####\n")
    (folder / "photo.png").write_bytes(b"\x89PNG")
    broken, corridor, mine = my_levels(home)
    assert broken.level is None and "chess" in broken.problem
    assert (corridor.level.title, mine.level) == ("corridor", MINE)


def test_a_folder_that_cannot_be_made_gets_a_sentence(home):
    home.write_text("a file in the way")
    with pytest.raises(KnightmazeError, match="levels"):
        save_my_level(home, MINE)
