from knightmaze.campaign import journey
from knightmaze.campaign.mine import my_levels
from knightmaze.core.grid import Grid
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
    player.click("My levels", "Edit Level 1", "Fog", "Menu", "Save")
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


def test_leaving_asks_and_closing_the_window_keeps_the_draft(launch, home):
    player = launch()
    player.press("7", "2", "Right", "Enter", "Esc")
    assert "has not been saved" in player.text
    player.press("Esc", "Right")
    player.tap("Enter")
    player.quit()

    player = launch()
    player.press("7", "Enter")
    assert player.scene.draft.puzzle.holes == {0, 1}
    player.press("Esc", "2", "1", "X", "8")
    assert player.scene.draft.puzzle == journey.entries()[0].load().puzzle
    assert [each.puzzle.holes for each in saved(home)] == [{0, 1}]


def test_changes_are_thrown_away_only_when_asked(player, home):
    player.press("7", "2", "Right", "Enter", "Esc", "3", "7")
    assert "unsaved" not in player.text
    assert saved(home) == []


def test_a_broken_file_among_my_levels_is_explained(player, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "torn.txt").write_text("#####\n#S  #\n#####\n")
    player.press("4")
    player.click("My levels", "Level 1")
    assert "This file cannot be opened" in player.text
