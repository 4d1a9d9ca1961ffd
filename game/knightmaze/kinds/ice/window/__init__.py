"""Ice in the window."""
