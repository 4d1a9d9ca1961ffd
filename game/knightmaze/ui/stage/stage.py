"""A board on the screen: its camera, its place, the knight, and the pointer over it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.language import tr
from knightmaze.picture.model import Picture
from knightmaze.picture.painters import CORNER
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.pictures import draw_lattice, draw_mark
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.input.keys import PANS
from knightmaze.ui.places.colours import has_places
from knightmaze.ui.places.effects import Effects
from knightmaze.ui.places.level_place import LevelPlace
from knightmaze.ui.places.scenery import draw_board, in_place
from knightmaze.ui.places.weather import Weather
from knightmaze.ui.stage.camera import Camera
from knightmaze.ui.stage.minimap import Minimap
from knightmaze.ui.stage.piece import LEAST_SIZE, Glide, Piece
from knightmaze.ui.widgets.control import Control, Pointing
from knightmaze.ui.widgets.kit import Kit

_PAN_STEP = 90


class Stage:
    placement: Placement
    """Where the board was last drawn."""
    picture: Picture
    """What it showed then, hints included."""

    def __init__(
        self,
        grid: Grid,
        setting: LevelPlace | None = None,
        animates: Callable[[], bool] = lambda: False,
    ) -> None:
        """Without a setting the board is plain."""
        self.camera, self.glide = Camera(grid), Glide(grid)
        self.piece = Piece(grid, self.glide)
        self.place = setting.place if setting else None
        self.pointer: Point | None = None
        """In cells."""
        self._setting, self._animates = setting, animates
        self._effects, self._weather = Effects(), Weather()
        self._minimap = Minimap(self.camera)
        self._has_moved = self._is_dressed = False

    def move(self, cells: Sequence[int], seconds: float | None = None) -> None:
        """The position has changed, and took the piece over these cells."""
        self.camera.following, self._has_moved = True, len(cells) > 1
        if self._animates():
            self.piece.move(cells, seconds)
            self._weather.stir()

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        changed = self.glide.update(seconds) | self._effects.update(seconds)
        changed |= self._weather.update(seconds) and self._is_dressed
        if not self._animates():
            self._weather.stop()
        return changed

    def draw(
        self,
        kit: Kit,
        rect: Rect,
        picture: Picture,
        *,
        surround: Rect | None = None,
        drawn: float = 1,
        path: Sequence[int] = (),
        subject: int | None = None,
        lattice: bool = False,
        press: Pointing | None = None,
        drag: Pointing | None = None,
        release: Pointing | None = None,
        pointed: Callable[[Point], object] = lambda point: None,
    ) -> None:
        """The camera follows the piece, or else `subject`. See `draw_board` for `surround`.

        The handlers get points in cells. The board is redrawn when `pointed` changes its answer.
        """
        self.picture = picture
        canvas, piece, grid = kit.canvas, picture.piece, picture.grid
        self._is_dressed = bool(self._setting) and has_places(canvas.palette)
        setting = self._setting if self._is_dressed else None
        picture = setting.of(picture) if setting else replace(picture, place=None)
        has_set_off, self._has_moved = self._has_moved and self._animates(), False
        self._effects.notice(picture, self.glide.remaining if has_set_off else None)
        self.piece.follow(piece, jumps=self._animates())
        at = (self.glide.point or grid.centre(piece.cell)) if piece else None
        followed = grid.centre(subject) if subject is not None else at if path else None
        in_fog = picture.light is not None
        placement = self.placement = self.camera.place(rect, canvas.scale, followed, in_fog=in_fog)
        # A badge in the corner of its square stays on top of the piece.
        badge = [m for m in picture.marks if piece and (m.cell, m.offset) == (piece.cell, CORNER)]
        if badge:
            picture.marks = [mark for mark in picture.marks if mark not in badge]
        draw_board(canvas, picture, placement, surround=surround, drawn=drawn)
        with (
            in_place(canvas, picture.place),
            canvas.clipped(surround if surround and placement.fits else rect),
        ):
            if lattice:
                draw_lattice(canvas, placement)
            self._draw_life(canvas, picture, path)
            for mark in badge:
                draw_mark(canvas, mark, placement.centre(mark.cell, mark.offset), placement.cell)
        self._add_control(kit, rect, (press, drag, release), pointed)
        if at:
            side = max(placement.cell, LEAST_SIZE)
            kit.knight = Rect.around(placement.to_screen(self.piece.held_at or at), side, side)
        if self.camera.needs_map:
            self._minimap.draw(kit, placement, picture, path, kit.knight)

    def _draw_life(self, canvas: Canvas, picture: Picture, path: Sequence[int]) -> None:
        placement = self.placement
        if picture.place:
            with canvas.floating():
                self._weather.draw(
                    canvas, picture.place, placement.window, placement.board.inset(-20)
                )
        self._effects.draw(canvas, placement)
        if picture.piece:
            self.piece.draw(canvas, placement, picture, path)

    def _add_control(
        self,
        kit: Kit,
        rect: Rect,
        handlers: tuple[Pointing | None, ...],
        pointed: Callable[[Point], object],
    ) -> None:
        def in_cells(handler: Pointing | None) -> Pointing | None:
            return handler and (lambda point: handler(self.placement.to_cells(point)))

        def hover(point: Point | None) -> bool:
            before, self.pointer = self.pointer, point and self.placement.to_cells(point)
            return (before and pointed(before)) != (self.pointer and pointed(self.pointer))

        board = Control("Board", rect, hover=hover, tab_stop=False, label=tr("Board"))
        board.press, board.drag, board.release = map(in_cells, handlers)
        board.pan = self.camera.pan
        board.scroll = lambda notches: self.camera.zoom(notches, self.pointer)
        kit.add(board)
        for command, (right, down) in PANS.items():
            kit.bind(command, partial(self.camera.pan, (-right * _PAN_STEP, -down * _PAN_STEP)))

    def cell_at(self, point: Point | None) -> int | None:
        return None if point is None else self.placement.cell_at(self.placement.to_screen(point))
