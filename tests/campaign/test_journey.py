from pathlib import Path

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from tests.campaign.release_2 import RELEASE_2

ENTRIES = journey.entries()


def test_the_released_levels_keep_their_numbers_keys_and_titles():
    """The table was printed by release 1."""
    released = (Path(__file__).parent / "release-1.tsv").read_text("utf-8").splitlines()
    now = {each.number: each.load() for each in ENTRIES}
    assert released == [f"{n}\t{codes.level_key(now[n])}\t{now[n].title}" for n in range(1, 74)]


def test_release_2s_levels_keep_their_numbers_keys_and_titles_and_ask_no_more_stars():
    now = {each.number: each for each in ENTRIES}
    assert sorted(old.number for old in RELEASE_2) == [*range(1, 148)]
    for old in RELEASE_2:
        entry = now[old.number]
        assert (codes.level_key(entry.load()), entry.title) == (old.key, old.title)
        assert entry.stars_to_open <= old.stars_to_open


def test_every_file_is_on_the_journey_once():
    assert sorted(each.path for each in ENTRIES) == sorted(journey.folder().glob("*/*.toml"))
    assert len({each.title for each in ENTRIES}) == len({each.key for each in ENTRIES})
    assert len({each.key for each in ENTRIES}) == len(ENTRIES)


def test_a_level_is_known_even_when_opened_by_its_code():
    opened = [codes.decode(codes.encode(each.load())) for each in ENTRIES]
    assert list(map(journey.entry_of, opened)) == ENTRIES
    assert journey.entry_of(Level(Board(Grid(5, 5), frozenset({7})))) is None
