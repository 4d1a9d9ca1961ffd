"""Clue tours as text, in files and on paper."""
