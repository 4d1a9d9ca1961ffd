"""Tiled mazes in Watch."""
