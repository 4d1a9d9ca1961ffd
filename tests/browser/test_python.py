"""The Python that the site ships: trimmed, compiled, and on another version and word size."""

import inspect
import json
import re

from knightmaze.play import codes
from tests.test_golden import GOLDEN, ROOT, fingerprint

RUN = """async ([release, script]) => {
  const { Packs } = await import(`./${release}/packs.js`);
  const { startPython } = await import(`./${release}/runtime.js`);
  const { python } = await startPython(new Packs(() => {}, () => false));
  return python.runPython(script);
}"""
SCRIPT = """
import hashlib, importlib, json, pathlib
from dataclasses import fields
import knightmaze.browser
from knightmaze.play import codes
{fingerprint}
lacking, root = set(), pathlib.Path(knightmaze.__file__).parent
for file in sorted(root.rglob("[!_]*.pyc")):
    try:
        importlib.import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))
    except ModuleNotFoundError as error:
        lacking.add(error.name)
levels = {{code: codes.decode(code) for code in {codes!r}}}
made = {{codes.encode(level): fingerprint(level.puzzle) for level in levels.values()}}
json.dumps([sorted(lacking), made, codes.level_key(levels[{codes!r}[0]]), knightmaze.__version__])
"""


def test_the_game_keeps_to_the_parts_of_numpy_that_the_site_carries():
    left_out = re.compile(r"\b(np|numpy)\.(random|fft|linalg|polynomial|polyfit)\b")
    files = (ROOT / "game").rglob("*.py")
    assert [file.name for file in files if left_out.search(file.read_text("utf-8"))] == []


def test_every_golden_code_opens_the_same_level_and_the_whole_game_imports(built, site, visit):
    (release,) = (each.name for each in built.rglob("release-*"))
    page = visit().page
    page.goto(f"{site.game}notices.txt")
    script = SCRIPT.format(fingerprint=inspect.getsource(fingerprint), codes=list(GOLDEN))
    lacking, made, key, version = json.loads(page.evaluate(RUN, [release, script]))
    assert made == GOLDEN
    assert key == codes.level_key(codes.decode(next(iter(GOLDEN))))
    assert version.count(".") == 2
    # The first three are the desktop's alone, and the others come in a later pack.
    assert set(lacking) <= {"PIL", "reportlab", "rich", "segno", "uharfbuzz"}
