"""Mazes in the window."""
