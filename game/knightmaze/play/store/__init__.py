"""Saved progress: unfinished games, results, settings and drafts, in one SQLite file."""

from knightmaze.play.store.file import home
from knightmaze.play.store.progress import Record, Saved, Store

__all__ = ["Record", "Saved", "Store", "home"]
