from itertools import pairwise

import pytest

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.ice.model.recipe import IceRecipe
from knightmaze.kinds.knight_maze.model.planned import PlannedRecipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe, TiledRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.kinds import solve
from knightmaze.ui.places.level_place import level_place, place_of, won_picture
from knightmaze.ui.places.looks import LOOKS, looks_open, next_look

GRID = Grid(7, 7)


@pytest.mark.parametrize(
    ("recipe", "place"),
    [
        (MazeRecipe(GRID, "a"), "garden"),
        (TiledRecipe(GRID, "a", tiling="round"), "garden"),
        (MazeRecipe(GRID, "a", keys=1), "keep"),
        (TiledRecipe(GRID, "a", tiling="square", weave=True), "keep"),
        (PlannedRecipe(GRID, "a", guards=1), "keep"),
        (MazeRecipe(GRID, "a", keys=1, fog=True), "night"),
        (TiledRecipe(GRID, "a", tiling="hex"), "glacier"),
        (IceRecipe(GRID, "a"), "glacier"),
        (KnightMazeRecipe(GRID, "a"), "pond"),
        (ClueTourRecipe(Grid(5, 5), "a"), "study"),
    ],
)
def test_free_play_is_set_by_its_mechanics(recipe, place):
    assert place_of(Level.make(recipe)) == place


def test_a_campaign_level_is_set_at_its_stop():
    for stop in journey.stops():
        assert place_of(stop.main[-1].load()) == stop.place


def test_each_seed_scatters_its_own_details():
    one, again, other = (level_place(Level.make(MazeRecipe(GRID, seed))) for seed in "aab")
    assert one == again != other


def strokes(line):
    return [*zip(line.origins, line.targets, strict=True)]


def test_a_won_closed_tour_is_one_loop_with_no_numbers():
    level = Level(Board(Grid(6, 6), closed=True))
    tour = solve(level.puzzle).path
    picture = won_picture(level, tour)
    assert (picture.numbers, picture.piece, picture.marks) == (None, None, [])
    assert [*map(strokes, picture.lines)] == [[*pairwise([*tour, tour[0]])]]


def test_a_won_maze_shows_a_detour_beside_the_shortest_way_with_the_fog_gone():
    level = Level.make(MazeRecipe(GRID, "a", fog=True))
    maze = level.puzzle
    best = solve(maze).path
    at, aside = next(
        (n, c) for n, cell in enumerate(best) for c in maze.passages(cell) if c not in best
    )
    picture = won_picture(level, [*best[: at + 1], aside, *best[at:]])
    taken, _, shortest = map(strokes, picture.lines)
    assert shortest == [*pairwise(best)]
    assert [{*step} for step in taken if step not in shortest] == [{best[at], aside}]
    assert picture.light is None


def test_the_campaign_has_the_stars_for_every_look():
    assert (looks_open(0), next_look(0)) == (["ivory"], "ebony")
    most = 3 * len(journey.entries())
    assert (looks_open(most), next_look(most)) == ([*LOOKS], None)
