import sqlite3
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run, Tip
from knightmaze.core.work import Cancelled
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.editor import blank
from knightmaze.play.scoring import Result
from knightmaze.play.store import Record, Store, file
from knightmaze.play.store.history import Sort
from tests.play.store import games
from tests.play.store.games import BOARD, RESULT, TOUR, corridor, pace, state, tour_after

LEVELS = [
    replace(BOARD, moves=tuple(TOUR[:2]), run=Run(tuple(TOUR), 9.25), tips=(Tip("Go", "undo"),)),
    Level.make(MazeRecipe(Grid(9, 7), "выдра", fog=True, keys=1, targets=2)),
    Level.make(KnightMazeRecipe(Grid(9, 9), "otter")),
]
ACTIONS = st.sampled_from([0, 1, 2, 3, "undo", "redo", "restart", "save", "reload"])


def edit(home, statement):
    with closing(sqlite3.connect(home / file.NAME)) as connection, connection:
        connection.execute(statement)


def test_a_new_player_has_nothing_saved(launch):
    store = launch()
    assert (store.latest(), store.resume(BOARD), store.record(BOARD)) == (None, None, Record())
    assert store.stars() == store.dailies() == store.settings() == {}
    assert store.take_messages() == []


def test_the_folder_is_the_users_unless_another_is_named(monkeypatch, home):
    assert file.home() == home
    monkeypatch.setenv("KNIGHTMAZE_HOME", "~/games")
    assert file.home() == Path.home() / "games"
    monkeypatch.setenv("KNIGHTMAZE_HOME", "")
    assert file.home().name == "knightmaze"


def test_any_name_will_do_for_the_folder(launch, tmp_path):
    folder = tmp_path / "50% of Zoë's #1 & 迷路"
    launch(folder).save(tour_after(3))
    assert (folder / file.NAME).exists()
    assert launch(folder).latest().moves == 2


def test_continue_restores_position_history_time_and_help(launch):
    attempt = tour_after(6)
    attempt.undo()
    attempt.undo()
    attempt.seconds, attempt.help_used, attempt.flags = 61.5, {"hint", "coach"}, {3}
    launch().save(attempt)

    saved = launch().latest()
    assert (saved.title, saved.kind, saved.size) == ("Small", "tour", "4x3")
    assert (saved.moves, saved.seconds) == (3, 61.5)
    loaded = saved.load()
    assert state(loaded) == state(attempt)
    assert [loaded.redo(), loaded.redo(), loaded.redo()] == [(TOUR[4],), (TOUR[5],), ()]


@given(st.sampled_from(LEVELS), st.lists(ACTIONS, min_size=8, max_size=30))
def test_any_game_comes_back_as_it_was_left(level, actions):
    with tempfile.TemporaryDirectory() as folder, closing(Store.open(Path(folder))) as store:
        attempt = Attempt(level)
        for number, action in enumerate([*actions, "reload"], 1):
            # Unevenly: a game played again to the very tenth of a second is taken for the same.
            attempt.seconds += number / 10
            if action == "save":
                store.save(attempt)
            elif action == "reload":
                if attempt.position.won:
                    attempt.undo()
                store.save(attempt)
                before, attempt = state(attempt), store.latest().load()
                assert state(attempt) == before
            elif isinstance(action, str):
                getattr(attempt, action)()
            elif legal := attempt.position.legal_moves():
                follow = getattr(attempt.position, "follow", lambda move: [move])
                attempt.play(follow(legal[action % len(legal)]))


def test_each_level_keeps_its_own_game_and_the_last_played_is_offered(launch):
    store, tour, walk = launch(), tour_after(3), Attempt(corridor(5))
    for attempt in (tour, walk, tour):
        attempt.play(attempt.position.legal_moves()[:1])
        store.save(attempt)
        assert store.latest().key == level_key(attempt.level)
    store.finish(tour, RESULT)
    assert store.latest().key == level_key(walk.level)


def test_a_game_is_resumed_under_any_title_and_in_any_thread(launch):
    store = launch()
    store.save(tour_after(3))
    with ThreadPoolExecutor() as pool:
        attempt = pool.submit(store.resume, replace(BOARD, title="Renamed")).result()
    assert (attempt.level.title, attempt.position.path) == ("Renamed", TOUR[:3])


def test_a_cancelled_load_loses_nothing(launch):
    def cancel(share):
        raise Cancelled

    store = launch()
    store.save(tour_after(3))
    with pytest.raises(Cancelled):
        store.latest().load(cancel)
    assert store.latest().load().position.path == TOUR[:3]


def test_a_win_that_was_never_recorded_comes_back_won(launch):
    launch().save(tour_after(12))
    attempt = launch().latest().load()
    assert attempt.position.won
    assert attempt.result(11).tidy


def test_a_finished_game_is_not_offered_again(launch):
    store, attempt = launch(), tour_after(12)
    store.save(attempt)
    offered = launch().latest()
    store.finish(attempt, RESULT)
    store.save(attempt)
    assert launch().latest() is None
    with pytest.raises(KnightmazeError, match="finished in another window"):
        offered.load()


def test_bests_with_help_are_kept_apart(launch):
    aided = Result(5.0, 11, assisted=True, tidy=True)
    slower, quicker = replace(RESULT, seconds=30.0), replace(RESULT, seconds=10.0, tidy=False)
    store = launch()
    results = (RESULT, aided, slower, quicker, quicker)
    news = []
    for result in results:
        store.finish(tour_after(12), result)
        news.append(store.record(BOARD).is_best(result))
    assert news == [True, True, False, True, True]
    assert launch().record(BOARD) == Record(quicker, aided, stars=3, finishes=5)
    assert launch().stars() == {level_key(BOARD): 3}
    assert store.record(corridor(3)) == Record()


def test_neither_undo_nor_restart_nor_quitting_refunds_help(launch):
    attempt = tour_after(11)
    attempt.help_used.add("solver")
    attempt.go_back_to(0)
    attempt.restart()
    launch().save(attempt)
    store = launch()
    attempt = store.resume(BOARD)
    attempt.play(TOUR)
    store.finish(attempt, attempt.result(11))
    record = store.record(BOARD)
    assert (record.best, record.stars) == (None, 1)


def test_the_first_result_of_a_day_stands(launch):
    day, store = date(2027, 1, 4), launch()
    store.finish_daily(day, "maze", RESULT)
    store.finish_daily(day, "maze", replace(RESULT, seconds=1.0))
    store.finish_daily(day, "tour", RESULT)
    assert launch().dailies() == {(day, "maze"): RESULT, (day, "tour"): RESULT}


@pytest.mark.parametrize("text", ["'); DROP TABLE results; --", "a\0b", "\udcff 迷路", ""])
def test_a_players_text_stays_text(launch, text):
    store = launch()
    store.save(Attempt(replace(BOARD, title=text)))
    store.set_setting("name", {"keys": [text]})
    draft = store.drafts.keep(text)
    again = launch()
    assert again.latest().title == again.drafts.find(draft.name).text == text
    assert again.settings() == {"name": {"keys": [text]}}
    store.drafts.forget(draft)
    assert again.drafts.all() == []
    assert store.take_messages() == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE turns SET cells = '0' WHERE number = 2",
        "UPDATE turns SET cells = 'x' WHERE number = 2",
        "DELETE FROM turns WHERE number = 3",
        "UPDATE levels SET whole = '[]' WHERE summary LIKE '%Small%'",
        "UPDATE attempts SET state = json_set(state, '$.cursor', 9) WHERE played = 2",
        "UPDATE attempts SET state = json_set(state, '$.shelved', 0) WHERE played = 2",
    ],
)
def test_a_saved_game_is_replayed_before_it_is_believed(launch, home, damage):
    store = launch()
    store.save(Attempt(corridor(3)))
    store.save(tour_after(4))
    edit(home, damage)
    store = launch()
    with pytest.raises(KnightmazeError, match="damaged and cannot be continued"):
        store.latest().load()
    assert store.latest().key == level_key(corridor(3))
    store.save(tour_after(5))
    assert launch().latest().load().position.path == TOUR[:5]


def test_one_bad_row_does_not_take_the_others_with_it(launch, home):
    store = launch()
    store.finish(tour_after(12), RESULT)
    store.set_setting("theme", "dark")
    edit(home, f"INSERT INTO results VALUES ('{level_key(BOARD)}', 'x', -1, 'y', 0, 0)")
    edit(home, "INSERT INTO settings VALUES ('volume', '{')")
    assert (store.record(BOARD).finishes, store.settings()) == (1, {"theme": "dark"})


def work_to_save_a_move(folder, level, turns_before):
    """Python's calls, SQLite's instructions and the bytes written."""
    store, connection = games.store_and_connection(folder)
    attempt = Attempt(level)
    for _ in range(turns_before):
        pace(attempt)
    store.save(attempt)
    calls, instructions = [], []
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.set_progress_handler(lambda: instructions.append(1), 1)
    sys.setprofile(lambda frame, event, argument: calls.append(event))
    try:
        pace(attempt)
        store.save(attempt)
    finally:
        sys.setprofile(None)
    with closing(store):
        return len(calls), len(instructions), (folder / f"{file.NAME}-wal").stat().st_size


def test_saving_a_move_costs_the_same_on_any_board_and_after_any_number_of_moves(tmp_path):
    small, big = (blank("maze", Grid(side, side)).level() for side in (4, 1000))
    least = work_to_save_a_move(tmp_path / "small", small, 2)
    most = work_to_save_a_move(tmp_path / "big", big, 5000)
    assert all(0 < late <= 1.5 * early for early, late in zip(least, most, strict=True))


def test_finishes_are_summed_by_sort_without_help_or_bad_rows_in_their_times(launch, home):
    store, easy, hard = launch(), Sort("maze", "easy", "3x1"), Sort("maze", "hard", "4x1")
    for length, seconds, assisted in (
        (3, 5.0, False),
        (3, 2.0, True),
        (4, 7.5, False),
        (5, 0, False),
    ):
        store.history.classify(level_key(corridor(length)), easy)
        store.finish(Attempt(corridor(length)), Result(seconds, 2, assisted, True))
    edit(home, f"INSERT INTO results VALUES ('{level_key(corridor(3))}', 'x', 'y', 2, 0, 0)")
    edit(home, "INSERT INTO results VALUES ('gone', 'x', -1, 2, 0, 0)")
    found = store.history.finishes({level_key(corridor(4)): hard})
    assert sorted(found) == [(easy, 2, [5.0]), (hard, 1, [7.5])]
