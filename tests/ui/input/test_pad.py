"""Everything here is done with the buttons that a gamepad has."""

from datetime import date

import pytest

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.desktop.gamepad import BUTTONS
from knightmaze.kinds.clue_tour.model.ideas import IDEAS
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.ui.input.keys import DIRECTIONS

PAD = BUTTONS | {command.name.lower(): command for command in DIRECTIONS}


def push(player, buttons):
    for button in buttons.split():
        player.look()
        player.shell.pad_down(PAD[button])
        player.shell.pad_up()
        player.settle()


def choose(player, name):
    for _ in range(len(player.kit.controls) + 60):
        if player.scene.focus == name:
            return push(player, "a")
        push(player, "start")
    pytest.fail(f"Start never reaches {name}.")


def reached_by_arrows(player):
    push(player, "down")
    seen, waiting = set(), [player.scene.focus]
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            for arrow in ("left", "right", "up", "down"):
                player.scene.focus = name
                player.shell.router.changed()
                push(player, arrow)
                waiting.append(player.scene.focus)
    return seen


def test_a_clue_tour_is_solved(player):
    player.open(Level(IDEAS["two-ways"].lesson().puzzle))
    push(player, "up up a left left up a right down down a right right down a right up up a")
    assert player.scene_name == "Win"


def test_b_puts_the_pencil_down_before_it_leaves_a_clue_tour(player):
    player.open(Level(IDEAS["two-ways"].lesson().puzzle))
    push(player, "up up a b")
    assert player.scene_name == "Play" and player.scene.view.pencil.square is None
    push(player, "b")
    assert player.scene_name != "Play"


def test_every_move_of_a_tactic_can_be_made(player):
    player.open(level := Level.make(TacticRecipe(Grid(8, 8), "otter", grade="hard")))
    seen = set()
    for way in ("left", "right", "up", "down") * 2 + ("left", "up", "right", "down") * 2:
        push(player, way)
        seen.add(player.scene.view.cursor)
    assert seen >= set(level.puzzle.tour.legal_moves())


def test_a_climb_is_begun_played_and_left(player):
    choose(player, "practise")
    choose(player, "climb")
    push(player, "a")
    for _ in range(2):
        player.frame(0.5)
        push(player, "left a")
        player.frame(0.5)
        push(player, "a")
        player.frame(0.1)
    assert len(player.scene.drill.answers) == 2
    push(player, "b")
    assert "right with the seed" in player.text


def test_the_arrows_reach_every_stop_and_every_level_of_one(player):
    player.app.go.levels()
    player.settle()
    assert reached_by_arrows(player) >= {stop.title for stop in journey.stops()}
    stop = journey.stops()[1]
    choose(player, stop.title)
    assert reached_by_arrows(player) >= {entry.name for entry in stop.main}
    choose(player, stop.main[2].name)
    assert player.scene.game.level.title == stop.main[2].title


def test_a_past_day_is_played_from_the_calendar(player):
    player.app.go.daily()
    player.settle()
    choose(player, "earlier")
    day = next(c.name for c in player.kit.controls if c.name.endswith("-15"))
    assert day in reached_by_arrows(player) and day < date.today().isoformat()
    choose(player, day)
    choose(player, "tour")
    assert player.scene_name == "Play"
