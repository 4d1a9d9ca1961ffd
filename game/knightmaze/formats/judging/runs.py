"""A flat run of numbers, read in the light of its puzzle: as cells, pairs or a grid's rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from knightmaze.core.level import Level
from knightmaze.core.work import paced
from knightmaze.formats.judging.lists import ORDERS
from knightmaze.formats.judging.playing import finding_of, judge_of, play
from knightmaze.formats.judging.rules import Finding, Scale
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.move_lists import purpose_of, with_whole_numbers
from knightmaze.formats.read.source import Source, Spot
from knightmaze.language import marked, tr

_RUN = re.compile(r"((?:[^:=]{0,80}[:=])?[^\d\w]*+|[^\d]{0,80}+)((?:[0-9]{1,7}+\W*+)++)")
_INDEXES = marked("Each number is a square, counted along the rows from {first} at the top left.")
_MOVES = marked("The numbers are those of the moves, square by square along the rows.")
_FEWEST_FITTING = 3
"""A wrong answer must go so far to be told from numbers that fit by chance."""
_MOST_RUNS = 50


def findings(
    lines: Sequence[TextLine], level: Level, source: Source
) -> Iterator[tuple[Finding, Sequence[TextLine]]]:
    """One for each run that a reading fits, with its lines."""
    rules = judge_of(level.puzzle.kind)
    board = rules.board(level)
    scales, start = rules.scales(board.puzzle, source.hints), next(iter(board.log[::-1]), None)
    for run, numbers in _runs(lines)[-_MOST_RUNS:]:
        found = []
        for scale, written in product(scales, _without_heading(numbers, scales)):
            for spots, sentence in _readings(written, scale, is_tour=rules.turns):
                game = play(board, paced(scale.cells(spots, start), source.pulse))
                is_long = game.used >= _FEWEST_FITTING + (not game.has_start or not board.log)
                if is_long or (game.has_start and not game.fault and game.log[1:]):
                    line = run[0] if len(run) == 1 else TextLine(0, "")
                    finding = finding_of(game, level, source.pulse, line)
                    rank = finding.result == "correct", game.has_start, game.used, scale.is_as_set
                    assumed = [*filter(None, (sentence, scale.sentence))]
                    found += [(rank, replace(finding, assumed=assumed))] * (is_long or rank[0])
        if found:
            yield max(found, key=lambda each: each[0])[1], run


def _runs(lines: Sequence[TextLine]) -> list[tuple[list[TextLine], list[int]]]:
    """A run goes on over lines that have no words. One that is labelled as working is left out."""
    runs: list[tuple[list[TextLine], list[int]]] = []
    run, heading = None, ""
    for line in lines:
        if not (found := _RUN.fullmatch(with_whole_numbers(line.text.lower()))):
            run, heading = None, line.text[-200:].lower()
            continue
        is_labelled = any(map(str.isalpha, found[1]))
        if is_labelled or run is None:
            run = list[TextLine](), list[int]()
            runs += [run] * (purpose_of(found[1] if is_labelled else heading) != "working")
        run[0].append(line)
        run[1].extend(map(int, re.findall("[0-9]+", found[2])))
    return [run for run in runs if run[1][1:]]


def _without_heading(numbers: list[int], scales: Sequence[Scale]) -> Iterator[list[int]]:
    """As they stand, and without a first number that counts the rest, or two that are the size."""
    yield numbers
    rest = len(numbers) - 1
    if numbers[0] in (rest, rest - 1, rest / 2, rest / 2 - 1):
        yield numbers[1:]
    if any({*numbers[:2]} == {x.size.width, x.size.height} for x in scales) and numbers[2:]:
        yield numbers[2:]


def _readings(
    numbers: list[int], scale: Scale, *, is_tour: bool
) -> Iterator[tuple[list[Spot], str]]:
    size = scale.size
    for first in (0,) if 0 in numbers else (0, 1):
        yield [size.locate(each - first) for each in numbers], tr(_INDEXES, first=first)
        if not len(numbers) % 2:
            pairs = [(a - first, b - first) for a, b in zip(*[iter(numbers)] * 2, strict=True)]
            yield [pair[::-1] for pair in pairs], tr(ORDERS["rows"], first=first)
            yield pairs, tr(ORDERS["columns"], first=first)
    if is_tour and sorted(numbers) in ([*range(size.count)], [*range(1, size.count + 1)]):
        yield [*map(size.locate, sorted(range(size.count), key=numbers.__getitem__))], tr(_MOVES)
