"""Decide clue tours that have no clue to spare, beside CP-SAT.

Usage: python -m benchmarks.sparse_clues [FILE.jsonl] [--sizes 8x8 9x9] [--seeds 3]

Without a file it makes fresh ones, by rubbing numbers out for as long as one tour fits.
"""

import argparse
import json
import random
import secrets
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.clue_tours import cp_sat, ours, timed
from knightmaze.core.grid import Grid
from knightmaze.formats.read import read_text
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.clue_tour.model.rules import ClueTour


def thinned(size: str) -> ClueTour:
    puzzle = ClueTourRecipe(Grid.parse(size), secrets.token_hex(4), grade="easy").build()
    for clue in random.sample(puzzle.clues, len(puzzle.clues)):
        fewer = replace(puzzle, clues=tuple(each for each in puzzle.clues if each != clue))
        puzzle = fewer if ours(fewer) == 1 else puzzle
    return puzzle


def read(file: Path) -> Iterator[ClueTour]:
    for line in file.read_text("utf-8").splitlines():
        puzzle = read_text(json.loads(line)["text"]).puzzle
        assert isinstance(puzzle, ClueTour)
        yield puzzle


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["8x8", "9x9", "10x10"])
    parser.add_argument("--seeds", type=int, default=3)
    arguments, faults = parser.parse_args(), 0
    fresh = (thinned(size) for size in arguments.sizes for _ in range(arguments.seeds))
    our_times: list[float] = []
    their_times: list[float] = []
    print("size   clues  tours  CP-SAT's  our s  CP-SAT s")
    for puzzle in read(arguments.file) if arguments.file else fresh:
        count = timed(partial(ours, puzzle), our_times)
        theirs = timed(partial(cp_sat, puzzle), their_times)
        faults += count is None or theirs not in (count, None)
        figures = f"{count!s:>6} {theirs!s:>9} {our_times[-1]:6.2f} {their_times[-1]:9.2f}"
        print(f"{puzzle.grid!s:6} {len(puzzle.clues):5} {figures}", flush=True)
    print(f"In all: {sum(our_times):.2f} s against {sum(their_times):.2f} s. Faults: {faults}.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
