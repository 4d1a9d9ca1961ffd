"""Tactics in the window."""
