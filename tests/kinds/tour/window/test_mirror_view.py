from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.recipe import PlainRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.icons import Icon

GRID = Grid(7, 7)
TOUR = GRID.squares("d7 b6 c4 a3 b1 d2 f3 g1 e2 c1 a2 c3")


def marked(player, icon):
    player.frame(0)
    return {GRID.name(m.cell) for m in player.scene.game.stage.picture.marks if m.icon is icon}


def test_the_other_knights_follow_and_show_where_they_would_land(player):
    player.open(Level(Board(GRID, knights=4)))
    player.click_cells(*TOUR[:2])
    player.point("hover", player.centre(TOUR[2]))
    assert marked(player, Icon.KNIGHT) == {"f6", "f2", "b2"}
    assert marked(player, Icon.FRAME) == {"c4", "d5", "e4", "d3"}
    assert len({line.ink for line in player.scene.game.stage.picture.lines}) >= 4
    assert "40 Squares left" in player.text


def test_the_other_knights_travel_with_the_players_each_turned_further(player):
    player.open(Level(Board(GRID, start=TOUR[0], knights=4)))
    player.point("press", player.centre(TOUR[0]))
    player.point("drag", player.centre(GRID.square("b6")))
    player.frame(0)
    knights = (m for m in player.scene.game.stage.picture.marks if m.icon is Icon.KNIGHT)
    steps = {GRID.name(m.cell): tuple(map(round, m.offset)) for m in knights}
    assert steps == {"g4": (-1, -2), "d1": (2, -1), "a4": (1, 2)}


def test_paths_that_join_up_are_said_to_and_hung_in_the_gallery(player):
    player.open(Level(Board(GRID, closed=True, knights=4)))
    player.click_cells(*TOUR)
    player.wait_until(lambda: player.scene_name == "Win")
    player.settle()
    assert player.scene.result.stars == 3
    assert "one closed tour of a single knight" in player.text
    (exhibit,) = player.app.store.history.exhibits()
    assert (exhibit.closed, exhibit.symmetry) == (True, "quarter-turn")


def test_free_play_offers_them_at_a_size_that_suits(player):
    player.app.go.new_level(PlainRecipe)
    player.settle()
    player.click("knights -1")
    player.settle()
    player.press("Enter")
    player.settle()
    assert player.scene.game.puzzle == Board(Grid(9, 9), knights=4)


def test_the_menu_continues_it_by_its_own_name(player):
    player.open(Level(Board(GRID, knights=4)))
    player.click_cells(*TOUR[:2])
    player.press("Esc")
    assert "Mirror tour 7x7" in player.text
