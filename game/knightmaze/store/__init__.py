"""Saved progress: unfinished games, results, settings and drafts, in one SQLite file."""

from knightmaze.store.file import home
from knightmaze.store.progress import Record, Saved, Store

__all__ = ["Record", "Saved", "Store", "home"]
