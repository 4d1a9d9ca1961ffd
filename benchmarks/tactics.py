"""Time the making of tactics on fresh seeds, and judge every legal move again with CP-SAT.

Usage: python -m benchmarks.tactics [--seeds 100]
"""

import argparse
import secrets
import sys
import time
from collections import Counter
from statistics import median

from benchmarks.solver_peers import cp_sat
from knightmaze.core.recipe import GRADES
from knightmaze.kinds.tactic.model.recipe import TacticRecipe

SECONDS = 20


def measure(grade: str, seeds: int) -> int:
    """Prints a row, and returns how many tactics CP-SAT disputes."""
    grid = TacticRecipe.usual_size({"grade": grade})
    ours, theirs, ideas, disputed = [], [], Counter[str](), 0
    for _ in range(seeds):
        seed, began = secrets.token_hex(4), time.process_time()
        tactic = TacticRecipe(grid, seed, grade=grade).build()
        made = time.process_time()
        moves = tactic.tour.legal_moves()
        verdicts = {move: cp_sat(tactic.board, (*tactic.path, move), SECONDS) for move in moves}
        theirs.append(time.process_time() - made)
        ours.append(made - began)
        alive = [move for move, verdict in verdicts.items() if verdict != "lost"]
        if len(moves) < 3 or len(alive) != 1 or alive != list(tactic.finishes):
            print(f"CP-SAT disputes the {grade} tactic of seed {seed}.", file=sys.stderr)
            disputed += 1
        ideas[tactic.objections[0].idea] += 1
    times = (f"{1000 * each:.0f} ms" for each in (median(ours), max(ours), median(theirs)))
    shares = ", ".join(f"{idea} {count}" for idea, count in ideas.most_common())
    print(f"| {grade}, {grid} | {' | '.join(times)} | {seeds - disputed} of {seeds} | {shares} |")
    return disputed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    seeds = parser.parse_args().seeds
    print("| Grade | Made: median | Worst | CP-SAT's check: median | Agreed | Ideas |")
    print("|---|---|---|---|---|---|")
    sys.exit(bool(sum(measure(grade, seeds) for grade in GRADES)))


if __name__ == "__main__":
    main()
