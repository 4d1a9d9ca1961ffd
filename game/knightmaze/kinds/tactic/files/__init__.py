"""Tactics in files."""
