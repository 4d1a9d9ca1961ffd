"""Ice in the terminal."""
