import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from knightmaze.browser.mirror import Mirror
from knightmaze.campaign import journey
from knightmaze.picture.icons import Icon
from knightmaze.picture.shapes import Box, Patches
from knightmaze.play.kinds import solve
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.routing.address import Address
from knightmaze.ui.routing.revisit import open_address
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.scenes.journey.quilt import Patch, Quilt
from knightmaze.ui.scenes.new_level import NewLevel
from tests.campaign.release_2 import RELEASE_2
from tests.ui.hands import jump_out, walk_out
from tests.ui.journey_walk import play_through, win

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


def in_release_2(depth):
    won = [old.key for old in RELEASE_2 if old.role == "main"][:depth]
    return JourneyProgress(dict.fromkeys(won, 2), set())


def offered(progress):
    """The main levels, as they are offered to a player who wins each."""
    while (entry := progress.next_entry()) and entry.role == "main":
        yield entry
        progress = replace(progress, earned={**progress.earned, entry.key: 3}, latest=entry.key)


@pytest.mark.parametrize(
    ("depth", "name"),
    [
        (2, "lock-and-key"),
        (6, "buried-treasure"),
        (11, "count-the-ways"),
        (16, "the-bell"),
        (19, "fill-the-blanks"),
        (29, "cornered"),
        (45, "two-knights"),
        (71, "two-knights"),
    ],
)
def test_a_player_of_release_2_goes_on_where_they_were_or_to_a_stop_that_is_new(depth, name):
    assert in_release_2(depth).next_entry().name == name


def test_a_player_of_release_2_plays_a_new_stop_through_and_then_takes_up_their_own():
    mirrors = next(stop for stop in STOPS if stop.id == 15)
    *new, own = list(offered(in_release_2(54)))[: len(mirrors.main) + 1]
    assert (tuple(new), own.name) == (mirrors.main, "the-postern")
    assert in_release_2(54).stop_after(mirrors) is own.stop


@pytest.mark.parametrize("depth", range(0, 72, 3))
def test_a_player_of_release_2_is_offered_every_level_left_and_each_kinds_first_before_more(depth):
    progress = in_release_2(depth)
    order = list(offered(progress))
    assert sorted(order, key=MAIN.index) == [e for e in MAIN if not progress.stars_on(e)]
    for kind in {entry.kind for entry in order}:
        first = next(entry for entry in MAIN if entry.kind == kind)
        assert progress.stars_on(first) or first is next(e for e in order if e.kind == kind)


def test_a_stop_that_was_left_is_taken_up_again_by_a_win_there(player):
    win(player, [*GARDEN.main[:1], *POND.main[:2]])
    assert JourneyProgress.of(player.app.store).next_entry() is POND.main[2]
    win(player, GARDEN.main[1:2])
    assert JourneyProgress.of(player.app.store).next_entry() is GARDEN.main[2]


@pytest.mark.parametrize("screen", ["stop", "ending"])
def test_release_2s_addresses_open_the_stops_that_they_named(player, screen):
    for number, title in {old.stop: old.stop_title for old in RELEASE_2}.items():
        open_address(player.app, address := Address.screen(screen, number))
        player.settle()
        assert (player.scene.stop.title, player.scene.address) == (title, address)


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
    assert (player.scene.stop, player.scene.progress.stars()) == (GARDEN, 15)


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
    play_through(player, [MAIN[0], POND.side[0]])
    player.open(MAIN[-1].load())
    finish_and_go_on(player)
    assert "Journey's end" in player.text and LAST.ending in player.text
    assert [patch.place for patch in player.scene.patches] == ["garden", "pond", "hall"]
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


@pytest.mark.parametrize("keys", ["", "CC"])
def test_a_win_that_missed_a_star_offers_another_try(player, keys):
    player.open(MAIN[1].load())
    player.press(*keys)
    walk_out(player)
    player.wait_until(lambda: player.scene_name == "Win" and player.scene.result)
    assert ("Play again" in player.text) == bool(keys)


def strokes_sewn(player, stop):
    player.app.go.ending(stop)
    player.settle()
    return [p.emblem or sum(len(each.ends) for each in p.threads) for p in player.scene.patches]


def test_a_stops_ending_shows_the_way_that_this_player_took(player):
    entry = POND.main[0]
    puzzle = entry.load().puzzle
    way = solve(puzzle).path
    at, aside = next(
        (at, to) for at, cell in enumerate(way) for to in puzzle.jumps(cell) if to not in way
    )
    play_through(player, [GARDEN.main[0], entry])
    assert strokes_sewn(player, POND) == [len(way) - 1]
    player.open(entry.load())
    player.click_cells(*way[1 : at + 1], aside, *way[at:])
    player.wait_until(lambda: player.scene_name == "Win" and player.scene.result)
    assert strokes_sewn(player, POND) == [len(way)]


def test_a_win_whose_moves_were_not_kept_is_taken_from_the_gallery_or_sewn_as_a_star(player):
    player.open(HALL.main[0].load())
    jump_out(player)
    win(player, HALL.main[:2])
    assert strokes_sewn(player, HALL) == [11, Icon.STAR]
    said = "A quilt of your ways through 2 levels. The large patch is Count the ways."
    assert said in Mirror(player.shell).describe()["lines"]


def test_an_ending_with_no_win_says_how_to_fill_it_and_has_nothing_to_save(player):
    assert strokes_sewn(player, POND) == []
    assert "Win a level here" in player.text
    assert "Save" not in {control.name for control in player.kit.controls}


def test_the_endings_picture_is_saved_whole_even_while_it_is_being_sewn(
    player, tmp_path, monkeypatch
):
    play_through(player, GARDEN.main)
    monkeypatch.setattr(player.app.host.files, "fresh_path", lambda *name: tmp_path / "".join(name))
    strokes_sewn(player, LAST)
    thread = player.scene.patches[-1].threads[0].colour
    player.click("Save")
    with Image.open(tmp_path / "journey.png") as picture:
        counts = {colour: count for count, colour in picture.getcolors(1 << 20)}
    assert counts[thread] > 10_000


@pytest.mark.parametrize("room", [Rect(0, 0, 366, 520), Rect(0, 0, 700, 560)])
@pytest.mark.parametrize("count", [1, 2, 5, 16, 70, 165])
def test_a_quilt_is_a_full_rectangle_with_every_patch_in_it(room, count):
    quilt = Quilt.fitting([Patch(GARDEN.place, emblem=Icon.STAR)] * count, room)
    shapes = list(quilt.shapes(Box(0, 0, quilt.across, quilt.down)))
    corners = [each.polygons[0].round().tolist() for each in shapes if isinstance(each, Patches)]
    covered = [
        (x, y)
        for (left, top), _, (right, bottom), _ in corners
        for x in range(int(left), int(right))
        for y in range(int(top), int(bottom))
    ]
    assert len(covered) == len(set(covered)) == quilt.across * quilt.down
    assert sum(getattr(each, "icon", None) is Icon.STAR for each in shapes) == count


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_road_sets_out_from_the_side_where_reading_begins(launch, language):
    player = launch((1280, 720))
    player.app.settings["language"] = language
    player.app.go.levels()
    player.settle()
    first, second, last = (player.control(stop.title).rect for stop in (GARDEN, POND, LAST))
    assert (first.x < second.x) == (language == "en") and last.y < first.y


def test_a_big_maze_in_fog_opens_close_enough_to_see_the_knight(launch):
    player = launch((1280, 720))
    player.open(next(each for each in journey.entries() if each.number == 29).load())
    assert player.kit.knight.height >= 28
