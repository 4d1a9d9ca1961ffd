"""A path as two words: its first square, and its steps packed at two or three bits each."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Step
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.words import bytes_to_word, unreadable, word_to_bytes
from knightmaze.core.work import Pulse

MOST_MOVES = 10_000_000
_MOVES_A_PULSE = 4096


def pack(puzzle: Puzzle, path: Sequence[int]) -> list[str]:
    _check_count(len(path) - 1)
    grid, digits = puzzle.grid, _digits(puzzle.steps)
    # A closing 1 shows where the steps end, so the zeros after it (the letter a) can be dropped.
    bits = "".join([digits[grid.step_between(*move)] for move in pairwise(path)]) + "1"
    size = -(-len(bits) // 8)
    data = int(bits.ljust(size * 8, "0"), 2).to_bytes(size, "big")
    return [grid.name(path[0]), bytes_to_word(data).rstrip("a")]


def unpack(puzzle: Puzzle, square: str, word: str, pulse: Pulse) -> tuple[int, ...]:
    """The cells that the words name. Whether the moves are legal is for the level to check."""
    grid, width = puzzle.grid, _bits_a_step(puzzle.steps)
    _check_count((len(word) - 1) * 5 // width)
    data = word_to_bytes(word + "a" * (-len(word) % 8))
    bits, closing, _ = f"{int.from_bytes(data, 'big'):0{len(data) * 8}b}".rpartition("1")
    if not closing or len(bits) % width:
        raise unreadable(word)
    steps = {digits: step for step, digits in _digits(puzzle.steps).items()}
    path = [grid.square(square)]
    for first in range(0, len(bits), width):
        if len(path) % _MOVES_A_PULSE == 0:
            pulse(first / len(bits))
        step = steps.get(bits[first : first + width])
        cell = grid.step(path[-1], step) if step else None
        if cell is None:
            raise KnightmazeError(f"Move {len(path) + 1} is illegal: it leaves the {puzzle.noun}.")
        path.append(cell)
    return tuple(path)


def _bits_a_step(steps: tuple[Step, ...]) -> int:
    return (len(steps) - 1).bit_length()


@cache
def _digits(steps: tuple[Step, ...]) -> dict[Step, str]:
    return {step: f"{index:0{_bits_a_step(steps)}b}" for index, step in enumerate(steps)}


def _check_count(moves: int) -> None:
    if moves > MOST_MOVES:
        raise KnightmazeError(f"A code can carry at most {MOST_MOVES:,} moves.")
