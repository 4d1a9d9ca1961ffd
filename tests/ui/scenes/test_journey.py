import subprocess
import sys

import pytest

from knightmaze.campaign import journey
from knightmaze.play.kinds import solve
from knightmaze.ui.scenes.journey import ending
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.scenes.new_level import NewLevel
from tests.ui.hands import jump_out, walk_out
from tests.ui.journey_walk import win

MAIN, STOPS = journey.main_path(), journey.stops()
GARDEN, POND, HALL, *_, LAST = STOPS


def after_winning(*entries, seen=()):
    return JourneyProgress({each.key: 3 for each in entries}, {each.key for each in seen})


def finish_and_go_on(player):
    game = player.scene.game
    game.play(solve(game.puzzle).path[len(game.position.log) :], "step")
    player.wait_until(lambda: player.scene_name == "Win")
    player.settle()
    player.click("Onward")


def test_the_next_level_is_the_first_that_the_player_has_not_gone_past():
    assert after_winning().next_entry() is MAIN[0]
    assert after_winning(MAIN[0], MAIN[2]).next_entry() is MAIN[3]
    assert after_winning(seen=MAIN[:1]).next_entry() is MAIN[1]
    assert after_winning(*GARDEN.main[:-1], *POND.main[:2]).next_entry() is POND.main[2]


def test_a_look_at_the_first_tour_skips_nothing():
    standing = after_winning(*GARDEN.main, HALL.main[0])
    assert (standing.next_entry(), standing.next_entry("tour")) == (POND.main[0], HALL.main[1])


def test_skipped_levels_come_back_and_then_the_side_paths():
    assert after_winning(*MAIN[1:]).next_entry() is MAIN[0]
    assert after_winning(*MAIN).next_entry() is GARDEN.side[0]
    assert after_winning(*journey.entries()).next_entry() is None


def test_a_variant_counts_as_its_public_kind():
    assert after_winning(*GARDEN.main[:-1]).next_entry("maze").kind == "tiled-maze"


def test_only_the_campaigns_stars_count():
    assert JourneyProgress({MAIN[0].key: 2, "a daily": 3}, set()).stars() == 2


def test_finding_the_next_level_loads_no_kind():
    program = (
        "import sys; from knightmaze.ui.scenes.journey.progress import JourneyProgress;"
        "from knightmaze.kinds import register_kinds; register_kinds();"
        "JourneyProgress({}, set()).next_entry('maze');"
        "print([name for name in sys.modules if name.endswith(('.rules', '.level_file'))])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert ran.stdout == "[]\n"


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.title)
def test_nothing_but_a_bonus_level_is_locked(player, stop):
    player.click("map", stop.title)
    for entry in stop.main[-1], *stop.side[:1]:
        player.click(entry.name)
        assert player.scene.game.level == entry.load()
        player.press("Esc")
    player.click(stop.bonus[0].name)
    assert player.scene_name == "StopPage"
    assert f"Earn {stop.bonus[0].stars_to_open} more stars" in player.text


def test_stars_open_a_bonus_level_which_leads_back_to_its_stop(player):
    (bonus,) = GARDEN.bonus
    win(player, GARDEN.main[:3])
    player.click("map", GARDEN.title, bonus.name)
    assert "Earn 1 more star to" in player.text
    player.press("Esc")
    win(player, GARDEN.side[:1])
    player.click(GARDEN.title, bonus.name)
    finish_and_go_on(player)
    assert (player.scene.stop, player.scene.cursor.progress.stars()) == (GARDEN, 15)


def test_a_win_leads_along_its_own_path(player):
    player.click("map", GARDEN.title, GARDEN.side[0].name)
    walk_out(player)
    player.press("Enter")
    assert player.scene.game.level == GARDEN.side[1].load()


def test_a_stops_last_level_leads_to_its_ending_and_on_to_the_next_stop(player):
    player.open(POND.main[-1].load())
    jump_out(player)
    player.click("Onward")
    assert POND.ending in player.text
    player.press("Enter", "Enter")
    assert player.scene.game.level == HALL.main[0].load()
    names = []
    for _ in range(3):
        player.press("Esc")
        names.append(player.scene_name)
    assert names == ["StopPage", "Map", "Menu"]


def test_a_won_tours_card_shows_its_figure(player):
    tour = HALL.main[0]
    player.click("map", HALL.title)
    page = player.scene
    assert page.picture_of(tour).piece
    player.click(tour.name)
    jump_out(player)
    player.press("Esc")
    assert player.scene is page
    assert page.picture_of(tour).lines and not page.picture_of(tour).piece


def test_the_journey_has_an_ending_which_comes_to_rest(player):
    player.open(MAIN[-1].load())
    finish_and_go_on(player)
    assert "Journey's end" in player.text and LAST.ending in player.text
    assert [player.scene.update(seconds) for seconds in (1, 9, 1)] == [True, True, False]
    player.press("Enter")
    assert player.scene_name == "Map"


def test_the_map_opens_at_the_next_level_and_keys_begin_there(launch):
    player = launch((360, 640))
    stop = STOPS[8]
    win(player, MAIN[: MAIN.index(stop.main[3])])
    player.click("map")
    assert stop.title in player.text and GARDEN.title not in player.text
    player.press("Down", "Enter")
    assert stop.main[3].title in player.text
    player.press("Down", "Enter")
    assert player.scene.game.level == stop.main[3].load()


def test_new_level_never_opens_on_a_refusal(player):
    puzzles = [entry.load() for entry in MAIN]
    for level in {(each.puzzle.kind, each.puzzle.grid): each for each in puzzles}.values():
        scene = NewLevel(player.app, level)
        scene.close()
        assert not scene.problem, level.title


def test_the_size_buttons_pass_over_sizes_that_cannot_be_made(player):
    player.press("N", "5")
    player.click("Size")
    player.type("4x3")
    player.click("Larger")
    assert (player.scene.size.text, player.scene.problem) == ("6x5", "")


def test_an_ending_goes_on_under_the_thumb_and_the_key_that_led_to_it(launch):
    player = launch((390, 844))
    player.open(GARDEN.main[-1].load())
    finish_and_go_on(player)
    assert player.control("Onward").rect.holds((270, 808))
    player.press("N")
    assert player.scene.stop is POND


def test_a_locked_level_counts_the_stars_that_are_lacking(launch):
    player = launch((1280, 720))
    player.open(MAIN[0].load())
    finish_and_go_on(player)
    player.app.go.stop(GARDEN)
    player.settle()
    assert f"{GARDEN.bonus[0].stars_to_open - 3} more stars" in player.text


@pytest.mark.parametrize("keys", ["", "H"])
def test_a_win_that_missed_a_star_offers_another_try(player, keys):
    player.open(MAIN[1].load())
    player.press(*keys)
    walk_out(player)
    player.wait_until(lambda: player.scene_name == "Win" and player.scene.result)
    assert ("Play again" in player.text) == bool(keys)


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (800, 600)])
def test_the_knight_of_the_last_ending_stands_clear_of_its_words(launch, monkeypatch, size):
    tops = []
    monkeypatch.setattr(
        ending, "draw_traveller", lambda _, at, side, __: tops.append(at[1] - side / 2)
    )
    player = launch(size)
    player.app.go.ending(LAST)
    for _ in range(30):
        player.frame(0.1)
    card = [each.rect for each in player.kit.canvas.written if each.rect.y < size[1] / 2]
    assert min(tops) > max(rect.bottom for rect in card)
