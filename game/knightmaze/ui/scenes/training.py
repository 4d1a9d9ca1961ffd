"""The ways into drills, and into practice of one idea."""

from collections.abc import Callable, Mapping
from functools import partial

from knightmaze.core.hints import Idea
from knightmaze.core.level import Level
from knightmaze.core.seeds import random_seed
from knightmaze.kinds.table import Part
from knightmaze.language import tr
from knightmaze.play.misses import practice
from knightmaze.ui.app import App

_DRILLS = Part[Mapping[str, Callable[[App], None]]]("view.drills", "DRILLS")


def drill(app: App, name: str) -> None:
    next(each[name] for each in _DRILLS.offered().values() if name in each)(app)


def practise(app: App, idea: Idea) -> None:
    making = partial(Level.make, practice(idea, random_seed()))
    app.work(tr("Making the level"), making, app.go.play)
