"""The game in the terminal, played by typed moves or from a pipe."""
