"""One level, played a typed line at a time."""

import datetime
import os
import re
import shutil
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import click

from knightmaze.campaign import journey
from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.hints import Rung
from knightmaze.core.level import Level
from knightmaze.formats.legend import CODE_LABEL
from knightmaze.formats.lines import plain
from knightmaze.formats.write.report import heading, writer
from knightmaze.language.phrases import clock_text, counted
from knightmaze.play import codes, finishing, misses
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Assistance, Result
from knightmaze.play.store import Store
from knightmaze.terminal import GUIDES
from knightmaze.terminal.meter import progress
from knightmaze.terminal.output import complain, did_you_mean, say
from knightmaze.terminal.saved import pass_on_messages
from knightmaze.terminal.typed.coach import TypedCoach
from knightmaze.terminal.typed.prompt import read_line
from knightmaze.terminal.typed.tips import Tips

_Command = tuple[Callable[[], list[str]], str]
"""What it does, and its line of help."""

# The window's keys, where a slip would lose nothing.
_SHORT = {"h": "hint", "c": "coach", "p": "solve", "z": "undo", "y": "redo", "?": "help"}
_SHORT |= {"u": "undo", "q": "quit", "exit": "quit", "menu": "new", "board": "look", "show": "look"}
_SHORT |= {"g": "nudge"}
_ROOM_IN_A_PIPE = (1500, 250)
_LINES_OF_WORDS = 5
_HELP_TAKEN = {
    Assistance.NONE: "without help",
    Assistance.ASKED: "with the coach",
    Assistance.TOLD: "with help",
}
_LONGEST_CHALLENGE = 400


class TypedGame:
    def __init__(self, level: Level, store: Store | None) -> None:
        self._store = store
        with progress("Loading") as pulse:
            level = journey.recognised(level, pulse)
            resumed = store and store.resume(level, pulse)
        self._is_resumed = bool(resumed)
        self._is_warned = False
        self._tips = Tips(level)
        self._begin(resumed or Attempt(level))

    def _begin(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._guide = GUIDES[attempt.level.puzzle.kind](attempt)
        self._coach = TypedCoach(self._guide, is_scored=bool(self._store))
        if self._store:
            finishing.count_what_was_seen(self._store, attempt, datetime.date.today())
        self._view: list[str] = []
        gives = attempt.level.puzzle.hint_gives
        guessing: dict[str, _Command] = {
            "guess": (self._guess, "try a line from here"),
            "keep": (partial(self._end_guess, keep=True), "keep the moves of your guess"),
            "drop": (partial(self._end_guess, keep=False), "take them all back"),
        }
        self._commands: dict[str, _Command] = {
            "coach": (self._ask, "whether you can still finish, and more each time (c)"),
            "hint": (
                partial(self._ask, "move" if gives == "move" else "where"),
                "help with a move (h)",
            ),
            "nudge": (partial(self._ask, "where"), "ask the coach where to look (g)"),
            "back": (self._go_back, "go back to just before the move that lost"),
            "solve": (self._solve, "play the rest (p)"),
            "undo": (self._undo, "take a move back (z)"),
            "redo": (self._redo, "play it again (y)"),
            "restart": (self._restart, "begin again"),
            **(guessing if self._guide.can_guess else {}),
            **self._guide.commands,
            "look": (self._look, "draw the board again"),
            "code": (self._code, "the codes of this level and this position, to share"),
            "help": (self._help, "this list"),
        }

    def play(self) -> bool:
        """Returns whether the player wants another level."""
        level = self._attempt.level
        title = filter(None, [plain(level.title)])
        say(*title, heading(level), writer(level.puzzle).goal())
        notes = [f"{self._guide.how_to_move}; or hint, coach, undo, solve, help or quit."]
        notes += ["This is where you left off: restart begins again."] * self._is_resumed
        self._show(notes, has_moved=True)
        while True:
            asked = time.monotonic()
            try:
                line = read_line()
            finally:
                if not self._attempt.position.won:
                    self._attempt.seconds += time.monotonic() - asked
                self._save()
            last = "quit" if line is None else self._obey(line)
            if last == "quit" and self._warn_if_unsaved() and line is not None:
                complain("Type quit again to leave all the same.")
            elif last:
                return last == "new"

    def _warn_if_unsaved(self) -> bool:
        if self._is_warned or not (self._store and self._store.has_unsaved()):
            return False
        self._is_warned = True
        complain("Your progress could not be saved: keep the last code to go on from here.")
        say(*self._code())
        return True

    def _obey(self, line: str) -> str | None:
        """Carry out a line up to its first fault. Returns `quit` or `new` if it holds one."""
        before = list(self._attempt.position.log)
        notes: list[str] = []
        last = fault = None
        try:
            for typed in self._guide.words(line.lower()):
                word = _SHORT.get(typed, typed)
                if word in ("quit", "new"):
                    last = word
                    break
                notes += self._carry_out(word)
        except KnightmazeError as error:
            fault = str(error)
        except KeyboardInterrupt:
            fault = "Stopped."
        self._save()
        self._show(notes, has_moved=before != self._attempt.position.log)
        if fault:
            complain(fault)
        return last

    def _carry_out(self, word: str) -> list[str]:
        if self._coach.hint and not self._attempt.rung:
            self._coach.put_away()  # The position has changed.
        if word not in self._commands:
            return self._move(word)
        if word in self._guide.telling and not self._coach.aim("move"):
            return self._coach.warning()
        lines = self._commands[word][0]()
        if word == "hint":
            self._tips.did("hint")
        return lines

    def _move(self, word: str) -> list[str]:
        moves = self._guide.moves_in(word)
        if not moves:
            advice = did_you_mean(word, [*self._commands, "new", "quit"]) or "help lists them."
            raise KnightmazeError(f"{quote(word)} is not a move or a command: {advice}")
        for move in moves:
            self._check_unfinished()
            turn = self._guide.turn(move)
            # A list of moves may well begin with the start.
            if turn != self._attempt.position.log:
                self._attempt.play(turn)
                self._coach.put_away()
                self._tips.did("move")
        if self._store and self._attempt.position.stuck:
            level, log = self._attempt.level, self._attempt.position.log
            with progress("Thinking") as pulse:
                miss = misses.review(level, log, pulse)
            misses.note(self._store, self._attempt, self._attempt.last_move_at, miss)
        return []

    def _check_unfinished(self) -> None:
        if self._attempt.position.won:
            raise KnightmazeError("You have finished: type new, undo, restart or quit.")

    def _show(self, notes: list[str], has_moved: bool) -> None:
        columns, lines = shutil.get_terminal_size()
        room = (columns, lines - _LINES_OF_WORDS) if sys.stdout.isatty() else _ROOM_IN_A_PIPE
        view = self._guide.view(room)
        if has_moved or view != self._view:
            self._view = view
            if self._attempt.position.won:
                notes = [*notes, *self._guide.epilogue(), *self._win()]
            else:
                notes = [*notes, *self._status()]
            say("", *map(_highlighted, view), "")
        if not self._attempt.position.won:
            notes = [*notes, *self._tips.news()]
        if notes:
            say(*notes)

    def _status(self) -> list[str]:
        position, guess = self._attempt.position, self._attempt.guess
        stuck = [f"{self._guide.when_stuck} Type undo, restart or coach."]
        lines = stuck if position.stuck else self._guide.status()
        if guess is not None and (moves := position.puzzle.spell(position.log[guess:])):
            lines.append(f"Your guess: {' '.join(moves)}. Type keep or drop.")
        return lines

    def _save(self) -> None:
        attempt = self._attempt
        if self._store and attempt.has_news:
            self._store.save(attempt)
        if self._store:
            pass_on_messages(self._store)

    def _win(self) -> list[str]:
        attempt, level = self._attempt, self._attempt.level
        if (path := tuple(attempt.position.log)) == level.moves:
            return [writer(level.puzzle).finished(path, len(path)), "Undo steps back through it."]
        with progress("Solving") as pulse:
            fewest = attempt.shortest(pulse)
        store, today = self._store, datetime.date.today()
        result = (
            finishing.record(store, attempt, fewest, today) if store else attempt.result(fewest)
        )
        moves = counted(result.moves, "move")
        moves += f" and {attempt.steps_undone:,} undone" * bool(attempt.steps_undone)
        shortest = f" (the fewest possible is {fewest:,})" * (result.moves > fewest)
        aid = _HELP_TAKEN[result.assisted]
        lines = [
            f"Finished! {moves}{shortest} in {clock_text(result.seconds)}, {aid}: "
            f"{result.stars} of 3 stars."
        ]
        if result.seen:
            lines = ["Seen: the solver finished it, which earns no star. Type restart to try."]
        elif store:
            lines += _standing(store, level, result, today)
        run = codes.encode(replace(level, run=attempt.run()))
        lines += [f"Challenge a friend: {run}"] * (
            len(run) <= _LONGEST_CHALLENGE and not result.seen
        )
        return [*lines, "Type new for another level, or quit."]

    def _ask(self, least: Rung = "verdict") -> list[str]:
        self._check_unfinished()
        self._tips.did("coach")
        return self._coach.ask(least)

    def _go_back(self) -> list[str]:
        self._check_unfinished()
        return self._coach.go_back()

    def _guess(self) -> list[str]:
        self._check_unfinished()
        if self._attempt.guess is None:
            self._attempt.begin_guess()
        return ["You are guessing: keep ends that, and drop also takes the moves back."]

    def _end_guess(self, *, keep: bool) -> list[str]:
        if self._attempt.guess is None:
            return ["You are not guessing: guess begins that."]
        self._attempt.end_guess(keep=keep)
        return ["Kept."] * keep

    def _solve(self) -> list[str]:
        self._check_unfinished()
        attempt, position = self._attempt, self._attempt.position
        answer = self._guide.solve()
        if answer.verdict != "winnable":
            return self._coach.tell("move")
        attempt.use("solver")
        given = len(position.log)
        with progress("Playing the rest") as pulse:
            while (made := len(position.log)) < len(answer.path):
                pulse(made / len(answer.path))
                attempt.play(position.stretch(answer.path, made), by_solver=True)
        return self._guide.played(answer.path[given:])

    def _undo(self) -> list[str]:
        attempt = self._attempt
        if attempt.is_held:
            with progress("Thinking") as pulse:
                if not attempt.given_moves_may_lose(pulse):
                    return ["Those moves came with the level, and cannot be undone."]
            attempt.held = 0
        self._tips.did("undo")
        return [] if attempt.undo() else ["There is nothing to undo."]

    def _redo(self) -> list[str]:
        return [] if self._attempt.redo() else ["There is nothing to redo."]

    def _restart(self) -> list[str]:
        if self._attempt.position.won and self._attempt.has_news:
            self._begin(Attempt(self._attempt.level))
        else:
            self._attempt.restart()
        return self._look()

    def _look(self) -> list[str]:
        self._view = []
        return []

    def _code(self) -> list[str]:
        level = replace(self._attempt.level, run=None)
        here = replace(level, moves=tuple(self._attempt.position.log))
        lines = [f"{CODE_LABEL} {codes.encode(level)}"]
        return lines + [f"With your moves: {codes.encode(here)}"] * (here != level)

    def _help(self) -> list[str]:
        rows = {word: about for word, (_, about) in self._commands.items()}
        rows |= {"new": "choose another level", "quit": "leave (q)"}
        opening = f"{self._guide.how_to_move}. A line may hold several moves. {self._guide.legend}"
        return [opening, *(f"  {word:<8} {about}" for word, about in rows.items())]


def _standing(store: Store, level: Level, result: Result, today: datetime.date) -> list[str]:
    record, kind = store.record(level), level.puzzle.kind
    lines = ["That is your best yet."] * (record.is_best(result) and record.finishes > 1)
    if day := finishing.daily_date(level, today):
        is_first = finishing.daily_result(store, day, kind) == result
        lines += ["That was practice. Your first result stands:"] * (not is_first)
        lines.append(finishing.daily_line(store, day, kind))
    return lines


def _highlighted(line: str) -> str:
    """The player in reverse video, to be found at a glance."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return line
    if sys.platform == "win32" and "WT_SESSION" not in os.environ:
        return line
    return re.sub(r"@[0-9]*", lambda match: click.style(match[0], reverse=True), line)
