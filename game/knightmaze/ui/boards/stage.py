"""A board on the screen: its camera, its gliding piece, and the pointer over it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.camera import Camera
from knightmaze.ui.boards.glide import Glide
from knightmaze.ui.boards.minimap import draw_minimap
from knightmaze.ui.draw.pictures import draw_lattice, draw_mark, draw_picture, draw_piece
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.keys import PANS
from knightmaze.ui.widgets.control import Control, Pointing
from knightmaze.ui.widgets.kit import Kit

_PAN_STEP = 90


class Stage:
    placement: Placement
    """Where the board was last drawn."""

    def __init__(self, grid: Grid) -> None:
        self.camera, self.glide = Camera(grid), Glide(grid)
        self.pointer: Point | None = None
        """In cells."""

    def draw(
        self,
        kit: Kit,
        rect: Rect,
        picture: Picture,
        *,
        path: Sequence[int] = (),
        subject: int | None = None,
        ghost: int | None = None,
        lattice: bool = False,
        press: Pointing | None = None,
        drag: Pointing | None = None,
        release: Pointing | None = None,
        pointed: Callable[[Point], object] = lambda point: None,
    ) -> None:
        """The camera follows the piece, or else `subject`.

        The handlers get points in cells. The board is redrawn when `pointed` changes its answer.
        """
        canvas, piece, grid = kit.canvas, picture.piece, picture.grid
        at = (self.glide.point or grid.centre(piece.cell)) if piece else None
        followed = at if subject is None else grid.centre(subject)
        placement = self.placement = self.camera.place(rect, canvas.scale, followed)
        # A badge in the corner of its square stays on top of the piece.
        badge = [m for m in picture.marks if piece and (m.cell, m.offset) == (piece.cell, CORNER)]
        beneath = [mark for mark in picture.marks if mark not in badge]
        draw_picture(canvas, replace(picture, marks=beneath, piece=None), placement)
        with canvas.clipped(rect):
            if lattice:
                draw_lattice(canvas, placement)
            if piece and ghost is not None:
                centre = placement.centre(ghost)
                halo = Mark(ghost, Icon.DISC, Ink.KEY_3, 0.9)
                for mark in (halo, replace(piece, ink=Ink.BACKGROUND, size=piece.size * 0.75)):
                    draw_piece(canvas, mark, centre, placement.cell, 0.7)
            if piece and at:
                draw_piece(canvas, piece, placement.to_screen(at), placement.cell)
            for mark in badge:
                draw_mark(canvas, mark, placement.centre(mark.cell), placement.cell)

        def in_cells(handler: Pointing | None) -> Pointing | None:
            return handler and (lambda point: handler(self.placement.to_cells(point)))

        def hover(point: Point | None) -> bool:
            before, self.pointer = self.pointer, point and self.placement.to_cells(point)
            return (before and pointed(before)) != (self.pointer and pointed(self.pointer))

        board = Control("Board", rect, hover=hover, tab_stop=False)
        board.press, board.drag, board.release = map(in_cells, (press, drag, release))
        board.pan, board.scroll = self.camera.pan, self.camera.zoom
        kit.add(board)
        if self.camera.zoomed_in:
            draw_minimap(kit, self.camera, placement, picture, path)
        for command, (right, down) in PANS.items():
            kit.bind(command, partial(self.camera.pan, (-right * _PAN_STEP, -down * _PAN_STEP)))

    def cell_at(self, point: Point | None) -> int | None:
        return None if point is None else self.placement.cell_at(self.placement.to_screen(point))
