"""The flaws that lose a tour, and the words for each. The solver and the tactics share them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from knightmaze.core.puzzle import Reason
from knightmaze.language import marked, tr

Sort = Literal[
    "early-finish", "no-way-home", "stranded", "cut-off", "stuck",
    "two-last", "last-not-finish", "last-not-home", "last-is-dark", "last-is-light",
    "split", "pocket-and-last", "two-pockets", "pocket-not-finish", "pocket-not-home",
]  # fmt: skip

_SENTENCES: dict[Sort, str] = {
    "early-finish": marked("The tour must end on {square}, which was visited too soon."),
    "no-way-home": marked("No square is left from which to jump back to the start, {square}."),
    "stranded": marked("No free square leads to {square} any more."),
    "cut-off": marked("{square} is cut off: go there and be stuck, or never reach it."),
    "stuck": marked("The knight has no move from {square}."),
    "two-last": marked("{square} would both have to be last: each has a way in but no way out."),
    "last-not-finish": marked(
        "{square} has no way out and would have to be last, but the tour must end on {other}."
    ),
    "last-not-home": marked(
        "{square} has no way out and would have to be last, but it is not a knight's "
        "move from the start, {other}."
    ),
    "last-is-dark": marked(
        "{square} has no way out and would have to be last, but the knight changes "
        "colour with each move and must end on light."
    ),
    "last-is-light": marked(
        "{square} has no way out and would have to be last, but the knight changes "
        "colour with each move and must end on dark."
    ),
    "split": marked("No jump joins {square} to the other free squares."),
    "pocket-and-last": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But {other} has no way out and must be last."
    ),
    "two-pockets": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But {other} are a second pocket with one way in."
    ),
    "pocket-not-finish": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But it must end on {other}."
    ),
    "pocket-not-home": marked(
        "The only way to {square} is through {door}, so the tour would end there. "
        "But none of them is a jump from the start, {other}."
    ),
}
_IDEAS: dict[str, tuple[Sort, ...]] = {
    "stranded-square": ("stranded", "cut-off", "stuck"),
    "two-last-squares": ("two-last",),
    "colour": ("last-is-dark", "last-is-light"),
    "pocket": ("split", "pocket-and-last", "two-pockets", "pocket-not-finish", "pocket-not-home"),
    "way-home": ("early-finish", "no-way-home", "last-not-finish", "last-not-home"),
}
IDEA_NAMES = tuple(_IDEAS)
"""Seeded tactics draw from these, so their order is fixed for good."""


class Flaw(NamedTuple):
    sort: Sort
    squares: tuple[int, ...]
    """Those in trouble."""
    others: tuple[int, ...] = ()
    """The rival for the last place: the finish, the start, a dead end or a second pocket."""
    door: int | None = None
    """A pocket's only way in."""

    @property
    def idea(self) -> str:
        return next(idea for idea, sorts in _IDEAS.items() if self.sort in sorts)

    def reason(self, kind: str, names: Callable[[Sequence[int]], str]) -> Reason:
        """`names` lists squares as the sentence is to."""
        door = () if self.door is None else (self.door,)
        groups = {"square": self.squares, "other": self.others, "door": door}
        named = {field: names(group) for field, group in groups.items() if group}
        return Reason(kind, tr(_SENTENCES[self.sort], **named), self.squares, door + self.others)
