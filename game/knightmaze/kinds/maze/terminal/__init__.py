"""Mazes in the terminal."""
