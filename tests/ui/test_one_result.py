"""The card, the copied line, the record and the calendar agree, and home tells the truth."""

from datetime import date, timedelta

import knightmaze as km
from knightmaze.campaign import journey
from knightmaze.language.phrases import clock_text
from knightmaze.play import codes, daily
from knightmaze.ui.scenes import menu
from tests.cli.running import run
from tests.levels import opened
from tests.ui import gallery
from tests.ui.hands import ARROWS, first_step, jump_out, walk_out, way_of

KIND = "knight-maze"


def todays():
    return daily.level(date.today(), KIND)


def assert_they_agree(player):
    card, store = player.scene.result, player.app.store
    player.click("Copy the result")
    assert f"{card.stars}/3 stars | {clock_text(card.seconds)}" in player.clipboard
    assert [result for _, result in store.results()] == [card] == [*store.dailies().values()]
    return card


def test_a_daily_won_after_the_solver_was_helped_everywhere(player):
    player.open(todays())
    gallery.finish(player)
    player.click("Again")
    assert player.scene.game.attempt.assistance.most_stars == 1
    jump_out(player)
    assert assert_they_agree(player).stars == 1


def test_a_restart_keeps_a_dailys_time(player):
    player.paste(codes.encode(todays()))
    player.click_cells(way_of(player)[1])
    for _ in range(5):
        player.frame(2)
    player.press("R")
    player.reload()
    jump_out(player)
    assert assert_they_agree(player).seconds == 10


def test_undo_and_redo_on_the_card_lead_back_to_the_same_finish(player):
    player.open(todays())
    jump_out(player)
    first = player.scene.result
    for is_reloaded in (False, True):
        player.press("Z")
        player.frame(2)
        if is_reloaded:
            player.reload()
        player.press("Y")
        assert assert_they_agree(player) == first
    assert player.app.store.latest() is None


def test_nor_does_typed_undo_and_redo_add_a_finish(player, monkeypatch):
    monkeypatch.setattr("knightmaze.terminal.typed.prompt.is_interactive", lambda: True)
    run("play --text", "#####\n#S E#\n#####", input="d\nundo\nredo\nundo\nredo\n")
    assert len(player.app.store.results()) == 1


def test_a_daily_won_with_the_coach_has_two_stars_everywhere(player):
    player.open(todays())
    player.press("C", "C")
    jump_out(player)
    assert assert_they_agree(player).stars == 2


def test_a_second_win_of_a_daily_is_practice_and_says_what_stands(player):
    player.open(todays())
    player.press("H", "H")
    jump_out(player)
    player.click("Again")
    jump_out(player)
    assert player.scene.result.stars == 3
    assert "result stands: 1/3 stars" in player.text
    assert "Copy the result" not in player.text


def test_home_knows_when_the_day_has_turned(player, monkeypatch):
    player.open(todays())
    jump_out(player)
    gallery.to_menu(player)
    assert "1 done" in player.text
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr(menu, "date", type("Later", (), {"today": lambda: tomorrow}))
    player.settle()
    assert "Keep your 1-day streak" in player.text


def abandon(player, level):
    player.open(level)
    player.press("H", "H", ARROWS[first_step(player)])
    gallery.to_menu(player)


def test_an_abandoned_game_gives_way_on_home_and_waits_in_the_menu(player):
    abandon(player, opened(km.make_maze(9, "otter")))
    assert "Continue" in player.text
    player.press("1")
    walk_out(player)
    gallery.to_menu(player)
    assert ("Continue" in player.text, journey.main_path()[1].title in player.text) == (False, True)
    player.click("Menu", "unfinished", "Game 1")
    assert player.scene.game.attempt.moves


def test_a_discarded_game_opens_at_its_start_and_its_help_is_not_forgotten(player):
    abandon(player, level := opened(km.make_maze(9, "otter")))
    player.click("discard", "Discard")
    assert ("Continue" in player.text, player.app.store.unfinished()) == (False, [])
    player.open(level)
    assert (player.scene.game.attempt.moves, player.scene.game.attempt.help_used) == (0, {"move"})


def test_home_calls_a_maze_on_any_grid_what_the_game_does(player):
    player.open(opened(km.make_maze(6, "otter", grid="hex")))
    player.press("H", "H")
    gallery.to_menu(player)
    assert ("Hex maze 6x6" in player.text, "Tiled" in player.text) == (True, False)
