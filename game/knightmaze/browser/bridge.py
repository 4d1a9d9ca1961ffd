"""What the worker's JavaScript does for Python. site/src/worker.js fills it in."""

import json
from collections.abc import Callable
from typing import Protocol


class PageBridge(Protocol):
    def post(self, message: str, data: bytes) -> None:
        """To the page."""

    def width(self, text: str, font: str) -> float: ...

    def text(self, text: str, font: str, is_backward: bool) -> tuple[memoryview, int, int, int]:
        """Its coverage, how wide that is, and its left and top from the start of the baseline."""

    def shape(self, path: str, size: int) -> memoryview:
        """The coverage of an SVG path in a unit square."""

    def add_font(self, family: str, is_bold: bool, file: str) -> None: ...

    def install(self, pack: str, unzip: Callable[[memoryview], bytes]) -> bool:
        """Put a pack's files in place, fetching it if need be. False if it cannot be had."""

    def breathe(self) -> object:
        """A promise that is kept once the page's waiting messages have been handled."""

    def is_rung(self) -> bool:
        """Whether the page has sent input that has not been handled."""


def tell(bridge: PageBridge, order: str, *details: object, data: bytes = b"") -> None:
    """`order` is one of the `orders` in site/src/page.js."""
    bridge.post(json.dumps([order, *details]), data)
