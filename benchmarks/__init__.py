"""Each module measures one thing beside a peer: run it with `python -m benchmarks.NAME`."""

from knightmaze.kinds import register_kinds

register_kinds()
