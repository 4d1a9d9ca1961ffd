"""Clue tours in the window."""
