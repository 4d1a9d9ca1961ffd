"""Making the rows of a drawing one length, with one character to a square."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from knightmaze.formats.lines import Line, dedent
from knightmaze.kinds.maze.files import legend
from knightmaze.kinds.maze.files.plan import LONGEST_SIDE, Plan
from knightmaze.kinds.maze.files.sketch import Sketch
from knightmaze.kinds.maze.rules import Maze
from knightmaze.language import tr


def rectangle(found: Sketch) -> Sketch:
    rows = found.rows
    if len(rows) > LONGEST_SIDE:
        raise rows[LONGEST_SIDE].fault(
            tr("A maze can be up to {most} cells high.", most=Maze.longest_side)
        )
    if not found.is_parted:
        rows = _narrowed(dedent(rows))
    _refuse_ragged_rows(replace(found, rows=rows))
    width = max(len(row.text) for row in rows)
    if width > LONGEST_SIDE:
        raise rows[0].fault(tr("A maze can be up to {most} cells wide.", most=Maze.longest_side))
    return replace(found, rows=[Line(row.number, row.text.ljust(width)) for row in rows])


def _narrowed(rows: list[Line]) -> list[Line]:
    """Undo the two ways of making blocks look square: `# # #` and `██████`."""
    if any(len(row.text) > 2 for row in rows) and not any(row.text[1::2].strip() for row in rows):
        if sum(len(row.text.split()) for row in rows) < 8:
            raise rows[0].fault(
                tr("These spaces may part the squares or be floor: write . for floor.")
            )
        return [Line(row.number, row.text[::2]) for row in rows]
    wall = rows[0].text.strip()[:1]
    if wall not in legend.BLOCKS[1:]:
        return rows
    narrow = []
    for number, text in rows:
        pairs = list(zip(text[::2], (text + " ")[1::2], strict=False))
        if any((left == wall) != (right == wall) for left, right in {*pairs}):
            return rows
        narrow.append(Line(number, "".join(map(max, pairs))))
    return narrow


def _refuse_ragged_rows(found: Sketch) -> None:
    """A row that breaks a rectangle has lost or gained a square, unless spaces could fill it."""
    rows, is_parted = found.rows, found.is_parted
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    odd = [row for row in rows if len(row.text) != width]
    if not odd:
        return
    has_spaces = not is_parted and (found.has_spaces or any(" " in row.text for row in rows))
    if has_spaces and (len(odd) > 1 or len(rows) < 3):
        return
    is_outline = not is_parted and len(odd) > 1 and all(r.text[-1] in legend.BLOCKS for r in rows)
    if is_outline or (has_spaces and not _breaks_the_wall(rows, odd[0], width)):
        return
    lengths = {"found": len(odd[0].text), "width": width}
    raise odd[0].fault(
        tr("This row is {found} squares long, but the others are {width}.", **lengths)
    )


def _breaks_the_wall(rows: Sequence[Line], odd: Line, width: int) -> bool:
    wall = rows[0].text.strip()[0]
    if len(odd.text) > width:
        return all(row.text[-1] == wall for row in rows)

    def is_lattice(texts: list[str]) -> bool:
        table = {ord(each): "#" if each == wall else " " for text in texts for each in {*text}}
        return Plan([text.translate(table).encode() for text in texts], rows).is_lattice

    # A short row may instead have lost trailing spaces, where the wall has a gap.
    texts, index = [row.text.ljust(width) for row in rows], rows.index(odd)
    walled = "".join(" " if column % 2 and index % 2 else wall for column in range(width))
    return not is_lattice(texts) and is_lattice([*texts[:index], walled, *texts[index + 1 :]])
