"""Opens the window, or says in a sentence why it cannot. Importing this does not import Arcade."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level

if TYPE_CHECKING:
    from knightmaze.desktop.window import GameWindow
    from knightmaze.lessons.model import Setup


class NoWindowError(KnightmazeError):
    """This machine cannot show the window."""


_NO_DISPLAY = "There is no display to open a window on."
_GRAPHICS = "pyglet.gl", "pyglet.graphics", "pyglet.window", "arcade.gl"
_LIBRARIES = "libgl1, libglu1-mesa, libgl1-mesa-dri and libfontconfig1"


def new_window() -> "GameWindow":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoWindowError(_NO_DISPLAY)
    try:
        import arcade
        from pyglet.graphics.shader import ShaderException

        from knightmaze.desktop.window import GameWindow
    except (ImportError, OSError) as error:
        cause = str(error).rstrip(".")
        remedy = f": on Debian or Ubuntu, install {_LIBRARIES}" if sys.platform == "linux" else ""
        raise NoWindowError(f"The window lacks a library ({cause}){remedy}.") from None
    try:
        return GameWindow()
    except (Exception, ShaderException) as error:
        # pyglet defines its errors in modules that only import on their own platform.
        if type(error).__name__ == "NoSuchDisplayException":
            raise NoWindowError(_NO_DISPLAY) from None
        if type(error).__module__.startswith(_GRAPHICS) or isinstance(
            error, arcade.application.NoOpenGLException
        ):
            raise NoWindowError("The window needs OpenGL 3.3, which this display lacks.") from None
        raise


def open_window(
    level: Level | None = None,
    *,
    lesson: "tuple[str, Setup] | None" = None,
    review: str = "",
    language: str | None = None,
) -> None:
    """Run the game from the menu, a level or a Watch view. An empty name lists the views.

    With a sentence to `review` it by, the level's moves are replayed, and no game is saved.
    """
    # Imports make many objects and no garbage, so collecting meanwhile only slows the launch.
    gc.disable()
    try:
        window = new_window()
    finally:
        gc.freeze()
        gc.enable()
    try:
        if language:
            window.app.settings.set_for_now("language", language)
        if level and review:
            window.app.go.review(level, review)
        elif level:
            window.app.go.play(level)
        elif lesson:
            window.app.go.lessons()
            if lesson[0]:
                window.app.go.watch(*lesson)
        elif last_place := window.shell.last_place:
            last_place.go_back()
        window.draw(0)
        window.gamepad.connect()
        window.run()
    finally:
        if not window.closed:
            window.close()
