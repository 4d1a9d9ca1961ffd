"""Commands and the keys that give them. A key is its name: "H", "Left", "Ctrl+C"."""

from collections.abc import Mapping
from enum import Enum

from knightmaze.core.grid import SIDE_STEPS


class Command(Enum):
    """Each has what the settings call it, and its usual keys. Saves hold the member's name."""

    LEFT = "Left", "Left", "A"
    RIGHT = "Right", "Right", "D"
    UP = "Up", "Up", "W"
    DOWN = "Down", "Down", "S"
    PICK = "Pick", "Enter", "Space"
    UNDO = "Undo", "Z", "Backspace", "Ctrl+Z"
    REDO = "Redo", "Y", "Ctrl+Y", "Ctrl+Shift+Z"
    HINT = "Hint", "H"
    COACH = "Coach", "C"
    SOLVE = "Play the rest, pause", "P"
    GO_BACK = "Go to the turning point", "B"
    COUNT = "Count finishes", "K"
    REVIEW = "Review", "V"
    FLAG = "Drop a flag", "F"
    RESTART = "Restart", "R"
    NEW = "New", "N"
    SHARE = "Share", "X"
    TAKE_OVER = "Take over, test", "T"
    ZOOM_IN = "Zoom in, faster", "+", "="
    ZOOM_OUT = "Zoom out, slower", "-"
    MUTE = "Mute", "M"
    COPY = "Copy the code", "Ctrl+C"
    PASTE = "Paste a code", "Ctrl+V"
    SAVE = "Save", "Ctrl+S"
    QUIT = "Quit", "Ctrl+Q"
    HELP = "Help", "F1"
    FULL_SCREEN = "Full screen", "F11"
    BACK = "Back", "Esc"
    NEXT_CONTROL = "Next button", "Tab"
    PREVIOUS_CONTROL = "Previous button", "Shift+Tab"
    PAN_LEFT = "Look left", "Shift+Left"
    PAN_RIGHT = "Look right", "Shift+Right"
    PAN_UP = "Look up", "Shift+Up"
    PAN_DOWN = "Look down", "Shift+Down"
    FIRST = "First step", "Home"
    LAST = "Last step", "End"
    TOOL_1 = "Tool 1", "1"
    TOOL_2 = "Tool 2", "2"
    TOOL_3 = "Tool 3", "3"
    TOOL_4 = "Tool 4", "4"
    TOOL_5 = "Tool 5", "5"
    TOOL_6 = "Tool 6", "6"
    TOOL_7 = "Tool 7", "7"
    TOOL_8 = "Tool 8", "8"

    def __init__(self, label: str, *keys: str) -> None:
        self.label, self.keys = label, keys


_ALL = list(Command)
DIRECTIONS = dict(zip(_ALL[:4], SIDE_STEPS, strict=True))
PANS = dict(zip(_ALL[_ALL.index(Command.PAN_LEFT) :], SIDE_STEPS, strict=False))
TOOLS = _ALL[_ALL.index(Command.TOOL_1) :]
REMAPPABLE = _ALL[: _ALL.index(Command.COPY)]
REPEATING = {*DIRECTIONS, *PANS, Command.UNDO, Command.REDO, Command.ZOOM_IN, Command.ZOOM_OUT}
"""Those that go on while their key is held."""

# On AZERTY the keys under the left hand are ZQSD, so undo takes the W that is where Z would be.
_AZERTY = {"W": "Z", "Z": "W", "A": "Q"}


class Keymap:
    def __init__(self, chosen: Mapping[str, str], azerty: bool) -> None:
        """`chosen` has the player's own key for some commands, by the command's name."""
        own = {command: chosen[command.name] for command in REMAPPABLE if command.name in chosen}
        self._commands = {key: command for command, key in own.items()}
        for command in Command:
            # A chosen key replaces the letter; arrows, Enter and Backspace go on working.
            for key in command.keys:
                if command not in own or len(key) > 1:
                    self._commands.setdefault(_AZERTY.get(key, key) if azerty else key, command)

        self._labels = {command: key for key, command in reversed(self._commands.items())}

    def command(self, key: str) -> Command | None:
        return self._commands.get(key) or self._commands.get(key.replace("Shift+", ""))

    def keys(self, command: Command) -> list[str]:
        return [key for key, each in self._commands.items() if each is command]

    def label(self, command: Command) -> str:
        return self._labels.get(command, "")

    def by_command(self) -> dict[str, str]:
        """For the fields of a tip."""
        return {command.name.lower(): key for command, key in self._labels.items()}
