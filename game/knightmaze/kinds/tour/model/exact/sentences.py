"""The reasons that come in several forms. A pair of colours is light, then dark."""

from knightmaze.language import marked

TOO_MANY = {
    (False, False): (
        marked(
            "There are too many light squares: {more} against {fewer} dark, and the knight "
            "changes colour with each move."
        ),
        marked(
            "There are too many dark squares: {more} against {fewer} light, and the knight "
            "changes colour with each move."
        ),
    ),
    (False, True): (
        marked(
            "There are too many light squares: {more} against {fewer} dark, and the knight "
            "changes colour with each move of a closed tour."
        ),
        marked(
            "There are too many dark squares: {more} against {fewer} light, and the knight "
            "changes colour with each move of a closed tour."
        ),
    ),
    (True, False): (
        marked(
            "There are too many light squares left: {more} against {fewer} dark, and the "
            "knight changes colour with each move."
        ),
        marked(
            "There are too many dark squares left: {more} against {fewer} light, and the "
            "knight changes colour with each move."
        ),
    ),
    (True, True): (
        marked(
            "There are too many light squares left: {more} against {fewer} dark, and the "
            "knight changes colour with each move and goes to dark next."
        ),
        marked(
            "There are too many dark squares left: {more} against {fewer} light, and the "
            "knight changes colour with each move and goes to light next."
        ),
    ),
}
"""By whether the tour has begun, and whether there is just one too many."""
FINISH_IS_NOT = (
    marked(
        "As the knight changes colour with each move, it must end on a light square, "
        "but the finish, {square}, is dark."
    ),
    marked(
        "As the knight changes colour with each move, it must end on a dark square, but"
        " the finish, {square}, is light."
    ),
)
START_IS_ALSO = (
    marked(
        "As the knight changes colour with each move, it must end on a light square, "
        "but from there it cannot jump to the start, {square}, of the same colour."
    ),
    marked(
        "As the knight changes colour with each move, it must end on a dark square, but"
        " from there it cannot jump to the start, {square}, of the same colour."
    ),
)

CUT = {
    (False, False): marked(
        "The board is cut into {parts} parts: no jump leads from {squares} to the rest."
    ),
    (False, True): marked("The board is cut in two: no jump leads from {squares} to the rest."),
    (True, False): marked(
        "The board is cut into {parts} parts: no jump leads from {squares} to the other"
        " unvisited squares."
    ),
    (True, True): marked(
        "The board is cut in two: no jump leads from {squares} to the other unvisited squares."
    ),
}
"""By whether the tour has begun, and whether there are just two parts."""
TWO_POCKETS = (
    marked(
        "Two parts of the board each have a single way in or out, through {squares}: "
        "the tour would have to end in both."
    ),
    marked(
        "Two parts of the remaining board each have a single way in or out, through "
        "{squares}: the tour would have to end in both."
    ),
)
THREE_POCKETS = (
    marked(
        "Three parts of the board each have a single way in or out, through {squares}: "
        "the tour can only begin in one and end in another."
    ),
    marked(
        "Three parts of the remaining board each have a single way in or out, through "
        "{squares}: the rest of the tour can only begin in one and end in another."
    ),
)
"""Before the tour has begun, and after."""
BRIDGES = {
    (False, ""): (
        marked(
            "{squares} is the only bridge between {parts} parts of the board, and the "
            "knight would have to cross it more than once."
        ),
        marked(
            "Without {squares}, the board falls into {parts} parts, and those {bridges} "
            "squares are too few to link them all."
        ),
    ),
    (False, "closed"): (
        marked(
            "{squares} is the only bridge between {parts} parts of the board, and the "
            "knight would have to cross it more than once in a closed tour."
        ),
        marked(
            "Without {squares}, the board falls into {parts} parts, and those {bridges} "
            "squares are too few to link them all in a closed tour."
        ),
    ),
    (False, "ends"): (
        marked(
            "{squares} is the only bridge between {parts} parts of the board, and the "
            "knight would have to cross it more than once, given where the tour can begin "
            "and end."
        ),
        marked(
            "Without {squares}, the board falls into {parts} parts, and those {bridges} "
            "squares are too few to link them all, given where the tour can begin and end."
        ),
    ),
    (True, ""): (
        marked(
            "{squares} is the only bridge between {parts} parts of the remaining board, and"
            " the knight would have to cross it more than once."
        ),
        marked(
            "Without {squares}, the remaining board falls into {parts} parts, and those "
            "{bridges} squares are too few to link them all."
        ),
    ),
    (True, "ends"): (
        marked(
            "{squares} is the only bridge between {parts} parts of the remaining board, and"
            " the knight would have to cross it more than once, given where the tour can go"
            " next and end."
        ),
        marked(
            "Without {squares}, the remaining board falls into {parts} parts, and those "
            "{bridges} squares are too few to link them all, given where the tour can go "
            "next and end."
        ),
    ),
}
"""By whether the tour has begun, and what else the proof needs: for one bridge, and for more."""
