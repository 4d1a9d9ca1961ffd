"""Commands and the keys that give them. A key is its name: "H", "Left", "Ctrl+C"."""

import time
from collections.abc import Hashable, Mapping
from enum import Enum

from knightmaze.core.grid import SIDE_STEPS
from knightmaze.language import marked


class Command(Enum):
    """Each has what the settings call it, and its usual keys. Saves hold the member's name."""

    LEFT = marked("Left"), "Left", "A"
    RIGHT = marked("Right"), "Right", "D"
    UP = marked("Up"), "Up", "W"
    DOWN = marked("Down"), "Down", "S"
    PICK = marked("Pick"), "Enter", "Space"
    UNDO = marked("Undo"), "Z", "Backspace", "Ctrl+Z"
    REDO = marked("Redo"), "Y", "Ctrl+Y", "Ctrl+Shift+Z"
    HINT = marked("Hint"), "H"
    COACH = marked("Coach"), "C"
    NUDGE = marked("Coach: where to look"), "G"
    SOLVE = marked("Play the rest, pause"), "P"
    GO_BACK = marked("Turning point, drop a guess"), "B"
    COUNT = marked("Ways to finish"), "K"
    REVIEW = marked("Review"), "V"
    FLAG = marked("Drop a flag"), "F"
    ERASE = marked("Erase"), "E", "Delete"
    RESTART = marked("Restart"), "R"
    NEW = marked("New level"), "N"
    SHARE = marked("Share"), "X"
    TAKE_OVER = marked("Take over, guess, test"), "T"
    ZOOM_IN = marked("Zoom in, faster"), "+", "="
    ZOOM_OUT = marked("Zoom out, slower"), "-"
    MUTE = marked("Mute"), "M"
    COPY = marked("Copy the code"), "Ctrl+C"
    PASTE = marked("Paste a code"), "Ctrl+V"
    SAVE = marked("Save"), "Ctrl+S"
    QUIT = marked("Quit"), "Ctrl+Q"
    HELP = marked("Help"), "F1"
    FULL_SCREEN = marked("Full screen"), "F11"
    BACK = marked("Back"), "Esc"
    NEXT_CONTROL = marked("Next button"), "Tab"
    PREVIOUS_CONTROL = marked("Previous button"), "Shift+Tab"
    PAN_LEFT = marked("Look left"), "Shift+Left"
    PAN_RIGHT = marked("Look right"), "Shift+Right"
    PAN_UP = marked("Look up"), "Shift+Up"
    PAN_DOWN = marked("Look down"), "Shift+Down"
    FIRST = marked("First step"), "Home"
    LAST = marked("Last step"), "End"
    TOOL_1 = marked("Tool 1"), "1"
    TOOL_2 = marked("Tool 2"), "2"
    TOOL_3 = marked("Tool 3"), "3"
    TOOL_4 = marked("Tool 4"), "4"
    TOOL_5 = marked("Tool 5"), "5"
    TOOL_6 = marked("Tool 6"), "6"
    TOOL_7 = marked("Tool 7"), "7"
    TOOL_8 = marked("Tool 8"), "8"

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


def digit_of(key: str) -> str:
    """The digit that a key types, on the number pad or with Shift as on AZERTY, or else ""."""
    digit = key.removeprefix("Shift+").removeprefix("Num_")
    return digit if len(digit) == 1 and digit in "0123456789" else ""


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


REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.09


class Held:
    """The keys that are down. The last one pressed repeats its command."""

    def __init__(self) -> None:
        self.keys: list[Hashable] = []
        self.repeats: Command | None = None
        self._scene: object = None
        self._due_at = 0.0

    def press(self, key: Hashable, command: Command | None, scene: object) -> None:
        self.keys = [*(each for each in self.keys if each != key), key]
        self.repeats = command if command in REPEATING else None
        self._scene, self._due_at = scene, time.monotonic() + REPEAT_AFTER

    def release(self, key: Hashable) -> None:
        if self.keys[-1:] == [key]:
            self.repeats = None
        self.keys = [each for each in self.keys if each != key]

    def due(self, scene: object) -> Command | None:
        """The command to give again now. A key never repeats into another scene."""
        now = time.monotonic()
        if now < self._due_at:
            return None
        if scene is not self._scene:
            self.repeats = self._scene = None
        self._due_at = now + REPEAT_EVERY
        return self.repeats
