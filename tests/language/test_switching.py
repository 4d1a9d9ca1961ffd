"""Changing the language changes what the open screens already say."""

import re

import pytest

from knightmaze.language import ENGLISH, use
from tests.ui import gallery

BENEATH_SETTINGS = {"Play", "Replay", "Win", "Editor", "Watch", "NewLevel"}
WALKS = [getattr(gallery, name) for name in ("tours", "tactics", "mechanics", "views")]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use(ENGLISH)


def switch(player, code):
    player.app.settings["language"] = code
    player.shell.expose()
    player.settle()


def english_on(player):
    return re.findall(r"\b[A-Za-z']{2,} [a-z]{3,}\b", player.text)


def test_the_coach_goes_on_in_the_language_chosen_in_settings(launch):
    player = launch((1280, 720))
    player.open(gallery.position(gallery.LOST))
    player.press("C")
    assert "The tour was lost at move 9, d2." in player.text
    player.click("Menu", "Settings")
    switch(player, "uk")
    player.press("Esc")
    assert "Обхід програно на ході 9, d2." in player.text
    assert not english_on(player)


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_no_sentence_is_left_behind(launch, walk):
    player, left = launch((1280, 720)), {}
    for name in walk(player):
        if player.scene_name in BENEATH_SETTINGS:
            player.app.toast = ""
            switch(player, "uk")
            left[name] = english_on(player)
            switch(player, "en")
    assert left
    assert not {name: words for name, words in left.items() if words}
