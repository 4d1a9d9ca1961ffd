"""What every screen and dialog is."""

from knightmaze.ui.app import App
from knightmaze.ui.stack import Layer


class Scene(Layer):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
