import re
import time
from datetime import datetime
from itertools import combinations

import pytest

from knightmaze.core.grid import SIDE_STEPS
from knightmaze.core.search import breadth_first
from knightmaze.language import catalogues
from knightmaze.lessons import all_topics
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.input.touch import Touch
from knightmaze.ui.theme import TOUCH
from knightmaze.ui.widgets.control import neighbour
from tests.ui.coming_back import some_weeks
from tests.ui.gallery import GIVEN, WALKS, position
from tests.ui.pseudo import PSEUDO, english_in

CASES = [
    ((360, 640), "dark", "en"),
    ((360, 640), "light", "mirrored"),
    *(((360, 640), "dark", code) for code in catalogues.codes()[1:]),
    ((800, 600), "dark", "longer"),
    ((800, 390), "dark", "uk"),
    ((1920, 1080), "contrast", "en"),
]
ON_A_BOARD = ("Minimap", "Picture", "picture")
"""These are as large as what they show."""
OF_A_DESK = re.compile(r"\b([Aa]rrows?|[Cc]lick|Type|keyboard|Enter|Esc|[Pp]ress [A-Z])\b")


def overlaps(first, second):
    shared = first.overlap(second)
    return shared.width > 1 and shared.height > 1


def text_faults(kit):
    screen, written = kit.canvas.bounds.inset(-1), kit.canvas.written
    for each in written:
        if each.cut or screen.overlap(each.rect)[2:] != pytest.approx(each.rect[2:]):
            yield f"{each.text!r} is clipped"
    for first, second in combinations(written, 2):
        if overlaps(first.rect, second.rect):
            yield f"{first.text!r} overlaps {second.text!r}"


def control_faults(kit):
    stops = {control.name: control for control in kit.controls if control.tab_stop}
    buttons = {
        name: control.rect.overlap(control.window or control.rect)
        for name, control in stops.items()
        if not control.slide
    }
    for (first, one), (second, other) in combinations(buttons.items(), 2):
        if overlaps(one, other):
            yield f"button {first!r} overlaps {second!r}"
    if len(stops) != sum(control.tab_stop for control in kit.controls):
        yield "two controls share a name"
    # On a phone on its side, a clue tour's tray of numbers leaves its height to the board.
    exempt = (*ON_A_BOARD, *("number", "erase") * kit.is_low)
    for control in kit.controls:
        is_small = min(control.rect[2:]) < TOUCH - 0.01
        if kit.is_for_fingers and is_small and not control.name.startswith(exempt):
            yield f"{control.name!r} is too small for a finger"


def unreached(kit):
    stops = {control.name: control for control in kit.controls if control.tab_stop}

    def beside(name):
        return {neighbour(stops[name], step, stops) for step in SIDE_STEPS} - {None}

    reached = {name for name, _ in breadth_first(next(iter(stops)), beside)} if stops else set()
    return [f"the arrows never reach {name!r}" for name in stops.keys() - reached]


LISTINGS = "".join(topic.listing for topic in all_topics().values())
PROGRAMS = {line.partition("#: ")[0].strip() for line in LISTINGS.splitlines()}
"""Python is the same in every language."""


def untranslated(kit, code):
    for control in kit.controls:
        if not control.label and control.name not in ("Board", "Minimap"):
            yield f"{control.name!r} has no label"
    given = GIVEN | {control.field.text for control in kit.controls if control.field}
    for text in [each.text for each in kit.canvas.written] + [c.label for c in kit.controls]:
        if text not in given | PROGRAMS and text not in code and any(english_in(text, given)):
            yield f"{text!r} has English that bypassed gettext"


def faults(player, language):
    kit = player.kit
    yield from text_faults(kit)
    yield from control_faults(kit)
    if not player.scene_name.startswith("Watch"):
        yield from unreached(kit)
    if kit.is_for_fingers and player.scene_name in ("Play", "Watch", "Drilling", "Win"):
        yield from (f"a phone is told {word!r}" for word in OF_A_DESK.findall(player.text))
    if language in PSEUDO:
        game = getattr(player.app.backdrop, "game", None)
        yield from untranslated(kit, game.code if game else "")


def pages_of(player):
    """The screen as it is, and then each part that its last scrolling column hides."""
    yield
    if columns := [control for control in player.kit.controls if control.slide]:
        column = max(columns, key=lambda control: control.rect.height)
        turns = 0
        while turns < 4 and column.slide(column.rect.height):
            player.shell.expose()
            turns += 1
            yield
        column.slide(-turns * column.rect.height)
        player.shell.expose()


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
@pytest.mark.parametrize(("size", "theme", "language"), CASES, ids=str)
def test_nothing_is_clipped_or_overlaps(launch, monkeypatch, walk, size, theme, language):
    if language in PSEUDO:
        monkeypatch.setattr(catalogues, "best", lambda wanted: PSEUDO[language])
    player = launch(size)
    player.app.settings["theme"] = theme
    player.app.settings["language"] = language
    player.shell.expose()
    found = {}
    for name in walk(player):
        player.frame(0)
        for _ in pages_of(player):
            found |= dict.fromkeys(f"{name}: {fault}" for fault in faults(player, language))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("keys", ["", "1", "4", "5", "6", "8", "N"])
def test_a_phone_on_its_side_has_buttons_for_fingers(launch, keys):
    player = launch((844, 390))
    player.press(*keys)
    assert min(player.on_screen(player.control("back" if keys else "Menu").rect[2:])) >= 44


def test_a_word_that_is_broken_over_two_lines_counts_as_clipped(player):
    kit = player.kit
    kit.canvas.written.clear()
    kit.canvas.label(Rect(0, 0, 40, 100), "Not so fast")
    assert not list(text_faults(kit))
    kit.canvas.label(Rect(100, 0, 40, 100), "Unfinished")
    assert list(text_faults(kit))


@pytest.mark.parametrize(("size", "is_said"), [((1280, 720), True), ((844, 390), False)])
def test_a_phone_on_its_side_is_not_told_to_click(launch, size, is_said):
    player = launch(size)
    player.open(position("", finish=9))
    assert ("Click a square" in player.text) == is_said


def test_a_wide_screen_is_not_told_to_click_after_a_finger(launch):
    player = launch((1280, 720))
    player.open(position("", finish=9))
    assert "H" in [each.text for each in player.kit.canvas.written]
    Touch(player.shell).down(0, (1, 1))
    assert "Tap a square" in player.text
    assert "H" not in [each.text for each in player.kit.canvas.written]


@pytest.mark.parametrize(("size", "is_said"), [((1280, 720), True), ((844, 390), False)])
def test_a_phone_on_its_side_shows_no_keys_on_the_menu(launch, size, is_said):
    written = {each.text for each in launch(size).kit.canvas.written}
    assert written & set("456") == (set("456") if is_said else set())


def test_the_arrows_reach_the_calendar_on_the_first_of_a_month(launch, monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2027, 1, 1, 12).timestamp)
    monkeypatch.setattr(catalogues, "best", lambda wanted: PSEUDO["longer"])
    player = launch((800, 600))
    some_weeks(player.app.store)
    player.press("5")
    assert player.control("2027-01-01") and unreached(player.kit) == []
