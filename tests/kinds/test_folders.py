"""A kind is a folder and a record."""

import ast
from pathlib import Path

import knightmaze
from knightmaze.core.level import Level
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS, solve
from tests.kinds import lamps

PACKAGE = Path(knightmaze.__file__).parent
FOLDERS = {path.parent.name for path in PACKAGE.glob("kinds/*/model")}
ROOMS = {"model", "files", "window", "terminal", "lessons"}


def names_a_kind(node):
    if isinstance(node, ast.ImportFrom):
        imported = (f"{node.module}.{each.name}." for each in node.names)
        return any(f".kinds.{folder}." in name for name in imported for folder in FOLDERS)
    return isinstance(node, ast.Constant) and node.value in KINDS


def test_only_the_list_and_the_api_name_a_kind_outside_the_kinds_folders():
    naming = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if FOLDERS.isdisjoint(path.relative_to(PACKAGE).parts[:2])
        and any(map(names_a_kind, ast.walk(ast.parse(path.read_bytes()))))
    }
    assert naming == {"api.py", "kinds/__init__.py"}


def test_every_kind_has_its_record_and_the_same_rooms():
    assert {name.replace("-", "_") for name in KINDS} == FOLDERS | {"tiled_maze"}
    for folder in FOLDERS:
        held = {path.name for path in PACKAGE.glob(f"kinds/{folder}/[!_]*")}
        assert ROOMS - {"lessons"} <= held <= ROOMS


def test_a_kind_from_outside_the_package_plays_in_the_window(with_the_toy, launch):
    (recipe,) = lamps.KIND.recipes
    level = Level.make(recipe(recipe.usual_grid, "otter"))
    grid, way = level.puzzle.grid, solve(level.puzzle).path

    def flip(line):
        if line == grid.height:
            player.press("Down")
        else:
            player.click_cells(grid.cell(0, line) if line < grid.height else line - grid.height)

    player = launch()
    player.paste(codes.encode(level))
    player.press("H", "H")
    assert level.puzzle.spell(way)[0] in player.text
    flip(way[0])
    flip(way[0])
    assert "do not allow" in player.text
    player.press("Z", "Y")
    player.quit()

    player = launch()
    player.paste(codes.encode(level))
    assert player.scene.game.position.log == [way[0]]
    flip(way[1])
    player.press("P")
    player.wait_until(lambda: player.scene_name == "Win")
    player.press("V", "End")
    player.wait_until(lambda: player.scene.position.won)
