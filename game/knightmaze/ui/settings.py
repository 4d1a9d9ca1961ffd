"""The player's settings, each saved as it changes. A saved value that makes no sense is ignored."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from knightmaze.core.errors import KnightmazeError
from knightmaze.language import catalogues, marked, tr
from knightmaze.play.codes.links import site_address
from knightmaze.play.store import Store
from knightmaze.ui.places.looks import LOOKS, USUAL_LOOK
from knightmaze.ui.theme import LEAST_TALL, LEAST_WIDE, LOW

USUAL_WINDOW = (1280, 720)
LEAST_WINDOW = (LEAST_TALL[0], LEAST_WIDE[1])


@dataclass(frozen=True)
class SettingChoice:
    label: str
    values: Mapping[Any, str]
    """What is saved, and what the player reads."""
    usual: object

    @property
    def is_switch(self) -> bool:
        return self.values is _ON_OFF


_ON_OFF = {False: marked("Off"), True: marked("On")}
# Translators: the name of your language, in that language.
_OWN_NAME = marked("English")
CHOICES = {
    "language": SettingChoice(
        marked("Language"),
        {"auto": marked("As on this device"), **dict.fromkeys(catalogues.codes(), _OWN_NAME)},
        "auto",
    ),
    "theme": SettingChoice(
        marked("Theme"),
        {"dark": marked("Dark"), "light": marked("Light"), "contrast": marked("High contrast")},
        "dark",
    ),
    "scale": SettingChoice(
        marked("Size of text and buttons"), {n: f"{n}%" for n in (85, 100, 120, 150, 200)}, 100
    ),
    "reduced_motion": SettingChoice(marked("Reduced motion"), _ON_OFF, False),
    "volume": SettingChoice(marked("Volume"), {n: f"{n}%" for n in range(10, 101, 10)}, 50),
    "muted": SettingChoice(marked("Mute"), _ON_OFF, False),
    "corridors": SettingChoice(
        marked("One move in a maze goes"),
        {True: marked("To the next fork"), False: marked("One step")},
        True,
    ),
    "clashes": SettingChoice(marked("Mark numbers that clash"), _ON_OFF, True),
    "keyboard": SettingChoice(
        marked("Letter keys that move"),
        {"auto": marked("As on this device"), "qwerty": "WASD", "azerty": "ZQSD"},
        "auto",
    ),
    "paper": SettingChoice(
        marked("Paper for printing"), {"a4": "A4", "letter": marked("Letter")}, "a4"
    ),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values: dict[str, Any] = dict(store.settings())
        self.changed: Callable[[], object] = lambda: None

    def __getitem__(self, name: str) -> Any:
        choice, value = CHOICES[name], self._values.get(name)
        return next((known for known in choice.values if known == value), choice.usual)

    def __setitem__(self, name: str, value: Any) -> None:
        self._store.set_setting(name, value)
        self.set_for_now(name, value)

    def set_for_now(self, name: str, value: Any) -> None:
        """Without saving it."""
        self._values[name] = value
        self.changed()

    def shown(self, name: str) -> str:
        return tr(CHOICES[name].values[self[name]])

    def step(self, name: str, by: int = 1) -> None:
        values = list(CHOICES[name].values)
        self[name] = values[(values.index(self[name]) + by) % len(values)]

    @property
    def keys(self) -> dict[str, str]:
        saved = self._values.get("keys")
        pairs = saved.items() if isinstance(saved, dict) else ()
        return {command: key for command, key in pairs if isinstance(key, str)}

    @property
    def window_size(self) -> tuple[int, int]:
        match self._values.get("window"):
            case [int(width), int(height)]:
                return max(width, LEAST_WINDOW[0]), max(height, LEAST_WINDOW[1])
        return USUAL_WINDOW

    @property
    def look(self) -> str:
        """The knight's. It is no `SettingChoice`, since stars decide which may be chosen."""
        return next((name for name in LOOKS if name == self._values.get("look")), USUAL_LOOK)

    @property
    def site(self) -> str:
        """Where the game is published, so that Share can give links."""
        with suppress(KnightmazeError):
            return site_address(str(self._values.get("site") or ""))
        return ""

    @property
    def full_screen(self) -> bool:
        return self._values.get("full_screen") is True

    def scale_for(self, width: float, height: float) -> float:
        """Window units to a layout unit: more in a big window, and never too many to fit."""
        across, down = LEAST_TALL if height > width else LEAST_WIDE
        if width >= height:
            down = int(min(max(height, LOW), down))
        return min(self._wanted_scale(width, height), width / across, height / down)

    def scale_fits(self, width: float, height: float) -> bool:
        return self.scale_for(width, height) == self._wanted_scale(width, height)

    def _wanted_scale(self, width: float, height: float) -> float:
        across, down = (480, 860) if height > width else (1280, 720)
        return float(max(1, min(width / across, height / down)) * self["scale"] / 100)
