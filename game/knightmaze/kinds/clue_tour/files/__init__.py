"""Clue tours in the files that people bring, and in our own."""
