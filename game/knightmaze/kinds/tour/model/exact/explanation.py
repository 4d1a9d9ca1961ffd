"""Why a position is lost, in a player's words and about the board as the player sees it."""

from dataclasses import replace

from knightmaze.core.puzzle import Reason
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.kinds.tour.model.exact import sentences
from knightmaze.kinds.tour.model.exact.forcing import forced_jumps
from knightmaze.kinds.tour.model.exact.graph import Graph
from knightmaze.kinds.tour.model.exact.obstacles import Obstacles
from knightmaze.kinds.tour.model.exact.playing_out import played_out
from knightmaze.kinds.tour.model.flaws import flaw_of_dead_ends
from knightmaze.kinds.tour.model.reasons import Flaw
from knightmaze.language import tr, trn

_MOST_PLAYED_OUT = 144
"""Among more squares than this, the jumps would be too many to follow."""


def plain_reason(graph: Graph) -> Reason | None:
    """A reason that shows at a glance. These cost so little that they come before any search."""
    if reason := _spoilt_ending(graph):
        return reason
    if not graph.squares:
        return None
    if not graph.firsts:
        return Flaw("stuck", (graph.path[-1],)).reason("stuck", graph.names)
    links = graph.links
    poor = [cell for cell in graph.squares if len(links[cell]) < 2]
    if not poor:
        return _wrong_colours(graph)
    return _stranded(graph, poor) or _dead_ends(graph, poor) or _wrong_colours(graph)


def explain(graph: Graph, pulse: Pulse) -> Reason:
    """The simplest reason for a position that is known to be lost and has no plain reason."""
    try:
        if reason := Obstacles(graph, pulse).simplest():
            return reason if graph.board.knights == 1 else _unfolded(graph, reason)
        if graph.path and len(graph.squares) <= _MOST_PLAYED_OUT:

            def seen(each: Graph) -> Reason | None:
                return plain_reason(each) or forced_jumps(each, pulse)

            if reason := seen(graph) or played_out(graph, seen, pulse):
                return reason
    except OutOfTime:
        pass  # The verdict is proved, and stands without a better reason.
    if graph.path:
        return Reason("search", tr("Every continuation was tried, and none completes the tour."))
    sentence = tr("Every start and every continuation was tried, and none completes the tour.")
    return Reason("search", sentence)


def _unfolded(graph: Graph, reason: Reason) -> Reason:
    """The fold has other numbers of parts and bridges than the board that the player sees."""
    if reason.kind == "cut":
        return Flaw("split", reason.cells).reason("cut", graph.names_with_twins)
    if reason.kind == "crowded":
        return reason
    sentence = tr(
        "Without {squares} the free squares fall apart, into more parts than the knights can link.",
        squares=graph.names_with_twins(reason.others if reason.kind == "pockets" else reason.cells),
    )
    return replace(reason, sentence=sentence)


def _spoilt_ending(graph: Graph) -> Reason | None:
    board, path, name = graph.board, graph.path, graph.board.grid.name
    finish = board.finish
    if finish is not None and graph.finish in board.fold.nodes(
        path if graph.squares else path[:-1]
    ):
        return Flaw("early-finish", (finish,)).reason("finish", graph.names)
    if not board.closed:
        return None
    if board.squares_each == 1:
        sentence = tr(
            "A closed tour ends with a jump back to the start, and one square has no jump."
        )
        return Reason("unclosed", sentence, tuple(path or graph.squares))
    if not path or graph.lasts:
        return None
    start, last = path[0], finish if graph.squares else path[-1]
    if last is None:
        return Flaw("no-way-home", (start,)).reason("unclosed", graph.names)
    if board.closes(start, last):
        return None
    sentence = tr(
        "The last square, {square}, is not a knight's move from {other_square}.",
        square=name(last),
        other_square=name(start),
    )
    return Reason("unclosed", sentence, (start,), (last,))


def _stranded(graph: Graph, poor: list[int]) -> Reason | None:
    if len(graph.squares) == 1 and not graph.path:
        return None
    next_moves = graph.firsts if graph.path else ()
    cells = [cell for cell in poor if not graph.links[cell] and cell not in next_moves]
    if not cells:
        return None
    squares, count = graph.names_with_twins(cells), len(cells) * graph.board.knights
    if len(graph.path) > 1:
        sentence = trn(
            "{squares} can no longer be reached.",
            "{squares} can no longer be reached.",
            count,
            squares=squares,
        )
    elif graph.path:
        sentence = trn(
            "{squares} cannot be reached.", "{squares} cannot be reached.", count, squares=squares
        )
    else:
        sentence = trn(
            "{squares} cannot be reached from any other square.",
            "{squares} cannot be reached from any other square.",
            count,
            squares=squares,
        )
    return Reason("stranded", sentence, tuple(cells))


def _dead_ends(graph: Graph, poor: list[int]) -> Reason | None:
    """A square with one way in and no other way out can only be an end of the tour."""
    board = graph.board
    if len(graph.squares) <= 2 and not graph.path:
        return None
    if graph.path:
        poor = [cell for cell in poor if not (graph.links[cell] and cell in graph.firsts)]
        flaw = flaw_of_dead_ends(board, graph.path, poor)
        return flaw and flaw.reason("two-last" if poor[1:] else "dead-end", graph.names)
    if board.knights > 1:
        # Two neighbours that are twins make one link, but nobody would call them one.
        poor = [cell for cell in poor if len(board.jumps[cell]) < 2]
    if board.closed and poor:
        sentence = tr(
            "{square} has only one neighbour, and a closed tour needs a way in and a way out.",
            square=board.grid.name(poor[0]),
        )
        return Reason("dead-end", sentence, (poor[0],))
    cells = poor[:3] if board.finish is None else [c for c in poor if c != graph.finish][:2]
    if len(cells) < (3 if board.finish is None else 2):
        return None
    if board.finish is None:
        sentence = tr(
            "{squares} would all have to be first or last: each has only one neighbour.",
            squares=graph.names(cells),
        )
    else:
        sentence = tr(
            "{squares} would both have to be first: each has only one neighbour.",
            squares=graph.names(cells),
        )
    return Reason("too-many-ends", sentence, tuple(cells))


def _wrong_colours(graph: Graph) -> Reason | None:
    board, path, dark = graph.board, graph.path, graph.dark
    counts = (len(graph.squares) - graph.dark_count, graph.dark_count)
    more = int(counts[1] > counts[0])
    surplus = counts[more] - counts[1 - more]
    if surplus > 1 or (surplus and (dark[path[-1]] == more if path else board.closed)):
        why = sentences.TOO_MANY[bool(path), surplus == 1][more]
        sentence = tr(
            why, more=counts[more] * board.knights, fewer=counts[1 - more] * board.knights
        )
        cells = tuple([cell for cell in graph.squares if dark[cell] == more])
        return Reason("colours", sentence, cells)
    if not path and not surplus:
        return None
    last_colour = (dark[path[-1]] + len(graph.squares)) % 2 if path else more
    if board.finish is not None and dark[board.finish] != last_colour:
        cell, why = board.finish, sentences.FINISH_IS_NOT[last_colour]
    elif board.closed and dark[path[0]] == last_colour:
        cell, why = path[0], sentences.START_IS_ALSO[last_colour]
    else:
        return None
    return Reason("last-colour", tr(why, square=board.grid.name(cell)), (cell,))
