"""A walk through every scene and state, reached as a player reaches them."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.play import codes
from knightmaze.play.kinds import solve
from tests.formats.samples import BLOCKS, TOUR, table
from tests.levels import opened
from tests.ui.coming_back import coming_back
from tests.ui.hands import jump_out, walk_out
from tests.ui.journey_walk import the_journey

CHESSBOARD = Grid(8, 8)
LOST = "a1 c2 e3 c4 a3 b5 c3 e4 d2 b3 c5 d3 b4 d5 f4 e2 d4 f3"
STUCK = "b3 d4 c2 a1"
WORDY = (
    "board1-12x5-hayagabqaaadaa-at-k3-q-pbvjkh",
    "board1-16x4-closed-hbqyaymamgacca-at-a3-6-jkkxnl",
    codes.encode(Level(Board(Grid(40, 4)), moves=(41,))),
    codes.encode(Level(Board(Grid(4, 3)), moves=(8, 1))),
)
"""Positions on which the coach has the most to say."""
GIVEN = {"otter", "big", "brook", "Sorry", "it", "is", "late", "level"}
"""Words that the walks give the game, which it shows as they are."""


def position(squares, **rules):
    return Level(Board(CHESSBOARD, **rules), moves=tuple(CHESSBOARD.squares(squares)))


def to_menu(player):
    player.app.drop(lambda scene: scene is not player.app.scenes[0])
    player.scene.appear()
    player.app.toast = ""
    player.settle()


def start_solver(player):
    player.press("P")
    if player.scene_name == "Notice":
        player.press("Enter")


def finish(player):
    start_solver(player)
    player.wait_until(lambda: player.scene_name == "Win")
    player.settle()


def pages(player):
    yield "menu"
    for name in ("Menu", "practise"):
        player.click(name)
        yield f"home-{name}"
        player.press("Esc")
    for key, name in (("4", "levels"), ("5", "daily"), ("6", "lessons"), ("8", "settings")):
        player.press(key)
        yield name
        player.press("Esc")
    player.press("8")
    player.click("carry")
    yield "carry"
    player.press("Esc", "Esc", "F1")
    yield "help"
    player.paste("maze1-20x15-otter-bcdfgh")
    yield "bad-code"
    player.press("Esc", "N")
    for key in "1234":
        player.press(key)
        yield f"new-{key}"
    player.click("Size")
    player.type("3000")
    yield "new-refused"


def mazes(player):
    player.press("1")
    yield "first-maze"
    player.press("F1")
    yield "maze-help"
    player.open(Level.make(MazeRecipe(Grid(20, 15), "otter", fog=True, keys=2, targets=2)))
    player.press("P")
    player.wait_until(lambda: player.scene.game.attempt.moves > 70)
    player.press("P")
    yield "fog-solver"
    player.press("T", "F", "X")
    yield "share"
    player.press("Esc")
    finish(player)
    yield "maze-win"
    player.open(Level.make(MazeRecipe(Grid(120, 90), "big", keys=1)))
    player.press("P")
    player.wait_until(lambda: player.scene.game.attempt.moves > 500)
    player.press("T", "C", "C")
    yield "big-maze"
    stones = Level.make(KnightMazeRecipe(Grid(12, 12), "brook"))
    path = solve(stones.puzzle).path
    player.paste(codes.encode(replace(stones, run=Run(path, 42.0))))
    yield "run-offer"
    player.press("Enter")
    player.click_cells(*path[1:9])
    player.frame(1.5)
    player.press("H")
    yield "knight-maze-cost"
    player.press("H")
    yield "knight-maze"
    to_menu(player)
    yield "menu-continue"
    player.click("Menu", "unfinished")
    yield "unfinished"
    player.click("Discard 1")
    yield "discard"


def tours(player):
    player.open(Level(Board(Grid(5, 5))))
    player.press("C", "H")
    yield "coach-cost"
    player.press("C")
    yield "starts"
    player.press("K")
    yield "counts-cost"
    player.press("Enter", "T", "Enter", "Enter")
    yield "counts"
    player.open(position(LOST))
    player.press("H", "H", "C")
    for rung in ("verdict", "where", "idea", "move", "gone-back"):
        player.press("C")
        yield f"lost-{rung}"
    for index, code in enumerate(WORDY):
        player.paste(code)
        player.press("G", "G", "C")
        yield f"wordy-idea-{index}"
        player.press("P")
        yield f"wordy-{index}"
    player.press("V", "B")
    yield "wordy-review"
    player.open(position(STUCK))
    yield "stuck"
    player.click("Menu")
    yield "tour-menu"
    player.press("Esc")
    player.press("V", "Enter", "B")
    yield "review"
    player.open(Level(Board(Grid(50, 50), start=0, closed=True)))
    player.press("H", "H", "C", "C")
    yield "big-tour"
    player.open(position("a1 c2", closed=True))
    finish(player)
    yield "tour-win"
    player.open(Level(Board(Grid(7, 7), closed=True, finish=9, knights=4)))
    yield "mirror-tour"


def mechanics(player):
    stones = km.make_knight_maze(seed="otter", guards=2, sinking=True, hide_attacks=True)
    player.open(opened(stones))
    yield "guards-sinking"
    while stones.legal_moves:
        stones = stones.after(min(stones.legal_moves, key=km.hint(stones).safe.count))
    player.click_cells(*opened(stones).moves[1:])
    yield "sinking-stuck"
    player.press("B", "B")
    yield "sinking-lost"
    player.app.go.edit(opened(stones))
    player.settle()
    yield "guards-editor"
    to_menu(player)
    ice = opened(km.make_maze(seed="otter", ice=True, grade="easy", targets=1))
    player.open(ice)
    yield "ice"
    player.app.go.edit(ice)
    player.settle()
    yield "ice-editor"


def wins(player):
    player.press("1")
    walk_out(player)
    yield "first-win"
    player.open(position("a1 c2 e1", closed=True))
    player.press("H")
    yield "tour-hint"
    jump_out(player)
    yield "own-tour-win"
    player.open(opened(km.make_clue_tour(seed="otter")))
    yield "clue-tour"
    player.press("T", "H", "H", "H")
    yield "clue-hint"


def editors(player):
    player.press("7")
    yield "editor-choice"
    player.press("Enter", "Right", "Right", "Shift+Down", "Shift+Right")
    yield "editor-maze"
    player.click("Save")
    player.press("Esc", "7", "2", "Right", "Enter")
    yield "editor-board"
    player.press("Esc", "4")
    player.click("My levels")
    yield "my-levels"
    player.click("More Level 1")
    yield "my-level-menu"
    player.click("Rename")
    yield "rename"
    player.press("Esc")
    player.click("More Level 1", "Delete")
    yield "my-level-deleted"


def views(player):
    player.press("6")
    for name in all_topics():
        player.click(name)
        player.scene.transport.go_to(player.scene.transport.last * 2 // 3)
        player.shell.expose()
        yield f"watch-{name}"
        player.press("Esc")
    player.app.go.watch("carve", Setup(Grid(200, 200)))
    player.settle()
    yield "watch-largest"
    player.press("Esc")
    player.click("a-star")
    player.press("Home", "Right", "C")
    yield "watch-program-switched"


def a_class(folder: Path) -> Path:
    folder /= "class"
    folder.mkdir()
    slip = table().replace("14", "x").replace("15", "14").replace("x", "15")
    files = {"ann": table(), "bob": table(upto=10), "cy": slip, "di": " ".join(TOUR[::-1])}
    files |= {"ed": "Sorry, it is late.", "flo": "S 0 0\n1 1 0\n0 1 E\n"}
    for name, text in (files | {f"maze-{n}": BLOCKS for n in range(9)}).items():
        (folder / f"{name}.txt").write_text(text)
    return folder


def brought(player):
    with TemporaryDirectory() as folder:
        player.drop(a_class(Path(folder)))
        player.settle()
        yield "checked"
        player.click("flo.txt")
        yield "open-reading"


def tactics(player):
    level = Level.make(TacticRecipe(CHESSBOARD, "otter", grade="hard", idea="pocket"))
    player.open(level)
    yield "tactic"
    for stage in ("cost", "where", "idea", "move"):
        player.press("G")
        yield f"tactic-{stage}"
    player.click_cells(level.puzzle.objections[0].moves[0])
    yield "tactic-wrong"
    player.press("C", "C")
    yield "tactic-refuted"
    player.click("lesson")
    yield "tactic-lesson"
    player.press("Esc", "Enter")
    player.click_cells(*level.puzzle.finishes)
    yield "tactic-won"
    to_menu(player)
    player.app.go.drill("mistakes")
    yield "no-mistakes"
    player.open(Level(Board(CHESSBOARD)))
    player.click_cells(*CHESSBOARD.squares(STUCK))
    player.press("G", "G", "G")
    yield "tour-nudge"
    for name in ("mistakes", "rush", "climb"):
        to_menu(player)
        player.app.go.drill(name)
        player.settle()
        if name != "mistakes":
            yield f"{name}-card"
            player.click("seed")
            player.type("otter")
            player.click("Start")
        yield name
        while player.scene_name == "Drilling" and len(player.scene.drill.answers) < 4:
            answer_drill(player, is_right=name == "climb" and not player.scene.drill.answers)
            yield f"{name}-answered"
            go_on(player)
    yield "climb-score"
    player.click("Start")
    answer_drill(player, is_right=True)
    player.press("Esc")
    yield "climb-paused"


def answer_drill(player, *, is_right):
    tactic = player.scene.game.puzzle
    player.frame(0.4)
    player.click_cells(min(tactic.finishes) if is_right else tactic.objections[0].moves[0])


def go_on(player):
    player.frame(0.4)
    player.press("Enter")


WALKS = (
    tactics,
    brought,
    pages,
    mazes,
    tours,
    wins,
    mechanics,
    editors,
    views,
    the_journey,
    coming_back,
)
