"""Choosing what to play, level after level."""

import datetime
import re
from contextlib import nullcontext

from knightmaze.campaign import journey
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import ALL_GRADES
from knightmaze.core.seeds import random_seed
from knightmaze.language.phrases import joined
from knightmaze.play import daily
from knightmaze.play.kinds import main_kinds
from knightmaze.play.store import Store
from knightmaze.terminal import level_list
from knightmaze.terminal.meter import progress
from knightmaze.terminal.output import complain, say
from knightmaze.terminal.saved import open_saved
from knightmaze.terminal.sources import load
from knightmaze.terminal.typed import prompt
from knightmaze.terminal.typed.game import TypedGame

_CHOICES = """
What will you play?
  {kinds}
      with any of a size, a grade and a seed: {first} 12x8 hard otter
  levels                      list the campaign; then type a level's number
  daily, or daily and a kind  the puzzles of the day"""
_LAST_CHOICES = """\
  a code or a file's name     that level
  quit"""


def play_typed(level: Level | None) -> None:
    """Moves from a pipe neither use saved progress nor change it, so a script always runs alike."""
    with open_saved() if prompt.is_interactive() else nullcontext() as store:
        level = level or _choose(store)
        while level and TypedGame(level, store).play():
            level = _choose(store, level)


def _choose(store: Store | None, last: Level | None = None) -> Level | None:
    """None if the player has had enough."""
    entry = journey.entry_of(last) if last else None
    following, saved = entry and journey.after(entry), store and store.latest()
    kinds = list(main_kinds())
    choices = _CHOICES.format(kinds=joined(kinds, "or"), first=kinds[0])
    say(choices if last else choices.lstrip())
    if following:
        say(f"  next                        {following.title}")
    if saved:
        say(f"  continue                    your {saved.size} {saved.kind}")
    say(_LAST_CHOICES)
    while (line := prompt.read_line()) is not None and line.lower() not in ("quit", "q", "exit"):
        try:
            if line.lower() == "next" and following:
                return following.load()
            if line.lower() == "continue" and saved:
                with progress("Loading") as pulse:
                    return saved.load(pulse).level
            if line.lower() == "levels":
                stars, seen = (store.stars(), store.seen()) if store else ({}, set())
                say(*level_list.table(level_list.entries(), stars, seen))
            elif line.lower() in ("help", "?"):
                say(choices.lstrip(), _LAST_CHOICES)
            elif line:
                return _level(line)
        except KnightmazeError as error:
            complain(str(error))
    return None


def _level(line: str) -> Level:
    first, *rest = _with_kinds_hyphenated(line.lower()).split()
    if first.isdigit() or first == "level":
        return level_list.find(" ".join(rest) if first == "level" and rest else line)
    if first not in ("daily", *main_kinds()):
        return _brought(line.strip("'\""))
    with progress("Making the level") as pulse:
        if first == "daily":
            return daily.level(datetime.date.today(), " ".join(rest) or daily.kinds()[0], pulse)
        size = next((word for word in rest if re.fullmatch(r"\d+([x×]\d+)?", word)), None)
        options = next(({"grade": word} for word in rest if word in ALL_GRADES), {})
        seed = " ".join(word for word in rest if word != size and word not in ALL_GRADES)
        recipe_type = main_kinds()[first].recipes[-1 if seed or options else 0]
        grid = Grid.parse(size) if size else recipe_type.usual_size(options)
        return Level.make(recipe_type(grid, seed or random_seed(), **options), pulse)


def _with_kinds_hyphenated(line: str) -> str:
    for name in main_kinds():
        line = re.sub(rf"^(daily )?{name.replace('-', ' ')}\b", rf"\g<1>{name}", line)
    return line


def _brought(source: str) -> Level:
    if source == "-":
        raise KnightmazeError("The moves are read from standard input, so a level cannot be.")
    return load(source).level
