import pytest

from knightmaze.browser.keyboard import is_azerty, key_name


@pytest.mark.parametrize(
    ("key", "code", "control", "shift", "name"),
    [
        ("h", "KeyH", False, False, "H"),
        ("р", "KeyH", False, False, "H"),
        ("لا", "KeyB", False, False, "B"),
        ("z", "KeyW", False, False, "Z"),
        ("&", "Digit1", False, False, "1"),
        ("+", "Equal", False, True, "Shift++"),
        ("Z", "KeyZ", True, True, "Ctrl+Shift+Z"),
        ("ArrowLeft", "ArrowLeft", False, False, "Left"),
        (" ", "Space", False, False, "Space"),
        ("Shift", "ShiftLeft", False, True, None),
    ],
)
def test_a_key_has_its_name_on_any_layout(key, code, control, shift, name):
    assert key_name(key, code, control, shift) == name


def test_azerty_shows_in_the_keys_that_it_moves():
    presses = ("z", "KeyW"), ("w", "KeyW"), ("h", "KeyH")
    assert [is_azerty(*press) for press in presses] == [True, False, None]
