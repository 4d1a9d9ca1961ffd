"""A game in words, for a screen reader."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from knightmaze.core.walk import Walk
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import listed
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import paint, title_of
from knightmaze.ui.boards.game import Game

_MOST_MOVES_LISTED, _MOST_SQUARES = 12, 256
_HEADINGS = {
    (-1, 0): marked("left to {square}"),
    (1, 0): marked("right to {square}"),
    (0, -1): marked("up to {square}"),
    (0, 1): marked("down to {square}"),
}
_THINGS = {
    Icon.EXIT: marked("Exit"), Icon.KEY: marked("Key"), Icon.DOOR: marked("Door"),
    Icon.STAR: marked("Star"), Icon.GEM: marked("Treasure"), Icon.ROCK: marked("Rock"),
    Icon.SNOW: marked("Snow"), Icon.PAWN: marked("Pawn"),
    Icon.KNIGHT: marked("Knight"), Icon.BISHOP: marked("Bishop"), Icon.ROOK: marked("Rook"),
    Icon.QUEEN: marked("Queen"), Icon.KING: marked("King"),
}  # fmt: skip
_CROSSES = {Ink.GUARD: marked("Attacked"), Ink.PENCIL_RED: marked("Wrong")}


def status(game: Game) -> str:
    """The level's kind and size, the last move, and the legal moves."""
    puzzle, position = game.puzzle, game.position
    sentences = [tr("{kind}, {size}.", kind=title_of(puzzle), size=puzzle.grid)]
    if last := listed(puzzle.spell(position.log[-1:])):
        if not isinstance(position, Walk):
            sentences.append(tr("Last move: {move}.", move=last))
        elif number := puzzle.move_number(position.log):
            sentences.append(tr("Move {number}: {move}.", number=number, move=last))
        else:
            sentences.append(tr("You start on {square}.", square=last))
    return " ".join(filter(None, [*sentences, game.refusal, _choices(game)]))


def _choices(game: Game) -> str:
    if game.position.won:
        return tr("Solved!")
    if (
        not isinstance(game.position, Walk)
        and (picture := paint(game.position)).numbers is not None
    ):
        # Any number may go on any square, so the legal moves would say nothing.
        empty = len(_cells(picture)) - len(_numbers(picture))
        return tr("Empty squares: {count}.", count=empty)
    moves = game.position.legal_moves()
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
        if name := _CROSSES.get(mark.ink) if mark.icon is Icon.CROSS else _THINGS.get(mark.icon):
            yield mark.cell, f"{tr(name)} {mark.text}".strip()


def _cells(picture: Picture) -> list[int]:
    """All but holes and water."""
    nothing = Ink.FLOOR if picture.rounded else Ink.BACKGROUND
    return [cell for cell, ink in enumerate(picture.ground()) if ink != nothing]


def _numbers(picture: Picture) -> dict[int, int]:
    numbers = [] if picture.numbers is None else picture.numbers.tolist()
    return {cell: number for cell, number in enumerate(numbers) if number != NO_NUMBER}


def table(picture: Picture, title: str = "") -> list[str]:
    """The numbers on a small board, a line for each rank that has any."""
    grid, ranks = picture.grid, defaultdict(list)
    for cell, number in _numbers(picture).items() if grid.count <= _MOST_SQUARES else ():
        ranks[grid.locate(cell)[1]].append(f"{grid.name(cell)} {number}")
    return [title] * bool(title and ranks) + [listed(rank) for rank in ranks.values()]


def landmarks(game: Game) -> list[str]:
    """Where each sort of thing stands that can be seen, and the numbers on the board."""
    places = defaultdict(list)
    for cell, name in _things(game.stage.picture):
        places[name].append(game.puzzle.grid.name(cell))
    things = [tr("{name}: {value}", name=name, value=listed(at)) for name, at in places.items()]
    return things + table(game.stage.picture)


def squares(game: Game) -> dict[int, str]:
    """The cells worth a button each: a walk's legal moves, and the rest of a small open board."""
    position, grid, picture = game.position, game.puzzle.grid, game.stage.picture
    names = {}
    if picture.sides is None and grid.count <= _MOST_SQUARES:
        names = {cell: grid.name(cell) for cell in _cells(paint(position))}
    if game.here in names:
        names[game.here] = tr("{square}, where you are", square=names[game.here])
    for move in position.legal_moves()[:_MOST_SQUARES] if isinstance(position, Walk) else ():
        names[move] = tr("{move}, a legal move", move=_named(game, move))
    for cell, detail in _details(game, picture, names):
        if cell in names:
            names[cell] = listed([names[cell], detail])
    return names


def _details(game: Game, picture: Picture, cells: Iterable[int]) -> Iterator[tuple[int, str]]:
    if isinstance(game.position, Walk) and picture.sides is None:
        yield from ((cell, tr("Visited")) for cell in {*game.position.path} - {game.here})
    # A number in a disc is read as the screen's own text.
    in_discs = {(mark.cell, mark.text) for mark in picture.marks}
    for cell in cells:
        number = NO_NUMBER if picture.numbers is None else int(picture.numbers[cell])
        if cell in picture.pencilled and number != NO_NUMBER:
            yield cell, tr("your {number}", number=number)
        elif number != NO_NUMBER and (cell, str(number)) not in in_discs:
            yield cell, str(number)
        if picture.fills is not None and picture.fills[cell] == Ink.WASH_GUESS:
            yield cell, tr("Guess")
    yield from _things(picture)
