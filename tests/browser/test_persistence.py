from dataclasses import replace
from types import SimpleNamespace

import pytest

import knightmaze as km
from knightmaze.browser.persistence import Persistence
from knightmaze.campaign import export
from knightmaze.ui.host import Offers
from tests.ui.hands import walk_out


def visit(player, is_granted):
    """Returns a way to win a maze, and the list of times that the browser was asked."""
    asked, keeper = [], SimpleNamespace(take_gain=lambda: True, has_levels=False)
    persistence = Persistence(player.app, keeper, lambda: asked.append(True))

    def win(seed):
        player.paste(km.encode(km.make_maze(4, seed)))
        persistence.follow()
        assert player.scene_name == "Play"
        walk_out(player)
        persistence.follow()
        if asked:
            persistence.answer(is_granted)
        persistence.follow()
        player.shell.expose()
        return player.scene_name

    return win, asked


@pytest.mark.parametrize("is_granted", [False, True])
def test_with_something_to_lose_the_browser_is_asked_and_a_refusal_is_told(player, is_granted):
    win, asked = visit(player, is_granted)
    assert (win("a"), win("b"), asked) == ("Win", "Win", [])
    assert (win("c"), asked) == ("Win" if is_granted else "Notice", [True])


def test_one_press_saves_a_copy_and_no_later_visit_says_it_again(player):
    player.app.host = replace(player.app.host, offers=Offers(folders=False))
    win, _ = visit(player, False)
    assert [*map(win, "abc")][-1] == "Notice"
    player.click("Save a copy")
    assert export.is_progress(player.host.shown[0])
    win, asked = visit(player, False)
    assert (win("d"), asked) == ("Win", [True])
