from itertools import combinations

import pytest

from knightmaze.core.grid import SIDE_STEPS
from knightmaze.core.search import breadth_first
from knightmaze.ui.widgets.focus import towards
from tests.ui.gallery import WALKS

LOOKS = [((800, 600), "dark"), ((1280, 720), "light"), ((1920, 1080), "contrast")]


def overlaps(first, second):
    shared = first.overlap(second)
    return shared.width > 1 and shared.height > 1


def faults(player):
    kit = player.kit
    screen, written = kit.canvas.bounds.inset(-1), kit.canvas.written
    stops = {control.name: control.rect for control in kit.controls if control.tab_stop}
    for each in written:
        if each.cut or screen.overlap(each.rect)[2:] != pytest.approx(each.rect[2:]):
            yield f"{each.text!r} is clipped"
    for first, second in combinations(written, 2):
        if overlaps(first.rect, second.rect):
            yield f"{first.text!r} overlaps {second.text!r}"
    # A level's card holds its Edit button.
    buttons = {name: rect for name, rect in stops.items() if not name.startswith("Edit Level")}
    for (first, one), (second, other) in combinations(buttons.items(), 2):
        if overlaps(one, other):
            yield f"button {first!r} overlaps {second!r}"
    if len(stops) != sum(control.tab_stop for control in kit.controls):
        yield "two controls share a name"
    if stops and not player.scene_name.startswith(("Watch", "Levels")):

        def beside(name):
            return {towards(stops[name], step, stops) for step in SIDE_STEPS} - {None}

        reached = {name for name, _ in breadth_first(next(iter(stops)), beside)}
        yield from (f"the arrows never reach {name!r}" for name in stops.keys() - reached)


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
@pytest.mark.parametrize(("size", "theme"), LOOKS)
def test_nothing_is_clipped_or_overlaps(launch, walk, size, theme):
    player = launch(size)
    player.app.settings["theme"] = theme
    player.shell.expose()
    found = []
    for name in walk(player):
        player.frame(0)
        found += [f"{name}: {fault}" for fault in faults(player)]
    assert found == []
