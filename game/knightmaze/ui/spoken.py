"""A game in words, for a screen reader."""

from knightmaze.core.walk import Walk
from knightmaze.kinds.table import title_of
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import listed
from knightmaze.ui.boards.game import Game

_MOST_MOVES_LISTED, _MOST_SQUARES = 12, 144
_HEADINGS = {
    (-1, 0): marked("left to {square}"),
    (1, 0): marked("right to {square}"),
    (0, -1): marked("up to {square}"),
    (0, 1): marked("down to {square}"),
}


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


def squares(game: Game) -> dict[int, str]:
    """The cells worth a button each: a walk's legal moves, and the rest of a small open board."""
    position, grid = game.position, game.puzzle.grid
    moves = position.legal_moves() if isinstance(position, Walk) else []
    is_open = not hasattr(game.puzzle, "passages") and grid.count <= _MOST_SQUARES
    names = {cell: grid.name(cell) for cell in range(grid.count)} if is_open else {}
    if game.here in names:
        names[game.here] = tr("{square}, where you are", square=names[game.here])
    for move in moves[:_MOST_SQUARES]:
        names[move] = tr("{move}, a legal move", move=_named(game, move))
    return names
