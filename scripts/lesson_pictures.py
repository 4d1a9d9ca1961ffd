"""Draws the pictures in docs/algorithms.md from the Watch views.

python scripts/lesson_pictures.py [FOLDER]
"""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from knightmaze.core.grid import Grid
from knightmaze.kinds import register_kinds
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.picture.raster import render
from knightmaze.picture.text.fonts import font_path

Figure = dict[str, Picture]
"""Its panels, by their labels."""

PALETTE = PALETTES["dark"]
WIDTH, GAP, LABEL = 840, 16, 28


def panels(view: str, share: float, *labels: str, size: str = "", **options: str) -> Figure:
    """What a view shows that far through: as many of its panels as have a label."""
    setup = Setup(Grid.parse(size) if size else None, options=options)
    lesson = all_topics()[view].build(setup)
    shown = lesson.frame(round(share * (lesson.length - 1))).panels
    return {label: panel.picture for label, panel in zip(labels, shown, strict=False)}


def side_by_side(figure: Figure) -> Image.Image:
    width = min((WIDTH - GAP) // len(figure) - GAP, 340)
    height = max(width * each.grid.height // each.grid.width for each in figure.values())
    size = len(figure) * (width + GAP) + GAP, height + 2 * GAP + LABEL
    image = Image.new("RGB", size, PALETTE[Ink.BACKGROUND])
    font = ImageFont.truetype(font_path(bold=True), 16)
    for index, (label, picture) in enumerate(figure.items()):
        left = GAP + index * (width + GAP)
        image.paste(render(picture, PALETTE, (width, height)), (left, GAP + LABEL))
        ImageDraw.Draw(image).text((left + width / 2, GAP), label, PALETTE[Ink.TEXT], font, "ma")
    return image


def figures() -> dict[str, Figure]:
    return {
        "dfs": panels("dfs", 0.25, "Into a corner", size="7x5")
        | panels("dfs", 0.55, "Backed out, and going on", size="7x5"),
        "carve": panels("carve", 0.45, "Neighbours in a fixed order", "Neighbours shuffled"),
        "knight-dfs": panels("knight-dfs", 0.55, "Dark grey: backed out of", size="5x5"),
        "generators": panels("prim", 0.4, "Prim", size="10x10")
        | panels("kruskal", 0.4, "Kruskal", size="10x10")
        | panels("wilson", 0.4, "Wilson", size="10x10")
        | panels("hunt-and-kill", 0.4, "Hunt-and-kill", size="10x10")
        | panels("division", 0.4, "Division", size="10x10"),
        "solving": panels("solve-dfs", 1, "Depth-first search", size="14x11")
        | panels("solve-bfs", 1, "Breadth-first search", size="14x11")
        | panels("a-star", 1, "A*", size="14x11"),
        "random": panels("random", 1, "Random moves, until stuck"),
        "warnsdorff": panels("warnsdorff", 11 / 63, "The path so far", "Each square's count"),
        "backtracking": panels("backtracking", 2 / 3, "Plain order", "Warnsdorff's order"),
        "starts": panels("starts", 1, "Ties go to the first", ties="first")
        | panels("starts", 1, "Ties go to the last", ties="last")
        | panels("starts", 1, "Looking one move ahead", strategy="lookahead"),
    }


def main(folder: Path) -> None:
    register_kinds()
    folder.mkdir(parents=True, exist_ok=True)
    for name, figure in figures().items():
        image = side_by_side(figure).quantize(
            128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE
        )
        image.save(folder / f"lesson-{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "pictures")
