"""The site, built once, and a fresh profile of Chromium for each test."""

import pytest
from playwright.sync_api import sync_playwright

from scripts.website.build import build
from tests.browser.serving import serving
from tests.browser.visitor import DESKTOP, Visitor, chromium

NO_SNAPSHOT = """;window.Worker = new Proxy(Worker, {
  construct: (Real, [url, how]) => (String(url).endsWith("snapshot.js") ? {} : new Real(url, how)),
});"""
"""Making one costs seconds, so only the tests that start from it do."""


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The server's root. The site is two folders down."""
    root = tmp_path_factory.mktemp("www")
    build(root / "class 7b" / "game")
    return root


@pytest.fixture
def site(built):
    with serving(built) as server:
        server.game = f"{server.address}class%207b/game/"
        yield server


@pytest.fixture(scope="module")
def chrome():
    # Optimising Python's WebAssembly costs a short visit more than it saves.
    with sync_playwright() as playwright, chromium(playwright, "--js-flags=--liftoff-only") as it:
        yield it


@pytest.fixture
def visit(chrome):
    """Opens a tab, in a new profile or `beside` another. Any error in a page fails the test."""
    visitors = []

    def new_tab(device=DESKTOP, script="", beside=None, makes_snapshot=False, **options):
        # Software OpenGL would spend most of the time on animation.
        options |= {**device, "reduced_motion": "reduce"}
        context = beside.page.context if beside else chrome.new_context(**options)
        context.add_init_script(script + NO_SNAPSHOT * (not makes_snapshot))
        visitors.append(Visitor(context))
        return visitors[-1]

    yield new_tab
    for context in chrome.contexts:
        context.close()
    assert [error for each in visitors for error in each.errors] == []
