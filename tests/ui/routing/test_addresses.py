"""Reload, Back, Forward, a bookmark and a kill all lead to the same place."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import knightmaze as km
from knightmaze.browser.history import BrowserHistory
from knightmaze.campaign import journey
from knightmaze.core.level import Level, Run
from knightmaze.play import codes, daily
from knightmaze.play.kinds import solve
from knightmaze.ui.routing.address import Address
from tests.levels import opened
from tests.ui import gallery, trust
from tests.ui.hands import jump_out, walk_out


class Tab:
    """A browser's history around the game."""

    def __init__(self, player, text=""):
        self.player, self.entries, self.at = player, [(None, text)], 0
        self._load()

    def _load(self):
        self._moves, self._history = [], BrowserHistory(self.player.app, self._obey)
        self._history.begin(*self.entries[self.at])
        self.settle(is_pressed=False)

    def _obey(self, verb, entry, text=""):
        if verb == "go":
            assert self.at + entry >= 0
            self._moves.append(entry)
            return
        self.at += verb == "push"
        kept = [] if verb == "push" else self.entries[self.at + 1 :]
        self.entries[self.at :] = [(json.loads(json.dumps(entry)), text), *kept]

    def settle(self, is_pressed=True):
        self._history.may_push |= is_pressed
        self.player.settle()
        self._history.follow()
        while self._history.is_behind:
            self._history.follow()
        if self._moves:
            self.go(self._moves.pop())

    def go(self, by):
        self.at += by
        self._history.arrive(*self.entries[self.at])
        self.settle(is_pressed=False)

    def reload(self):
        self.player.start_again()
        self._load()

    def click(self, *targets):
        for target in targets:
            self.player.click(target)
            self.settle()

    @property
    def text(self):
        return self.entries[self.at][1]


@pytest.mark.parametrize("walk", gallery.WALKS, ids=lambda walk: walk.__name__)
def test_every_screen_comes_back_from_its_address(launch, walk):
    player = launch((800, 600))
    for name in walk(player):
        player.settle()
        before, trail = trust.screen_and_position(player), player.app.trail
        other = launch((800, 600))
        other.app.go.follow_trail([Address.parse(str(each)) for each in trail])
        other.settle()
        assert trust.screen_and_position(other).items() >= before.items(), name
        other.app.jobs.cancel_all()


def test_back_and_forward_go_through_the_screens_and_survive_a_reload(player):
    tab, stop = Tab(player), journey.stops()[0]
    tab.click("map", stop.title, stop.main[0].name)
    assert tab.text == codes.encode(stop.main[0].load())
    tab.reload()
    assert player.scene.game.level == stop.main[0].load()
    walk_out(player)
    tab.settle()
    tab.click("Share")
    seen = []
    for by in (-1, -1, -1, -1, 1, 1, 1):
        tab.go(by)
        seen.append(player.scene_name)
    assert seen == ["Win", "StopPage", "Map", "Menu", "Map", "StopPage", "Win"]
    tab.click("back", "back")
    assert (tab.text, tab.at) == ("v1/map", 1)
    tab.go(1)
    assert player.scene.stop is stop


def test_no_entry_is_added_between_a_back_and_the_next_press(player):
    tab = Tab(player)
    tab.click("map", journey.stops()[0].title)
    tab.go(-1)
    player.app.go.notice("By itself", "As when a job ends.")
    tab.settle(is_pressed=False)
    assert (tab.at, tab.text) == (1, "v1/map")
    tab.go(-1)
    assert player.scene_name == "Menu"
    tab.click("map")
    assert tab.at == 1


def test_back_leaves_the_editor_and_forward_finds_the_drawing(player):
    tab = Tab(player)
    for keys in ("7", "2", "Right", "Enter"):
        player.press(keys)
        tab.settle()
    tab.go(-1)
    assert player.scene_name == "Menu"
    tab.go(1)
    assert player.scene.draft.puzzle.holes == {0}


@pytest.mark.parametrize("tail", ["", "&draft=gone"])
def test_only_an_address_that_names_a_draft_says_that_it_has_gone(player, tail):
    Tab(player, "v1/edit" + tail)
    assert (player.scene_name, "deleted since" in player.text) == ("MyLevels", bool(tail))


def test_a_bookmark_of_a_lesson_opens_at_its_step_and_back_leads_to_the_menu(player, launch):
    tab = Tab(player)
    tab.click("watch", "warnsdorff")
    player.press("Home", *["Right"] * 7)
    tab.settle()
    other = Tab(launch(), tab.text)
    assert (other.player.scene.topic.name, other.player.scene.transport.step) == ("warnsdorff", 7)
    other.go(-1)
    assert other.player.scene_name == "Menu"
    other.player.paste(f"Look: https://example.org/#{tab.text}")
    assert other.player.scene.transport.step == 7


@pytest.mark.parametrize("end", ["reload", "kill"])
def test_a_race_goes_on_and_its_run_can_still_be_shared(player, end):
    level = opened(km.make_knight_maze(seed="otter"))
    path, start_again = solve(level.puzzle).path, getattr(player, end)
    player.paste(link := codes.encode(replace(level, run=Run(path, 42.0))))
    start_again()
    player.click("Race the ghost")
    start_again()
    assert (player.scene_name, "Ghost" in player.text) == ("Play", True)
    player.click_cells(path[1])
    player.frame(2)
    player.paste(link)
    player.click("Go on with your game")
    start_again()
    assert player.scene.game.position.log == [*path[:2]]
    jump_out(player)
    player.press("X", "3")
    shared, card = player.clipboard, player.scene.result
    start_again()
    player.press("X", "3")
    assert (player.clipboard, player.scene.result) == (shared, card)
    assert len(player.app.store.results()) == 1


def test_a_game_that_was_quit_opens_at_the_menu(launch):
    player = launch()
    player.press("4")
    player.quit()
    player = launch()
    player.kill()
    assert player.scene_name == "Menu"


def test_a_campaign_level_is_itself_however_it_is_opened():
    for entry in journey.entries():
        bare = Level(entry.load().puzzle, moves=entry.load().moves)
        assert journey.recognised(bare) == entry.load()
        assert journey.recognised(replace(bare, title="Mine")) == replace(
            entry.load(), title="Mine"
        )


@pytest.mark.parametrize("kind", daily.kinds())
def test_a_daily_is_itself_even_when_its_code_names_no_date(kind):
    level = daily.level(date.today() - timedelta(3), kind)
    for code in (codes.encode(level), codes.encode(Level(level.puzzle))):
        assert journey.recognised(codes.decode(code)) == level


def test_a_released_link_opens_a_campaign_level_with_its_way_on(player):
    first = journey.main_path()[0].load()
    Tab(player, codes.encode(first).upper().replace("-", "%2D"))
    assert first.title in player.text
    walk_out(player)
    assert "Next level" in player.text


HEADS = "map stop ending daily gallery figure new watch/dfs watch replay edit checked practise/rush"
VALUES = ["", "0", "-1", "9" * 30, "a1", "3x3", "0x0", "../x", "%00", "%ff", "{x}", "b3-q", "[1]"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(
    head=st.sampled_from(
        [*(f"v1/{each}" for each in HEADS.split()), "v2/map", "board1-8x8-hbdfbm"]
    ),
    tail=st.sampled_from(["", "/0", "/1", "/run", "/"]),
    fields=st.dictionaries(
        st.sampled_from(
            [
                "level",
                "path",
                "step",
                "size",
                "seed",
                "start",
                "holes",
                "date",
                "wall",
                "file",
                "draft",
                "puzzle",
                "title",
                "won",
                "racing",
                "score",
                "_tips",
                "_paths",
                "_trial",
            ]
        ),
        st.sampled_from([*VALUES, "board1-8x8-hbdfbm", "maze1-12x9-otter-zjpxkw"]),
    ),
)
def test_no_link_breaks_the_game(player, head, tail, fields):
    gallery.to_menu(player)
    Tab(player, "&".join([head + tail, *(f"{name}={value}" for name, value in fields.items())]))
    player.draw()
    assert "went wrong" not in player.text
