"""How long each kind's dailies take to make, and how many miss their grade."""

import sys
import time
from datetime import date, timedelta
from statistics import median

from knightmaze.play import daily

FIRST = date(2027, 1, 4)


def main(days: int = 364) -> None:
    print("| Daily | Median | Slowest | Off its grade |\n|---|---|---|---|")
    for kind in daily.kinds():
        times, missed = [], 0
        for day in (FIRST + timedelta(number) for number in range(days)):
            began = time.process_time()
            level = daily.level(day, kind)
            times.append(1000 * (time.process_time() - began))
            missed += bool(daily.recipe(day, kind).shortfall(level.puzzle))
        print(f"| {kind} | {median(times):.0f} ms | {max(times):.0f} ms | {missed} of {days} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
