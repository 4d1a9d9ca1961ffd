"""Fuzz the readers, outside CI: `pip install atheris`, then from the project's root

    PYTHONPATH=.:game python scripts/fuzz_readers.py CORPUS_FOLDER -max_total_time=100

Every input must give a level or our own error. The folder is first filled with the tests' samples.
"""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["knightmaze"]):
    from knightmaze.core.errors import KnightmazeError
    from knightmaze.core.grid import Grid
    from knightmaze.core.work import within
    from knightmaze.formats import READERS
    from knightmaze.formats.judging import judge
    from knightmaze.formats.read import examine, json_entries
    from knightmaze.formats.read.reading import OpenReadingError
    from knightmaze.formats.read.source import Hints
    from knightmaze.kinds import register_kinds

    register_kinds()
    READERS.values()

samples, brought = (import_module(f"tests.formats.{name}") for name in ("samples", "test_brought"))
HINTS = (
    Hints(),
    Hints(size=Grid(5, 5)),
    Hints(wall="1"),
    Hints(wall="blank"),
    Hints(start="a1", exit="c2"),
    Hints(kind="maze"),
    Hints(kind="clue-tour"),
)
SET = (
    None,
    *(examine(text).level for text in (samples.BLOCKS, '{"size": 5}', "1 . .\n. . .\n. 4 .")),
)


def try_one(data: bytes) -> None:
    """The first byte chooses the flags and the puzzle that was set."""
    choice, content = (data or b"\0")[0], data[1:]
    with suppress(KnightmazeError):
        try:
            examine(content, HINTS[choice % len(HINTS)])
        except OpenReadingError as error:
            for hints in error.choices.values():
                examine(content, hints)
    assert judge(content, SET[choice // 64], Hints(), within(5)).reason.isprintable()
    list(json_entries.entries(content.decode(errors="replace").splitlines(keepends=True)))


def sow(folder: Path) -> None:
    texts = samples.SAME_MAZE | samples.WHOLE_TOUR | samples.FIRST_TEN_MOVES | brought.TOURS
    seeds = [text.encode() for text in (*texts.values(), *(m[0] for m in brought.MAZES.values()))]
    plain = samples.BLOCKS.replace("S", "0").replace("E", "0").replace(" ", "0").replace("#", "1")
    seeds += [f"P1 11 7\n{plain}".encode(), brought.workbook(samples.NUMBERS)]
    folder.mkdir(exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"sample-{number}").write_bytes(b"\0" + seed)


if __name__ == "__main__":
    sow(Path(sys.argv[1]))
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
