import sys
from contextlib import suppress

import pytest

from knightmaze.campaign import journey
from knightmaze.campaign.mine import level_files, my_levels, save_my_level
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats import level_file
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from tests.ui.hands import walk_out


def at(player, x, y):
    player.control("Board")
    return player.scene.stage.placement.to_screen((x, y))


def resize(player, size):
    player.click("Size")
    player.type(size)
    player.press("Enter")


def saved(home):
    return [mine.level for mine in my_levels(home)]


def test_a_maze_is_drawn_judged_tested_saved_and_copied(player, home):
    player.press("7", "Enter")
    resize(player, "4x3")
    player.drag(at(player, 2, 0.1), at(player, 2, 1.5), at(player, 2, 2.9))
    player.settle()
    assert player.scene.assessment.solvable is False
    assert player.scene.assessment.sentence in player.text
    player.click(at(player, 2, 0.5))
    assert "It can be solved." in player.text
    player.press("Z")
    assert player.scene.assessment.solvable is False
    player.press("Y", "6")
    player.click(at(player, 0.5, 2.5), "Door", at(player, 2.5, 0.5), "Title")
    player.type("Two rooms")
    player.press("Enter", "T")
    walk_out(player)
    player.click("Onward")
    assert not player.app.store.stars()

    player.press("Ctrl+S", "Ctrl+C")
    (level,) = saved(home)
    assert (level.title, level.puzzle.keys, level.puzzle.doors) == ("Two rooms", (8,), (2,))
    assert codes.decode(player.clipboard).puzzle == level.puzzle
    player.press("Esc", "4")
    player.click("My levels", "Edit Level 1", "Fog", "Save")
    assert [each.puzzle.fog for each in saved(home)] == [True]


def test_a_board_is_drawn_by_keys_alone(player):
    player.press("7", "2", "Right", "Enter", "2", "Right", "Enter")
    while player.scene.focus != "closed":
        player.press("Tab")
    player.press("Enter")
    board = player.scene.draft.puzzle
    assert (board.holes, board.start, board.closed) == ({0}, 1, True)
    assert player.scene.assessment.solvable is False


def test_a_size_is_applied_only_when_it_is_complete(player):
    player.press("7", "Enter")
    player.click("Size")
    player.type("3")
    assert player.scene.draft.grid == Grid(20, 15)
    player.type("0x9000")
    player.press("Enter")
    assert "30x9000 is too big" in player.text
    player.click("Size")
    player.type("30x20")
    player.click("Erase")
    assert player.scene.draft.grid == Grid(30, 20)


def holes_in_drafts(player):
    drafts = player.app.store.drafts.all()
    return sorted(sorted(level_file.loads(each.text).puzzle.holes) for each in drafts)


def test_leaving_keeps_the_draft_and_so_does_beginning_another(launch, home):
    player = launch()
    player.press("7", "2", "Right", "Enter", "Esc")
    assert (player.scene_name, "draft is kept" in player.text) == ("Menu", True)
    player.press("7", "Enter", "Right", "Right", "Enter", "Esc", "1", "X", "8")
    assert player.scene.draft.puzzle == journey.entries()[0].load().puzzle
    assert (holes_in_drafts(launch()), saved(home)) == ([[0, 1]], [])


def test_a_drawing_in_each_of_two_windows_is_kept(launch):
    windows = launch(), launch()
    for window in windows:
        window.press("7", "2")
    windows[0].press("Right", "Enter")
    windows[1].press("Right", "Right", "Enter")
    assert holes_in_drafts(launch()) == [[0], [1]]


def test_two_edits_of_one_level_are_both_kept(launch, home):
    save_my_level(home, Level(Board(Grid(5, 5)), title="Mine"))
    first, second = launch(), launch()
    for window in (first, second):
        window.click("Menu", "My levels", "Edit Level 1")
    first.press("Right", "Enter")
    second.press("Right", "Right", "Enter")
    first.click("Save")
    second.click("Save")
    assert "both are kept" in second.text
    assert [each.puzzle.holes for each in saved(home)] == [{0}, {1}]


def test_an_edit_saved_after_a_reload_replaces_its_level(player, home):
    save_my_level(home, Level(Board(Grid(5, 5)), title="Mine"))
    player.click("Menu", "My levels", "Edit Level 1")
    player.press("Right", "Enter")
    player.reload()
    player.click("Save")
    assert ([each.puzzle.holes for each in saved(home)], holes_in_drafts(player)) == ([{0}], [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", f"# For Tuesday\n{level_file.dumps(Level(Board(Grid(5, 5)), title='Old'))}"),
        (
            "a.toml",
            "format = 1\n# For Tuesday\nkind = 'maze'\ndrawing = '''\n#####\n#S E#\n#####'''",
        ),
        ("a.txt", "#####\n#S E#\n#####\n"),
    ],
)
def test_a_level_is_renamed_and_deleted_and_both_are_undone(player, home, name, text):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / name).write_text(text)
    before, title = level_files(home), 'Zoë\'s \\ "best"'
    player.click("Menu", "My levels", "More Level 1", "Rename")
    player.type(title)
    player.press("Enter")
    assert [each.title for each in saved(home)] == [title]
    assert (b"Tuesday" in b"".join(level_files(home).values())) == ("Tuesday" in text)
    player.click("More Level 1", "Delete")
    assert saved(home) == []
    player.click("Undo", "Undo")
    assert level_files(home) == before


def test_a_level_is_deleted_at_once_and_not_while_the_list_is_read(player, home, monkeypatch):
    (path := home / "levels" / "a.txt").parent.mkdir(parents=True)
    path.write_text("#####\n#S E#\n#####\n")
    player.click("Menu", "My levels", "More Level 1")
    was_there = []

    def noting(home, pulse):
        was_there.append(path.exists())
        return my_levels(home)

    monkeypatch.setattr("knightmaze.campaign.mine.my_levels", noting)
    player.drag(player.control("Delete").rect.centre)
    while player.scene_name != "Menu":
        player.tap("Esc")
    player.wait_until(lambda: not path.exists())
    player.click("Menu", "My levels")
    assert was_there == [False]


def test_a_change_is_made_once_where_a_tap_makes_work_begin_again(player, home, monkeypatch):
    (home / "levels").mkdir(parents=True)
    for name in "abc":
        (home / "levels" / f"{name}.txt").write_text("#####\n#S E#\n#####\n")
    player.click("Menu", "My levels", "More Level 1", "Delete", "More Level 1", "Delete")

    def start(run):
        with monkeypatch.context() as patch, suppress(SystemExit):
            patch.setattr(player.host.threads, "give_way", sys.exit)
            return run()
        return run()

    monkeypatch.setattr(player.host.threads, "start", start)
    player.press("Z")
    assert len(level_files(home)) == 2


def test_a_draft_is_renamed_and_deleted_and_both_are_undone(player):
    player.press("7", "2", "Right", "Enter", "Esc")
    (before,) = player.app.store.drafts.all()
    player.click("Menu", "My levels", "More Level 1", "Rename")
    player.type("Gap")
    player.press("Enter")
    player.click("More Level 1", "Delete")
    assert (holes_in_drafts(player), "Deleted “Gap”" in player.text) == ([], True)
    player.click("Undo", "Undo")
    assert [each.text for each in player.app.store.drafts.all()] == [before.text]


def test_a_link_carries_the_title_and_warns_of_a_level_with_no_solution(player):
    player.app.settings["site"] = "https://example.org/"
    player.press("7", "2")
    player.click("Title")
    player.type(title := "Class 7b: <b>maze1-2x2</b> & 100%.")
    player.press("Enter")
    resize(player, "4x4")
    player.click("Menu", "link")
    assert ("cannot be solved" in player.text, player.clipboard) == (True, "")
    player.click("Share it anyway")
    assert codes.decode(f"Try ({player.clipboard}).").title == title
    player.paste(player.clipboard)
    assert (player.scene_name, player.scene.game.level.title) == ("Play", title)


def test_a_broken_file_among_my_levels_is_explained(player, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "torn.txt").write_text("#####\n#S  #\n#####\n")
    player.press("4")
    player.click("My levels", "Level 1")
    assert "This file cannot be opened" in player.text
