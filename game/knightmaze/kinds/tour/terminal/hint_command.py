"""`knightmaze hint`."""

from typing import Any

from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.terminal.coaching import hinted
from knightmaze.kinds.tour.terminal.position import (
    POSITION_OPTIONS,
    batch_option,
    position,
    position_options,
)
from knightmaze.terminal.options import (
    command_with_examples,
    json_option,
    refuse_with,
    time_limit_option,
)
from knightmaze.terminal.reply import ask, coached


@command_with_examples("""
    knightmaze hint --moves "a1 c2 e1"
    knightmaze hint --size 5 --moves "c1 b3"
    knightmaze hint homework.txt --json
    knightmaze hint --batch positions.jsonl
    """)
@position_options
@time_limit_option
@batch_option
@json_option
def command(time_limit: float, batch: str | None, **options: Any) -> None:
    """Ask the coach about a tour or a maze in progress.

    Each legal move shows its count in brackets: the unvisited squares a move away from it.
    Warnsdorff's rule takes the lowest. The coach says which moves are safe or, if the tour is lost,
    why, and which move lost it. It does the same for a maze of any kind, and where no move can
    lose it gives the next of a shortest way.
    """
    refuse_with("batch", *POSITION_OPTIONS)
    if batch is None:
        level = position(or_maze=True, **options)
        ask(hinted if isinstance(level.puzzle, Board) else coached, level, time_limit)
    from knightmaze.kinds.tour.terminal.batch import answer_all

    answer_all(hinted, batch, time_limit)
