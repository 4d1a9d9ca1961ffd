"""A press that was meant for one control never lands on another."""

import pytest

from knightmaze.campaign import journey
from knightmaze.ui.input import slips
from tests.ui import gallery, trust
from tests.ui.hands import ARROWS, first_step, walk_out

PHONE = 390, 844


def next_level(player):
    player.press("1")
    walk_out(player)
    return "Onward"


def the_maps_play(player):
    player.click("map")
    return "Next"


def free_play(player):
    player.click("free")
    return "pick"


def go_back(player):
    player.open(gallery.position(gallery.LOST))
    player.press("P")
    return "Go back"


def do_it(player):
    player.open(gallery.position("a1 c2"))
    while "Do it" not in player.text:
        player.press("G")
    return "Do it"


@pytest.mark.parametrize("way", [next_level, the_maps_play, free_play, go_back, do_it])
def test_a_second_tap_does_not_ask_the_coach(launch, way):
    player = launch(PHONE)
    point = player.control(way(player)).rect.part(0.9, 0.9).centre
    trust.check_a_double_tap(player, point)
    assert not player.scene.view.coach.is_speaking
    assert player.control("Coach").holds(point), "The second tap would have missed anyway"


def test_a_second_tap_does_not_skip_the_ending(launch):
    player = launch(PHONE)
    player.open(journey.stops()[0].main[-1].load())
    gallery.finish(player)
    player.double_tap(player.control("Onward").rect.centre)
    assert player.scene_name == "Ending"


def test_the_new_button_answers_once_it_has_been_seen(launch):
    player = launch(PHONE)
    point = player.control(the_maps_play(player)).rect.part(0.9, 0.9).centre
    player.double_tap(point)
    player.frame(slips.SECONDS)
    player.point("press", point)
    player.point("release", point)
    player.settle()
    assert player.scene.view.coach.is_speaking


def test_one_control_takes_quick_presses_and_so_does_the_board(player):
    player.open(gallery.position("a1"))
    player.draw()
    player.frame(1)
    for square in ("c2", "e3", "g4"):
        for deed in ("press", "release"):
            player.point(deed, player.centre(gallery.CHESSBOARD.square(square)))
        player.frame()
    player.double_tap(player.control("Undo").rect.centre)
    assert player.scene.game.position.log == [*gallery.CHESSBOARD.squares("a1 c2")]


@pytest.mark.parametrize("key", ["Enter", "Right"])
def test_a_key_that_was_meant_for_the_board_does_nothing_on_the_card(player, key):
    player.open(gallery.position("a1"))
    player.press("P")
    while player.scene_name == "Play":
        player.let_work(0.01)
        player.frame(0.1)
    player.settle()
    player.hold(key)
    assert (player.scene_name, player.scene.focus) == ("Win", None)


def test_arrows_move_at_once_in_a_level_that_enter_opened(player):
    player.draw()
    player.hold("Enter")
    player.settle()
    player.draw()
    right, down = first_step(player)
    player.hold(ARROWS[right, down])
    there = player.scene.game.attempt.moves
    player.hold(ARROWS[-right, -down])
    player.hold(ARROWS[right, down])
    assert player.scene.game.attempt.moves > there > 0
