"""Mazes in the shape of a word or a picture."""
