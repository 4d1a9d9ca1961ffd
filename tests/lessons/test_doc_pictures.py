import re
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_script_draws_every_picture_on_the_page(tmp_path):
    runpy.run_path(str(ROOT / "scripts" / "lesson_pictures.py"))["main"](tmp_path)
    shown = re.findall(r"\(pictures/(.+?)\)", (ROOT / "docs" / "algorithms.md").read_text("utf-8"))
    assert sorted(shown) == sorted(path.name for path in tmp_path.iterdir())
    assert all((ROOT / "docs" / "pictures" / name).is_file() for name in shown)
