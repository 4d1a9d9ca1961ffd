"""Each platform's events, replayed as pyglet's Cocoa and Win32 code sends them."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import arcade
import pyglet
import pytest
from PIL import ImageFont
from pyglet import gl
from pyglet.event import EventDispatcher
from pyglet.graphics.shader import ShaderException
from pyglet.window import key

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.desktop import display, launch, window
from knightmaze.desktop.gamepad import Gamepad
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.ui.input import keys
from knightmaze.ui.input.keys import Command
from tests.ui.hands import way_of

real_window = pytest.mark.window


def pretend(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


@real_window
@pytest.mark.parametrize("cmd_first", [True, False])
def test_a_key_whose_release_macos_withholds_undoes_once(player, monkeypatch, cmd_first):
    monkeypatch.setattr(keys, "REPEAT_AFTER", 60)
    player.press("2")
    player.click_cells(*way_of(player)[len(player.scene.game.position.path) :][:4])
    path = player.scene.game.position.path
    before = len(path)
    monkeypatch.setattr(keys, "REPEAT_AFTER", 0)
    presses = [(key.LCOMMAND, key.MOD_COMMAND), (key.Z, key.MOD_COMMAND * cmd_first)]
    for press in presses if cmd_first else reversed(presses):
        player.send("on_key_press", *press)
    player.frame()
    assert len(player.scene.game.position.path) == before - 1


@real_window
@pytest.mark.parametrize(
    ("events", "typed"),
    [
        ([("on_text", "é"), ("on_key_press", None, 0), ("on_key_release", None, 0)], "é"),
        ([("on_key_press", key.C, key.MOD_COMMAND), ("on_text", "a")], "a"),
        ([("on_text", "\ud83e"), ("on_text", "\udda6")], "🦦"),
        ([("on_text", "AB"), ("on_text_motion_select", key.MOTION_BACKSPACE)], "A"),
    ],
    ids=["macOS accent", "macOS after Cmd", "Windows emoji", "Shift+Backspace"],
)
def test_typing(player, events, typed):
    player.press("X")
    for event in events:
        player.send(*event)
    assert player.scene.field.text == typed


@real_window
def test_the_wheel_and_a_drag_go_by_the_pointer_whatever_units_come_with_them(player):
    player.open(Level.make(MazeRecipe(Grid(90, 70), "otter")))
    before = player.centre(1)[0] - player.centre(0)[0]
    player.send("on_mouse_motion", 400, 400, 0, 0)
    player.send("on_mouse_scroll", 400 * 1.75, 400 * 1.75, 0, 6)
    assert player.centre(1)[0] - player.centre(0)[0] > before
    moves = []
    player.shell.pan = lambda point, by: moves.append(by)
    player.send("on_mouse_drag", 390, 400, -20, 0, arcade.MOUSE_BUTTON_RIGHT, 0)
    assert moves == [(-10, 0)]


@pytest.mark.parametrize(
    ("platform", "scale", "size"),
    [("win32", 1.75, (1097, 553)), ("win32", 1, (1280, 720)), ("darwin", 2, (1280, 720))],
)
def test_the_window_fits_a_scaled_screen(monkeypatch, platform, scale, size):
    pretend(monkeypatch, display, platform)
    screen = SimpleNamespace(width=1920, height=1080, get_scale=lambda: scale)
    assert display.fitted((1280, 720), screen) == size


@real_window
def test_a_frame_covers_every_pixel_whatever_viewport_was_left(player):
    whole = player.screenshot()
    gl.glViewport(0, 0, 799, 599)
    assert player.screenshot() == whole


def test_a_pad_that_is_plugged_in_again_presses_once():
    class Pad(EventDispatcher):
        open = Mock()

    Pad.register_event_type("on_button_press")
    pad, pressed = Pad(), []
    gamepad = Gamepad(pressed.append, Mock(), Mock())
    gamepad.listen_to(pad)
    gamepad.listen_to(pad)
    pad.dispatch_event("on_button_press", pad, "a")
    assert pressed == [Command.PICK]


def test_shaders_that_old_opengl_refuses_get_a_sentence(monkeypatch):
    monkeypatch.setattr(window, "GameWindow", Mock(side_effect=ShaderException("version 330")))
    with pytest.raises(launch.NoWindowError, match=r"OpenGL 3\.3"):
        launch.new_window()


def test_macos_is_given_an_interval_to_sleep_for(monkeypatch):
    pretend(monkeypatch, window, "darwin")
    monkeypatch.setattr(pyglet.app, "run", run := Mock())
    window.GameWindow.run(Mock())
    run.assert_called_once_with(1 / 60)


class Cocoa:
    """The application, its menu as `pyglet.app.cocoa` makes it, and the notification centre."""

    def __init__(self, player, monkeypatch):
        self.has_terminated, self._observers, self._items = False, [], []
        for action in ("hide:", None, "terminate:"):
            item = SimpleNamespace(target=None, action=action)
            item.setTarget_ = partial(setattr, item, "target")
            item.setAction_ = partial(setattr, item, "action")
            self._items.append(item)
        self._quit = item
        application = Mock()
        application.mainMenu().itemAtIndex_(0).submenu.return_value = SimpleNamespace(
            itemAtIndex_=self._items.__getitem__, indexOfItemWithTarget_andAction_=self._index_of
        )
        centre = SimpleNamespace(
            addObserver_selector_name_object_=lambda *observer: self._observers.append(observer)
        )
        classes = {
            "NSApplication": SimpleNamespace(sharedApplication=lambda: application),
            "NSNotificationCenter": SimpleNamespace(defaultCenter=lambda: centre),
        }
        cocoapy = SimpleNamespace(ObjCClass=classes.get, get_selector=str, get_NSString=str)
        close = partial(player.window.dispatch_event, "on_close")
        player.window._delegate = {"windowShouldClose:": close}
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "pyglet.libs.darwin", SimpleNamespace(cocoapy=cocoapy))
            patch.setattr(pyglet.app, "run", Mock())
            pretend(patch, display, "darwin")
            player.window.run()

    def _index_of(self, target, action):
        return [(item.target, item.action) for item in self._items].index((target, action))

    def choose_quit(self):
        (self._quit.target or {"terminate:": self.terminate})[self._quit.action]()

    def terminate(self):
        for observer, selector, name, _ in self._observers:
            if name == "NSApplicationWillTerminateNotification":
                observer[selector]()
        self.has_terminated = True


@real_window
def test_cmd_q_warns_of_progress_that_is_not_saved(launch, home, monkeypatch):
    home.write_text("in the way")
    player = launch()
    player.open(Level(Board(Grid(5, 5))))
    player.click_cells(0, 7)
    cocoa = Cocoa(player, monkeypatch)
    cocoa.choose_quit()
    player.settle()
    assert not cocoa.has_terminated
    assert "Your progress is not saved" in player.text


@real_window
@pytest.mark.parametrize("way", [Cocoa.choose_quit, Cocoa.terminate], ids=["Cmd+Q", "the Dock"])
def test_quitting_on_macos_keeps_the_clock_and_the_size(launch, monkeypatch, way):
    player = launch((900, 640))
    player.open(Level(Board(Grid(5, 5))))
    player.click_cells(0, 7)
    player.set_focus(True)
    player.tick(1.5)
    way(Cocoa(player, monkeypatch))
    assert player.window.closed
    app = launch().app
    assert (app.store.latest().seconds, app.settings.window_size) == (1.5, (900, 640))


def test_pyglets_cocoa_code_is_as_these_tests_replay_it():
    folder = Path(pyglet.__file__).parent
    assert "'terminate:', 'q')" in (folder / "app/cocoa.py").read_text("utf-8")
    assert "self._delegate = Pyglet" in (folder / "window/cocoa/__init__.py").read_text("utf-8")
    delegate = (folder / "window/cocoa/pyglet_delegate.py").read_text("utf-8")
    assert "'on_close'" in delegate.partition("def windowShouldClose_")[2].partition("def ")[0]


def test_full_screen_on_macos_is_the_systems_own(monkeypatch):
    pretend(monkeypatch, display, "darwin")
    display.toggle_full_screen(cocoa := Mock(), (800, 600))
    cocoa._nswindow.toggleFullScreen_.assert_called_once()
    cocoa.set_fullscreen.assert_not_called()


def test_text_is_lettered_without_pillow_which_lacks_raqm_on_windows(monkeypatch, player):
    monkeypatch.setattr(ImageFont, "truetype", None)
    player.open(Level(Board(Grid(5, 5)), title="Хід متاهة"))
    assert "Хід متاهة" in player.text


@real_window
@pytest.mark.skipif(sys.platform != "linux", reason="only X11 sends the clipboard in pieces")
def test_a_maze_too_long_for_one_x11_message_is_pasted(player):
    side = 1265
    rows = ["#" * side, *["#" + " " * (side - 2) + "#", "# " * (side // 2) + "#"] * (side // 2)]
    rows[1], rows[-1] = "#S" + " " * (side - 4) + "E#", rows[0]
    text = "\n".join(rows)
    command = ["xclip", "-quiet", "-selection", "clipboard"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
        try:
            owner.stdin.write(text.encode())
            owner.stdin.close()
            player.wait_until(lambda: player.clipboard == text)
            player.press("Ctrl+V")
        finally:
            owner.terminate()
    assert player.scene.game.puzzle.grid == Grid(side // 2, side // 2)
