import pytest
from PIL import Image

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from tests.levels import opened


def watch(player, name):
    player.press("6")
    player.click(name)
    return player.scene


@pytest.mark.window
@pytest.mark.parametrize("name", all_topics())
def test_each_view_plays_pauses_steps_and_scrubs(player, name):
    scene = watch(player, name)
    transport = scene.transport
    assert "30 ms a step" in player.text
    assert transport.playing == (transport.last >= 99)
    player.press(*["P"] * (not transport.playing))
    player.wait_until(lambda: transport.step)
    player.press("P")
    player.frame(0.1)
    assert transport.step == 3
    player.click("Step")
    assert abs(transport.step - transport.last / 2) <= 1
    assert scene.lesson.frame(transport.step).caption in player.text
    # The display may at any moment report that the real pointer is elsewhere.
    player.send("on_mouse_leave", 0, 0)
    middle = player.screenshot()
    player.press("Left")
    assert player.screenshot() != middle
    player.press("Right")
    assert player.screenshot() == middle
    player.press("End")
    assert transport.step == transport.last
    for control in all_topics()[name].controls:
        before = all_topics()[name].value(player.scene.setup, control)
        player.click(control.label)
        assert all_topics()[name].value(player.scene.setup, control) != before


def test_a_click_or_the_keys_choose_the_start(player):
    scene = watch(player, "dfs")
    player.control("Picture 1")
    player.click(scene.placements[0].centre(5))
    assert player.scene.setup.start == 5
    while player.scene.focus != "Picture 1":
        player.press("Tab")
    player.press("Right", "Right", "Enter")
    assert player.scene.setup.start == 2


def test_the_carved_maze_is_played(player):
    scene = watch(player, "carve")
    player.click("Play this maze")
    assert player.scene.game.puzzle == scene.lesson.level(0).puzzle


def test_the_map_of_starts_opens_a_run_that_the_player_takes_over(player):
    scene = watch(player, "starts")
    player.press("End")
    player.control("Picture 1")
    player.click(scene.placements[0].centre(10))
    player.press("Right", "Right", "Right", "T")
    path = player.scene.game.position.path
    assert (path[0], len(path)) == (10, 4)


def test_the_players_own_board_is_watched(player):
    board = Board(Grid(6, 6), frozenset({0, 1}))
    player.open(Level(board))
    player.press("X", "7", "Y")
    assert player.scene.setup.puzzle == board


@pytest.mark.window
def test_a_200x200_maze_is_scrubbed_both_ways(player):
    player.app.go.watch("carve", Setup(Grid(200, 200)))
    player.settle()
    bar = player.control("Step").rect
    player.click(bar.centre)
    middle = player.screenshot()
    player.drag((bar.right - 9, bar.y + 5), (bar.x + 9, bar.y), bar.centre)
    assert player.screenshot() == middle


def test_a_view_is_saved_as_a_gif(player, home):
    player.app.go.watch("dfs", Setup(Grid(3, 3)))
    player.settle()
    length = player.scene.lesson.length
    player.press("X")
    assert Image.open(home / "exports" / "dfs-1.gif").n_frames == length


@pytest.mark.parametrize("options", [{"grid": "hex"}, {"grid": "round"}, {"weave": True}], ids=str)
def test_a_given_maze_takes_its_grid_with_it_when_another_is_made(player, options):
    maze = opened(km.make_maze(seed="otter", **options)).puzzle
    player.app.go.watch("solve-bfs", Setup(puzzle=maze))
    player.settle()
    player.draw()
    player.click(player.scene.placements[0].centre(5))
    assert player.scene.setup.start == 5
    player.click("loops")
    assert player.scene.lesson.maze.grid == all_topics()["solve-bfs"].usual.size


@pytest.mark.parametrize(
    ("size", "least"), [((360, 640), 136), ((390, 664), 160), ((390, 844), 192), ((844, 390), 144)]
)
def test_a_phone_shows_all_eight_moves_beside_boards_that_can_be_read(launch, size, least):
    player = launch(size)
    scene = watch(player, "warnsdorff")
    player.press("Home")
    if size == (390, 844):  # Here the program shows at first, in the place of the moves.
        assert "there = break_tie(tied)" in player.text
        player.press("C")
    for step in range(12):
        rows = scene.lesson.frame(step).column.rows
        shown = {each.text for each in player.kit.canvas.written if not each.cut}
        assert len(rows) == 8 and {row.text for row in rows} <= shown
        assert min(each.board.width for each in scene.placements) >= least
        player.press("Right")


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (800, 600)], ids=str)
def test_the_whole_reason_shows_where_there_is_no_tour(launch, size):
    player = launch(size)
    player.app.go.watch("exact", Setup(Grid(5, 5), start=1))
    player.settle()
    assert player.scene.lesson.reason.sentence in player.text


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1280, 720)], ids=str)
def test_the_lit_line_is_in_view_and_the_choice_goes_on_to_the_next_view(launch, size):
    player = launch(size)
    scene = watch(player, "solve-dfs")
    assert ("stack.pop()" in player.text) == (size == (1280, 720))
    player.press(*"C" * (size != (1280, 720)))
    for key in ("Home", "Right", "End"):
        player.press(key)
        lines, lit = scene.lesson.code(scene.transport.step)
        assert lines[lit].strip() in player.text
    player.press("C", "Y")
    assert player.scene.address.fields["lines"] == "off" and "queue" not in player.text.split()


def test_a_step_is_saved_as_a_picture(player, home):
    watch(player, "backtracking")
    player.press("Home", "Right", "Ctrl+S")
    (saved,) = (home / "exports").glob("backtracking-2*")
    assert Image.open(saved).format == "PNG"


def test_a_programs_answer_is_replayed_or_its_puzzle_shown(player):
    for moves, scene in (("c1 b3", "Replay"), ("", "Play")):
        player.app.go.review(opened(km.make_tour(5).after(moves)), "It went wrong.")
        player.settle()
        assert type(player.scene).__name__ == scene and "It went wrong." in player.text
