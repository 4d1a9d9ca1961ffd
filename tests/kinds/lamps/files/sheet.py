from knightmaze.formats.printing.styles import Style
from tests.kinds.lamps.model.paint import paint

STYLE = Style(
    instructions=lambda lamps, given: ["Flip ranks and files until no star is left."],
    picture=lambda lamps, given, answer: paint(lamps.replay(given)),
    summary=lambda lamps, answer: " ".join(lamps.spell(answer)),
    roomy_mm=lambda lamps: 8,
)
