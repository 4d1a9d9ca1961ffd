import os

import pytest

from knightmaze.campaign import journey
from knightmaze.play import codes
from knightmaze.play.store import Store
from knightmaze.terminal.typed import prompt
from tests.cli.running import refused, run, start
from tests.formats.samples import BLOCKS, TOUR

ONWARD = "Type coach to play it.\n"
WITH_A_KEY = "#########\n#1 S A E#\n#########\n"


@pytest.fixture
def at_the_keyboard(monkeypatch):
    monkeypatch.setattr(prompt, "is_interactive", lambda: True)


def play(level, *lines):
    """What was printed after the last line, and the whole run."""
    ran = run("play --text", *filter(None, [level]), input="\n".join(lines))
    assert ran.status == 0
    return ran.out.rpartition(f"> {lines[-1]}\n")[2], ran


def way(level, first=""):
    return " ".join([first, *run(f"{level} --solve --json").json["solution"][1:]])


def code_of(line):
    return run(f"{line} --json").json["code"]


@pytest.fixture(scope="module")
def five():
    return code_of("tour --size 5")


def test_a_tour_is_played_by_hand(five):
    said, ran = play(five, *TOUR[:20], "1. N" + " ".join(TOUR[20:]).upper())
    assert "Finished! 24 moves in 0:00, without help: 3 of 3 stars." in said
    challenge = codes.decode(said.partition("Challenge a friend: ")[2])
    assert (challenge.puzzle.grid.names(challenge.run.path), ran.err) == (TOUR, "")


def test_an_illegal_move_says_why_and_ends_its_line(five):
    said, ran = play(five, "a1 c2 c3 d4", "j9", "hnit", "what", "look")
    assert ran.err.splitlines() == [
        "c3 is not a knight's move from c2.",
        "j9 is off the 5x5 board.",
        "'hnit' is not a move or a command: did you mean hint?",
        "'what' is not a move or a command: help lists them.",
    ]
    assert "23 squares left. From c2 you can go to a3, b4, d4, e1 or e3." in said


def test_the_hint_shows_the_moves_then_the_table_then_nothing(five):
    said = play(five, "c1", "hint")[0]
    assert "2 | (2)   .   .   . (2)" in said and "The lowest count is 2, on a2 and e2." in said
    assert play(five, "c1", "hint", "a2")[0].count("(") == 2
    assert play(five, "c1", "hint", "h")[0].count("(") == 24
    assert "(" not in play(five, "c1", "hint", "h", "HINT")[0]


def test_the_coach_climbs_and_leads_back(five):
    assert play(five, "c1", "coach")[0].startswith("You can still finish from here.")
    assert "finish" not in play(five, "coach", "c1", "b3")[0]
    lost = "c1 b3 a1 c2"
    assert play(five, lost, "coach")[0].startswith("This can no longer be finished.")
    assert play(five, lost, "nudge")[0].startswith("One of moves 1 to 3 lost it.")
    assert "The tour was lost at move 2, b3." in play(five, lost, "c c c", "coach")[0]
    for last in ("c c c c c", "back"):
        assert "From c1 you can go" in play(five, lost, last)[0]
    assert "a2" not in play(five, "c1", "back")[0]


def test_solve_finishes_or_says_why_not(five):
    assert "Seen: the solver finished it" in play(five, "c1", "solve")[0]
    assert "The tour was lost at move 2, b3." in play(five, "c1 b3", "solve")[0]


def test_being_stuck_is_all_that_is_said(five):
    said = play(five, "c2 d4 b3 a1")[0]
    assert "\nYou are stuck. Type undo, restart or coach.\n" in said and "lost" not in said


def test_a_guess_is_kept_or_dropped(five):
    assert "Your guess: b3 a1." in play(five, "c1 guess b3 a1")[0]
    assert "From c1 you can go" in play(five, "c1 guess b3 a1", "drop")[0]
    assert "not guessing" in play(five, "c1 guess b3 a1 keep", "drop")[0]


def test_count(five):
    assert "a2            28" in play(five, "c1", "count")[0]
    assert "at most 36 squares" in play(code_of("tour"), "count")[1].err


def test_undo_redo_and_restart(five):
    assert "24 squares left" in play(five, "a1 c2", "undo")[0]
    assert "23 squares left" in play(five, "a1 c2", "z z", "redo y")[0]
    assert "25 squares left" in play(five, "a1 c2", "restart")[0]
    assert play(five, "undo redo")[0] == "There is nothing to undo.\nThere is nothing to redo.\n"


def test_code_carries_the_position(five):
    level, position = play(five, "a1 c2", "code")[0].splitlines()
    assert (level, run("show --json", position).json["moves"]) == (f"Code: {five}", ["a1", "c2"])


@pytest.mark.parametrize(
    "moves", ["down right", "sd", "south, east", "a3 a2 b2 b1 c1 d1 e1", "steps s d s ddd"]
)
def test_a_maze_is_walked(moves):
    assert "Finished! 6 moves in 0:00, without help: 3 of 3 stars." in play(BLOCKS, moves)[0]


def test_one_move_follows_a_corridor_to_the_next_junction():
    said = play(BLOCKS, "down")[0]
    assert "#  @     E#" in said and "From b1 you can go left, right or up." in said
    assert "From b1" in run("play --text", BLOCKS, input="\x1b[B").out


def test_a_mazes_walls_hints_and_coach():
    assert play(BLOCKS, "up")[1].err == "You cannot go up: there is a wall.\n"
    assert play(BLOCKS, "hint")[0] == "Go down, to b1.\n" + ONWARD
    assert play(BLOCKS, "steps", "hint")[0] == "Go down 1, then right 1, then down 1.\n" + ONWARD
    assert "the right way" in play(BLOCKS, "down", "coach")[0]
    assert "no nearer" in play(BLOCKS, "down left", "coach")[0]
    assert "(the fewest possible is 6)" in play(BLOCKS, "down left", "solve", "undo", "right")[0]


def test_a_door_needs_its_key():
    assert play(WITH_A_KEY, "right")[1].err == "The door on c1 needs key 1.\n"
    said = play(WITH_A_KEY, "left")[0]
    assert "#@.S   E#" in said and "Keys held: 1." in said
    assert "Finished!" in play(WITH_A_KEY, "left right")[0]


def test_fog_hides_all_but_the_exit():
    rows = run("maze --seed otter --fog --text", input="").lines[3:34]
    assert "".join(rows).count("~") > 1000 and rows[-2].strip("~") == "E"


def test_a_big_level_shows_the_part_round_the_player():
    rows = [row for row in run("maze --size 3x400 --text", input="solve").lines if "#" in row]
    assert len(rows) < 500 and sum("@" in row for row in rows) == 2


def test_a_knight_maze_is_crossed():
    maze = run("knight-maze --seed otter --solve --json").json
    assert play(maze["code"], "hint")[0] == f"Go to {maze['solution'][1]}.\n" + ONWARD
    assert "3 of 3 stars" in play(maze["code"], " ".join(maze["solution"]))[0]


def test_looking_at_the_answer_counts_as_help():
    assert "with help: 1 of 3" in play(BLOCKS, "solve", "undo undo", "down right")[0]


def test_help_names_every_command_and_quit_quits(five):
    listed = [line.split()[0] for line in play(five, "help")[0].splitlines()[1:]]
    assert " ".join(listed) == (
        "coach hint nudge back solve undo redo restart guess keep drop count "
        "look code help new quit"
    )
    assert "> a1" not in play(five, "quit", "a1")[1].out


@pytest.mark.parametrize(
    ("choice", "heading"),
    [
        ("maze 12x8 hard otter", "Maze 12x8, seed otter, grade hard."),
        ("tour", "Knight's tour 8x8.\n"),
        ("TOUR 6 sea otter", "Knight's tour 6x6, seed sea otter."),
        ("knight maze", "Knight maze 12x12, seed"),
        ("daily tour", "'s tour, "),
        ("a1 c2 d4", "Knight's tour 4x4."),
    ],
)
def test_the_menu_starts_a_level(choice, heading):
    assert heading in play(None, choice)[0]


def test_the_menu_forgives_and_leads_through_the_campaign():
    first, second = journey.main_path()[:2]
    said, ran = play(None, "maze 1", "chess", "-", "levels", "1", "solve", "new", "next")
    assert len(ran.err.splitlines()) == 3
    assert ran.out.count(first.title) >= 2 and said.startswith(second.title)


def test_help_at_the_menu_names_the_kinds_again():
    out = play(None, "help")[1].out
    assert out.count("12x8 hard otter") == 2 and "{" not in out


def test_the_menu_does_not_pick_one_of_two_numbers():
    assert "'12 8' is not a level" in play(None, "12 8")[1].err


@pytest.mark.parametrize(
    ("kind", "said"), [("tour", "show the counts"), ("maze", "help with a move")]
)
def test_help_says_what_a_hint_shows(kind, said):
    assert f"  hint     {said} (h)" in run(f"{kind} --size 5 --text", input="help").lines


def test_a_pipe_leaves_progress_alone(home):
    play(BLOCKS, "down right")
    assert not home.exists()


def test_at_the_keyboard_a_game_is_kept_with_its_help(at_the_keyboard):
    play(BLOCKS, "hint hint", "down", "quit")
    said = play(None, "continue", "right")[1].out
    assert "This is where you left off" in said and "with help: 1 of 3 stars" in said
    store = Store.open()
    assert (list(store.stars().values()), store.latest()) == ([1], None)
    store.close()


def test_at_the_keyboard_stars_and_dailies_are_recorded(at_the_keyboard):
    run("levels 1 --text", input="solve\n" + way("levels 1", "restart"))
    run("levels 2 --text", input="solve")
    assert [each["stars"] for each in run("levels --json").json][:2] == [3, 0]
    assert run("levels").out.count("(seen)") == 1
    run("daily --text", input="solve")
    assert [(each["streak"], each["result"]) for each in run("daily --json").json] == [
        (0, None)
    ] * 2
    said = run("daily --text", input=way("daily maze")).out
    assert "| with help" in said
    maze, tour = run("daily --json").json
    assert (maze["streak"], tour["result"]) == (1, None)
    assert maze["result"] in said and maze["result"] in run("daily").lines
    assert "'s tour" in run("daily --text", input="").out


def test_moves_may_come_from_powershell(five):
    ran = run("play --text", five, input="a1\r\nc2\r\n".encode("utf-16"))
    assert ran.err == "" and "23 squares left" in ran.out


def test_bad_input():
    assert "cannot both come from standard input" in refused("play - --text", input=BLOCKS)
    assert "--size goes with" in refused("play --size 5")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
def test_on_a_real_terminal():
    screen, terminal = os.openpty()
    environment = {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": "40", "LINES": "20"}
    process = start("maze --size 60 --text", stdin=terminal, stdout=terminal, env=environment)
    os.close(terminal)
    shown = b""
    try:
        while not shown.endswith(b"> "):
            shown += os.read(screen, 1000)
    finally:
        os.write(screen, b"\x04")
    assert (process.communicate()[1], process.returncode) == (b"", 0)
    os.close(screen)
    rows = [row for row in shown.decode().splitlines() if row.startswith("#")]
    assert len(rows) == 15 and len(rows[0]) == 39 and "\x1b[7m@" in rows[1]


def test_a_tour_that_is_brought_whole_earns_nothing(at_the_keyboard):
    said = run("play --text", " ".join(TOUR), input="").out
    assert "This is a valid open tour" in said and "stars" not in said


def test_leaving_does_not_refund_a_hint(at_the_keyboard):
    play(BLOCKS, "hint hint")
    assert "with help" in play(BLOCKS, "down right")[1].out


def test_counts_and_undo_are_free_and_stars_follow_the_highest_rung(five):
    assert "without help: 3 of 3 stars" in play(five, "hint hint a1 undo", " ".join(TOUR))[0]
    assert "with the coach: 2 of 3 stars" in play(five, "coach", " ".join(TOUR))[0]
    assert "with help: 1 of 3 stars" in play(five, "coach coach", " ".join(TOUR))[0]


@pytest.mark.parametrize("word", ["coach", "nudge", "back", "count"])
def test_at_the_keyboard_a_cost_is_said_before_it_is_incurred(at_the_keyboard, five, word):
    assert "star" in play(five, "c1 b3", word)[0]
    assert "3 of 3 stars" in play(five, "restart", " ".join(TOUR))[0]
    assert "3 of 3 stars" not in play(five, "c1 b3", word, word, "restart", " ".join(TOUR))[0]


def test_moves_that_came_with_a_level_stay_unless_they_lose():
    assert "cannot be undone" in play(code_of("tour --size 5 --moves 'c1 a2'"), "undo")[0]
    assert "From c1 you can go" in play(code_of("tour --size 5 --moves 'c1 b3'"), "undo")[0]


def test_tips_are_shown_in_the_terminals_own_words():
    said = run("levels 1 --text", input="\n".join(way("levels 1").split())).out
    tips = [line for line in said.splitlines() if line.startswith("Tip: ")]
    assert tips[0] == "Tip: Lead the knight to the exit."
    assert "Tip: If you take a wrong turn, walk back, or type z to undo." in tips


def test_quitting_with_unsaved_progress_warns_and_gives_the_code(at_the_keyboard, five, home):
    home.write_text("in the way")
    ran = play(five, "a1 c2", "quit", "e1", "quit")[1]
    assert "could not be saved" in ran.err and "@3" in ran.out
    assert len(codes.decode(ran.out.partition("With your moves: ")[2].split()[0]).moves) == 2
