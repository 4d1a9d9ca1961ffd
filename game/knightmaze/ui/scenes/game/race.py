"""A race against a friend's run. It shows how far the ghost has got, and never where it is."""

from knightmaze.core.level import Run
from knightmaze.language import is_right_to_left, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play.attempt import Attempt
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.places.things import draw_hero
from knightmaze.ui.widgets.kit import Kit

_LANE, _RUNNER = 26, 26
_MOST_STEPS = 200
"""More would redraw the screen for less than the eye can see."""


def ghost_share(attempt: Attempt) -> float:
    """In whole moves of the ghost's. It waits for the player's clock."""
    run = attempt.level.run
    if not run or not attempt.seconds:
        return 0
    steps = min(max(_moves_of(run, attempt), 1), _MOST_STEPS)
    return int(run.share_done(attempt.seconds) * steps + 1e-9) / steps


def _moves_of(run: Run, attempt: Attempt) -> int:
    return len(run.path) - len(attempt.level.puzzle.opening)


def draw_race(kit: Kit, stage: Space, attempt: Attempt) -> None:
    """Across the top of the stage, if the level has a run."""
    run, puzzle = attempt.level.run, attempt.level.puzzle
    if not run:
        return
    lanes = [(tr("Ghost"), ghost_share(attempt))]
    # In a maze, the moves made are no measure, and the distance left would give the way away.
    if not puzzle.spare_percent:
        made = len(attempt.position.log) - len(puzzle.opening)
        lanes.append((tr("You"), min(made / max(_moves_of(run, attempt), 1), 1)))
    height = _LANE * len(lanes) + 12
    strip = Space(stage.top(height + 8, 0).inset(8, 0)).bottom(height).at_most(520, height)
    kit.surface(strip)
    rects = strip.inset(12, 6).rows(len(lanes), 0)
    names = max(kit.canvas.width_of(name, theme.SMALL) for name, _ in lanes)
    for index, (rect, (name, share)) in enumerate(zip(rects, lanes, strict=True)):
        lane = Space(rect)
        kit.canvas.text(lane.left(names + 1), name, theme.SMALL, Ink.MUTED)
        _draw_lane(kit, lane, share, is_ghost=not index)


def _draw_lane(kit: Kit, lane: Space, share: float, *, is_ghost: bool) -> None:
    canvas, ink = kit.canvas, Ink.MUTED if is_ghost else Ink.ACCENT
    canvas.icon(Icon.CHECK if share == 1 else Icon.FLAG, lane.right(16, 2).centre, 15, Ink.TEXT)
    track = lane.rest.inset(_RUNNER / 2, _LANE / 2 - 2)
    canvas.box(track, Ink.FADED, alpha=0.5)
    canvas.box(track.part(0, share), ink)
    facing = 1 if is_right_to_left() else -1
    at = track.part(share, share).centre
    canvas.icon(Icon.DISC, at, _RUNNER, Ink.PANEL)
    draw_hero(canvas, at, _RUNNER, "ghost" if is_ghost else None, stretch=(facing, 1))
