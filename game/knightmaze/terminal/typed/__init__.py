"""The game in the terminal, played by typed moves or from a pipe."""

from contextlib import ExitStack

from knightmaze.core.level import Level
from knightmaze.terminal.saved import open_saved
from knightmaze.terminal.typed import menu, prompt
from knightmaze.terminal.typed.game import TypedGame


def play_typed(level: Level | None) -> None:
    """Moves from a pipe neither use saved progress nor change it, so a script always runs alike."""
    with ExitStack() as cleanup:
        store = cleanup.enter_context(open_saved()) if prompt.is_interactive() else None
        level = level or menu.choose(store)
        while level and TypedGame(level, store).play():
            level = menu.choose(store, level)
