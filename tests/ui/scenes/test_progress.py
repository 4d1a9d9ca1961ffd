from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from knightmaze.campaign import journey
from knightmaze.play import daily
from knightmaze.play.scoring import Result
from knightmaze.play.store.file import NAME
from knightmaze.ui.crash import LOG_NAME
from knightmaze.ui.scenes.game.play import Play
from tests.ui.gallery import finish, to_menu
from tests.ui.hands import ARROWS, first_step, jump_out, walk_out, way_of


def firsts():
    return {entry.kind: entry.load() for entry in reversed(journey.main_path())}


def test_a_new_player_finishes_each_first_level_quits_and_continues(launch):
    player = launch()
    assert "Continue" not in player.text
    for key, kind, solve in (
        ("1", "maze", walk_out),
        ("2", "tour", jump_out),
        ("3", "knight-maze", jump_out),
    ):
        player.press(key)
        assert player.scene.game.level == firsts()[kind]
        solve(player)
        assert player.scene.result.stars == 3
        player.press("Esc")
    player.press("2")
    game = player.scene.game
    assert game.level == journey.after(journey.entry_of(firsts()["tour"])).load()
    way = way_of(player)[len(game.position.path) :]
    player.click_cells(*way[:4])
    player.frame(2)
    player.press("H", "Z")
    path = list(game.position.path)
    player.quit()

    player = launch()
    assert f"{game.level.title} Enter Continue" in player.text
    player.press("Enter")
    attempt = player.scene.game.attempt
    assert (attempt.position.path, attempt.seconds, attempt.help_used) == (path, 2, set())
    player.press("Y")
    assert attempt.position.path == [*path, way[3]]
    assert sorted(player.app.store.stars().values()) == [3, 3, 3]


def test_one_click_from_the_launch_starts_a_level_that_teaches_a_line_at_a_time(player):
    player.click("Maze")
    first, second, *_ = firsts()["maze"].tips
    assert first.text in player.text
    assert second.text not in player.text
    player.click_cells(way_of(player)[1])
    assert second.text in player.text


def test_a_personal_best_is_told_and_assisted_results_stay_apart(player):
    def win_in(seconds, how=walk_out):
        player.scene.game.attempt.seconds = seconds
        how(player)
        text = player.text
        player.press("R")
        return text

    player.press("1")
    assert "best" not in win_in(30.0)
    assert "Your best is 0:30." in win_in(40.0)
    assert "A new personal best!" in win_in(20.0)
    assert "best" not in win_in(1.0, finish)
    assert player.app.store.record(firsts()["maze"]).best.seconds == 20


def test_the_daily_is_played_and_its_result_and_streak_are_copied(player):
    today = date.today()
    player.app.store.finish_daily(today - timedelta(1), "maze", Result(9, 9, False, True))
    to_menu(player)
    assert "Keep your 1-day streak." in player.text
    player.press("5")
    assert "1-day streak" in player.text
    player.press("2")
    assert player.scene.game.puzzle == daily.level(today, "tour").puzzle
    jump_out(player)
    player.click("Onward")
    assert "2-day streak" in player.clipboard
    player.press("Esc")
    assert "2-day streak" in player.text
    player.press("Esc")
    assert "1 done · 2-day streak" in player.text


@pytest.mark.parametrize("method", ["draw", "update"])
def test_an_unexpected_error_saves_the_game_and_names_the_log(player, home, monkeypatch, method):
    player.press("1")
    player.click_cells(way_of(player)[1])
    with monkeypatch.context() as patch:
        patch.setattr(Play, method, lambda scene, kit: 1 / 0)
        player.shell.expose()
        player.frame()
    log = home / LOG_NAME
    assert str(log) in player.text.replace(" ", "")
    assert "ZeroDivisionError" in log.read_text()
    log.unlink()
    player.press("Esc", "Enter")
    assert player.scene.game.attempt.moves == 1


def test_a_damaged_save_is_told_and_play_goes_on(launch, home):
    home.mkdir()
    (home / NAME).write_bytes(b"not a database" * 100)
    player = launch()
    assert "damaged" in player.app.toast
    player.press("1")
    walk_out(player)
    assert list(player.app.store.stars().values()) == [3]


def test_time_at_rest_counts_on_the_clock_and_is_not_spent_on_the_next_move(player, monkeypatch):
    player.press("1")
    game, now = player.scene.game, [1000.0]
    game.attempt.seconds = 1
    monkeypatch.setattr("knightmaze.ui.shell.time", SimpleNamespace(monotonic=lambda: now[0]))
    player.shell.step()
    now[0] += 0.5
    player.tap(ARROWS[first_step(player)])
    player.shell.step()
    assert game.attempt.seconds == 1.5
    assert game.stage.glide.point


def test_the_win_that_opens_a_look_says_so_and_settings_give_it(player):
    player.press("8")
    player.click("look ebony")
    assert player.app.settings.look == "ivory" and "opens at 12 stars" in player.text
    said = []
    for _ in range(5):
        player.press("Esc", "1")
        jump_out(player)
        said.append("A new knight is yours" in player.text)
    assert said == [False, False, False, True, False]
    player.press("Esc", "8")
    player.click("look ebony")
    assert player.app.settings.look == "ebony"
