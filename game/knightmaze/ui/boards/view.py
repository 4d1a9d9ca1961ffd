"""What playing and replaying ask of each kind of board. By default the goal is a way to an exit."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from knightmaze.core.grid import Step
from knightmaze.core.puzzle import Position, Puzzle
from knightmaze.language import marked, tr
from knightmaze.language.phrases import numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import light_up
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import paint
from knightmaze.ui.app import Scene
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.guess import GUESSING
from knightmaze.ui.coaching.coach import Coach
from knightmaze.ui.draw.rect import Point, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit, Note


class Commentary:
    """Names each move. A step is an index into the log."""

    turning_step: int | None = None
    """The move that lost the game."""

    def __init__(self, replay: Scene, puzzle: Puzzle, path: Sequence[int]) -> None:
        self._puzzle, self._path, self._step = puzzle, path, 0

    def show(self, step: int) -> None:
        self._step = step

    def caption(self) -> str:
        step, path = self._step, self._path
        (name,) = self._puzzle.spell(path[step : step + 1])
        if not self._puzzle.way(path):
            return name
        if not step:
            return tr("The start, {square}.", square=name)
        if step > 1 and path[step] == path[step - 2]:
            return tr("Back to {square}.", square=name)
        return tr("To {square}.", square=name)

    def decorate(self, picture: Picture) -> None:
        """Add what it knows of this step to the picture."""

    def draw_notes(self, kit: Kit, space: Space) -> None:
        """What it makes of the whole game."""


class BoardView(ABC):
    moves_label = marked("Moves")
    """Empty for a game of one move."""
    solver_seconds = 0.16
    """The usual time for one of the solver's moves."""
    shows_solver = False
    """Whether "Play the rest" is in sight, as well as in the menu."""
    when_stuck = marked("You are stuck.")
    praise = marked("Solved!")
    when_valid = marked("A valid way through")
    """The heading over a finished game that was brought from elsewhere."""
    help_text: str
    by_touch = by_keys = ""
    """How to move, said until the first move."""
    commentary_type = Commentary
    room_below = 0
    """The height that `draw_aside` always takes from under the board."""

    def __init__(self, game: Game) -> None:
        self.game, self.app = game, game.app
        self.solver_is_playing = False
        self.coach = Coach(game)

    @classmethod
    def of(cls, game: Game) -> "BoardView":
        """A kind may have other views for some of its puzzles."""
        return cls(game)

    @property
    def position(self) -> Position:
        """A kind's view declares it again, as its own class."""
        return self.game.position

    @abstractmethod
    def steer(self, step: Step) -> None: ...

    @abstractmethod
    def press(self, point: Point) -> None:
        """Points are in cells."""

    @abstractmethod
    def goal(self) -> str:
        """What to do now, in a sentence."""

    def drag(self, point: Point) -> None:  # noqa: B027
        """The pointer has moved with its button down."""

    def release(self, point: Point) -> None:  # noqa: B027
        """The pointer's button has come up."""

    def take_key(self, key: str) -> bool:
        """A key before it becomes a command. Returns whether it was used up."""
        return False

    def pick(self) -> None:  # noqa: B027
        """Enter."""

    def pointed(self, point: Point) -> object:
        """What the pointer would light up there."""
        return None

    @property
    def subject(self) -> int | None:
        """The cell for the camera to follow, if not the piece."""
        return None

    def figures(self) -> list[tuple[str, str]]:
        return [(tr(self.moves_label), numeral(self.game.attempt.moves))]

    def picture(self) -> Picture:
        picture = paint(self.coach.earlier or self.game.position)
        if self.coach.stage:
            light_up(picture, self.coach.stage)
        if not self.coach.earlier:
            self.decorate(picture)
        return picture

    def decorate(self, picture: Picture) -> None:
        for cell in self.game.attempt.flags:
            picture.marks.append(Mark(cell, Icon.FLAG, Ink.BAD, 0.6, offset=(0.14, -0.14)))

    def buttons(self) -> list[Tool]:
        """Those that stand between Undo and the coach."""
        return []

    def tools(self) -> list[Tool]:
        """What only this kind has. They wait in the menu, and their keys always work."""
        game, about = self.game, tr("Mark where you stand, to know it again.")
        label = tr("Lift flag") if game.here in game.attempt.flags else tr("Drop flag")
        return [Tool("Flag", label, game.toggle_flag, Command.FLAG, Icon.FLAG, about=about)]

    def draw_aside(self, kit: Kit, stage: Space) -> None:  # noqa: B027
        """Something beside the board, which gets what is left of the stage."""

    def draw_notes(self, kit: Kit, space: Space) -> None:
        """A level's own tip says it better, but cannot know whether there are keys to press."""
        tip, attempt = self.game.tip, self.game.attempt
        if attempt.guess == len(attempt.position.log):
            kit.note(space, tr(GUESSING))
        elif not tip:
            kit.note(space, self.goal())
        if not (attempt.moves or attempt.seconds) and (not tip or tip.until == "move"):
            kit.note(space, tr(self.by_keys if kit.names_keys else self.by_touch), Ink.MUTED)

    def epilogue(self) -> list[Note]:
        """For the win card."""
        return []


class BoardScene(Scene):
    """One in which a game is played."""

    game: Game
    view: BoardView

    def reword(self) -> None:
        self.game.drop_refusal()
        self.view.coach.recall()

    def close(self) -> None:
        self.app.jobs.cancel_all(self.game)
        super().close()
