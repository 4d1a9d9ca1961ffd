from contextlib import closing
from datetime import date, timedelta
from xml.etree import ElementTree

from PIL import Image

from knightmaze.campaign.export import export_progress, import_progress
from knightmaze.campaign.tally import UNGRADED, TallyRow, tally
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import unwatched
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import daily
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store
from knightmaze.ui.scenes.progress.finished_tours import finished_tour
from tests.core.test_figures import QUARTER_TURN
from tests.ui.coming_back import SIX, some_weeks, win
from tests.ui.gallery import finish
from tests.ui.hands import jump_out


def test_yesterday_is_played_from_the_calendar_and_mends_no_streak(player):
    today, store = date.today(), player.app.store
    yesterday = today - timedelta(1)
    for day in (today, today - timedelta(2)):
        store.finish_daily(day, "maze", Result(9, 9, False, True))
    player.press("5")
    player.click(*["earlier"] * (today.day == 1), yesterday.isoformat())
    player.press("3")
    assert player.scene.game.puzzle == daily.level(yesterday, "knight-maze").puzzle
    jump_out(player)
    assert "mends no streak" in player.text
    player.press("Esc")
    assert "1-day streak" in player.text
    assert player.control(yesterday.isoformat()).value == "1 puzzle done"
    player.click("Copy knight-maze")
    assert yesterday.isoformat() in player.clipboard and player.clipboard.endswith("played late")


def test_a_tour_is_hung_once_recognised_and_saved(player, home):
    way = SIX.squares(QUARTER_TURN)
    player.open(Level(Board(SIX)))
    player.click_cells(*way)
    assert "after a quarter turn" in player.text
    win(player.app.store, Level(Board(SIX, closed=True)), 9, date.today(), way[::-1])
    player.press("Esc")
    player.click("Menu", "record", "gallery")
    assert all(f"{wall} · 1" in player.text for wall in ("All", "Closed", "Symmetric"))
    player.click("Figure 1")
    assert "after a quarter turn" in player.text
    player.press("1", "Esc", "2")
    png, svg = sorted((home / "exports").iterdir())
    assert len(Image.open(png).resize((60, 60)).getcolors(3600)) > 100
    (line,) = [e for e in ElementTree.parse(svg).getroot() if e.get("stroke-linecap")]
    assert line.get("d").count("L") == 36


def test_the_solvers_tour_is_not_hung_and_the_empty_gallery_leads_to_a_board(player):
    player.app.go.gallery()
    player.press("Enter")
    finish(player)
    player.press("Esc")
    assert "Make one" in player.text


def test_a_clue_tour_is_hung_as_its_figure(player):
    store = player.app.store
    win(store, daily.level(date(2027, 1, 4), "clue-tour"), 9, date.today())
    (exhibit,) = store.history.exhibits()
    picture = finished_tour(exhibit.code, exhibit.title, unwatched).picture
    assert len(picture.lines[-1].origins) == 24 and picture.numbers is None


def test_the_record_keeps_grades_apart_and_helped_times_out(player):
    store, today = player.app.store, date.today()
    for seed, seconds in (("a", 30), ("b", 10), ("c", 80), ("c", 70)):
        win(store, Level.make(MazeRecipe(Grid(12, 9), seed, grade="hard")), seconds, today)
    player.open(Level.make(MazeRecipe(Grid(5, 4), "d")))
    player.scene.game.use("hint")
    player.scene.game.attempt.seconds = 1
    jump_out(player)
    assert tally(store).lines["maze"] == [
        TallyRow("hard", 3, 10, "12x9", 50),
        TallyRow(UNGRADED, 1, None, "", None),
    ]
    player.app.go.record()
    player.settle()
    assert "Hard 3 0:50 0:10 12x9" in player.text


def test_a_missed_idea_is_practised_and_learnt_from_the_record(player):
    player.app.store.training.miss("pocket", "somewhere")
    player.app.go.record()
    player.settle()
    player.click("Practise pocket")
    assert player.scene.game.level.recipe.idea == "pocket"
    player.press("Esc")
    player.click("Learn pocket")
    assert player.scene.game.level == IDEAS["pocket"].lesson()


def test_another_device_gets_the_record_and_the_gallery_once(tmp_path):
    def summary(store):
        return store.dailies(), store.dailies(late=True), tally(store), store.history.exhibits()

    one, other, file = tmp_path / "one", tmp_path / "other", tmp_path / "carried.zip"
    with closing(Store.open(one)) as theirs, closing(Store.open(other)) as ours:
        some_weeks(theirs)
        file.write_bytes(export_progress(theirs, one))
        for _ in range(2):
            import_progress(ours, other, file)
            assert summary(ours) == summary(theirs) and all(summary(ours))
