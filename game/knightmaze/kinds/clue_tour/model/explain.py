"""A find in words: where to look, the idea with its evidence, and the move."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from knightmaze.core.hints import HintStage, Jump
from knightmaze.kinds.clue_tour.model.logic.notes import Notes
from knightmaze.kinds.clue_tour.model.logic.techniques import Find, behind, routes
from knightmaze.kinds.shared.masks import cells_of
from knightmaze.language import marked, tr, trn

Told = tuple[HintStage, HintStage]
"""Where to look, and the idea."""


def stages(notes: Notes, find: Find) -> tuple[HintStage, HintStage, HintStage]:
    """`notes` are as they stood before the find."""
    where, idea = _TELLERS[find.technique](notes, find)
    return where, idea, conclusion(notes, find)


def conclusion(notes: Notes, find: Find) -> HintStage:
    square, *partners = notes.board.grid.names((find.square, *find.partners))
    if find.number:
        text = tr("{number} goes on {square}.", number=find.number, square=square)
    elif len(partners) == 1:
        text = tr("Link {square} to {one}.", square=square, one=partners[0])
    else:
        one, other = partners
        text = tr("Link {square} to {one} and to {other}.", square=square, one=one, other=other)
    jumps = _from(find.square, find.partners)
    return HintStage("move", text, (find.square,), find.partners, jumps=jumps)


def _from(square: int, others: tuple[int, ...]) -> tuple[Jump, ...]:
    return tuple((square, other) for other in others)


def _only_square(notes: Notes, find: Find) -> Told:
    grounds = find.grounds
    fields = {"number": find.number, "one": notes.number[grounds[0]]}
    fields["other"] = notes.number[grounds[-1]]
    reach = [notes.jumps[square] & notes.empty for square in grounds]
    is_plain = (reach[0] & reach[-1]).bit_count() == 1
    text = {
        (1, True): marked("{number} is a jump from {one}, and only one such square is empty."),
        (2, True): marked(
            "{number} is a jump from both {one} and {other}, and only one such square is empty."
        ),
        (1, False): marked(
            "{number} is a jump from {one}, and the links leave only one such square free."
        ),
        (2, False): marked(
            "{number} is a jump from both {one} and {other}, "
            "and the links leave only one such square free."
        ),
    }[len(grounds), is_plain]
    jumps = tuple((at, to) for at in grounds for to in cells_of(notes.ways(at) & notes.empty))
    evidence = tuple(sorted({to for _, to in jumps}))
    return (
        HintStage("where", tr("Look for the place of {number}.", **fields), grounds),
        HintStage("idea", tr(text, **fields), grounds, evidence, jumps=jumps),
    )


def _follow_link(notes: Notes, find: Find) -> Told:
    chain, number = find.grounds, notes.number[find.grounds[0]]
    text = (
        marked("Counting down from {number} does not fit along this link, so it counts up.")
        if find.number > number
        else marked("Counting up from {number} does not fit along this link, so it counts down.")
    )
    jumps = tuple(pairwise(chain))
    return (
        HintStage("where", tr("Look at the links from {number}.", number=number), chain[:1]),
        HintStage("idea", tr(text, number=number), chain[:1], chain[1:], jumps=jumps),
    )


def _ways_of(notes: Notes, square: int) -> HintStage:
    name = notes.board.grid.name(square)
    return HintStage("where", tr("Count the ways in and out of {square}.", square=name), (square,))


def _two_ways(notes: Notes, find: Find) -> Told:
    square, name = find.square, notes.board.grid.name(find.square)
    ways = tuple(cells_of(notes.ways(square)))
    if find.number:
        text = tr(
            "{square} has only one way in, so it is an end of the tour. "
            "Just one missing end can be on its colour.",
            square=name,
        )
    else:
        text = trn(
            "{square} needs one more link, and only one square can still give it.",
            "{square} needs a way in and a way out, and only two squares can still give them.",
            len(find.partners),
            square=name,
        )
    if notes.jumps[square] != notes.ways(square):
        text = tr(
            "{reason} Any other has all its links, or a number that cannot come next.",
            reason=text,
        )
    idea = HintStage("idea", text, (square,), ways, jumps=_from(square, ways))
    return _ways_of(notes, square), idea


def _only_route(notes: Notes, find: Find) -> Told:
    low, high = (notes.number[square] for square in find.grounds)
    found = routes(notes, low, high)
    text = trn(
        "Only one free route takes {jumps} jumps from {low} to {high}, so it places {number}.",
        "{count} free routes take {jumps} jumps from {low} to {high}, "
        "and they all put {number} on the same square.",
        len(found),
        jumps=high - low,
        low=low,
        high=high,
        number=find.number,
    )
    evidence = tuple(sorted({square for route in found for square in route[1:-1]}))
    jumps = tuple(sorted({jump for route in found for jump in pairwise(route)}))
    where = tr("Look for ways from {low} to {high}.", low=low, high=high)
    return (
        HintStage("where", where, find.grounds),
        HintStage("idea", text, find.grounds, evidence, jumps=jumps),
    )


def _does_not_fit(notes: Notes, find: Find) -> Told:
    square, name = find.square, notes.board.grid.name
    own = behind(notes, square)
    reasons = " ".join(_misfit(notes, own, behind(notes, other)) for other in find.grounds)
    text = trn(
        "{reasons} That leaves {square} one way for the link that it lacks.",
        "{reasons} That leaves {square} just two ways.",
        len(find.partners),
        reasons=reasons,
        square=name(square),
    )
    idea = HintStage("idea", text, (square,), find.partners)
    jumps, wrong_jumps = _from(square, find.partners), _from(square, find.grounds)
    return _ways_of(notes, square), replace(idea, jumps=jumps, wrong_jumps=wrong_jumps)


def _misfit(notes: Notes, own: list[int], other: list[int]) -> str:
    to = notes.board.grid.name(other[0])
    low, high = sorted((notes.number[own[-1]], notes.number[other[-1]]))
    if own[-1] in other:
        return tr("A link to {square} would close a loop.", square=to)
    jumps = len(own) + len(other) - 1
    if not low:
        text = marked(
            "A link to {square} would run {jumps} jumps from {high}, with no room to count them."
        )
    elif high - low != jumps:
        text = marked(
            "A link to {square} would join {low} to {high} in {jumps} jumps: the wrong count."
        )
    else:
        text = marked("A link to {square} would repeat a number between {low} and {high}.")
    return tr(text, square=to, low=low, high=high, jumps=jumps)


_TELLERS: dict[str, Callable[[Notes, Find], Told]] = {
    "only-square": _only_square,
    "follow-the-link": _follow_link,
    "two-ways": _two_ways,
    "only-route": _only_route,
    "does-not-fit": _does_not_fit,
}
