"""Tiled mazes in typed play."""
