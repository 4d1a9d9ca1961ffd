"""What the knight can be made of, and the stars that open each look."""

from typing import NamedTuple

from knightmaze.language import marked, tr


class Look(NamedTuple):
    name: str
    stars: int

    @property
    def label(self) -> str:
        return tr(self.name)


LOOKS = {
    "ivory": Look(marked("Ivory"), 0),
    "ebony": Look(marked("Ebony"), 12),
    "chestnut": Look(marked("Chestnut"), 40),
    "steel": Look(marked("Armour"), 90),
    "unicorn": Look(marked("Unicorn"), 180),
    "gold": Look(marked("Gold"), 330),
}
USUAL_LOOK = "ivory"


def looks_open(stars: int) -> list[str]:
    return [name for name, look in LOOKS.items() if look.stars <= stars]


def next_look(stars: int) -> str | None:
    """The first that so many stars do not open yet."""
    return next((name for name, look in LOOKS.items() if look.stars > stars), None)
