"""Each module measures one thing beside a peer: run it with `python -m benchmarks.NAME`."""
