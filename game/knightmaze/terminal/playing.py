"""The way from a command to the game, in the window or the terminal."""

from typing import TYPE_CHECKING

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.terminal.options import is_given, language_given

if TYPE_CHECKING:
    from knightmaze.lessons.model import Setup


def play(level: Level | None) -> None:
    """Play in the window or, if --text was typed, in the terminal. None opens the menu."""
    if is_given("text"):
        from knightmaze.terminal.typed.menu import play_typed

        play_typed(level)
    elif level:
        open_window(level, instead="add --text to play in the terminal")
    else:
        open_window()


def open_window(
    level: Level | None = None,
    *,
    lesson: "tuple[str, Setup] | None" = None,
    review: str = "",
    instead: str = "play in the terminal with knightmaze play --text",
) -> None:
    """Open the game. Where there can be no window, say so and say what to do `instead`."""
    from knightmaze.desktop import launch

    try:
        launch.open_window(level, lesson=lesson, review=review, language=language_given())
    except launch.NoWindowError as error:
        raise KnightmazeError(f"{str(error).rstrip('.')}; meanwhile, {instead}.") from None
