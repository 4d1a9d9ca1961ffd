"""A clue tour on a phone, with one thumb and no keyboard."""

import random

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.play import codes
from knightmaze.play.kinds import solve
from tests.ui.test_layout import control_faults, text_faults

EASY = "clue1-6x6-knight-npbzsm"


def tap(player, control):
    assert control.holds(control.rect.centre), f"{control.name} is out of view"
    player.click(control.rect.centre)


def take(player, number):
    """From the strip, by what can be read on it. Returns the taps that this took."""
    labels = {each.label: each for each in player.kit.controls}
    if str(number) in labels and labels[str(number)].name == f"number {number}":
        tap(player, labels[str(number)])
        return 1
    tabs = [each for each in player.kit.controls if each.name.startswith("numbers from")]
    tap(player, [each for each in tabs if int(each.label.partition("–")[0]) <= number][-1])
    tap(player, player.control(f"number {number}"))
    return 2


def test_square_then_number_writes_what_was_chosen_each_time(launch):
    player = launch((390, 844))
    player.open(codes.decode(EASY))
    game = player.scene.game
    for name, number in ("e6", 10), ("d4", 33):
        player.click_cells(game.puzzle.grid.square(name))
        take(player, number)
    assert game.puzzle.spell(game.position.log) == ["e6=10", "d4=33"]


def test_a_click_after_a_typed_number_writes_nothing(player):
    player.open(codes.decode(EASY))
    game = player.scene.game
    for name, number in ("e6", "10"), ("d4", "3"), ("f4", ""):
        player.click_cells(game.puzzle.grid.square(name))
        player.press(*number)
    assert game.puzzle.spell(game.position.log) == ["e6=10", "d4=3"]


@pytest.mark.parametrize(("size", "most_taps"), [("6x6", 1), ("8x8", 2)])
def test_a_medium_one_is_solved_by_taps_and_nothing_shifts(launch, made, size, most_taps):
    player = launch((390, 844))
    player.open(Level(puzzle := made(size, grade="medium")))
    game, board = player.scene.game, player.centre(0)
    answer = puzzle.replay(solve(puzzle).path).numbers
    places, taps = {}, set()
    for square in sorted(answer.keys() - puzzle.given.keys()):
        for control in player.kit.controls:
            assert places.setdefault(control.name, control.rect) == control.rect
        assert player.centre(0) == board
        player.click_cells(square)
        if square not in game.position.numbers:
            taps.add(take(player, answer[square]))
    assert (player.scene_name, player.scene.result.stars, max(taps)) == ("Win", 3, most_taps)


@pytest.mark.parametrize("side", [7, 10, 16])
@pytest.mark.parametrize("size", [(360, 640), (800, 390), (800, 600)], ids=str)
def test_any_number_is_two_taps_away_even_with_a_single_clue(launch, size, side):
    player = launch(size)
    player.open(Level(ClueTour(Grid(side, side), clues=((0, 1),))))
    for number in [side * side, *range(2, side * side, 13)]:
        assert take(player, number) <= 2
        assert player.scene.view.pencil.number == number
    assert not [*text_faults(player.kit), *control_faults(player.kit)]


@pytest.mark.parametrize("seed", range(3))
def test_no_tap_writes_a_number_that_its_square_did_not_show(launch, seed):
    player, chance, writes = launch((390, 844)), random.Random(seed), 0
    player.open(codes.decode(EASY))
    game, pencil = player.scene.game, player.scene.view.pencil
    for _ in range(120):
        square = chance.choice(pencil.targets() * 12 + [*range(36)])
        written = player.kit.canvas.written
        before, placement = dict(game.position.numbers), game.stage.placement
        shown = {each.text for each in written if placement.cell_at(each.rect.centre) == square}
        player.click_cells(square)
        # The rest of the numbers run along links that the player has drawn.
        if new := {str(n) for _, n in game.position.numbers.items() - before.items()}:
            assert new & shown
            writes += 1
            player.press(*"Z" * (chance.random() < 0.7))
    assert writes > 10


@pytest.mark.parametrize(("size", "language"), [((360, 640), "uk"), ((390, 664), "en")])
def test_every_hint_shows_whole_with_its_lesson(launch, made, size, language):
    player = launch(size)
    player.app.settings["language"] = language
    player.open(Level(made("6x6", grade="hard")))
    hints, lessons = player.scene.view.coach, set()
    while player.scene_name == "Play":
        if hints.idea:
            lesson = player.control("lesson")
            assert lesson.rect.overlap(lesson.window or lesson.rect) == pytest.approx(lesson.rect)
            lessons.add(hints.idea.name)
        assert not any(each.slide for each in player.kit.controls), player.text
        player.click("Coach")
    assert len(lessons) > 2
