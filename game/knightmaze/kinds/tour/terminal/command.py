"""`knightmaze tour`."""

import math
from functools import partial
from typing import Any

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.rng import normalise_seed
from knightmaze.core.seeds import random_seed
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.backtracking import ORDERS
from knightmaze.kinds.tour.model.count import MOST_SQUARES_COUNTED
from knightmaze.kinds.tour.model.trials import TIES
from knightmaze.kinds.tour.terminal import strategies
from knightmaze.kinds.tour.terminal.coaching import finishes_counted
from knightmaze.kinds.tour.terminal.position import (
    POSITION_OPTIONS,
    batch_option,
    position,
    position_options,
)
from knightmaze.terminal import reply
from knightmaze.terminal.options import (
    choice_option,
    command_with_examples,
    is_for_play,
    is_given,
    json_option,
    play_option,
    refuse_with,
    text_option,
    time_limit_option,
)
from knightmaze.terminal.playing import play
from knightmaze.terminal.reply import Question, Reply, ask

_METHOD_OPTIONS = ("strategy", "order", "ties", "run_seed", "trace", "all_starts")


@command_with_examples("""
    knightmaze tour --size 6 --closed
    knightmaze tour --holes "d4 e4" --moves "a1 c2" --finish h1
    knightmaze tour --seed otter --grade hard --play
    knightmaze tour --size 5 --from c3 --strategy warnsdorff --trace
    knightmaze tour --strategy warnsdorff --ties last --all-starts
    knightmaze tour --size 5 --count
    knightmaze tour --size 7 --knights 4 --closed --run-seed otter
    """)
@position_options
@choice_option(
    "--strategy",
    ("exact", "warnsdorff", "lookahead", "random", "backtracking"),
    "Exact is never wrong, nor is backtracking, given time. The others may get stuck.",
)
@choice_option("--order", ORDERS, "The order in which backtracking tries moves.")
@choice_option("--ties", TIES, "Which of the tied moves to take, by move type.")
@click.option(
    "--run-seed",
    metavar="TEXT",
    help="Any word, to repeat a run's random choices. It gives the exact solver its own tour too.",
)
@click.option("--trace", is_flag=True, help="Show each step's moves, choice, board and table.")
@click.option("--all-starts", is_flag=True, help="Map the starts from which the strategy finishes.")
@click.option(
    "--count",
    is_flag=True,
    help=f"Count the finishes after each move, with up to {MOST_SQUARES_COUNTED} squares left. "
    "It has no time limit unless one is given.",
)
@time_limit_option
@batch_option
@play_option
@text_option
@json_option
def command(time_limit: float, batch: str | None, **options: Any) -> None:
    """Find a knight's tour, or show that there is none.

    The board is a plain one, a seeded one, or that of a CODE or FILE. The tour goes on from any
    moves given; without any, the solver picks the start. Squares are named as in chess.
    """
    refuse_with("batch", *POSITION_OPTIONS)
    refuse_with("count", *_METHOD_OPTIONS)
    refuse_with("all_starts", "trace", "moves", "start")
    if is_for_play(*_METHOD_OPTIONS, "count", "time_limit", "batch", "as_json"):
        play(position(**options))
        return
    question = _question(**options)
    if options["all_starts"]:
        question = partial(_from_the_beginning, question)
    if options["count"] and not is_given("time_limit"):
        time_limit = math.inf
    if batch is None:
        ask(question, position(**options), time_limit)
    from knightmaze.kinds.tour.terminal.batch import answer_all

    answer_all(question, batch, time_limit)


def _question(
    strategy: Any, ties: Any, trace: bool, all_starts: bool, count: bool, **options: Any
) -> Question:
    if is_given("order") and strategy != "backtracking":
        raise KnightmazeError("--order needs --strategy backtracking.")
    if strategy in ("exact", "backtracking"):
        is_plain = not (all_starts or trace or is_given("ties"))
        if strategy == "exact" and is_given("run_seed") and is_plain:
            return partial(strategies.solved_by_chance, normalise_seed(options["run_seed"]))
        for name in ("ties", "trace", "run_seed"):
            if is_given(name):
                flag = name.replace("_", "-")
                raise KnightmazeError(f"--{flag} needs --strategy warnsdorff, lookahead or random.")
        if strategy == "backtracking" and all_starts:
            return partial(strategies.backtracked_from_every_start, options["order"])
        if strategy == "backtracking":
            return partial(strategies.backtracked, options["order"])
        if all_starts:
            return strategies.solved_from_every_start
        return finishes_counted if count else reply.solved
    seeds = (options["run_seed"], options["seed"], random_seed())
    seed = normalise_seed(next(each for each in seeds if each is not None))
    knight = strategies.Knight(strategy, ties, seed)
    return knight.from_every_start if all_starts else partial(knight.run, trace=trace)


def _from_the_beginning(question: Question, level: Level, pulse: Pulse) -> Reply:
    if level.moves:
        raise KnightmazeError("--all-starts needs a board on which no move has been made.")
    return question(level, pulse)
