"""One coach in every kind: nothing is told unasked, each cost is said first, none is refunded."""

import pytest

from knightmaze.kinds.tour.model.coach import advise
from knightmaze.picture.palette import Ink
from knightmaze.play import codes, rungs
from knightmaze.play.kinds import paint, solve
from tests.play.store.games import BOARD, TOUR, corridor
from tests.ui.gallery import CHESSBOARD, LOST, STUCK, position
from tests.ui.test_cut_short import LEVELS, games, level_of
from tests.ui.test_fairness import titled
from tests.ui.trust import check_it_survives


def play(player, squares):
    player.open(position("", finish=63))
    player.click_cells(*CHESSBOARD.squares(squares))
    return player.scene.game


@pytest.mark.parametrize("name", LEVELS)
def test_every_kind_has_true_rungs_and_names_a_move_only_on_the_last(name):
    puzzle = level_of(name).puzzle
    for log in games(name):
        hint = rungs.hint(puzzle, log)
        assert hint.stages[0].name == "verdict"
        assert hint.is_lost == (solve(puzzle, log).verdict == "lost")
        assert not any(stage.wrong for stage in hint.stages if stage.name != "move")
        assert solve(puzzle, (*log[: hint.back_to], *hint.moves)).verdict == "winnable"
        if hint.back_to is not None:
            assert solve(puzzle, log[: hint.back_to + 1]).verdict == "lost"


@pytest.mark.parametrize("name", LEVELS)
def test_a_double_tap_costs_no_more_than_the_card_had_said(player, name):
    player.open(level_of(name))
    attempt, log = player.scene.game.attempt, [*player.scene.game.position.log]
    while "move" not in attempt.help_used:
        said, rung = player.text, attempt.rung
        player.double_tap(player.control("Coach").rect.centre)
        assert attempt.rung <= rung + 1 and attempt.position.log == log
        assert "two stars at most" in said or rung or not attempt.help_used
        assert ("leaves one star" in said) == ("move" in attempt.help_used)


def test_whoever_is_stuck_is_told_only_that(player):
    game = play(player, STUCK)
    assert "You are stuck." in player.text and "lost" not in player.text
    assert game.stage.picture.marks == paint(game.position).marks
    assert player.control("Undo") and player.control("Restart") and player.control("Coach")
    assert not game.attempt.help_used


def test_the_losing_move_is_shown_on_the_board_as_it_then_stood(player):
    moves = tuple(CHESSBOARD.squares("d4 b3 c5 e4 g3 f5 e3 c2 b4"))
    level = position("d4")
    player.open(level)
    player.click_cells(*moves[1:])
    game = player.scene.game
    player.press(*"CCCC")
    assert "c5" not in player.text and "leaves one star" in player.text
    player.press("C")
    assert "lost at move 3, c5" in player.text
    assert (game.stage.picture.piece.cell, game.here) == (moves[1], moves[-1])
    safe = advise(level.puzzle, moves[:2]).safe[0]
    player.click_cells(safe)
    assert game.position.log == [*moves[:2], safe]


@pytest.mark.parametrize(
    ("keys", "stars", "why"),
    [
        ("C", 3, "Without the coach"),
        ("CC", 2, "You asked the coach"),
        ("CCC", 1, "You were told a move"),
    ],
)
def test_the_win_card_says_why_and_nothing_refunds_a_rung(player, keys, stars, why):
    player.open(BOARD)
    player.press(*keys, "R", "Esc")
    player.app.store.discard(codes.level_key(BOARD))
    player.kill()
    player.open(BOARD)
    player.click_cells(*TOUR)
    assert (player.scene.result.stars, why in player.text) == (stars, True)
    assert list(player.app.store.stars().values()) == [stars]


def test_the_rung_and_a_guess_survive_a_reload(player):
    moves = LOST.split()
    play(player, " ".join(moves[:8]))
    player.click("Menu", "Guess")
    check_it_survives(player, player.reload)
    player.click_cells(*CHESSBOARD.squares(moves[8:11]))
    assert "Keep" in player.text
    assert (player.scene.game.stage.picture.fills == Ink.WASH_GUESS).sum() == 2
    player.press(*"CCC")
    said = player.scene.view.coach.stage.text
    check_it_survives(player, player.reload)
    assert said in player.text
    player.click("Drop")
    assert (len(player.scene.game.position.log), "Keep" in player.text) == (8, False)


def test_a_guess_that_is_kept_or_undone_past_is_over(player):
    game = play(player, "a1 c2")
    player.press("T")
    player.click_cells(CHESSBOARD.square("e3"))
    player.click("Keep")
    assert (game.attempt.guess, len(game.position.log)) == (None, 3)
    player.press("T", "Z")
    assert game.attempt.guess is None


def test_whoever_takes_a_move_back_finds_guess_at_hand_and_is_told_what_it_does(player):
    game = play(player, STUCK)
    player.click("Undo", "Undo")
    player.click_cells(game.position.legal_moves()[0])
    player.click("Undo", "Guess")
    assert "Try a line in another ink" in player.text
    player.click("Drop", "Menu")
    assert "Guess" not in {control.name for control in player.kit.controls}


def test_a_lesson_does_not_part_keep_from_drop(player):
    play(player, "d4 b3 c5 e4 g3 f5 e3 c2 b4")
    player.press("T", *"CCCC")
    assert player.scene.view.coach.idea.lesson
    assert player.control("Drop") and player.control("Keep")


def test_a_guess_that_ends_before_any_move_stays_ended(player):
    play(player, "")
    player.press("T", "T")
    check_it_survives(player, player.reload)


def test_a_pasted_answer_gets_a_free_verdict_and_a_link_gets_none(player):
    player.paste(LOST + " h4 g6 h8")
    assert "can no longer be finished" in player.text and "move 9" not in player.text
    assert not player.scene.game.attempt.help_used
    player.reload()
    assert "can no longer be finished" in player.text
    player.paste(codes.encode(position(LOST)))
    assert "finished" not in player.text


def test_the_solver_asks_first_only_on_a_campaign_level_that_is_not_yet_won(player):
    level = titled("The lowest count loses")
    player.open(level)
    player.click("Play the rest")
    assert player.scene_name == "Notice"
    player.press("Esc")
    assert not player.scene.game.attempt.help_used
    player.click_cells(*solve(level.puzzle, level.moves).path[len(level.moves) :])
    player.press("R", "P")
    assert player.scene.autoplay.is_engaged
    player.open(corridor(9))
    assert "Play the rest" not in player.text
    player.click("Menu", "Play the rest")
    assert player.scene.autoplay.is_engaged


@pytest.mark.parametrize(("steps", "is_dotted"), [((5,), False), ((2, 1, 5), True)])
def test_the_shortest_way_is_dotted_only_over_a_longer_one(player, steps, is_dotted):
    player.open(corridor(6))
    stage = player.scene.game.stage
    player.click_cells(*steps)
    assert ("dotted line" in player.text) == is_dotted
    assert any(line.dotted for line in stage.picture.lines) == is_dotted


def test_undo_is_free_where_a_move_can_lose(player):
    player.open(level := level_of("sinking stones"))
    way = solve(level.puzzle).path
    for _ in range(3):
        player.click_cells(*way[1:3])
        player.press("Z", "Z")
    player.click_cells(*way[1:])
    assert player.scene.result.stars == 3
