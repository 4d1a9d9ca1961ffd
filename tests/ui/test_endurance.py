import gc
import tracemalloc

import pytest

from benchmarks.level_changes import change_levels, gl_objects
from benchmarks.monkey import Monkey


def test_a_monkey_breaks_nothing(player, tmp_path):
    monkey = Monkey(player, 1, tmp_path)
    monkey.run(800)
    assert len(monkey.scenes) >= 10


def test_the_monkey_can_reach_an_ending(player, tmp_path):
    Monkey(player, 1, tmp_path).finish_a_stop()
    assert player.scene_name == "Ending"


@pytest.mark.window
def test_memory_and_gl_objects_stay_flat_as_levels_change(player):
    change_levels(player, 40)
    objects = gl_objects(player)
    tracemalloc.start()
    try:
        sizes = []
        for _ in range(2):
            change_levels(player, 24)
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert gl_objects(player) == objects
    assert sizes[1] - sizes[0] < 100_000
    assert len(player.app.scenes) <= 3
