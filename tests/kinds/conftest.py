import pytest

from knightmaze.play.kinds import KINDS
from tests.kinds import lamps


@pytest.fixture
def with_the_toy():
    lamps.KIND.register()
    yield
    del KINDS[lamps.KIND.name]
