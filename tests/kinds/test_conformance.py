"""What every kind must do. A new one in the list is tested here with no change."""

import json
from dataclasses import replace

import pytest

import knightmaze as km
from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.level import Level, Run
from knightmaze.core.work import unwatched
from knightmaze.formats import level_file
from knightmaze.formats.printing.job import print_levels
from knightmaze.formats.write.gif import run_gif
from knightmaze.formats.write.report import describe, draw_path
from knightmaze.kinds.maze.model.shapes.recipe import ShapedRecipe
from knightmaze.picture.palette import PALETTES
from knightmaze.picture.raster import render
from knightmaze.play import codes, editor, kinds
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import KINDS
from knightmaze.play.store import Store
from tests.cli.running import run
from tests.kinds import lamps

pytestmark = pytest.mark.usefixtures("with_the_toy")

ALL = KINDS | {lamps.KIND.name: lamps.KIND}
RECIPES = [(recipe, {}) for kind in ALL.values() for recipe in kind.recipes]
# A variant is tried with each option of its own that leads to it.
RECIPES += [
    (variant, {option.name: option.choices[min(2, len(option.choices) - 1)]})
    for kind in KINDS.values()
    for variant in kind.all_recipes()
    if variant.is_variant
    for option in variant.options()
    if option.name not in ("hidden", "shape")
    and option.name not in {each.name for each in kinds.family_of(variant).recipes[0].options()}
]
RECIPES.append((ShapedRecipe, {"word": "L"}))


@pytest.fixture(scope="module", params=RECIPES, ids=lambda r: "-".join([r[0].__name__, *r[1]]))
def level(request):
    recipe, options = request.param
    size = None if "word" in options else recipe.usual_size(options)
    return Level.make(recipe.of(size, "otter", options))


@pytest.fixture
def way(level):
    return kinds.solve(level.puzzle, level.moves).path


@pytest.fixture
def midway(level, way):
    """The level with about half of the moves that were left."""
    given = len(level.moves or level.puzzle.opening)
    return replace(level, moves=way[: (given + len(way) + 1) // 2])


def test_a_seed_makes_the_same_level_of_a_kind_that_is_registered(level):
    kind, recipe = KINDS[level.puzzle.kind], level.recipe
    assert type(level.puzzle) is kind.puzzle_type
    assert codes.encode(level).partition("-")[0] in kind.codes + KINDS[kind.public_name].codes
    assert recipe is None or Level.make(replace(recipe)) == level


def test_the_solvers_moves_are_legal_and_win(level, way):
    position = level.puzzle.replay(level.moves)
    for move in way[len(position.log) :]:
        assert not position.won
        assert move in position.legal_moves()
        assert position.refusal(move) is None
        position.push(move)
    assert position.won
    assert position.legal_moves() == []


@pytest.mark.parametrize("move", [-1, 10**12])
def test_a_move_that_means_nothing_is_refused_and_changes_nothing(midway, move):
    position = midway.puzzle.replay(midway.moves)
    with pytest.raises(IllegalMoveError):
        position.push(move)
    assert tuple(position.log) == midway.moves


def test_undo_and_redo_pass_through_the_same_positions(level, way):
    attempt, seen = Attempt(level), []

    def now():
        position = attempt.position
        return draw_path(position.puzzle, position.log), position.legal_moves()

    for move in way[len(attempt.position.log) :]:
        seen.append(now())
        attempt.play([move])
    for before in reversed(seen):
        attempt.undo()
        assert now() == before
    while attempt.redo():
        pass
    assert attempt.position.won


def test_the_solver_goes_on_from_the_moves_given(midway):
    answer = kinds.solve(midway.puzzle, midway.moves)
    assert answer.path[: len(midway.moves)] == midway.moves
    assert midway.puzzle.replay(answer.path).won


def test_a_hint_calls_safe_the_moves_that_the_solver_can_finish(midway, way):
    puzzle, log = midway.puzzle, midway.moves[: len(way) - 1]
    advice, legal = kinds.advise(puzzle, log), puzzle.replay(log).legal_moves()
    assert advice.winnable_until == len(log)
    assert advice.safe
    assert set(advice.best) <= set(legal)
    for move in legal[:: 1 + len(legal) // 12]:
        assert (move in advice.safe) == (kinds.solve(puzzle, (*log, move)).verdict == "winnable")


def test_moves_are_read_as_they_are_spelt(level, way):
    words = level.puzzle.spell(way)
    assert level.puzzle.read_moves(words) == level.puzzle.read_moves(" ".join(words)) == list(way)
    with pytest.raises(KnightmazeError):
        level.puzzle.read_moves("nonsense")


def test_codes_carry_the_level_a_position_and_a_run(level, midway, way):
    for each in (level, midway, replace(level, run=Run(way, 12.5)), replace(midway, recipe=None)):
        back = codes.decode(codes.encode(each))
        assert (back.puzzle, back.moves, back.run) == (each.puzzle, each.moves, each.run)


def test_a_level_file_holds_it_all(midway, way):
    level = replace(midway, title="Otter", run=Run(way, 3.0))
    assert level_file.loads(level_file.dumps(level)) == level


def test_a_saved_game_comes_back(level, way):
    attempt = Attempt(level)
    for move in way[len(attempt.position.log) :]:
        attempt.play([move])
    attempt.undo()
    attempt.flags.add(0)
    store = Store.open()
    store.save(attempt)
    store.close()
    store = Store.open()
    back = store.latest().load()
    store.close()
    assert back.position.log == attempt.position.log
    assert back.redo() == way[-1:]


def test_the_command_line_shows_and_solves_it(level, way):
    code = codes.encode(level)
    assert "\n".join(draw_path(level.puzzle, level.moves)) in run("show", code).out
    report = run("show --solve --json", code).json
    assert report["verdict"] == "winnable"
    assert json.loads(json.dumps(describe(level)))["code"] == report["code"] == code


def test_it_is_played_by_typing(level, way):
    given = len(level.moves or level.puzzle.opening)
    first = level.puzzle.spell(way[given : given + 1])[0]
    ran = run("play --text", codes.encode(level), input=f"{first}\nundo\nhint\nsolve\n")
    assert (ran.status, ran.err) == (0, "")
    assert "Type new for another level" in ran.out


def test_the_api_plays_it(midway):
    level = km.decode(codes.encode(midway))
    assert set(km.hint(level).safe) <= set(level.legal_moves)
    assert level.after(km.solve(level).path[len(level.moves) :]).won


def test_a_move_changes_the_picture(level, way):
    def image(log):
        return render(kinds.paint(level.puzzle.replay(log)), PALETTES["dark"], (240, 240)).tobytes()

    assert image(level.moves) == image(level.moves) != image(way)


def test_it_prints_with_its_answer(level, tmp_path):
    sheet, key = print_levels([level], tmp_path / "sheet.svg", answers=True).paths
    assert sheet.read_bytes() != key.read_bytes()


def test_a_game_is_saved_as_a_gif(level, way):
    assert run_gif(level.puzzle, way[:3], PALETTES["dark"], "", unwatched).startswith(b"GIF")


def test_a_part_that_a_kind_lacks_is_refused_in_a_sentence():
    with pytest.raises(KnightmazeError, match=r"^Lamps cannot be drawn in the editor\.$"):
        editor.blank("lamps", lamps.KIND.recipes[0].usual_grid)
