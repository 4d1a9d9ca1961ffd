"""Where the platforms differ over a window's size, full screen, quitting and language."""

import locale
import sys
import warnings
from contextlib import suppress
from typing import Any

_TITLE_AND_TASK_BARS = 64
_COCOA_MAY_FILL_SCREEN, _COCOA_FILLS_SCREEN = 1 << 7, 1 << 14


def pixels_a_point(screen: Any) -> float:
    """For screen sizes and least sizes, which pyglet has in pixels, but on macOS in points."""
    return 1 if sys.platform == "darwin" else float(screen.get_scale())


def fitted(size: tuple[int, int], screen: Any) -> tuple[int, int]:
    """As much of a size in points as the screen has room for."""
    scale = pixels_a_point(screen)
    room = screen.width / scale, screen.height / scale - _TITLE_AND_TASK_BARS
    return int(min(size[0], room[0])), int(min(size[1], room[1]))


def is_full_screen(window: Any) -> bool:
    if sys.platform == "darwin":
        return bool(window._nswindow.styleMask() & _COCOA_FILLS_SCREEN)
    return bool(window.fullscreen)


def toggle_full_screen(window: Any, windowed: tuple[int, int]) -> None:
    if sys.platform == "darwin":
        # pyglet's own way captures the display, and with it Cmd+Tab.
        window._nswindow.setCollectionBehavior_(_COCOA_MAY_FILL_SCREEN)
        window._nswindow.toggleFullScreen_(None)
        return
    window.set_fullscreen(not window.fullscreen)
    if not window.fullscreen:
        # Windows comes back at the size that it opened with, not the one it was dragged to.
        window.set_size(*windowed)


def quit_by_closing(window: Any) -> None:
    """macOS ends the process with no word to pyglet's windows. Make it ask this one to close.

    The menu's Quit, which is also Cmd+Q, then does what the close button does. The Dock's Quit and
    logging out cannot be stopped by a warning, but the window saves and closes first.
    """
    if sys.platform != "darwin":
        return
    from pyglet.libs.darwin import cocoapy

    # pyglet's delegate answers this with `on_close`.
    delegate, close = window._delegate, cocoapy.get_selector("windowShouldClose:")
    menu = cocoapy.ObjCClass("NSApplication").sharedApplication().mainMenu()
    menu = menu.itemAtIndex_(0).submenu()
    index = menu.indexOfItemWithTarget_andAction_(None, cocoapy.get_selector("terminate:"))
    if index >= 0:
        item = menu.itemAtIndex_(index)
        item.setTarget_(delegate)
        item.setAction_(close)
    ending = cocoapy.get_NSString("NSApplicationWillTerminateNotification")
    centre = cocoapy.ObjCClass("NSNotificationCenter").defaultCenter()
    centre.addObserver_selector_name_object_(delegate, close, ending, None)


def languages() -> list[str]:
    # Deprecated for a while, but its successor says "Ukrainian_Ukraine" on Windows.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        tag, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return [tag or ""]
    return []
