import pytest
from pyglet.window import key

from knightmaze.desktop.keyboard import key_name
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.ui.input.keys import Command, Keymap
from tests.ui.hands import first_step

pytestmark = pytest.mark.window


def test_settings_and_the_window_size_persist(launch):
    player = launch((1500, 1000))
    player.press("8", "Down", "Down")
    while player.scene.focus != "theme":
        player.press("Tab")
    player.press("Right", "Down", "Right")
    player.quit()
    player = launch()
    assert player.window.get_size() == (1500, 1000)
    player.press("8")
    assert player.screenshot().getpixel((750, 975)) == PALETTES["light"][Ink.BACKGROUND]
    assert player.kit.canvas.scale == pytest.approx(1.2 * 1500 / 1280)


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


def test_a_still_screen_is_not_drawn_again(player):
    player.press("1")
    player.frame()
    player.tick(0.5)
    assert not player.shell.needs_drawing
    player.wait_until(lambda: player.shell.pace > 0.05)
    player.send("on_update", 0)
    assert player.window.pace > 0.05
    player.send("on_expose")
    assert player.shell.needs_drawing
    assert player.window.pace < 0.02


def test_a_key_that_comes_up_as_another_symbol_is_not_left_held(player):
    player.window.pressed_keys = {key.PLUS}
    player.send("on_key_press", key.PLUS, key.MOD_SHIFT)
    player.send("on_key_release", key.LSHIFT, key.MOD_SHIFT)
    assert player.window.pressed_keys
    player.send("on_key_release", key.EQUAL, 0)
    assert not player.window.pressed_keys


@pytest.mark.parametrize("size", [(800, 600), (390, 844)], ids=str)
def test_a_tick_of_the_clock_is_patched_in_and_looks_like_a_whole_frame(launch, size):
    player = launch(size)
    player.app.settings["reduced_motion"] = True
    player.press("1")
    player.scene.game.attempt.seconds = 597.5
    player.frame(0)
    pictures = []
    for _ in range(3):
        player.tick(1)
        assert player.shell.router.patch()
        pictures.append(player.screenshot())
    player.shell.expose()
    assert pictures[1] != pictures[2] == player.screenshot()


def test_a_picture_taken_straight_after_a_resize_fills_the_new_size(player):
    for size in (400, 680), (1500, 900):
        player.resize(*size)
        assert player.screenshot().getbbox() == (0, 0, *size)
