from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.clue_tour.model.ideas import IDEAS
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.play import editor


def test_the_editor_says_one_several_or_none_with_the_grade():
    draft = editor.draft_of(IDEAS["two-ways"].lesson())
    assert editor.assess(draft.puzzle).sentence == "Exactly one tour fits. Grade: Medium."
    draft.apply("higher", draft.grid.square("c3"))
    assert editor.assess(draft.puzzle).sentence.startswith("No tour fits")
    for cell in range(draft.grid.count):
        draft.apply("erase", cell)
    several = editor.assess(draft.puzzle)
    assert several.sentence.startswith(
        f"Several tours fit: {draft.grid.name(*several.cells)} could"
    )
    assert not several.solvable


def test_clicks_count_on_and_a_drag_turns_a_number():
    draft = editor.blank("clue-tour", Grid(6, 5))
    draft.apply("number", 0)
    draft.press("number", 2.5, 1.5)
    draft.drag(5.5, 1.5)
    draft.apply("number", 1)
    assert draft.puzzle.given == {0: 1, 8: 26, 1: 27}
    draft.resize(Grid(5, 5))
    assert draft.puzzle.given == {0: 1}


def test_a_number_is_typed_on_the_square_that_was_clicked_or_steered_to(player):
    player.app.go.edit(Level(ClueTour(Grid(5, 5), clues=((0, 1),))))
    player.settle()
    draft = player.scene.draft
    player.control("Board")
    player.click(player.scene.stage.placement.centre(1))
    player.press("1")
    assert "1 is already on a5." in player.text
    player.press("7", "Enter", "Right", "2", "Right", "2", "3", "Right", "9", "Delete")
    assert draft.puzzle.given == {0: 1, 1: 17, 2: 2, 3: 23}
    player.press("2", "6")
    assert "There is no 26 here" in player.text
    player.press(*"ZZZ")
    assert draft.puzzle.given == {0: 1, 1: 17, 2: 2}
    player.press("Esc", "2")
    assert player.scene.tool.name == "erase"
