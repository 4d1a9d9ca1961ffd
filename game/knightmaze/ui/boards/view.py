"""What the play scene asks of each kind of board. By default the goal is a way to an exit."""

from abc import ABC, abstractmethod

from knightmaze.core.grid import Step
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.language.phrases import numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.app import Scene
from knightmaze.ui.boards.commentary import Commentary
from knightmaze.ui.boards.game import Game
from knightmaze.ui.coaching.route_hint import RouteHint
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.kit import Kit, Note


class BoardView(ABC):
    moves_label = marked("Moves")
    """Empty for a game of one move."""
    solver_seconds = 0.16
    """The usual time for one of the solver's moves."""
    shortest_hint = 1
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
        self._route = RouteHint(game, self.shortest_hint, self.explain)

    @classmethod
    def of(cls, game: Game) -> "BoardView":
        """A kind may have other views for some of its puzzles."""
        return cls(game)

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

    @property
    def is_explaining(self) -> bool:
        """Whether the words are there to be studied, and so worth some of the board's room."""
        return False

    def figures(self) -> list[tuple[str, str]]:
        return [(tr(self.moves_label), numeral(self.game.attempt.moves))]

    def decorate(self, picture: Picture) -> None:
        self._route.decorate(picture)
        for cell in self.game.attempt.flags:
            picture.marks.append(Mark(cell, Icon.FLAG, Ink.BAD, 0.6, offset=(0.14, -0.14)))

    def hint_tool(self) -> Tool:
        stake = self.game.attempt.stars_at_stake("hint")
        return Tool("Hint", tr("Hint"), self._route.ask, Command.HINT, Icon.BULB, stake=stake)

    def tools(self) -> list[Tool]:
        """What only this kind has. They wait in the menu, and their keys always work."""
        game, about = self.game, tr("Mark where you stand, to know it again.")
        label = tr("Lift flag") if game.here in game.attempt.flags else tr("Drop flag")
        return [Tool("Flag", label, game.toggle_flag, Command.FLAG, Icon.FLAG, about=about)]

    def draw_aside(self, kit: Kit, stage: Space) -> None:  # noqa: B027
        """Something beside the board, which gets what is left of the stage."""

    def draw_offer(self, kit: Kit, row: Rect) -> bool:
        """A button that stands in for the solver's, which is no use in a lost position."""
        return False

    def draw_notes(self, kit: Kit, space: Space) -> None:
        if not self._route.draw_note(kit, space):
            self.draw_goal(kit, space)

    def draw_goal(self, kit: Kit, space: Space) -> None:
        """A level's own tip says it better, but cannot know whether there are keys to press."""
        tip, attempt = self.game.tip, self.game.attempt
        if not tip:
            kit.note(space, self.goal())
        if not (attempt.moves or attempt.seconds) and (not tip or tip.until == "move"):
            kit.note(space, tr(self.by_keys if kit.names_keys else self.by_touch), Ink.MUTED)

    def epilogue(self) -> list[Note]:
        """For the win card."""
        puzzle = self.game.puzzle
        is_compared = bool(puzzle.spare_percent and puzzle.way(self.game.position.log))
        return [Note(tr("The dotted line is the shortest way."), Ink.MUTED)] * is_compared

    def explain(self, answer: Answer) -> None:
        """The solver found that the game is lost."""
        self.game.refuse(answer.reason.sentence if answer.reason else "")

    def fewest_moves(self, pulse: Pulse) -> int:
        return self.game.attempt.shortest(pulse)

    def judge(self) -> None:  # noqa: B027
        """Say unasked how a position stands that the player brought from elsewhere."""

    def reword(self) -> None:  # noqa: B027
        """The language has changed."""

    def close(self) -> None:
        self._route.stop()


class BoardScene(Scene):
    """One in which a game is played."""

    game: Game
    view: BoardView
