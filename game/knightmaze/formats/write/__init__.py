"""Levels and games written out: as text, as JSON and as GIFs."""
