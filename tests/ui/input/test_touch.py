"""The smallest phone, by finger alone: no keys, no wheel and no hover."""

import pytest

import knightmaze as km
from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.play.kinds import solve
from tests.levels import opened
from tests.ui.test_layout import OF_A_DESK


@pytest.fixture
def phone(launch):
    return launch((360, 640))


def stroke(player, *points):
    player.point("press", points[0])
    for point in points[1:]:
        player.point("drag", point)
    player.point("release", points[-1])
    player.settle()


def tap(player, *names):
    for name in names:
        player.look()
        control = player.control(name)
        assert control.holds(control.rect.centre), f"{name} is out of view"
        stroke(player, control.rect.centre)


def swipe(player, step):
    x, y = player.control("Board").rect.inset(60)[:2]
    here = player.centre(player.scene.game.here)
    x += 200 * (here[0] < 180)
    stroke(player, (x, y), *((x + step[0] * far, y + step[1] * far) for far in (15, 30, 55)))


@pytest.mark.parametrize("options", [{}, {"ice": True}], ids=str)
def test_swipes_finish_a_maze(phone, options):
    phone.open(opened(km.make_maze(seed="otter", **options)))
    game = phone.scene.game
    way = solve(game.puzzle).path
    while not game.position.won:
        done = len(game.position.path)
        right, down = game.puzzle.grid.step_between(way[done - 1], way[done])
        swipe(phone, ((right > 0) - (right < 0), (down > 0) - (down < 0)))
        assert done < len(game.position.path) and way[:done] == tuple(game.position.path[:done])
    assert phone.scene.result.stars == 3


@pytest.mark.parametrize(
    "make",
    [
        lambda: km.make_maze("7x5", seed="otter", grid="hex"),
        lambda: km.make_knight_maze("8x8", seed="otter"),
        lambda: km.make_tactic(seed="otter"),
        lambda: km.make_tour("5x5"),
    ],
    ids=["tiled", "knight maze", "tactic", "tour"],
)
def test_taps_finish_a_walk(phone, make):
    phone.open(opened(make()))
    game = phone.scene.game
    for cell in solve(game.puzzle).path[len(game.position.log) :]:
        stroke(phone, phone.centre(cell))
    assert phone.scene_name == "Win"


def test_a_finger_scrolls_a_list_and_presses_nothing(phone):
    tap(phone, "Menu", "Settings")
    first = phone.control("muted").rect
    stroke(phone, first.centre, (first.centre[0], first.centre[1] - 120))
    assert phone.control("muted").rect.y == first.y - 120
    assert not phone.app.settings["muted"]
    tap(phone, "muted")
    assert phone.app.settings["muted"]


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_flung_list_coasts_to_a_stop_unless_motion_is_reduced(phone, is_reduced):
    phone.app.settings["reduced_motion"] = is_reduced
    tap(phone, "Menu", "Settings")
    phone.point("press", (60, 500))
    for y in range(485, 400, -15):
        phone.point("drag", (60, y))
        phone.frame()
    phone.point("release", (60, 410))
    for _ in range(90):
        phone.frame()
    assert (phone.scene.scroll.offset == 90) == is_reduced
    phone.tick(1 / 60)
    assert not phone.shell.needs_drawing


def test_the_focus_brings_a_hidden_row_into_view(phone):
    phone.press("8", "Shift+Tab")
    control = phone.shell.router.focused
    assert phone.scene.scroll.offset > 0 and control.holds(control.rect.centre)


def test_the_menu_gives_what_the_keys_give_and_says_the_cost_first(phone):
    phone.open(opened(km.make_tour("5x5")))
    attempt = phone.scene.game.attempt
    tap(phone, "Menu")
    tap(phone, "Count")
    assert "leaves one star" in phone.text and not attempt.help_used
    tap(phone, "Show me")
    assert "1,728 in all" in phone.text


def test_share_is_in_the_menu_and_shows_the_whole_code(phone):
    phone.open(opened(km.make_maze(seed="otter", keys=2, fog=True, loops=True)))
    code = phone.scene.game.code
    tap(phone, "Menu")
    tap(phone, "Share")
    assert code not in phone.text and code in phone.text.replace(" ", "")


def test_a_plain_tour_goes_on_to_a_fresh_board(phone):
    phone.open(opened(km.make_tour("7x5")))
    tap(phone, "Play the rest")
    phone.wait_until(lambda: phone.scene_name == "Win")
    tap(phone, "Another like this")
    assert phone.scene_name == "Play" and not phone.scene.game.position.path


def test_one_press_goes_on_to_another_level_like_the_last(phone):
    first = MazeRecipe(Grid(5, 4), "otter", keys=1, loops=True)
    phone.open(Level.make(first))
    tap(phone, "Menu")
    tap(phone, "Play the rest")
    phone.wait_until(lambda: phone.scene_name == "Win")
    tap(phone, "Another like this")
    second = phone.scene.game.level.recipe
    assert (second.grid, second.keys, second.loops) == (first.grid, 1, True)
    assert second.seed != first.seed


def test_no_tip_or_prompt_tells_a_phone_to_use_a_key_or_a_mouse(phone):
    said = {tip.text for entry in journey.entries() for tip in entry.load().tips}
    said |= {topic.build(Setup(Grid(5, 5))).click_hint for topic in all_topics().values()}
    phone.open(opened(km.make_clue_tour(seed="heron")))
    for square in range(36):
        phone.click_cells(square)
        said.add(phone.text)
        phone.scene.view.pencil.put_down()
    assert not list(filter(OF_A_DESK.search, said))


@pytest.mark.parametrize(("size", "how"), [((360, 640), "Swipe"), ((1280, 720), "Use the arrows")])
def test_the_first_level_says_how_to_move_on_this_screen(launch, size, how):
    player = launch(size)
    player.open(journey.main_path()[0].load())
    assert "Lead the knight to the exit." in player.text and how in player.text


def test_free_play_shows_the_seed_without_scrolling(phone):
    phone.app.go.new_level(None)
    phone.settle()
    tap(phone, "Seed", "Size")


def test_a_tactic_shows_the_whole_of_its_question_and_its_button(phone):
    phone.open(opened(km.make_tactic("8x8", seed="otter", grade="hard")))
    for _ in range(6):
        assert not any(control.slide for control in phone.kit.controls)
        tap(phone, "Coach")
