import gc
import importlib
import pkgutil
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from knightmaze.kinds import register_kinds

register_kinds()

# In the background or under nohup these are ignored, and the programs that tests start would
# ignore them too. A handler, unlike that, is not inherited.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
# pytest --hypothesis-profile thorough
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=1000
)
settings.load_profile("seeded")

BORROWED = (
    "benchmarks.board_grades", "benchmarks.level_changes", "benchmarks.monkey",
    "benchmarks.reasons", "benchmarks.solver_positions", "scripts.campaign", "scripts.messages",
    "scripts.website.build", "scripts.website.server",
)  # fmt: skip
"""What tests import of the project besides the game."""


def pytest_collection_finish(session):
    """Hypothesis draws on the constants of whichever of the project's modules are loaded.

    With all of them loaded first, an example does not depend on which tests ran before.
    """
    if any(is_hypothesis_test(getattr(item, "obj", None)) for item in session.items):
        import knightmaze

        game = pkgutil.walk_packages(knightmaze.__path__, "knightmaze.")
        for name in (*(module.name for module in game), *BORROWED):
            importlib.import_module(name)
    # The modules and thousands of tests stay to the end, so the collector need not look at them.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's progress."""
    folder = tmp_path / "home"
    monkeypatch.setenv("KNIGHTMAZE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the sample data in ../shared/data is not beside this checkout")
    return folder


@pytest.fixture
def launch(home, request):
    """Starts the game, as often as asked. Any error that the game caught fails the test.

    It runs on the fake host, unless the test is marked `window`.
    """
    from knightmaze.ui.crash import LOG_NAME

    if request.node.get_closest_marker("window"):
        from tests.desktop.player import WindowPlayer as Player
    else:
        from tests.ui.player import Player
    players = []

    def start(size=None):
        players.append(Player(size))
        return players[-1]

    yield start
    for each in players:
        each.quit()
    log = home / LOG_NAME
    assert not log.exists(), log.read_text()


@pytest.fixture
def player(launch):
    return launch((800, 600))
