"""A tiled maze in files."""
