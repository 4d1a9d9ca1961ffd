"""The names of a board's files and ranks."""

from knightmaze.core.grid import file_name
from knightmaze.ui.draw.canvas import Canvas, Paint
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.theme import SMALL

LABEL_MARGIN = 22


def draw_labels(canvas: Canvas, placement: Placement, ink: Paint, ground: Paint) -> None:
    """Beside the board, or along the window's edge where the board runs past it."""
    grid, window, cell = placement.grid, placement.window, placement.cell
    if not grid.is_square:
        return
    board = placement.board.overlap(window)
    files = Rect(window.x, min(board.bottom, window.bottom - 20), window.width, 20)
    ranks = Rect(max(board.x - LABEL_MARGIN, window.x), window.y, LABEL_MARGIN, window.height)
    for strip in (files, ranks):
        if strip.overlap(board).width > 1 and strip.overlap(board).height > 1:
            canvas.fill(strip, ground)
    columns, rows = placement.visible
    every = next(n for n in (1, 2, 5, 10, 20, 50, 500) if n * cell >= 19)
    for column in columns[-columns.start % every :: every]:
        x = placement.centre(column)[0]
        if ranks.right <= x <= window.right - 8:
            box = Rect.around((x, files.centre[1]), 40, 20)
            canvas.text(box, file_name(column), SMALL, ink, "centre")
    for row in rows[(grid.height - 1 - rows.start) % every :: every]:
        y = placement.centre(row * grid.width)[1]
        if window.y + 6 <= y <= files.y:
            box = Rect.around((ranks.centre[0] + 1, y), 40, 20)
            canvas.text(box, str(grid.height - row), SMALL, ink, "centre")
