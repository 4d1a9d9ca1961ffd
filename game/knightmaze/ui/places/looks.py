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
    "chestnut": Look(marked("Chestnut"), 35),
    "steel": Look(marked("Armour"), 70),
    "unicorn": Look(marked("Unicorn"), 120),
    "gold": Look(marked("Gold"), 180),
}
USUAL_LOOK = "ivory"


def looks_open(stars: int) -> list[str]:
    return [name for name, look in LOOKS.items() if look.stars <= stars]


def next_look(stars: int) -> str | None:
    """The first that so many stars do not open yet."""
    return next((name for name, look in LOOKS.items() if look.stars > stars), None)
