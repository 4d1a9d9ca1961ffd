"""Time `knightmaze watch dfs --gif` at several sizes, the smallest being the baseline.

Usage: python -m benchmarks.gifs
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median


def seconds(size: str, file: Path) -> float:
    command = "-m", "knightmaze", "watch", "dfs", "--size", size, "--gif", str(file), "--force"
    began = time.perf_counter()
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for size in ("2x2", "20x15", "30x30", "42x42", "63x63", "100x100", "200x200"):
            times = [seconds(size, Path(folder, "dfs.gif")) for _ in range(3)]
            print(f"{size}: {median(times):.2f} s")


if __name__ == "__main__":
    main()
