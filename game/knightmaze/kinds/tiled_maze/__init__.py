"""Mazes of hexagons, triangles and rings, and mazes with bridges."""
