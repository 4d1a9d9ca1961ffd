"""Clue tours on the command line."""
