"""Depth-first and breadth-first search over anything that has neighbours.

Depth-first search goes on from the newest cell for as long as that cell has an unvisited
neighbour, and steps back when it has none. The stack is the way back to the start. Breadth-first
search goes on from the oldest cell instead, so it reaches every cell by a shortest way.

Each search yields `(cell, parent)` as it reaches a cell; the start's parent is None.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")
Neighbours = Callable[[int], Iterable[int]]
Visit = tuple[int, int | None]


def depth_first(start: int, neighbours: Neighbours) -> Iterator[Visit]:
    visited = {start}
    yield start, None
    stack = [(start, iter(neighbours(start)))]
    while stack:
        cell, untried = stack[-1]
        for neighbour in untried:
            if neighbour not in visited:
                visited.add(neighbour)
                yield neighbour, cell
                stack.append((neighbour, iter(neighbours(neighbour))))
                break
        else:
            stack.pop()


def depth_first_recursive(start: int, neighbours: Neighbours) -> Iterator[Visit]:
    """The same search on Python's own stack, which overflows at about 1,000 cells deep."""
    visited: set[int] = set()

    def visit(cell: int, parent: int | None) -> Iterator[Visit]:
        visited.add(cell)
        yield cell, parent
        for neighbour in neighbours(cell):
            if neighbour not in visited:
                yield from visit(neighbour, cell)

    return visit(start, None)


def breadth_first(start: T, neighbours: Callable[[T], Iterable[T]]) -> Iterator[tuple[T, T | None]]:
    visited = {start}
    yield start, None
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for neighbour in neighbours(cell):
            if neighbour not in visited:
                visited.add(neighbour)
                yield neighbour, cell
                queue.append(neighbour)


def depths(visits: Iterable[Visit]) -> dict[int, int]:
    """How many steps from its start a search reached each cell."""
    found: dict[int, int] = {}
    for cell, parent in visits:
        found[cell] = 0 if parent is None else found[parent] + 1
    return found


def way_to(cell: T, parents: Mapping[T, T | None]) -> list[T]:
    """The cells from a search's start to one that it reached."""
    way = [cell]
    while (parent := parents[way[-1]]) is not None:
        way.append(parent)
    return way[::-1]
