"""Names the keys that pyglet reports, whatever the keyboard's layout."""

import ctypes
import sys

from pyglet.window import BaseWindow, key

# With a non-Latin layout X11 gives only a key's position, so it gets its name from QWERTY.
_POSITIONS = {
    key.user_key(first + index): name
    for first, row in ((10, "1234567890-="), (24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for index, name in enumerate(row)
}
_W_POSITION_X11, _W_POSITION_WINDOWS = 25, 0x11
_AZERTY_DIGITS = {"&": "1", '"': "3", "'": "4", "(": "5", "_": "8"}
_NAMES = {
    key.RETURN: "Enter", key.NUM_ENTER: "Enter", key.ESCAPE: "Esc", key.SPACE: "Space",
    key.NUM_ADD: "+", key.NUM_SUBTRACT: "-", key.NUM_LEFT: "Left", key.NUM_RIGHT: "Right",
    key.NUM_UP: "Up", key.NUM_DOWN: "Down",
}  # fmt: skip
_MODIFIERS = {
    key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LCOMMAND, key.RCOMMAND,
    key.LMETA, key.RMETA, key.LWINDOWS, key.RWINDOWS, key.LOPTION, key.ROPTION, key.CAPSLOCK,
}  # fmt: skip
_SHIFT_TAB_X11 = key.user_key(23), 0xFE20


def key_name(symbol: int | None, modifiers: int, azerty: bool) -> str | None:
    """None for a modifier alone, and for Alt with a key, which belongs to the desktop.

    macOS has no symbol for é, a dead key or a Russian letter. They arrive only as text.
    """
    if symbol is None or symbol in _MODIFIERS or modifiers & key.MOD_ALT:
        return None
    if symbol in _SHIFT_TAB_X11:
        return "Shift+Tab"
    name = _NAMES.get(symbol) or _POSITIONS.get(symbol)
    if name is None:
        name = chr(symbol).upper() if 32 < symbol < 127 else key.symbol_string(symbol).title()
        name = _AZERTY_DIGITS.get(name, name) if azerty else name
    control = "Ctrl+" if modifiers & (key.MOD_CTRL | key.MOD_COMMAND) else ""
    return control + ("Shift+" if modifiers & key.MOD_SHIFT else "") + name


def is_azerty(window: BaseWindow) -> bool:
    """Whether the key in W's place types a Z. On macOS only the setting can say so."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.MapVirtualKeyW(_W_POSITION_WINDOWS, 1) == ord("Z"))
    display = getattr(window, "_x_display", None)
    if display is None:
        return False
    from pyglet.libs.x11 import xlib

    return bool(xlib.XKeycodeToKeysym(display, _W_POSITION_X11, 0) == key.Z)
