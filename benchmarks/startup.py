"""Time `knightmaze maze` from launch to exit, beside `python -c "import numpy"`.

Usage: python -m benchmarks.startup [--runs N]

Both run from cached bytecode, as after an install. The time is the child's CPU time, with numpy's
linear algebra held to one thread, whose idle spinning would otherwise flatter us.
"""

import argparse
import os
import resource
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

TARGET = 2
BASELINE = ("-c", "import numpy")
# As the installed `knightmaze` script does.
_LAUNCH = ("-c", "from knightmaze.cli import main; main()")
COMMANDS = ("maze", "maze --solve --json", "tour", "hint --moves a1")


def cpu_seconds(arguments: tuple[str, ...], environment: dict[str, str]) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    command = [sys.executable, *arguments]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return used() - before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    programs = [BASELINE, *((*_LAUNCH, *command.split()) for command in COMMANDS)]
    with TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "OPENBLAS_NUM_THREADS": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        # The first round fills the cache.
        rounds = [[cpu_seconds(each, environment) for each in programs] for _ in range(runs + 1)]
    baseline, *ours = map(median, zip(*rounds[1:], strict=True))
    print(f"import numpy: {1000 * baseline:.0f} ms")
    for command, seconds in zip(COMMANDS, ours, strict=True):
        target = f" (target {TARGET})" if command == "maze" else ""
        ratio = seconds / baseline
        print(f"knightmaze {command}: {1000 * seconds:.0f} ms, {ratio:.2f} times numpy's{target}")
    return 0 if ours[0] <= TARGET * baseline else 1


if __name__ == "__main__":
    sys.exit(main())
