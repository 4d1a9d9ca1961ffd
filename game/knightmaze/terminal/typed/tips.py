"""A level's tips, for a player who types."""

import re

from knightmaze.core.level import Deed, Level
from knightmaze.formats.lines import plain

_USUAL_KEYS = {"hint": "H", "coach": "C", "undo": "Z", "redo": "Y", "solve": "P", "flag": "F"}
_ALSO_TYPED = "HCZYP"
_KEY = re.compile(r"([Pp])ress ([A-Z])\b")
_OF_THE_WINDOW = re.compile(r"\b(press|click|drag|arrow|zoom|small map|watch)\b", re.IGNORECASE)


class Tips:
    def __init__(self, level: Level) -> None:
        self._tips = list(level.tips)
        self._is_said = False

    def did(self, deed: Deed) -> None:
        if self._tips and self._tips[0].until == deed:
            self._pass()

    def news(self) -> list[str]:
        """The present tip, once. One that is all about the window is passed over."""
        while self._tips and not self._is_said:
            if text := _for_typing(self._tips[0].shown(_USUAL_KEYS)):
                self._is_said = True
                return [f"Tip: {text}"]
            self._pass()
        return []

    def _pass(self) -> None:
        del self._tips[0]
        self._is_said = False


def _for_typing(tip: str) -> str:
    def command(key: re.Match[str]) -> str:
        verb = "Type" if key[1] == "P" else "type"
        return f"{verb} {key[2].lower()}" if key[2] in _ALSO_TYPED else key[0]

    sentences = re.split(r"(?<=[.?!]) ", _KEY.sub(command, plain(tip)))
    return " ".join(each for each in sentences if not _OF_THE_WINDOW.search(each))
