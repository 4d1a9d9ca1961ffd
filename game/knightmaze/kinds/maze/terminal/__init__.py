"""Mazes on the command line and in typed play."""
