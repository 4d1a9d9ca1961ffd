"""Names the keys that a browser reports, whatever the keyboard's layout."""

from knightmaze.ui.widgets.text_field import Edit

_NAMES = {" ": "Space", "Escape": "Esc"}
_UNNAMED = {"Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Unidentified", "Process"}
EDITS: dict[str, Edit] = {"Backspace": "backspace", "Delete": "delete"}
"""For keys that were pressed before the page's own field had the focus."""


def key_name(key: str, code: str, control: bool, shift: bool) -> str | None:
    """`key` and `code` are a KeyboardEvent's. None for a modifier alone."""
    if key in _UNNAMED:
        return None
    name = _NAMES.get(key) or key.removeprefix("Arrow")
    # AZERTY's digits and the letters of other scripts are named by their places.
    if (code.startswith("Digit") and key not in "+-=") or (
        code.startswith("Key") and not key.isascii()
    ):
        name = code[-1]
    elif len(name) == 1:
        name = name.upper()
    return "Ctrl+" * control + "Shift+" * shift + name


def is_azerty(key: str, code: str) -> bool | None:
    """What this key shows of the layout, if anything."""
    swapped = {"KeyW": "z", "KeyZ": "w", "KeyA": "q", "KeyQ": "a"}.get(code)
    return None if swapped is None else key.lower() == swapped
