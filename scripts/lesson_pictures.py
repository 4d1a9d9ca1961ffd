"""Draws the pictures in docs/algorithms.md from the Watch views.

python scripts/lesson_pictures.py [FOLDER]
"""

import sys
from pathlib import Path

from PIL import Image

from knightmaze.core.grid import Grid
from knightmaze.kinds import register_kinds
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.picture.raster import render

PALETTE = PALETTES["dark"]
WIDTH, GAP = 840, 16


def panels(view: str, share: float, size: str = "", **options: str) -> list[Picture]:
    """What a view shows that far through."""
    setup = Setup(Grid.parse(size) if size else None, options=options)
    lesson = all_topics()[view].build(setup)
    return [panel.picture for panel in lesson.frame(round(share * (lesson.length - 1))).panels]


def side_by_side(pictures: list[Picture]) -> Image.Image:
    width = min((WIDTH - GAP) // len(pictures) - GAP, 340)
    height = max(width * each.grid.height // each.grid.width for each in pictures)
    size = len(pictures) * (width + GAP) + GAP, height + 2 * GAP
    image = Image.new("RGB", size, PALETTE[Ink.BACKGROUND])
    for index, picture in enumerate(pictures):
        image.paste(render(picture, PALETTE, (width, height)), (GAP + index * (width + GAP), GAP))
    return image


def figures() -> dict[str, list[Picture]]:
    generators = ("prim", "kruskal", "wilson", "hunt-and-kill", "division")
    return {
        "dfs": panels("dfs", 0.25, "7x5") + panels("dfs", 0.55, "7x5"),
        "carve": panels("carve", 0.45),
        "knight-dfs": panels("knight-dfs", 0.55, "5x5"),
        "generators": [panels(name, 0.4, "10x10")[0] for name in generators],
        "solving": [panels(name, 1, "14x11")[0] for name in ("solve-dfs", "solve-bfs", "a-star")],
        "random": panels("random", 1),
        "warnsdorff": panels("warnsdorff", 11 / 63),
        "backtracking": panels("backtracking", 2 / 3),
        "starts": [panels("starts", 1, ties=ties)[0] for ties in ("first", "last")]
        + panels("starts", 1, strategy="lookahead")[:1],
    }


def main(folder: Path) -> None:
    register_kinds()
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in figures().items():
        image = side_by_side(pictures).quantize(
            128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE
        )
        image.save(folder / f"lesson-{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "pictures")
