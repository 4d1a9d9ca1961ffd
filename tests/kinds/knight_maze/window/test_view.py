"""Guards, sinking stones and ice in the window."""

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.picture.palette import Ink
from knightmaze.play import editor
from knightmaze.play.kinds import paint, solve
from tests.kinds.ice.test_ice import ROOM
from tests.levels import opened


def test_the_coach_takes_a_lost_slide_back(player):
    player.open(opened(km.read_text(ROOM)))
    player.press("Up", "Right", *"CCCCC")
    assert "It was lost at move 1, a5." in player.text
    assert "No slides from a5 lead to the exit, d3." in player.text
    player.press("B")
    player.click_cells(11)
    assert player.scene_name == "Win"


def test_a_hint_on_lost_stones_is_the_move_that_lost(player):
    level = opened(km.make_knight_maze(seed="otter", grade="medium", sinking=True))
    player.open(level)
    player.click_cells(*level.puzzle.read_moves("b4 a2"))
    player.press("H", "H")
    assert "It was lost at move 2, a2." in player.text


def test_a_far_stone_shows_its_jumps_to_the_stones_that_still_stand(player):
    level = opened(km.make_knight_maze(seed="elm", grade="medium", sinking=True))
    player.open(level)
    game, grid = player.scene.game, level.puzzle.grid

    def ends():
        player.click_cells(grid.square("b2"))
        player.draw()
        lines = [line for line in game.stage.picture.lines if line.ink == Ink.WASH_EVIDENCE]
        return sorted(grid.names(to for line in lines for to in line.targets))

    assert (ends(), ends()) == (["a4", "c4", "d1", "d3"], [])
    player.click_cells(*grid.squares("c2 e1 d3 e5"))
    assert (ends(), game.refusal, game.attempt.help_used) == (["a4", "c4", "d1"], "", set())


def test_hidden_attacks_can_be_shown_at_the_cost_of_asking(player):
    level = opened(km.make_knight_maze(seed="otter", grade="gentle", guards=1, hide_attacks=True))
    player.open(level)
    game = player.scene.game
    assert Ink.ATTACKED not in paint(game.position).fills
    player.click("Menu", "Attacks", "Show me")
    player.click_cells(solve(level.puzzle).path[1])
    player.press("R")
    assert Ink.ATTACKED in paint(game.position).fills
    assert game.attempt.assistance.most_stars == 2


def test_an_option_leads_to_a_variant_at_its_own_size(player):
    player.press("N")
    player.click("ice")
    assert (player.scene.preview[0].puzzle.kind, player.scene.size.text) == ("ice", "10x8")
    assert "Fog" not in player.text
    player.click("ice", "fog", "ice")
    assert "cannot be combined" in player.scene.problem and "--" not in player.scene.problem
    player.click("ice")
    assert (player.scene.preview[0].puzzle.fog, player.scene.size.text) == (True, "20x15")


def test_filling_carves_one_way_through_the_outline_and_can_be_undone(player):
    draft = editor.blank("maze", Grid(7, 5))
    draft.apply("outline", 17)
    draft.apply("target", 9)
    player.app.go.edit(draft.level())
    player.settle()
    player.click("Menu", "Fill")
    maze = player.scene.draft.puzzle
    assert sum(len(maze.passages(cell)) for cell in range(35)) == 2 * (34 - 1)
    assert (maze.targets, maze.passages(17)) == ((9,), [])
    assert player.scene.assessment.solvable
    player.press("Z")
    assert player.scene.draft.puzzle == draft.puzzle


def test_a_drawn_room_leads_to_more_ice(player):
    player.open(opened(km.read_text(ROOM)))
    player.press("N")
    assert player.scene.preview[0].puzzle.kind == "ice"
