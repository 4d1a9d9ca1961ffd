"""Clue tours in the terminal."""
