"""Games for the store's tests, and the programs that some of them run in other processes."""

import sys
from itertools import count

from knightmaze.core.grid import LEFT, RIGHT, Grid
from knightmaze.core.level import Level
from knightmaze.kinds import register_kinds
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store, file
from knightmaze.play.store.on_disk import FileDatabase

SMALL = Grid(4, 3)
TOUR = SMALL.squares("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1")
BOARD = Level(Board(SMALL), title="Small")
RESULT = Result(20.0, 11, assisted=False, tidy=True)


def corridor(length):
    sides = bytes([RIGHT, *[LEFT | RIGHT] * (length - 2), LEFT])
    return Level(Maze(Grid(length, 1), sides, 0, (length - 1,)))


def tour_after(moves):
    attempt = Attempt(BOARD)
    for cell in TOUR[:moves]:
        attempt.play([cell])
    return attempt


def pace(attempt):
    """One more step to or fro in a corridor, taking a second."""
    attempt.play([1 - attempt.position.here])
    attempt.seconds += 1


def state(attempt):
    return {**vars(attempt), "position": attempt.position.path}


def store_and_connection(folder):
    """A store, with the connection by which it writes."""
    database = FileDatabase(folder / file.NAME)
    return Store(database), database.read(lambda connection: connection)


def pace_until_killed(turns_a_save):
    """Print the number of moves after each save."""
    store = Store.open()
    attempt = store.resume(corridor(3)) or Attempt(corridor(3))
    for _ in range(100_000 // turns_a_save):
        for _ in range(turns_a_save):
            pace(attempt)
        store.save(attempt)
        print(attempt.moves, flush=True)


def stall_in_a_write(turns):
    """Write that many turns but never commit them."""
    store, connection = store_and_connection(file.home())
    attempt = store.resume(corridor(3))
    for _ in range(turns):
        pace(attempt)
    rows = count()

    def on_statement(statement):
        if "INTO turns" in statement and next(rows) == turns - 1:
            print("writing", flush=True)
            sys.stdin.read()

    # A small cache spills the half-made change into the file's log.
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(on_statement)
    store.save(attempt)


def play_beside_another(length):
    """Pace a corridor of its own and one that the other copy paces too, and record results."""
    print("ready", flush=True)
    sys.stdin.readline()
    store = Store.open()
    own, shared = Attempt(corridor(length)), Attempt(corridor(3))
    shared.play([1, 0] * length)
    for _ in range(100):
        for attempt in (own, shared):
            pace(attempt)
            store.save(attempt)
        store.finish(tour_after(12), RESULT)
    store.close()
    print(store.take_messages())


if __name__ == "__main__":
    register_kinds()
    globals()[sys.argv[1]](int(sys.argv[2]))
