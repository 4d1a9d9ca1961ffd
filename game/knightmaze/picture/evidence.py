"""Lighting up what a hint or a refutation speaks of."""

from knightmaze.core.hints import HintStage
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.palette import Ink


def light_up(picture: Picture, stage: HintStage) -> None:
    """Each colour has a shape too, so that nothing rests on telling colours apart."""
    picture.fills = fills = picture.ground()
    fills[list(stage.evidence)] = Ink.WASH_EVIDENCE
    if not stage.keeps_colours:
        fills[list(stage.squares)] = Ink.WASH_LOOK
    fills[list(stage.wrong)] = Ink.WASH_WRONG
    picture.lines.append(Line.between(stage.wrong_jumps, Ink.PENCIL_RED, 0.045))
    picture.lines.append(Line.between(stage.jumps, Ink.PIECE, 0.045))
    picture.marks += (Mark(cell, Icon.FRAME, Ink.PIECE, 0.96) for cell in stage.squares)
    picture.marks += (wrong_mark(cell) for cell in stage.wrong)


def wrong_mark(cell: int) -> Mark:
    return Mark(cell, Icon.CROSS, Ink.PENCIL_RED, 0.22, offset=(0.32, -0.32))
