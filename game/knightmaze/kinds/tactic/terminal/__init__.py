"""Tactics in the terminal."""
