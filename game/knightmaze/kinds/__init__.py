"""The list of kinds, and a folder for each. Only the entry points import it."""

from knightmaze.kinds import clue_tour, ice, knight_maze, maze, tactic, tour

ALL_KINDS = (
    maze.KIND,
    tour.KIND,
    knight_maze.KIND,
    clue_tour.KIND,
    tactic.KIND,
    ice.KIND,
    maze.TILED_KIND,
)


def register_kinds() -> None:
    for kind in ALL_KINDS:
        kind.register()
