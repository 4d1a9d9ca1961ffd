"""Tour positions to measure the solver on: made afresh from a seed, or read from JSON Lines."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.kinds.tour.model.boards.grade import extra_dark
from knightmaze.kinds.tour.model.rules import Board


class Case(NamedTuple):
    board: Board
    path: tuple[int, ...]


def read(file: Path) -> Iterator[Case]:
    """One position a line, with the keys of `knightmaze tour --batch`."""
    for line in filter(str.strip, file.read_text(encoding="utf-8-sig").splitlines()):
        row = json.loads(line)
        grid = Grid.parse(row["size"])
        board = Board(
            grid,
            holes=frozenset(grid.squares(row.get("holes", ()))),
            closed=row.get("closed", False),
            knights=row.get("knights", 1),
            finish=grid.square(row["finish"]) if row.get("finish") else None,
        )
        yield Case(board, tuple(grid.squares(row.get("moves", ()))))


def everyday(random: Random) -> Case:
    """A game in progress on a small board, by a player who is careful to some degree."""
    sizes = ["5", "6", "7", "10", "12", "3x10", "4x8", *["8"] * 13]
    grid = Grid.parse(random.choice(sizes))
    holes = _scattered(grid, random.randrange(1, grid.count // 8), random)
    board = Board(grid, holes if random.random() < 0.2 else frozenset())
    return _play(board, random.randrange(1, board.square_count * 3 // 4), random)


def chessboard(random: Random) -> Case:
    return _play(Board(Grid(8, 8)), random.randrange(1, 56), random)


def shaped(random: Random) -> Case:
    """The opening on a board carved by a wandering knight, riddled with holes, or in rooms."""
    board = random.choice((_carved, _riddled, _rooms))(random)
    return _play(board, random.randrange(1, 7), random)


def large(random: Random) -> Case:
    grid = Grid.parse(random.choice([*["20"] * 8, *["50"] * 3, "100", "3x100", "3x100", "4x60"]))
    return _play(Board(grid), random.randrange(1, 4 if grid.width < 5 else 100), random)


def thin(random: Random) -> Case:
    """A board of 3 to 6 rows or columns and up to 200 long, a third of them with a few holes."""
    grid = Grid(*random.sample([random.choice((3, 3, 4, 4, 5, 6)), random.randint(8, 200)], 2))
    holes = _scattered(grid, random.randint(1, 6), random)
    board = Board(grid, holes if random.random() < 0.33 else frozenset())
    return _play(board, random.choice((1, 1, 2, 4, 10, 30)), random)


def midgame(random: Random) -> Case:
    """Any stage of a careful game on a big board, a third of them with holes."""
    grid = Grid(random.randint(14, 60), random.randint(14, 60))
    holes = _scattered(grid, random.randrange(grid.count // 20), random)
    board = Board(grid, holes if random.random() < 0.33 else frozenset())
    return _play(board, random.randrange(1, board.square_count), random, care=0.995)


def strip(random: Random) -> Case:
    """The opening on 3 to 5 rows with many holes."""
    rows = random.choice((3, 3, 4, 4, 5))
    return _opening(Grid(random.randint(20, min(200, 1000 // rows)), rows), random)


def mirror(random: Random) -> Case:
    """A mirror tour of two knights or four, up to 21x21, half of them with holes."""
    knights, side = random.choice((2, 4)), random.choice((5, 7, 7, 9, 9, 11, 15, 21))
    plain = Board(Grid(*[side - (knights == 2 and side > 5)] * 2), knights=knights)
    while True:
        cut = random.sample(range(plain.grid.count), random.choice((0, side * 2 // knights // 2)))
        board = replace(plain, holes=frozenset(plain.fold.unfold(cut)))
        if abs(extra_dark(board.grid, board.holes)) <= knights:
            return _play(board, random.randint(1, board.squares_each * 3 // 4), random)


def holed(random: Random) -> Case:
    rows = random.randint(6, 31)
    return _opening(Grid(random.randint(rows, 1000 // rows), rows), random)


def rooms(random: Random) -> Case:
    while (board := _rooms(random)).square_count > 1000:
        pass
    return _play(board, random.randrange(1, 7), random)


def _opening(grid: Grid, random: Random) -> Case:
    holes = _scattered(grid, random.randint(3, grid.count // 8), random)
    return _play(Board(grid, holes), random.randint(1, 6), random)


KINDS: dict[str, Callable[[Random], Case]] = {
    kind.__name__: kind for kind in (everyday, shaped, large, thin, midgame, strip, mirror)
}


def generate(kind: Callable[[Random], Case], count: int, seed: int) -> list[Case]:
    return [kind(Random(f"{seed} {index}")) for index in range(count)]


def _play(board: Board, length: int, random: Random, care: float | None = None) -> Case:
    """Some games are closed and some have a fixed finish, of the colour that leaves a chance."""
    position, care = board.begin(), care or random.choice((0.5, 0.8, 0.9, 0.95))
    commoner = _commoner_colour(board.grid, board.holes)
    position.push(random.choice(commoner))
    while len(position.path) < length and (moves := position.legal_moves()):
        random.shuffle(moves)
        if random.random() < care:
            moves.sort(key=position.accessibility.__getitem__)
        position.push(moves[0])
    rule, even, dark = random.random(), board.squares_each % 2 == 0, board.grid.is_dark
    if rule < 0.3 and even:
        board = replace(board, closed=True)
    elif rule > 0.85:
        lasts = [
            cell
            for cell in range(board.grid.count)
            if cell not in board.holes and (dark(cell) != dark(position.path[0])) == even
        ]
        board = replace(board, finish=random.choice(lasts))
    return Case(board, tuple(position.path))


def _commoner_colour(grid: Grid, holes: frozenset[int]) -> list[int]:
    squares = [cell for cell in range(grid.count) if cell not in holes]
    dark = [cell for cell in squares if grid.is_dark(cell)]
    light = [cell for cell in squares if not grid.is_dark(cell)]
    return squares if len(dark) == len(light) else max(dark, light, key=len)


def _balanced(grid: Grid, holes: frozenset[int], random: Random) -> frozenset[int]:
    """More holes, until the colour count alone no longer rules a tour out."""
    commoner = _commoner_colour(grid, holes)
    count = grid.count - len(holes)
    surplus = 2 * len(commoner) - count if len(commoner) < count else 0
    return holes.union(random.sample(commoner, max(surplus - 1, 0)))


def _scattered(grid: Grid, count: int, random: Random) -> frozenset[int]:
    return _balanced(grid, frozenset(random.sample(range(grid.count), count)), random)


def _riddled(random: Random) -> Board:
    grid = Grid.parse(random.choice(("10", "12", "14", "16")))
    return Board(grid, _scattered(grid, int(grid.count * random.uniform(0.05, 0.22)), random))


def _carved(random: Random) -> Board:
    grid = Grid.parse(random.choice(("8", "12", "16", "20")))
    position, care = Board(grid).begin(), random.random()
    size = grid.count * random.uniform(0.5, 0.85)
    while len(position.path) < size and (moves := position.legal_moves()):
        counts = position.accessibility
        moves = [cell for cell in moves if counts[cell]] or moves
        random.shuffle(moves)
        position.push(min(moves, key=counts.__getitem__) if random.random() < care else moves[0])
    return Board(grid, frozenset(range(grid.count)).difference(position.path))


def _rooms(random: Random) -> Board:
    """Walls two squares thick, which a knight can cross only where a square is left in them."""
    side, across, down = random.randint(4, 6), random.randint(2, 4), random.randint(1, 2)
    pitch = side + 2
    grid = Grid(across * pitch - 2, down * pitch - 2)
    cells = range(grid.count)
    holes = {cell for cell in cells if max(x % pitch for x in grid.locate(cell)) >= side}
    for left in range(0, grid.width, pitch):
        for top in range(0, grid.height, pitch):
            for turned in False, True:
                for _ in range(random.randint(1, 3)):
                    into, along = side + random.randrange(2), random.randrange(side)
                    door = (left + along, top + into) if turned else (left + into, top + along)
                    if grid.contains(*door):
                        holes.discard(grid.cell(*door))
    return Board(grid, _balanced(grid, frozenset(holes), random))
