"""Trying a line: the moves since the player began to guess, to be kept or dropped together."""

from collections.abc import Iterable
from functools import partial

from knightmaze.core.hints import Jump
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool

GUESSING = marked("Try a line in another ink, then keep it or drop it.")


def guess_tools(game: Game) -> list[Tool]:
    """The one that begins a guess, or else the two that end it."""
    if game.attempt.guess is None:
        begin, about = partial(_begin, game), tr(GUESSING)
        return [Tool("Guess", tr("Guess"), begin, Command.TAKE_OVER, Icon.PENCIL, about=about)]
    return [
        Tool("Drop", tr("Drop"), partial(_end, game, keep=False), Command.GO_BACK, Icon.CROSS),
        Tool("Keep", tr("Keep"), partial(_end, game, keep=True), Command.TAKE_OVER, Icon.CHECK),
    ]


def _begin(game: Game) -> None:
    game.attempt.begin_guess()
    game.save()


def _end(game: Game, *, keep: bool) -> None:
    before = len(game.position.log)
    game.attempt.end_guess(keep=keep)
    if len(game.position.log) < before:
        game.moved((), "undo")
    game.save()


def guessed(game: Game) -> list[int]:
    guess = game.attempt.guess
    return [] if guess is None else game.position.log[guess:]


def mark_guess(picture: Picture, squares: Iterable[int], jumps: Iterable[Jump]) -> None:
    picture.fills = picture.ground()
    picture.fills[list(squares)] = Ink.WASH_GUESS
    picture.lines.append(Line.between(jumps, Ink.GUESS, 0.06))
