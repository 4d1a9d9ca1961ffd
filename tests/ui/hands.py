"""Whole games, played key by key."""

from knightmaze.core.grid import SIDE_STEPS
from knightmaze.play.kinds import solve

ARROWS = dict(zip(SIDE_STEPS, ("Left", "Right", "Up", "Down"), strict=True))
WASD = dict(zip(SIDE_STEPS, "ADWS", strict=True))


def way_of(player):
    game = player.scene.game
    return solve(game.puzzle, game.position.path).path


def walk_out(player, keys=ARROWS):
    """Returns the number of presses."""
    game, way, presses = player.scene.game, way_of(player), 0
    while not game.position.won:
        done = len(game.position.path)
        assert tuple(game.position.path) == way[:done]
        player.press(keys[game.puzzle.grid.step_between(way[done - 1], way[done])])
        assert len(game.position.path) > done
        presses += 1
    return presses


def jump_out(player):
    player.click_cells(*way_of(player)[len(player.scene.game.position.path) :])


def numbers_on_board(player):
    """What is written on each square's badge."""
    written, placement = player.kit.canvas.written, player.scene.game.stage.placement
    cells = ((placement.cell_at(each.rect.centre), each.text) for each in written)
    return {
        placement.grid.name(c): int(text) for c, text in cells if c is not None and text.isdigit()
    }


def first_step(player):
    way = way_of(player)
    return player.scene.game.puzzle.grid.step_between(way[0], way[1])
