import io
import wave
from typing import get_args

import numpy as np
import pytest

from knightmaze.campaign import journey
from knightmaze.core.level import Tip
from knightmaze.picture.places import Place
from knightmaze.ui import sounds
from knightmaze.ui.app import Scene
from knightmaze.ui.input.keys import REMAPPABLE, Command, Keymap
from tests.ui.hands import ARROWS, first_step, way_of
from tests.ui.journey_walk import win


@pytest.mark.parametrize("value", [None, "nonsense", -1, [1], {"HINT": 3}])
def test_saved_settings_that_make_no_sense_are_ignored(launch, value):
    player = launch()
    for name in ("theme", "scale", "keys", "window", "volume"):
        player.app.store.set_setting(name, value)
    player.app.store.close()
    player = launch()
    assert player.host.extent() == (1280, 720)
    assert player.app.keymap.label(Command.HINT) == "H"


def test_a_key_is_remapped_and_a_taken_one_is_swapped(player):
    player.press("8")
    player.click("HINT")
    player.press("J")
    player.click("UNDO")
    player.press("J")
    player.click("COACH")
    player.press("F1")
    assert "F1 is kept for “Help”." in player.text
    assert all(player.app.keymap.keys(command) for command in REMAPPABLE)
    player.press("Esc", "1", "H", "H")
    attempt = player.scene.game.attempt
    assert "Follow the line" not in player.text
    assert "J Undo" in player.text
    player.press(ARROWS[first_step(player)], "J", "Z", "Z")
    assert attempt.moves == 0 and "Follow the line" in player.text


def test_tips_name_the_players_own_keys():
    keys = Keymap({"HINT": "U"}, True).by_command()
    assert Tip("Stuck? Press {undo} or {hint}.").shown(keys) == "Stuck? Press W or U."
    assert Tip("Press Z {twice}, {0} or {").shown(keys) == "Press Z {twice}, {0} or {"


@pytest.mark.parametrize("reduced", [False, True])
def test_a_move_counts_at_once_and_glides_unless_motion_is_reduced(player, reduced):
    player.app.settings["reduced_motion"] = reduced
    player.press("1")
    player.click_cells(way_of(player)[1])
    game = player.scene.game
    assert (game.attempt.moves, game.stage.glide.point is None) == (1, reduced)
    player.frame(0.1)
    assert game.stage.glide.point is None


def test_volume_and_mute_reach_the_speaker(player):
    player.press("1")
    player.press(ARROWS[first_step(player)], "M", "Z")
    assert player.host.heard == [("garden/step", 0.5), ("garden/undo", 0)]


@pytest.mark.parametrize("sound", get_args(sounds.Sound))
def test_each_place_has_its_own_quiet_sounds_that_end_without_a_click(sound):
    files = {sounds.synthesise(sounds.sound_in(place, sound)) for place in (None, *Place)}
    assert len(files) == len(Place) + 1
    for data in files:
        with wave.open(io.BytesIO(data)) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        assert 0.05 < abs(samples).max() < 0.6
        assert abs(samples[-20:]).max() < 0.005


def test_the_menu_is_reached_by_keys_and_gives_the_arrows_back_to_the_board(player):
    player.press("1", "Tab", "Tab", "Enter", "Down")
    while player.scene.focus != "Flag":
        player.press("Tab")
    player.press("Enter")
    player.press(ARROWS[first_step(player)])
    assert player.scene.game.attempt.flags and player.scene.game.attempt.moves


def test_a_scale_that_the_window_cannot_hold_says_so(player):
    player.press("8")
    assert "bigger window" not in player.text
    player.click("scale")
    assert "That size needs a bigger window." in player.text


def test_a_new_level_is_set_up_and_started_by_keys_alone(player):
    player.press("N")
    while player.scene.focus != "Size":
        player.press("Tab")
    player.press("Down", "Right", "Enter")
    assert player.scene.game.level.recipe.grade == "easy"


def test_tab_goes_on_from_a_column_of_text_that_has_since_gained_a_button(player):
    class Words(Scene):
        has_button = False

        def draw(self, kit):
            with self.scroll.area(kit, kit.canvas.bounds.inset(20)) as space:
                space.top(2000)
                if self.has_button:
                    kit.button(space.top(44), "Back", self.app.back, name="new")

    player.app.open(scene := Words(player.app))
    player.shell.expose()
    player.press("Tab")
    assert scene.focus == "scroll"
    scene.has_button = True
    player.shell.expose()
    player.press("Tab")
    assert (player.scene, scene.focus) == (scene, "new")


def test_stars_that_arrive_while_settings_is_open_open_their_looks(player):
    player.press("8")
    player.click("carry")
    win(player, journey.main_path()[:4])
    player.press("Esc")
    player.click("look ebony")
    assert player.app.settings.look == "ebony"
