"""What must hold after any events. The monkey checks these, and so do the tests of single cases."""

from collections.abc import Callable
from operator import attrgetter

from knightmaze.campaign.mine import level_files
from knightmaze.play.codes import level_key
from knightmaze.ui.draw.rect import Point
from tests.ui.player import Player

_WHAT_EACH_SHOWS = {
    "Editor": ("draft.puzzle", "draft.title"),
    "Watch": ("topic.name", "setup.options", "setup.start", "setup.holes", "setup.puzzle"),
    "Replay": ("position.puzzle",),
    "Drilling": ("drill.seed", "drill.answers"),
    "NewLevel": ("seed.text", "size.text", "problem"),
    "StopPage": ("stop",),
    "Ending": ("stop",),
    "Win": ("result",),
}


def _games(player):
    return [each.game for each in player.app.scenes if hasattr(each, "game")]


def screen_and_position(player):
    scene = player.app.backdrop
    name = type(scene).__name__
    seen = {"screen": name} | {
        each: attrgetter(each)(scene) for each in _WHAT_EACH_SHOWS.get(name, ())
    }
    if name in ("Play", "Win", "Drilling"):
        game = _games(player)[-1]
        level, attempt = game.level, game.attempt
        seen |= {"level": level_key(level), "title": level.title, "log": [*game.position.log]}
        seen |= {"tips": level.tips, "ghost": level.run and level.run.path}
        if not game.is_trial:
            seen |= {"help": attempt.help_used, "flags": attempt.flags, "tip": game.tip}
            seen |= {"undone": attempt.moves_undone, "can redo": attempt.can_redo}
            seen |= {"rung": attempt.rung, "guess": attempt.guess}
        else:
            seen.pop("result", None)  # A trial keeps its moves, and not its clock.
    if name in ("Watch", "Replay") and not scene.transport.playing:
        seen["step"] = scene.transport.step
    if name in ("Daily", "Gallery", "ExhibitPage", "Checked"):
        seen["address"] = scene.address
    return seen


def results(player):
    store = player.app.store
    return {
        "results": sorted(map(repr, store.results())),
        "dailies": (store.dailies(), store.dailies(late=True)),
        "seen": store.seen(),
        "scores": [store.training.scores(mode) for mode in ("climb", "rush")],
        "levels": level_files(player.app.host.files.home()),
    }


def check_it_survives(player: Player, end: Callable[[], object]) -> None:
    """`end` reloads or kills the game, and starts it again."""
    player.settle()
    before, earned = screen_and_position(player), results(player)
    end()
    after = screen_and_position(player)
    differences = {
        name: (was, after.get(name)) for name, was in before.items() if was != after.get(name)
    }
    assert not differences, differences
    assert results(player) == earned


def _spent(player):
    solving = {
        each.game
        for each in player.app.scenes
        if hasattr(each, "autoplay") and each.autoplay.is_engaged
    }
    helped = {(game, game.attempt.assistance) for game in _games(player) if game.attempt.help_used}
    undone = {(game, "undo") for game in _games(player) if game.attempt.steps_undone}
    return solving | helped | undone


def check_a_double_tap(player: Player, point: Point) -> None:
    """The second tap neither starts the solver nor spends a star."""
    allowed = set()
    player.double_tap(point, lambda: allowed.update(_spent(player)))
    assert _spent(player) <= allowed, (
        f"A second tap at {point} cost something in {player.scene_name}"
    )
