import pytest

from knightmaze.core.grid import Grid
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe


@pytest.fixture(scope="session")
def made():
    def make(size="6x6", seed="otter", **options):
        return ClueTourRecipe(Grid.parse(size), str(seed), **options).build()

    return make
