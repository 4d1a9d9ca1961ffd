"""Why a position is lost, in a player's words and about the board as the player sees it."""

from knightmaze.core.puzzle import Reason
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.kinds.tour.exact.graph import Graph
from knightmaze.kinds.tour.exact.obstacles import Obstacles

_COLOURS = ("light", "dark")


def plain_reason(graph: Graph) -> Reason | None:
    """A reason that shows at a glance. These cost so little that they come before any search."""
    if reason := _spoilt_ending(graph):
        return reason
    if not graph.squares:
        return None
    if not graph.firsts:
        here = graph.path[-1]
        return Reason("stuck", f"The knight has no move from {graph.names([here])}.", (here,))
    links = graph.links
    poor = [cell for cell in graph.squares if len(links[cell]) < 2]
    if not poor:
        return _wrong_colours(graph)
    return _stranded(graph, poor) or _dead_ends(graph, poor) or _wrong_colours(graph)


def explain(graph: Graph, pulse: Pulse) -> Reason:
    """The simplest reason for a position that is known to be lost and has no plain reason."""
    try:
        if reason := Obstacles(graph, pulse).simplest():
            return reason
    except OutOfTime:
        pass  # The verdict is proved, and stands without a better reason.
    tried = "continuation" if graph.path else "start and every continuation"
    return Reason("search", f"Every {tried} was tried, and none completes the tour.")


def _spoilt_ending(graph: Graph) -> Reason | None:
    board, path, name = graph.board, graph.path, graph.board.grid.name
    finish = board.finish
    if finish is not None and finish in (path if graph.squares else path[:-1]):
        sentence = f"The tour must end on {name(finish)}, which was visited too soon."
        return Reason("finish", sentence, (finish,))
    if not board.closed:
        return None
    if board.square_count == 1:
        sentence = "A closed tour ends with a jump back to the start, and one square has no jump."
        return Reason("unclosed", sentence, tuple(path or graph.squares))
    if not path or graph.lasts:
        return None
    start, last = path[0], finish if graph.squares else path[-1]
    if last is None:
        sentence = f"No square is left from which to jump back to the start, {name(start)}."
        return Reason("unclosed", sentence, (start,))
    if last in board.grid.around(start, board.steps):
        return None
    sentence = f"The last square, {name(last)}, is not a knight's move from {name(start)}."
    return Reason("unclosed", sentence, (start,), (last,))


def _stranded(graph: Graph, poor: list[int]) -> Reason | None:
    if len(graph.squares) == 1 and not graph.path:
        return None
    next_moves = graph.firsts if graph.path else ()
    cells = [cell for cell in poor if not graph.links[cell] and cell not in next_moves]
    if not cells:
        return None
    fate = "can no longer be reached" if len(graph.path) > 1 else "cannot be reached"
    if not graph.path:
        fate += " from any other square"
    return Reason("stranded", f"{graph.names(cells)} {fate}.", tuple(cells))


def _dead_ends(graph: Graph, poor: list[int]) -> Reason | None:
    """A square with one way in and no other way out can only be an end of the tour."""
    board = graph.board
    if len(graph.squares) <= 2 and not graph.path:
        return None
    if graph.path:
        poor = [cell for cell in poor if not (graph.links[cell] and cell in graph.firsts)]
        if len(poor) > 1:
            sentence = "would both have to be last: each has a way in but no way out"
            return Reason("two-last", f"{graph.names(poor[:2])} {sentence}.", tuple(poor[:2]))
        return _misplaced_last(graph, poor[0]) if poor else None
    if board.closed:
        sentence = "has only one neighbour, and a closed tour needs a way in and a way out"
        return Reason("dead-end", f"{graph.names(poor[:1])} {sentence}.", (poor[0],))
    if board.finish is None:
        cells, fate = poor[:3], "would all have to be first or last"
    else:
        cells = [cell for cell in poor if cell != board.finish][:2]
        fate = "would both have to be first"
    if len(cells) < (3 if board.finish is None else 2):
        return None
    sentence = f"{graph.names(cells)} {fate}: each has only one neighbour."
    return Reason("too-many-ends", sentence, tuple(cells))


def _misplaced_last(graph: Graph, cell: int) -> Reason | None:
    finish, start, dark = graph.board.finish, graph.path[0], graph.dark
    last_colour = (dark[graph.path[-1]] + len(graph.squares)) % 2
    others: tuple[int, ...] = ()
    if finish not in (None, cell):
        others = tuple(graph.lasts)
        objection = f"the tour must end on {graph.names(others)}"
    elif cell not in graph.lasts:
        others = (start,)
        objection = f"it is not a knight's move from the start, {graph.names(others)}"
    elif dark[cell] != last_colour:
        objection = (
            f"the knight changes colour with each move and must end on {_COLOURS[last_colour]}"
        )
    else:
        return None
    sentence = f"{graph.names([cell])} has no way out and would have to be last, but {objection}."
    return Reason("dead-end", sentence, (cell,), others)


def _wrong_colours(graph: Graph) -> Reason | None:
    board, path, dark = graph.board, graph.path, graph.dark
    counts = (len(graph.squares) - graph.dark_count, graph.dark_count)
    more = int(counts[1] > counts[0])
    surplus = counts[more] - counts[1 - more]
    rule = "the knight changes colour with each move"
    if surplus > 1 or (surplus and (dark[path[-1]] == more if path else board.closed)):
        if surplus == 1:
            rule += f" and goes to {_COLOURS[1 - more]} next" if path else " of a closed tour"
        sentence = (
            f"There are too many {_COLOURS[more]} squares{' left' if path else ''}: "
            f"{counts[more]} against {counts[1 - more]} {_COLOURS[1 - more]}, and {rule}."
        )
        cells = tuple([cell for cell in graph.squares if dark[cell] == more])
        return Reason("colours", sentence, cells)
    if not path and not surplus:
        return None
    last_colour = (dark[path[-1]] + len(graph.squares)) % 2 if path else more
    if board.finish is not None and dark[board.finish] != last_colour:
        cell, objection = board.finish, "the finish, {}, is " + _COLOURS[1 - last_colour]
    elif board.closed and dark[path[0]] == last_colour:
        cell, objection = path[0], "from there it cannot jump to the start, {}, of the same colour"
    else:
        return None
    objection = objection.format(board.grid.name(cell))
    sentence = f"As {rule}, it must end on a {_COLOURS[last_colour]} square, but {objection}."
    return Reason("last-colour", sentence, (cell,))
