"""Time by the clock of `knightmaze try --each` on a class of 200, beside one of 20."""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cli.students import RECURSIVE, WARNSDORFF, program

SLIPS = {"tour": WARNSDORFF, "solve": RECURSIVE, "carve": "dig((0, 0), (0, 1))"}


def seconds(task: str, count: int) -> float:
    """Of every five students, three are right, one is wrong and one crashes."""
    right, wrong = program(task), program(task, SLIPS[task])  # type: ignore[no-untyped-call]
    with TemporaryDirectory() as folder:
        for number in range(count):
            Path(folder, str(number)).mkdir()
            source = [right, right, right, wrong, f"{right}\n1 / 0"][number % 5]
            Path(folder, str(number), "mine.py").write_text(source)
        command = [sys.executable, "-m", "knightmaze", "try", task, "--each", folder, "--json"]
        began = time.monotonic()
        ended = subprocess.run([*command, "--", sys.executable, "mine.py"], capture_output=True)
        spent = time.monotonic() - began
    assert sum(row["result"] == "correct" for row in json.loads(ended.stdout)) == count * 3 // 5
    return spent


if __name__ == "__main__":
    for task in sys.argv[1:] or SLIPS:
        few, many = seconds(task, 20), seconds(task, 200)
        print(
            f"{task:<6} 20 students {few:.1f} s, 200 students {many:.0f} s: {many / few:.1f} times"
        )
