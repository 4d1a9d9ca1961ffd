import io
import wave
from typing import get_args

import numpy as np
import pytest
from pyglet.window import key

from knightmaze.desktop.keyboard import key_name
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.ui import sounds
from knightmaze.ui.keys import REMAPPABLE, Command, Keymap
from tests.ui.hands import ARROWS, way_of


def first_step(player):
    way = way_of(player)
    return player.scene.game.puzzle.grid.step_between(way[0], way[1])


def test_settings_and_the_window_size_persist(launch):
    player = launch((1500, 1000))
    player.press("8", "Down", "Down")
    while player.scene.focus != "Theme":
        player.press("Tab")
    player.press("Right", "Down", "Right")
    player.quit()
    player = launch()
    assert player.window.get_size() == (1500, 1000)
    assert player.screenshot().getpixel((1, 1)) == PALETTES["light"][Ink.BACKGROUND]
    assert player.window.router.kit.canvas.scale == pytest.approx(1.2 * 1500 / 1400)


@pytest.mark.parametrize("value", [None, "nonsense", -1, [1], {"HINT": 3}])
def test_saved_settings_that_make_no_sense_are_ignored(launch, value):
    player = launch()
    for name in ("theme", "scale", "keys", "window", "volume"):
        player.app.store.set_setting(name, value)
    player.app.store.close()
    player = launch()
    assert player.window.get_size() == (1280, 720)
    assert player.app.keymap.label(Command.HINT) == "H"


def test_a_key_is_remapped_and_a_taken_one_is_swapped(player):
    player.press("8")
    player.click("HINT")
    player.press("J")
    player.click("UNDO")
    player.press("J")
    player.click("COACH")
    player.press("F1")
    assert "F1 is kept for help." in player.text
    assert all(player.app.keymap.keys(command) for command in REMAPPABLE)
    player.press("Esc", "1", "H")
    attempt = player.scene.game.attempt
    assert not attempt.help_used
    assert "Z Hint" in player.text
    player.press(ARROWS[first_step(player)], "J", "Z")
    assert (attempt.moves, attempt.help_used) == (0, {"hint"})


def test_tips_name_the_players_own_keys():
    assert Keymap({"UNDO": "U"}, False).reworded("Press Z. A knight...") == "Press U. A knight..."
    assert Keymap({}, True).reworded("Stuck? Just press Z.") == "Stuck? Just press W."


def test_keys_are_named_by_position_on_other_layouts():
    assert key_name(key.user_key(55), key.MOD_CTRL, False) == "Ctrl+V"
    assert key_name(key.V, key.MOD_COMMAND, False) == "Ctrl+V"
    assert key_name(key.AMPERSAND, 0, True) == "1"
    assert Keymap({}, True).command("Z") is Command.UP


def test_a_clipboard_that_is_not_utf8_is_no_error(player, monkeypatch):
    monkeypatch.setattr(player.window, "get_clipboard_text", b"caf\xe9".decode)
    player.press("Ctrl+V")
    assert player.scene.field.text.startswith("caf")


def test_a_gamepad_opens_a_level_moves_undoes_and_reaches_the_buttons(player):
    pad = player.window.gamepad
    pad.connect()

    def push(button):
        pad.on_button_press(None, button)
        pad.on_button_release(None, button)
        player.settle()

    push("a")
    attempt, (right, down) = player.scene.game.attempt, first_step(player)
    pad.on_stick_motion(None, "leftstick", (right * 0.2, -down * 0.2))
    assert attempt.moves == 0
    pad.on_stick_motion(None, "leftstick", (right, -down))
    pad.on_stick_motion(None, "leftstick", (0, 0))
    assert attempt.moves > 0
    push("leftshoulder")
    assert attempt.moves == 0
    push("start")
    push("a")
    assert player.scene_name == "Menu"


@pytest.mark.parametrize("reduced", [False, True])
def test_a_move_counts_at_once_and_glides_unless_motion_is_reduced(player, reduced):
    player.app.settings["reduced_motion"] = reduced
    player.press("1")
    player.click_cells(way_of(player)[1])
    game = player.scene.game
    assert (game.attempt.moves, game.stage.glide.point is None) == (1, reduced)
    player.frame(0.1)
    assert game.stage.glide.point is None


def test_a_still_screen_is_not_drawn_again(player):
    player.press("1")
    player.frame()
    player.send("on_update", 0.5)
    assert not player.window.router.needs_drawing
    player.wait_until(lambda: player.window._update_rate > 0.05)
    player.send("on_expose")
    assert player.window.router.needs_drawing
    assert player.window._update_rate < 0.02


def test_volume_and_mute_reach_the_speaker(player, monkeypatch):
    heard = []
    monkeypatch.setattr(sounds.Speaker, "play", lambda self, *sound: heard.append(sound))
    player.press("1")
    player.press(ARROWS[first_step(player)], "M", "Z")
    assert heard == [("step", 0.5), ("undo", 0)]


@pytest.mark.parametrize("sound", get_args(sounds.Sound))
def test_sounds_are_quiet_wav_files_that_end_without_a_click(sound):
    with wave.open(io.BytesIO(sounds.synthesise(sound))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
    assert 0.05 < abs(samples).max() < 0.6
    assert abs(samples[-20:]).max() < 0.005


def test_a_key_that_comes_up_as_another_symbol_is_not_left_held(player):
    player.window.pressed_keys = {key.PLUS}
    player.send("on_key_press", key.PLUS, key.MOD_SHIFT)
    player.send("on_key_release", key.LSHIFT, key.MOD_SHIFT)
    assert player.window.pressed_keys
    player.send("on_key_release", key.EQUAL, 0)
    assert not player.window.pressed_keys


def test_a_scale_that_the_window_cannot_hold_says_so(player):
    player.press("8")
    assert "bigger window" not in player.text
    player.click("Interface scale")
    assert "That scale needs a bigger window." in player.text


def test_a_new_level_is_set_up_and_started_by_keys_alone(player):
    player.press("N")
    player.press(*["Tab"] * 11)
    assert player.scene.focus == "Style"
    player.press("Down", "Right", "Enter")
    assert player.scene.game.level.recipe.grade == "easy"
