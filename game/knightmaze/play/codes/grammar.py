"""What the words of a code mean. docs/codes.md is the reference."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.rng import Seed
from knightmaze.core.words import Words, bytes_to_word, unreadable, word_to_bytes
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import tr
from knightmaze.play.codes import envelope, links, pace
from knightmaze.play.kinds import KINDS, family_of

_SPELLING_VERSION = "1"
_ENCODED_SEED = "xx"
_POSITION = "at"
_RUN, _AIDED_RUN = "run", "aided"
_MARKER = re.compile(f"{_POSITION}|({_RUN}|{_AIDED_RUN})([0-9]{{1,9}})")
_MOST_TENTHS = 10**9 - 1

_SHORT_CODE = 100
_CHESSBOARD = 64


def encode(level: Level) -> str:
    """The level's code. It carries the moves and the run, but no title or tips."""
    code, run = _without_pace(level), level.run
    if not run or len(run.pace) < 2:
        return code
    words = code.split("-")[:-1]
    paced = (envelope.seal([*words, pace.to_word(run.pace, parts)]) for parts in pace.PARTS)
    if level.puzzle.grid.count == _CHESSBOARD and len(code) <= _SHORT_CODE:
        return next((each for each in paced if len(each) <= _SHORT_CODE), code)
    return next(paced)


def _without_pace(level: Level) -> str:
    puzzle, recipe, run = level.puzzle, level.recipe, level.run
    if recipe and recipe.code_name:
        words = [recipe.code_name, str(puzzle.grid), _seed_to_word(recipe.seed), *recipe.to_words()]
    else:
        words = [puzzle.code_name + _SPELLING_VERSION, str(puzzle.grid), *puzzle.to_words()]
    if level.moves:
        words += [_POSITION, *puzzle.pack(level.moves)]
    if run:
        tenths = round(min(run.seconds * 10, _MOST_TENTHS))
        words += [f"{_AIDED_RUN if run.assisted else _RUN}{tenths}", *puzzle.pack(run.path)]
    code = envelope.seal(words)
    is_too_long = len(code) > _SHORT_CODE and puzzle.grid.count <= _CHESSBOARD
    if recipe and is_too_long and (run or puzzle.replay(level.moves).won):
        # A long seed takes more room than a small board does.
        return min(code, _without_pace(replace(level, recipe=None)), key=len)
    return code


def decode(text: str, pulse: Pulse = unwatched) -> Level:
    """The level of the code in this text, with the title that a link may give it."""
    text, title = links.split_title(text)
    folded = envelope.fold(text)
    found = envelope.unseal(folded, _names(), pulse)
    if not found:
        if envelope.has_remains(folded, _names()):
            raise KnightmazeError(
                tr("The code is cut short or mistyped: copy the whole of it again.")
            )
        if not text.strip():
            raise KnightmazeError(tr("There is no code: the text is empty."))
        raise KnightmazeError(
            tr(
                "{text} is not a code: one begins like maze1-20x15 or board1-8x8.",
                text=quote(text.strip()),
            )
        )
    # A message may give a level's code, and the same again with moves.
    words = max(found, key=len)
    if any(other != words[: len(other)] or _adds_options(words, other) for other in found):
        raise KnightmazeError(tr("The text holds more than one code: give one at a time."))
    return _read(words, title, pulse)


def looks_like_code(text: str) -> bool:
    """Whether the text holds a code, be it whole or damaged."""
    folded = envelope.fold(text)
    return envelope.has_remains(folded, _names()) or bool(
        envelope.unseal(folded, _names(), unwatched)
    )


def _names() -> list[str]:
    """The first words of codes, without their versions."""
    return sorted({word.rstrip("0123456789") for kind in KINDS.values() for word in kind.codes})


def _adds_options(words: Sequence[str], shorter: Sequence[str]) -> bool:
    return len(words) > len(shorter) and not _MARKER.fullmatch(words[len(shorter)])


def _read(words: Sequence[str], title: str, pulse: Pulse) -> Level:
    first_word, size, *rest = words
    kind = next((each for each in KINDS.values() if first_word in each.codes), None)
    if kind is None:
        raise KnightmazeError(tr("The code comes from a newer knightmaze: upgrade to open it."))
    recipe_type = next((each for each in kind.recipes if each.code_name == first_word), None)
    grid = Grid.parse(size)
    if recipe_type and not rest:
        raise KnightmazeError(tr("The code lacks its seed."))
    # The seed is taken first, since it may be any word, a marker included.
    seed = Seed(_word_to_seed(rest.pop(0))) if recipe_type else ""
    described = list(takewhile(lambda word: not _MARKER.fullmatch(word), rest))
    description = Words(described)
    recipe: Recipe | None = None
    if recipe_type:
        recipe = family_of(recipe_type).from_words(grid, seed, description)
        description.finish()
        puzzle = recipe.build(pulse)
    else:
        kind.puzzle_type.check_size(grid)
        puzzle = kind.puzzle_type.from_words(grid, description)
        description.finish()
    given, run = _read_moves(puzzle, rest[len(described) :], pulse)
    return Level(puzzle, recipe, title, given, run)


def _read_moves(
    puzzle: Puzzle, words: list[str], pulse: Pulse
) -> tuple[tuple[int, ...], Run | None]:
    given: tuple[int, ...] = ()
    run = None
    if len(words) >= 3 and words[0] == _POSITION:
        given = puzzle.unpack(words[1], words[2], pulse)
        words = words[3:]
    if len(words) >= 3 and (marker := _MARKER.fullmatch(words[0])) and marker[1]:
        path = puzzle.unpack(words[1], words[2], pulse)
        run = Run(path, int(marker[2]) / 10, assisted=marker[1] == _AIDED_RUN)
        words = words[3:]
        if words and words[0].startswith(pace.PREFIX):
            run, words = replace(run, pace=pace.from_word(words[0])), words[1:]
    Words(words).finish()
    return given, run


def _seed_to_word(seed: str) -> str:
    if re.fullmatch("[a-z0-9]+", seed) and not seed.startswith(_ENCODED_SEED):
        return seed
    return _ENCODED_SEED + bytes_to_word(seed.encode())


def _word_to_seed(word: str) -> str:
    if not word.startswith(_ENCODED_SEED):
        return word
    try:
        return word_to_bytes(word.removeprefix(_ENCODED_SEED)).decode()
    except UnicodeDecodeError:
        raise unreadable(word) from None
