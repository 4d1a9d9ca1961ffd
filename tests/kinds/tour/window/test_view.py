import threading
from itertools import combinations

import pytest

from knightmaze.core.grid import KNIGHT_STEPS, SIDE_STEPS, Grid
from knightmaze.core.level import Level
from knightmaze.core.search import breadth_first
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.play import rungs
from knightmaze.play.kinds import paint
from knightmaze.ui import jobs
from knightmaze.ui.boards.jumps import hop
from tests.ui.gallery import CHESSBOARD, LOST, finish, position, start_solver
from tests.ui.hands import ARROWS, jump_out, numbers_on_board, way_of


def play(player, squares, board=None):
    player.open(Level(board or Board(CHESSBOARD)))
    player.click_cells(*player.scene.game.puzzle.grid.squares(squares))
    return player.scene.game


def test_a_tour_is_played_by_clicks(player):
    play(player, "a1 c2", Board(Grid(5, 5)))
    assert "23 Squares left" in player.text
    jump_out(player)
    assert "Tour complete!" in player.text
    assert player.scene.result.stars == 3


def test_a_tour_is_played_by_keys_alone(player):
    player.open(Level(Board(Grid(5, 5))))
    view, grid = player.scene.view, Grid(5, 5)
    player.press("Enter", "Right", "Right", "Up", "Up", "Space")
    assert grid.names(view.game.position.path) == ["c3"]
    for target in way_of(player)[1:]:
        moves = view.game.position.legal_moves()
        plans = {view.game.position.here: []}
        for _ in moves:
            for cell, keys in list(plans.items()):
                for step, key in ARROWS.items():
                    if (reached := hop(grid, cell, step, moves)) is not None:
                        plans.setdefault(reached, [*keys, key])
        player.press(*plans[target], "Enter")
    assert player.scene_name == "Win"


def test_the_arrows_reach_every_move_of_any_set_from_every_other():
    centre = CHESSBOARD.square("d4")
    for count in range(1, 9):
        for moves in combinations(CHESSBOARD.around(centre, KNIGHT_STEPS), count):

            def hops(cell, moves=moves):
                return {hop(CHESSBOARD, cell, step, moves) for step in SIDE_STEPS} - {None}

            for first in moves:
                assert {cell for cell, _ in breadth_first(first, hops)} == set(moves)


@pytest.mark.parametrize(
    ("square", "why"),
    [
        ("c3", "c3 is not a knight's move from c2."),
        ("a1", "a1 has already been visited."),
        ("d4", "d4 is a hole."),
    ],
)
def test_an_illegal_click_says_why(player, square, why):
    game = play(player, f"a1 c2 {square}", Board(CHESSBOARD, frozenset([CHESSBOARD.square("d4")])))
    assert why in player.text
    assert len(game.position.path) == 2


@pytest.mark.window
def test_the_hint_shows_counts_then_the_table_then_nothing(player):
    player.app.settings["theme"] = "contrast"
    play(player, "a1 c2")
    assert numbers_on_board(player) == {}
    player.press("H")
    assert numbers_on_board(player) == {"a3": 3, "b4": 5, "d4": 7, "e3": 7, "e1": 3}
    player.press("Z")
    assert numbers_on_board(player) == {"b3": 5, "c2": 5}

    def h8():
        x, y = player.centre(CHESSBOARD.square("h8"))
        return len(player.screenshot().crop((x - 20, y - 20, x + 20, y + 20)).getcolors())

    assert h8() == 1
    player.press("H")
    assert h8() > 1
    player.press("H")
    assert (h8(), numbers_on_board(player)) == (1, {})


def test_every_lowest_count_is_ringed(player):
    game = play(player, "a1 c2")
    player.press("H", "H")
    picture = paint(game.position)
    player.scene.view.decorate(picture)
    assert {CHESSBOARD.name(m.cell) for m in picture.marks if m.icon is Icon.RING} == {"a3", "e1"}
    assert picture.numbers[:8].tolist() == [2, 3, 4, 4, 4, 4, 3, 2]


def test_the_solver_goes_on_from_the_players_path_and_gives_way(player):
    game = play(player, "d4 f5 e3", Board(CHESSBOARD, closed=True))
    start_solver(player)
    player.wait_until(lambda: game.attempt.moves >= 10)
    player.press("P")
    paused_at = game.attempt.moves
    player.frame(0.1)
    player.frame(0.1)
    assert game.attempt.moves == paused_at
    player.press("+", "+", "P")
    assert "64 ms a step" in player.text
    player.wait_until(lambda: game.attempt.moves > paused_at)
    player.press("Z")
    assert not player.scene.autoplay.is_engaged
    finish(player)
    assert CHESSBOARD.names(game.position.path[:3]) == ["d4", "f5", "e3"]
    assert sorted(game.position.path) == list(range(64))
    assert player.scene.result.assisted


def test_the_solver_says_when_no_finish_exists_and_offers_the_way_back(player):
    game = play(player, LOST)
    start_solver(player)
    assert "The tour was lost at move 9, d2." in player.text
    assert "b1 is cut off" in player.text
    player.press("B")
    assert CHESSBOARD.names(game.position.path) == LOST.split()[:8]


@pytest.mark.parametrize(
    ("board", "sentence"),
    [
        (Board(Grid(5, 5)), "There is a tour from 13 of the 25 squares."),
        (Board(Grid(5, 5), closed=True), "This board has no closed tour."),
    ],
)
def test_before_the_first_move_the_coach_judges_the_starts(player, board, sentence):
    play(player, "", board)
    player.press("C", "C")
    assert sentence in player.text


def test_a_count_costs_its_stars_only_if_it_is_given(player, monkeypatch):
    game = play(player, "a1", Board(Grid(5, 5)))
    with monkeypatch.context() as patch:
        patch.setattr("knightmaze.kinds.tour.model.count.MOST_BYTES", 1000)
        player.press("K", "Enter")
    assert "Too many jumps" in player.text
    assert not game.attempt.help_used
    player.press("K", "Enter")
    assert "move" in game.attempt.help_used


def test_finishes_are_counted_when_few_squares_are_left(player):
    play(player, "a1")
    player.press("K")
    assert "36 or fewer squares left" in player.text
    game = play(player, "a1", Board(Grid(5, 5)))
    player.press("K", "Enter")
    assert "304 in all" in player.text
    assert player.scene.view.finishes == dict.fromkeys(game.position.legal_moves(), 152)


def test_a_slow_coach_holds_up_no_move_and_its_late_answer_is_dropped(player, monkeypatch):
    gate, hint = threading.Event(), rungs.hint

    def slow(board, path, pulse):
        found = hint(board, path)
        gate.wait(60)
        return found

    monkeypatch.setattr(rungs, "hint", slow)
    monkeypatch.setattr(jobs, "PATIENCE", 0)
    game = play(player, " ".join(LOST.split()[:9]))
    player.press("C")
    player.tap("C")
    late = player.working[-1]
    player.frame()
    assert "The coach is thinking." in player.text and player.control("Coach").label == "Cancel"
    player.press("Z")
    gate.set()
    late.join()
    player.settle()
    assert len(game.position.path) == 8
    assert "no longer" not in player.text and not game.attempt.help_used


def test_the_review_steps_through_a_game_and_marks_the_turning_point(player):
    player.open(position(LOST))
    player.press("V", "Enter", "B")
    assert "Move 9, d2. This is the turning point." in player.text
    player.press("Left")
    assert "Move 8, e4. Safe next moves: 5 of 7." in player.text
    player.press("End")
    assert CHESSBOARD.names(player.scene.position.path) == LOST.split()


@pytest.mark.parametrize(
    "recipe",
    [BoardRecipe(Grid(6, 6), "otter", grade="hard"), KnightMazeRecipe(Grid(12, 12), "otter")],
    ids=["hard board", "knight maze"],
)
def test_seeded_knight_levels_are_finished(player, recipe):
    player.open(Level.make(recipe))
    jump_out(player)
    assert player.scene.result.stars == 3


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)], ids=str)
def test_a_guess_that_ends_stuck_offers_restart(launch, size):
    player = launch(size)
    game = play(player, "b3")
    player.press("T")
    player.click_cells(*CHESSBOARD.squares("d4 c2 a1"))
    assert {"Drop", "Keep", "Restart"} <= {control.name for control in player.kit.controls}
    player.click(player.control("Restart").rect.centre)
    assert (game.position.log, game.attempt.guess) == ([], None)
