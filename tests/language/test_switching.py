"""Changing the language changes what the open screens already say."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from knightmaze.campaign import journey
from knightmaze.kinds.clue_tour.model.ideas import IDEAS as CLUE_IDEAS
from knightmaze.kinds.tour.model.ideas import IDEAS as TOUR_IDEAS
from knightmaze.language import ENGLISH, tr, use
from knightmaze.ui.coaching.coach import lesson_tool
from knightmaze.ui.host import Offers
from knightmaze.ui.places.looks import LOOKS
from knightmaze.ui.widgets.kit import Kit
from tests.ui import gallery
from tests.ui.hands import walk_out
from tests.ui.journey_walk import win

CYRILLIC = re.compile("[\u0400-\u04ff]")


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
    player.press(*"CCCCC")
    assert "The tour was lost at move 9, d2." in player.text
    player.click("Menu", "Settings")
    switch(player, "uk")
    player.press("Esc")
    assert "Обхід програно на ході 9, d2." in player.text
    assert not english_on(player)


def ukrainian_in(player):
    """On every screen that Back would lead to. Settings closes the dialogs."""
    for scene in player.app.scenes:
        if not scene.is_dialog:
            scene.appear()
            scene.update(0)
            scene.draw(kit := Kit(player.kit.canvas, player.app.keymap))
            texts = [*(each.text for each in kit.canvas.written), *(c.label for c in kit.controls)]
            yield from filter(CYRILLIC.search, [*texts, player.app.toast, scene.help_text])


@pytest.mark.parametrize("walk", gallery.WALKS, ids=lambda walk: walk.__name__)
def test_no_sentence_is_left_behind(launch, walk):
    player, left = launch((1280, 720)), {}
    switch(player, "uk")
    for name in walk(player):
        switch(player, "en")
        left[name] = list(ukrainian_in(player))
        switch(player, "uk")
    assert left
    assert not {name: words for name, words in left.items() if words}


def test_a_lesson_takes_its_title_in_the_new_language(launch):
    player = launch((1280, 720))
    for idea in (*TOUR_IDEAS.values(), *CLUE_IDEAS.values()):
        switch(player, "ar")
        if tool := lesson_tool(player.app, idea):
            tool.action()
            switch(player, "uk")
            assert tr(idea.label) != idea.label
            assert tr(idea.label) in player.text


def test_a_drill_s_hint_takes_the_new_language(launch):
    player = launch((1280, 720))
    player.open(gallery.position(""))
    player.click_cells(*gallery.CHESSBOARD.squares(gallery.STUCK))
    gallery.to_menu(player)
    switch(player, "uk")
    player.click("Practise", "mistakes")
    player.press("G")
    assert player.scene.view.coach.stage
    switch(player, "en")
    assert not list(ukrainian_in(player))


def test_a_table_of_answers_takes_the_new_language(launch, tmp_path):
    player = launch((1280, 720))
    switch(player, "uk")
    player.drop(gallery.a_class(tmp_path))
    player.settle()
    player.click("illegal")
    switch(player, "en")
    assert "move 14 is illegal" in player.text.lower()
    assert "ann.txt" not in player.text


def test_a_new_look_is_named_in_the_new_language(launch):
    player, path = launch((1280, 720)), journey.main_path()
    win(player, path[1 : LOOKS["ebony"].stars // 3])
    switch(player, "uk")
    player.open(path[0].load())
    walk_out(player)
    switch(player, "en")
    assert "in Settings: Ebony." in player.text


def test_a_worksheet_has_the_title_that_the_window_shows(launch):
    player, entry = launch((1280, 720)), journey.main_path()[0]
    player.app.host = replace(player.app.host, offers=Offers(sheets=(".svg",), folders=False))
    switch(player, "uk")
    player.open(entry.load())
    player.click("Menu", "Share", "print")
    assert tr(entry.title) != entry.title
    assert f"<title>{tr(entry.title)}</title>" in player.host.shown[0].read_text("utf-8")


def test_no_view_keeps_the_language_in_which_it_was_loaded():
    program = """
from knightmaze.language import catalogues, use
use(catalogues.load("uk"))
from knightmaze.kinds import register_kinds
from knightmaze.lessons import all_topics
register_kinds()
for view in all_topics().values():
    print(ascii([view.chapter, view.title, view.summary, *(c.label for c in view.controls)]))
"""
    words = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "'Size'" in words
    assert r"\u04" not in words
