"""`knightmaze levels`."""

from typing import Any

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.write.report import describe
from knightmaze.play.codes import level_key
from knightmaze.play.store import Store
from knightmaze.terminal import reply
from knightmaze.terminal.level_list import entries, find, table
from knightmaze.terminal.options import command_with_examples, is_for_play, show_or_play_options
from knightmaze.terminal.output import say, say_json
from knightmaze.terminal.playing import play
from knightmaze.terminal.reply import ask
from knightmaze.terminal.saved import earned


@command_with_examples("""
    knightmaze levels
    knightmaze levels 3 --play
    knightmaze levels 3 | knightmaze print - -o level-3.pdf
    """)
@click.argument("wanted", metavar="[NUMBER|TITLE]", required=False)
@show_or_play_options
def command(wanted: str | None, solve: bool, as_json: bool, **_: Any) -> None:
    """List the campaign, or show or play one of its levels.

    The list has the stars that you have earned, and ends with the levels that you have made.
    """
    for_play = is_for_play("solve", "as_json")
    if wanted is None:
        if for_play or solve:
            raise KnightmazeError("Say which level, by its number: like knightmaze levels 1.")
        _list(as_json)
    elif for_play:
        play(find(wanted))
    else:
        ask(reply.solved if solve else reply.as_it_is, find(wanted))


def _list(as_json: bool) -> None:
    listed, stars = entries(), earned(Store.stars)
    seen = earned(lambda store: dict.fromkeys(store.seen()))
    if as_json:
        say_json(
            [
                {"number": number, "chapter": chapter, "stars": stars.get(level_key(level), 0)}
                | describe(level)
                for number, chapter, level in sorted(listed)
            ]
        )
    else:
        say(*table(listed, stars, seen))
