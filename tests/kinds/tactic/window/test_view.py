import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tactic.window.drills import rung
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.misses import missed_ideas
from tests.ui.gallery import CHESSBOARD, LOST, STUCK, answer_drill, go_on, to_menu

HARD = Level.make(TacticRecipe(Grid(8, 8), "otter", grade="hard"))
"""e6 is right. After d7 must come b8, and then there are two last squares."""


@pytest.fixture
def player(launch):
    return launch()


def click(player, squares):
    player.click_cells(*player.scene.game.puzzle.grid.squares(squares))


def missed(player):
    return [(idea.name, times) for idea, times in missed_ideas(player.app.store)]


def start(player, name, seed="otter"):
    to_menu(player)
    player.click("Practise", name)
    player.click("seed")
    player.type(seed)
    player.click("Start")
    return player.scene.drill


def test_the_counts_are_free_and_the_clock_runs_before_the_move(player):
    player.open(HARD)
    player.frame(1.5)
    player.press("H")
    click(player, "c7 e6")
    assert (player.scene.result.stars, player.scene.result.seconds) == (3, pytest.approx(1.5))
    assert "d7 loses: Two last squares." in player.text
    assert "After" not in player.text


def test_a_wrong_move_is_explained_only_when_asked_and_restart_does_not_forgive_it(player):
    player.open(HARD)
    assert "The third star is for the first try." in player.text
    click(player, "d7")
    stage, grid = player.scene.game.stage, HARD.puzzle.grid
    assert "That move loses." in player.text and "b6" not in player.text
    assert stage.picture.piece.cell == grid.square("d7")
    player.press("C", "C")
    assert "b6 and h8 would both have to be last" in player.text
    assert stage.picture.piece.cell == grid.square("b8")
    player.press("R")
    click(player, "e6")
    assert player.scene.result.stars == 2
    assert "Not at the first try" in player.text and "asked the coach" not in player.text
    assert missed(player) == [("two-last-squares", 1)]


def test_a_nudge_says_its_cost_and_gives_the_move_last(player):
    player.open(HARD)
    player.press("G")
    assert "two stars at most" in player.text and "b6" not in player.text
    player.press("G")
    assert "Think about b6 and h8" in player.text
    assert missed(player) == []
    player.press("G")
    assert "Two last squares." in player.text
    assert "e6" not in player.text and "d7" not in player.text
    assert missed(player) == [("two-last-squares", 1)]
    player.press("G")
    assert "Play e6." in player.text
    player.press("G")
    assert player.scene.result.stars == 1


def test_in_a_lost_tour_a_nudge_leads_back_to_the_mistake(player):
    player.open(Level(Board(CHESSBOARD)))
    click(player, LOST)
    player.press("G", "G")
    assert "One of moves 9 to 12 lost it." in player.text
    player.press("G", "G", "G")
    assert len(player.scene.game.position.log) == 8
    assert len(player.app.store.training.mistakes()) == 1


@pytest.mark.parametrize("ending", ["R", "CC"])
def test_a_lost_tour_is_kept_when_it_is_given_up_or_judged(player, ending):
    player.open(Level(Board(CHESSBOARD)))
    click(player, LOST)
    assert player.app.store.training.mistakes() == []
    player.press(*ending)
    assert len(player.app.store.training.mistakes()) == 1


def test_a_mistake_comes_back_until_it_is_answered_without_help(player):
    player.open(Level(Board(CHESSBOARD)))
    click(player, STUCK)
    for nudges, is_right, left in ((0, False, 1), (1, True, 1), (0, True, 0)):
        to_menu(player)
        player.click("Practise", "mistakes")
        assert CHESSBOARD.names(player.scene.game.puzzle.path) == ["b3", "d4"]
        player.press(*"G" * nudges)
        answer_drill(player, is_right=is_right)
        go_on(player)
        assert len(player.app.store.training.mistakes()) == left
    assert "every mistake right" in player.text


def test_climb_ends_at_the_third_miss_and_a_seed_repeats_it(player):
    def climb(answers):
        seen = []
        start(player, "climb")
        for is_right in answers:
            seen.append(player.scene.game.puzzle)
            answer_drill(player, is_right=is_right)
            go_on(player)
        return seen

    first = climb([True, False, True, False, False])
    assert "Climb: 2 right with the seed otter." in player.text
    assert climb([True] * 3 + [False] * 3)[:5] == first
    assert "does not count" in player.text
    assert (len(set(first)), player.app.store.training.best("climb")) == (5, 2)


def test_rush_goes_on_by_itself_and_ends_when_the_time_is_spent(player):
    drill = start(player, "rush")
    first = player.scene.game.puzzle
    answer_drill(player, is_right=True)
    player.frame(0.4)
    assert player.scene.game.puzzle != first
    answer_drill(player, is_right=False)
    player.frame(2)
    assert drill.seconds_left == pytest.approx(180 - 15 - 0.8)
    go_on(player)
    player.wait_until(lambda: player.scene_name != "Drilling", 2)
    assert "Rush: 1 right" in player.text
    assert player.app.store.training.best("rush") == 1


@pytest.mark.parametrize("mode", ["climb", "rush"])
def test_a_run_is_stored_at_each_answer_and_taken_up_again(player, mode):
    drill = start(player, mode)
    answer_drill(player, is_right=True)
    player.start_again()
    assert player.app.store.training.scores(mode) == {drill.seed: 1}
    player.app.go.drill(mode)
    player.click("Go on")
    go_on(player)
    answer_drill(player, is_right=False)
    player.reload()
    assert (player.scene.drill.answers, player.scene.view.position.stuck) == ([True, False], True)
    go_on(player)
    answer_drill(player, is_right=True)
    assert player.app.store.training.scores(mode) == {drill.seed: 2}


def test_a_seed_that_was_begun_does_not_count_again(player):
    seed = start(player, "climb").seed
    answer_drill(player, is_right=False)
    player.press("Esc")
    player.click("seed")
    player.type(seed)
    player.press("Enter")
    answer_drill(player, is_right=True)
    player.press("Esc")
    assert ("does not count" in player.text, player.app.store.training.best("climb")) == (True, 0)


def test_a_drill_is_played_by_keys_alone(player):
    player.app.go.drill("climb")
    player.settle()
    player.press("Enter", "Enter", "Enter")
    assert len(player.scene.drill.answers) == 1


def test_a_drills_seed_means_the_same_puzzles_for_ever():
    recipes = [rung("climb", "otter", number) for number in (0, 4, 8, 12, 16, 99)]
    assert [f"{each.grid} {each.grade} {each.seed}" for each in recipes] == [
        "6x6 easy 7994f438",
        "6x6 medium 4fc0a423",
        "7x7 medium 7aaa1b10",
        "6x6 hard 79275267",
        "7x7 hard f9444401",
        "8x8 hard 43dd23f6",
    ]


def test_an_idea_is_practised_on_a_fresh_tactic(player):
    player.app.store.training.miss("pocket", "somewhere")
    player.click("Menu", "record", "Practise pocket")
    assert player.scene.game.puzzle.objections[0].idea == "pocket"


def test_a_run_that_is_left_shows_the_score_that_it_keeps(player):
    start(player, "climb")
    answer_drill(player, is_right=True)
    player.press("Esc")
    assert "Climb: 1 right with the seed otter." in player.text


def test_after_a_reload_the_menu_shows_behind_the_score_as_it_did(player):
    start(player, "climb")
    answer_drill(player, is_right=True)
    player.press("Esc")
    before = len(player.kit.canvas.steps())
    player.reload()
    assert (player.scene_name, len(player.kit.canvas.steps())) == ("DrillCard", before)
