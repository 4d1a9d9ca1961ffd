"""A game in words, for a screen reader."""

from collections import defaultdict
from collections.abc import Iterator

from knightmaze.core.walk import Walk
from knightmaze.kinds.table import paint, title_of
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import listed
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game

_MOST_MOVES_LISTED, _MOST_SQUARES = 12, 144
_HEADINGS = {
    (-1, 0): marked("left to {square}"),
    (1, 0): marked("right to {square}"),
    (0, -1): marked("up to {square}"),
    (0, 1): marked("down to {square}"),
}
_THINGS = {
    Icon.EXIT: marked("Exit"), Icon.KEY: marked("Key"), Icon.DOOR: marked("Door"),
    Icon.STAR: marked("Star"), Icon.GEM: marked("Treasure"), Icon.ROCK: marked("Rock"),
    Icon.SNOW: marked("Snow"), Icon.CROSS: marked("Attacked"), Icon.PAWN: marked("Pawn"),
    Icon.KNIGHT: marked("Knight"), Icon.BISHOP: marked("Bishop"), Icon.ROOK: marked("Rook"),
    Icon.QUEEN: marked("Queen"), Icon.KING: marked("King"),
}  # fmt: skip


def status(game: Game) -> str:
    """The level's kind and size, the last move, and the legal moves."""
    puzzle, position = game.puzzle, game.position
    sentences = [tr("{kind}, {size}.", kind=title_of(puzzle), size=puzzle.grid)]
    if last := listed(puzzle.spell(position.log[-1:])):
        number = puzzle.length(position.log)
        sentences.append(
            tr("Move {number}: {move}.", number=number, move=last)
            if number
            else tr("You start on {square}.", square=last)
        )
    return " ".join(filter(None, [*sentences, game.refusal, _choices(game)]))


def _choices(game: Game) -> str:
    moves = game.position.legal_moves()
    if game.position.won:
        return tr("Solved!")
    if not moves:
        return tr("No legal moves.")
    if len(moves) > _MOST_MOVES_LISTED:
        return trn("{count:,} legal move.", "{count:,} legal moves.", len(moves))
    return tr("Legal moves: {moves}.", moves=listed([_named(game, move) for move in moves]))


def _named(game: Game, move: int) -> str:
    """With the arrow that makes it, if it goes straight."""
    (name,), grid = game.puzzle.spell([move]), game.puzzle.grid
    if not isinstance(game.position, Walk) or game.here is None:
        return name
    (x, y), (to_x, to_y) = grid.centre(game.here), grid.centre(move)
    heading = _HEADINGS.get(((to_x > x) - (to_x < x), (to_y > y) - (to_y < y)))
    return tr(heading, square=name) if heading else name


def _things(picture: Picture) -> Iterator[tuple[int, str]]:
    for mark in picture.marks:
        if name := _THINGS.get(mark.icon):
            yield mark.cell, f"{tr(name)} {mark.text}".strip()


def landmarks(game: Game) -> list[str]:
    """Where each sort of thing stands that can be seen."""
    places = defaultdict(list)
    for cell, name in _things(paint(game.position)):
        places[name].append(game.puzzle.grid.name(cell))
    return [tr("{name}: {value}", name=name, value=listed(at)) for name, at in places.items()]


def squares(game: Game) -> dict[int, str]:
    """The cells worth a button each: a walk's legal moves, and the rest of a small open board."""
    position, grid, picture = game.position, game.puzzle.grid, paint(game.position)
    names = {}
    if picture.sides is None and grid.count <= _MOST_SQUARES:
        nothing = Ink.FLOOR if picture.rounded else Ink.BACKGROUND
        names = {c: grid.name(c) for c, ink in enumerate(picture.ground()) if ink != nothing}
    if game.here in names:
        names[game.here] = tr("{square}, where you are", square=names[game.here])
    for move in position.legal_moves()[:_MOST_SQUARES] if isinstance(position, Walk) else ():
        names[move] = tr("{move}, a legal move", move=_named(game, move))
    for cell, thing in _things(picture):
        if cell in names:
            names[cell] = listed([names[cell], thing])
    return names
