import json
import subprocess
import sys
import threading

import pytest
from PIL import Image

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from knightmaze.play.kinds import plain_recipes, solve
from knightmaze.ui import jobs
from knightmaze.ui.scenes.game.race import ghost_share
from tests.ui.gallery import CHESSBOARD, LOST, finish
from tests.ui.hands import jump_out, walk_out

OTTER = Level.make(MazeRecipe(Grid(9, 7), "otter"))
SMALL_TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8"


def test_a_new_level_reaches_a_second_process_by_its_code(player):
    player.press("N")
    player.click("Size")
    player.type("11x7")
    player.click("Seed")
    player.type("Выдра 7")
    player.click("Keys", "Play")
    player.press("Ctrl+C")
    code, game = player.clipboard, player.scene.game
    assert game.level.recipe == MazeRecipe(Grid(11, 7), "выдра 7", keys=1)
    assert "seed выдра 7" in player.text
    command = [sys.executable, "-m", "knightmaze", "show", code, "--solve", "--json"]
    shown = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert game.puzzle.replay(game.puzzle.grid.squares(shown["solution"])).won


@pytest.mark.parametrize("recipe", plain_recipes(), ids=lambda recipe: recipe.title)
def test_every_option_changes_the_preview_and_its_code(player, recipe):
    player.press("N")
    for option in recipe.options():
        player.click(recipe.title)
        before = player.scene.preview[2]
        player.click(*[option.label] if option.choices else [option.name, "Preview"])
        level, _, code = player.scene.preview
        assert code != before
        assert codes.decode(code).puzzle == level.puzzle


def test_a_word_sets_the_size_and_survives_a_reload(player):
    player.press("N")
    player.click("word")
    player.type("Іра")
    code = player.scene.preview[2]
    assert code == km.encode(km.make_maze(seed=player.scene.seed.text, word="Іра"))
    player.reload()
    assert player.scene.preview[2] == code
    player.click("word")
    player.type("迷")
    assert "cannot write" in player.text
    player.press("Ctrl+A", "Backspace")
    assert player.scene.preview[2].startswith("maze1-20x15-")


def test_a_picture_dropped_on_free_play_is_the_outline_until_it_is_removed(player, tmp_path):
    image = Image.new("L", (90, 90), "white")
    image.paste("black", (10, 30, 80, 65))
    image.save(path := tmp_path / "brick.png")
    player.press("N")
    player.drop(path)
    player.settle()
    code = player.scene.preview[2]
    assert code == km.encode(km.make_maze(seed=player.scene.seed.text, picture=path))
    player.reload()
    assert player.scene.preview[2] == code
    assert "brick" not in str(player.scene.address.public())
    player.click("Remove")
    assert player.scene.preview[2].startswith("maze1-20x15-")


def test_the_new_level_screen_starts_with_a_random_seed_and_keeps_a_bad_size(player):
    player.press("N")
    first = player.scene.seed.text
    player.press("Esc", "N")
    assert player.scene.seed.text not in (first, "")
    player.click("Size")
    player.type("2001x5")
    player.press("Enter")
    assert player.scene_name == "NewLevel"
    assert "2001x5 is too big: a maze can be up to 2000x2000." in player.text
    assert player.scene.size.text == "2001x5"


@pytest.mark.parametrize("keys", ["", "1", "4", "5", "6", "7", "7 Enter", "8", "N", "X", "F1"])
def test_a_code_is_pasted_from_any_scene(player, keys):
    player.press(*keys.split())
    player.paste(f"Try “{codes.encode(OTTER).upper()}”, it's good")
    assert player.scene.game.puzzle == OTTER.puzzle
    assert player.scene.game.code == codes.encode(OTTER)


def test_a_damaged_code_is_kept_and_can_be_mended(player):
    code = codes.encode(OTTER)
    player.paste(code[:-2])
    assert player.scene.field.text == code[:-2]
    assert "cut short" in player.text
    player.type(code[-2:])
    player.press("Enter")
    assert player.scene.game.puzzle == OTTER.puzzle


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (SMALL_TOUR, "A valid tour"),
        ("a1 c2 c3 h8", "move 3 is illegal: c3 is not a knight's move from c2."),
        (LOST + " g5 h7 f8", "This can no longer be finished."),
        ("a8 c7 e6 g5 h3 g1", "You can still finish from here."),
    ],
)
def test_a_students_tour_gets_a_verdict(player, text, verdict):
    player.paste(text)
    if player.scene_name == "Notice":
        player.click("8x8")
    assert verdict in player.text


def test_a_list_of_squares_that_fits_several_boards_asks_which(player):
    player.paste("a1 c2 e3")
    assert "Which board is it on?" in player.text
    player.press("Enter")
    assert player.scene.game.puzzle.grid == Grid(5, 3)


def test_checking_a_tour_on_the_win_screen_returns_to_the_win_screen(player):
    player.open(OTTER)
    walk_out(player)
    player.paste(SMALL_TOUR)
    player.press("Esc")
    assert player.scene_name == "Win"


def test_a_dropped_file_opens_or_is_explained(player, tmp_path):
    path = tmp_path / "my maze.txt"
    player.drop(path)
    player.settle()
    assert "my maze.txt" in player.scene.problem
    path.write_text("#####\r\n#S E#\r\n#####\r\n", "utf-16")
    player.drop(path)
    player.settle()
    walk_out(player)
    assert player.scene_name == "Win"


def test_a_position_is_passed_on_as_a_challenge(player):
    player.open(Level(Board(CHESSBOARD)))
    player.click_cells(*CHESSBOARD.squares("a1 c2 e3"))
    player.press("X", "2")
    assert CHESSBOARD.names(codes.decode(player.clipboard).moves) == [
        "a1",
        "c2",
        "e3",
    ]


def test_a_run_is_watched_and_raced(player):
    player.open(Level(Board(Grid(4, 3), start=0)))
    way = solve(player.scene.game.puzzle).path
    for seconds, cells in ((2.5, way[1:7]), (20.0, way[7:])):
        player.scene.game.attempt.seconds = seconds
        player.click_cells(*cells)
    player.press("X", "3")
    code = player.clipboard
    player.paste(code)
    assert "It takes 11 moves and 0:20." in player.text
    player.press("Enter", "Right", "Enter")
    shares = []
    for seconds in (1, 2, 2):
        player.frame(seconds)
        shares.append(ghost_share(player.scene.game.attempt))
    assert shares == [0, 6 / 11, 6 / 11]
    player.press("Z")
    jump_out(player)
    assert "You beat the ghost by 15.0 s." in player.text
    player.paste(code)
    player.press("2")
    player.wait_until(lambda: player.scene.position.won)
    assert tuple(player.scene.position.path) == codes.decode(code).run.path


def test_worksheets_and_gifs_are_saved_beside_each_other(player, home):
    player.open(OTTER)
    player.press("X", "5")
    assert "Saved" in player.text
    player.press("Esc")
    assert not player.scene.game.attempt.help_used
    player.press("X", "6", "Esc")
    assert player.scene.game.attempt.help_used
    finish(player)
    player.press("X", "4")
    files = sorted((home / "exports").iterdir())
    assert [file.name for file in files] == ["maze-1.gif", "maze-1.pdf", "maze-2.pdf"]
    assert Image.open(files[0]).n_frames > 5
    assert files[1].read_bytes().startswith(b"%PDF")


def test_slow_work_shows_progress_and_is_cancelled(player, monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE", 0)
    begun = threading.Event()

    def endless(recipe, pulse):
        begun.set()
        while True:
            pulse(0.5)

    code = codes.encode(OTTER)
    player.frame()
    monkeypatch.setattr(MazeRecipe, "build", endless)
    player.copy(code)
    player.tap("Ctrl+V")
    begun.wait(30)
    player.frame()
    assert "Opening the level" in player.text
    thread = player.working[-1]
    player.click("Cancel")
    thread.join(30)
    assert (player.scene_name, thread.is_alive()) == ("Menu", False)


def test_a_win_is_saved_as_a_picture(player):
    player.open(OTTER)
    walk_out(player)
    player.click("Share", "Save the picture", "Open it")
    with Image.open(player.host.shown[-1]) as image:
        assert image.format == "PNG" and len(set(image.convert("L").tobytes())) > 2
