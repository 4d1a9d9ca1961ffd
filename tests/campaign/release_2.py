"""The journey as release 2 had it, in its order of play."""

from pathlib import Path
from typing import NamedTuple


class Released(NamedTuple):
    number: int
    key: str
    title: str
    stop: int
    stop_title: str
    role: str
    stars_to_open: int


RELEASE_2 = [
    Released(
        *(int(field) if at in (0, 3, 6) else field for at, field in enumerate(line.split("\t")))
    )
    for line in (Path(__file__).parent / "release-2.tsv").read_text("utf-8").splitlines()
]
