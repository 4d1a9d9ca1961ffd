from knightmaze.campaign import journey
from tests.cli.running import refused, run
from tests.formats.samples import BLOCKS


def test_the_campaign_is_listed_in_order():
    expected = {each.number: (each.stop.title, each.title) for each in journey.entries()}
    listed, lines = run("levels --json").json, run("levels").lines
    assert {each["number"]: (each["chapter"], each["title"]) for each in listed} == expected
    assert [each["number"] for each in listed] == list(range(1, len(listed) + 1))
    assert all({"code", "kind", "size"} < each.keys() for each in listed)
    rows = [line.split(maxsplit=4) for line in lines if line.startswith(" ")]
    assert rows == [
        [str(each["number"]), "...", each["kind"], each["size"], each["title"]]
        for each in (listed[number - 1] for number in expected)
    ]


def test_a_level_is_named_by_its_number_or_title():
    second = next(each for each in journey.entries() if each.number == 2)
    assert run("levels 2 --json").json["title"] == second.title
    assert run("levels", second.title.upper()) == run("levels 2")
    assert run("levels 2 --solve --json").json["verdict"] == "winnable"
    assert "'0' is not a level" in refused("levels 0")
    assert "Say which level" in refused("levels --play")


def test_the_players_own_levels_come_last(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "mine.txt").write_text(BLOCKS)
    (home / "levels" / "broken.txt").write_text(BLOCKS.replace("S", " "))
    ran = run("levels --json")
    assert (ran.status, ran.json[-1]["chapter"], ran.json[-1]["title"]) == (0, "My levels", "mine")
    assert "broken.txt" in ran.err and "has no start" in ran.err


def test_looking_at_the_list_writes_nothing(home):
    assert run("levels").status == run("daily").status == 0
    assert not home.exists()
