"""Ice in typed play."""
