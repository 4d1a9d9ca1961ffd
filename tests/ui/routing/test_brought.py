from tests.formats.samples import BLOCKS, TOUR, table
from tests.ui.gallery import a_class


def test_an_open_reading_is_asked_about_and_what_was_assumed_is_said(launch):
    player = launch()
    player.paste("0 0 1 0\n1 0 1 0\n1 0 0 0\n")
    assert player.scene_name == "Notice" and "--" not in player.text
    player.click("From a3 to d1")
    assert player.scene_name == "Play"
    assert "'1' is taken as the wall." in player.text


def test_a_folder_is_checked_and_a_row_opens_its_position(launch, tmp_path):
    player = launch()
    player.drop(a_class(tmp_path))
    player.settle()
    assert "Same answer as ann.txt" in player.text
    player.click("illegal", "cy.txt")
    position = player.scene.game.attempt.position
    assert position.puzzle.spell(position.log) == TOUR[:13]
    assert "move 14 is illegal" in player.text


def test_several_files_are_checked_too(launch, tmp_path):
    for name, text in (("a", table()), ("b", BLOCKS)):
        (tmp_path / name).write_text(text)
    player = launch()
    player.shell.open_file(tmp_path / "a", tmp_path / "b")
    player.settle()
    assert "2 files checked" in player.text
