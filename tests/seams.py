"""Mistakes that mypy must catch. Nothing runs this: mypy reports an ignore that is not needed."""

from dataclasses import replace

from knightmaze.formats import WRITERS
from knightmaze.kinds import ice
from knightmaze.kinds.ice.window.view import IceView
from knightmaze.kinds.kind import Kind
from knightmaze.ui import VIEWS
from knightmaze.ui.app import App
from knightmaze.ui.scenes.progress.gallery import Gallery


def misspelt_parts() -> None:
    replace(ice.KIND, veiw=lambda: IceView)  # type: ignore[call-arg]
    from knightmaze.kinds.ice.window.view import IceVeiw  # type: ignore[attr-defined]  # noqa: F401


def missing_parts() -> None:
    Kind(name="ice", labels=("Ice", "Ice"), codes=())  # type: ignore[call-arg]


def parts_of_the_wrong_type() -> None:
    replace(ice.KIND, view=lambda: 42)  # type: ignore[arg-type, return-value]
    replace(ice.KIND, view=ice.KIND.draft)  # type: ignore[arg-type]
    WRITERS.add("ice", ice.KIND.view)  # type: ignore[arg-type]


def wrong_arguments(app: App) -> None:
    VIEWS["ice"].of(app)  # type: ignore[arg-type]
    app.go.galery()  # type: ignore[attr-defined]
    app.go.play("maze1")  # type: ignore[arg-type]
    Gallery(app, 3)  # type: ignore[arg-type]
