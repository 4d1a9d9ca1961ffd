from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# Hypothesis mixes in the constants of whichever modules are loaded, so that even seeded examples
# would depend on which tests ran before.
providers.is_local_module_file = lambda path: False

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
# pytest --hypothesis-profile thorough
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=1000
)
settings.load_profile("seeded")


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
