from dataclasses import replace

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.clue_tour.model.ideas import IDEAS
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import solve
from knightmaze.ui.input.keys import Command

# . 9 16 1 20
# 17 4 11 8 .      12 goes on a4, 13 on b2, 14 on d1 and 15 on e3.
# 10 . 6 19 2
# 5 18 3 . 7
PUZZLE = IDEAS["two-ways"].lesson().puzzle


@pytest.fixture
def player(player):
    player.open(Level(PUZZLE))
    return player


def tap(player, names):
    player.click_cells(*player.scene.game.puzzle.grid.squares(names))


def drag(player, names):
    player.drag(*map(player.centre, PUZZLE.grid.squares(names)))


def played(player):
    game = player.scene.game
    return " ".join(game.puzzle.spell(game.position.log))


def test_the_mouse_counts_up_and_down_from_any_number(player):
    tap(player, "c3 a4 b2 c4 e3")
    assert played(player) == "a4=12 b2=13 e3=15"
    tap(player, "d1")
    assert player.scene_name == "Win"
    assert player.scene.result.stars == 3


def test_picking_a_number_again_turns_the_count_round(player):
    player.click("number 13")
    tap(player, "b2 b2 b2 a4")
    assert played(player) == "b2=13 a4=12"


def test_only_the_end_of_a_drag_counts_and_links_fill_in(player):
    drag(player, "a4 b3 b2")
    drag(player, "b2 d1")
    drag(player, "d1 b2")
    assert played(player) == "a4-b2 b2-d1 b2xd1"
    tap(player, "a4")
    assert "This chain could be 12–13" in player.text
    tap(player, "c3")
    assert played(player).endswith("a4-c3 a4=12 b2=13")


def test_keys_alone_type_erase_and_forgive_an_extra_enter(player):
    player.press("Left", "Left", "1", "2", "Enter")
    assert played(player) == "b2=12"
    assert "are not a knight's move apart" in player.text
    player.app.settings["clashes"] = False
    player.press("Up", "Down")
    assert "are not a knight's move apart" not in player.text
    player.press("Delete", "1", "Backspace", "1", "3", "Left", "Up", "Up", "1", "2")
    assert played(player) == "b2=12 b2=. b2=13 a4=12"


def test_a_pad_takes_any_number_from_the_strip(player):
    def push(*commands):
        for command in commands:
            player.shell.router.command(command)

    push(Command.LEFT, Command.LEFT)
    while player.scene.focus != "numbers":
        push(Command.NEXT_CONTROL)
    push(Command.RIGHT, Command.RIGHT, Command.PICK, Command.BACK, Command.FLAG)
    assert played(player) == "b2=13 b2=."


def test_a_hint_leads_to_its_lesson_and_back(player):
    player.press("H", "H")
    assert "Count the ways in and out of a4." in player.text and "Lesson" not in player.text
    player.press("H")
    player.click("lesson")
    assert player.scene.game.level.title == "Two ways"
    tap(player, "a4 b2 c3 b2 d1 e3")
    player.click("Onward")
    assert not player.scene.game.is_lesson
    player.press("H", "H")
    assert played(player) == "a4-c3 a4-b2 a4=12 b2=13"


def test_the_solver_points_out_a_mistake_instead_of_playing(player):
    player.click("number 14")
    tap(player, "a4")
    player.press("P")
    assert "It first went wrong with 14 on a4." in player.text


def test_a_guess_is_dropped_whole_and_corrections_cost_nothing(player):
    player.click("Guess", "number 14")
    tap(player, "a4")
    stage, a4 = player.scene.game.stage, player.scene.game.puzzle.grid.square("a4")
    assert "Keep" in player.text and stage.picture.fills[a4] == Ink.WASH_GUESS
    player.click("Drop")
    assert played(player) == ""
    player.click("number 14")
    tap(player, "a4")
    game = player.scene.game
    game.play(game.puzzle.read_moves("a4=."), "undo")
    game.play(solve(game.puzzle).path, "jump")
    player.settle()
    assert player.scene.result.stars == 3


@pytest.mark.parametrize(
    ("name", "taps", "written"),
    [
        ("only-square", "e4 c3", "c3=4"),
        ("follow-the-link", "a4 b2", "b2=6 d1=7 e3=8"),
        ("only-route", "b3 c1", "c1=3"),
        ("does-not-fit", "b4 c2", "c2=15"),
    ],
)
def test_doing_what_a_lesson_says_is_right(player, name, taps, written):
    player.app.go.lesson(IDEAS[name].lesson())
    player.settle()
    tap(player, taps)
    game = player.scene.game
    assert played(player).endswith(written)
    assert solve(game.puzzle, game.position.log).verdict == "winnable"


def test_a_clue_tour_with_no_gap_says_so(player):
    whole = PUZZLE.replay(solve(PUZZLE).path).numbers
    player.open(Level(replace(PUZZLE, clues=tuple(whole.items()))))
    assert "Nothing to play" in player.text


def test_a_finished_game_is_reviewed_move_by_move(player):
    tap(player, "c3 a4 b2 d1 e3")
    player.press("V", "Home", "Right")
    assert "13 goes on b2." in player.text


def small(player, *numbers):
    """The tour a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2, with these numbers given."""
    tour = Grid(4, 3).squares("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2")
    player.open(Level(ClueTour(Grid(4, 3), clues=tuple((tour[n - 1], n) for n in numbers))))


@pytest.mark.parametrize(
    "taps",
    [
        "a3 c2 b3 d2 b1 c3 b2 d3",
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3",
        "c1 d3 b2 c3 b1 d2 b3 c2",
        "c1 d3 b2 d1 c3 b1 d2 b3 a1 c2",
    ],
)
def test_taps_along_the_tour_fill_it_in_whether_or_not_they_touch_the_clues(player, taps):
    small(player, 1, 3, 8, 11, 12)
    tap(player, taps)
    assert player.scene_name == "Win"
    assert player.scene.result.stars == 3


@pytest.mark.parametrize(
    ("taps", "links"),
    [("b3 d2 b1 c3 d1", "b3-d2 d2-b1 c3-b1 c3-d1"), ("d1 b2 c3 d3", "b2-d1 c3-d1")],
)
def test_taps_link_along_a_way_or_out_from_a_corner(player, taps, links):
    small(player, 1)
    tap(player, taps)
    assert played(player) == links
